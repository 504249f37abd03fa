#pragma once

#include <QStringList>

#include <vector>

namespace railyard {

// Equal for names that differ only in their figures and letter case.
QString nameFamily(const QString& name);

// Goes on with the names of groups that are alike, such as the hosts of each SU. It gives one new name for
// each of `model`, which is one of `groups`: "gpu033" after "gpu001" to "gpu032", or "leaf-3-0" after
// "leaf-1-0" and "leaf-2-0", or "C1" after "A1" and "B1". With only one group, `groupNumber` tells which
// figure counts the groups. No new name is among `taken`, in any letter case, and the count goes on past
// `retired`.
QStringList continueNames(const QStringList& model, const std::vector<QStringList>& groups, int groupNumber,
                          const QStringList& taken, const QStringList& retired = {});

} // namespace railyard
