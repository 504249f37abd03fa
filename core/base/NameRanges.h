#pragma once

#include "core/base/Result.h"

#include <QSet>
#include <QStringList>

namespace railyard {

// The name after `name` when its closing number counts on: A09 is followed by A10. Empty without such a
// number.
QString nextName(const QString& name);

// `name`, or the first after it that is not among `taken`, which are case-folded.
QString firstFreeName(QString name, const QSet<QString>& taken);

// "A01..A04" is A01, A02, A03 and A04. Text without ".." is one name.
Result<QStringList> expandRange(const QString& text, int most);

// The inverse: runs of three or more names become ranges.
QStringList compressRanges(const QStringList& names);

} // namespace railyard
