#include "core/base/Listing.h"

#include "core/base/Csv.h"
#include "core/base/TextLayout.h"

namespace railyard {

QString toText(const Listing& listing) {
    if (listing.rows.empty())
        return {};
    std::vector<QStringList> rows{listing.headings};
    rows.insert(rows.end(), listing.rows.begin(), listing.rows.end());
    return (listing.title.isEmpty() ? QString() : '\n' + listing.title + '\n') +
           alignedText(rows, listing.numbers);
}

QByteArray toCsv(const Listing& listing) {
    QString text;
    appendCsvRow(text, listing.headings);
    for (const QStringList& row : listing.rows)
        appendCsvRow(text, row);
    return text.toUtf8();
}

} // namespace railyard
