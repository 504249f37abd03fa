#pragma once

#include <QAction>

namespace railyard {

// Gives `action` the icon resources/icons/NAME.svg, in the theme's ink.
void setIcon(QAction* action, const QString& name);

// After the theme has changed.
void recolourIcons(const QObject& root);

} // namespace railyard
