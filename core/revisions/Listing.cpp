#include "core/revisions/Listing.h"

#include "core/exporters/PageFlow.h"

namespace railyard {

QString toText(const Listing& listing) {
    if (listing.rows.empty())
        return {};
    std::vector<qsizetype> widths;
    for (const QString& heading : listing.headings)
        widths.push_back(heading.size());
    for (const QStringList& row : listing.rows) {
        for (int column = 0; column < sizeOf(widths); ++column)
            widths[column] = std::max(widths[column], row.value(column).size());
    }
    QString text = listing.title.isEmpty() ? QString() : '\n' + listing.title + '\n';
    const auto add = [&](const QStringList& row) {
        for (int column = 0; column < sizeOf(widths); ++column) {
            const QString cell = row.value(column).replace('\n', ' ');
            text += (listing.numbers.contains(column) ? cell.rightJustified(widths[column])
                                                      : cell.leftJustified(widths[column])) +
                    "  ";
        }
        while (text.endsWith(' '))
            text.chop(1);
        text += '\n';
    };
    add(listing.headings);
    std::ranges::for_each(listing.rows, add);
    return text;
}

QByteArray toCsv(const Listing& listing) {
    QString text;
    appendCsvRow(text, listing.headings);
    for (const QStringList& row : listing.rows)
        appendCsvRow(text, row);
    return text.toUtf8();
}

void setListing(PageFlow& flow, const Listing& listing) {
    if (listing.rows.empty())
        return;
    flow.heading(listing.title, 400);
    flow.table({listing.headings, listing.numbers, listing.rows});
}

} // namespace railyard
