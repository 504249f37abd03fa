#include "app/canvas/Icons.h"

#include "app/document/Appearance.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace railyard {

void setIcon(QAction* action, const QString& name) {
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        return;
    QSvgRenderer renderer(file.readAll().replace("currentColor", currentTheme().ink.name().toUtf8()));
    QIcon icon;
    for (const int side : {18, 27, 36, 54}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        renderer.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    action->setIcon(icon);
    action->setProperty("iconName", name);
}

void recolourIcons(const QObject& root) {
    for (QAction* action : root.findChildren<QAction*>()) {
        if (const QString name = action->property("iconName").toString(); !name.isEmpty())
            setIcon(action, name);
    }
}

} // namespace railyard
