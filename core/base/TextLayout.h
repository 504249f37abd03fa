#pragma once

#include <QStringList>

#include <set>
#include <vector>

namespace railyard {

// For a terminal, where a Chinese letter takes two cells. Two spaces part the columns, and those in `toRight`
// are set to the right. A row of one cell is a heading, and as wide as it likes.
QString alignedText(const std::vector<QStringList>& rows, const std::set<int>& toRight = {},
                    const QString& indent = {});

// The pieces that a line may break between, each with the spaces after it. Ids and ports stay whole.
QStringList unbrokenPieces(const QString& text);

} // namespace railyard
