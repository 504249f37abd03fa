#pragma once

#include <QStringList>

#include <set>
#include <vector>

namespace railyard {

// A table of text that the terminal, the window, a workbook and a PDF show alike.
struct Listing {
    QString title;
    QStringList headings;
    std::set<int> numbers; // Columns that are set to the right.
    std::vector<QStringList> rows;
};

QString toText(const Listing& listing); // Empty without rows.
QByteArray toCsv(const Listing& listing);

} // namespace railyard
