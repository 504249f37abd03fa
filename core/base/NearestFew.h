#pragma once

#include <QStringList>

namespace railyard {

// Up to three candidates with the fewest edits from `word`, the nearest first.
QStringList nearestFew(const QString& word, QStringList candidates);

} // namespace railyard
