#include "core/analysis/evaluate/ScheduleTable.h"
#include "core/analysis/materials/PickList.h"
#include "core/files/exporters/KeptCables.h"
#include "core/files/exporters/Stamp.h"
#include "core/files/exporters/Workbook.h"
#include "core/files/exporters/floor/FloorFiles.h"
#include "core/files/prices/PriceListReader.h"
#include "core/presentation/descriptions/Description.h"

namespace railyard {
namespace {

// A bill is of whole networks, so a part of one gets its pick list instead. That also holds what a plan
// stated for cables that are not known.
Status addMaterialsSheet(Workbook& book, const ExportRequest& request, const std::vector<LinkIndex>& links) {
    const Evaluation& evaluation = *request.evaluation;
    if (!evaluation.knowsCables() || !request.filter.isEmpty()) {
        book.addSheet("Materials", {"category", "part", "length_m", "quantity"}, {false, false, true, true});
        for (const Picker::Line& line : Picker(evaluation, request.filter.phase).pick(links))
            book.addRow({keyword(line.category), line.part,
                         line.length.isZero() ? QString() : decimalText(line.length.amount),
                         QString::number(line.quantity)});
        return Done{};
    }
    const Result<PriceList> prices = loadPrices(evaluation.design().materials.prices);
    const Result<Bill> bill =
        prices ? billOf(evaluation, *prices, {BillView::Network, request.fabric}, request.progress)
               : prices.error();
    if (!bill)
        return bill.error();
    QStringList headings;
    std::vector<bool> numbers;
    for (const BillColumn& column : billColumns()) {
        headings += column.id;
        numbers.push_back(column.isNumber);
    }
    book.addSheet("Materials", headings, numbers);
    for (const BillLine& line : bill->lines) {
        QStringList cells;
        for (const BillColumn& column : billColumns())
            cells += column.text(*bill, line);
        book.addRow(cells);
    }
    return Done{};
}

void addSummarySheet(Workbook& book, const ExportRequest& request, int links) {
    const Evaluation& evaluation = *request.evaluation;
    book.addSheet("Summary", {Text::tr("Topic"), Text::tr("Figure"), Text::tr("Value")});
    const QString topic = Text::tr("This workbook");
    const QString filter = filterText(request.fabric, request.filter);
    book.addRow({topic, Text::tr("Design"), evaluation.design().name});
    book.addRow({topic, Text::tr("Revision"), revisionText(request)});
    book.addRow({topic, Text::tr("Holds"),
                 filter.isEmpty() ? linkCount(links) : Text::tr("%1: %2").arg(filter, linkCount(links))});
    for (const Section& section : describeDesign(evaluation.design(), summarise(evaluation)).sections) {
        for (const Fact& fact : section.facts)
            book.addRow({section.heading.isEmpty() ? Text::tr("The whole design") : section.heading,
                         fact.label, fact.value});
    }
}

} // namespace

Status writeScheduleXlsx(const ExportRequest& request, QIODevice& out) {
    // Scripts find the sheets by these names, so they are not translated.
    const QStringList sheetNames{"Compute", "Storage", "In-band", "Out-of-band"};
    const Result<EvaluationPtr> actual = withKeptCables(request);
    if (!actual)
        return actual.error();
    const Evaluation& evaluation = **actual;
    const ScheduleTable table(evaluation);
    QStringList headings;
    std::vector<bool> numbers;
    for (const ScheduleTable::Column& column : table.columns()) {
        headings += column.heading;
        numbers.push_back(column.isNumber());
    }
    const std::vector<LinkIndex> links = request.links();
    Workbook book(stampOf(request));
    int done = 0;
    for (const FabricSpec& network : evaluation.design().fabrics) {
        int rows = 0;
        for (const LinkIndex link : links) {
            const ScheduleRow row(evaluation, link);
            if (row.link.fabric != network.id || request.isPastPreview(rows))
                continue;
            if (rows++ == 0)
                book.addSheet(purposeNamedBy(network.id) ? sheetNames[static_cast<int>(network.id)]
                                                         : keyword(network.id) + " cables",
                              headings, numbers);
            for (int rowOfLink = 0; rowOfLink < table.rowsPerLink(); ++rowOfLink)
                book.addRow(table.cells(row, rowOfLink));
            // Packing the file takes about as long again.
            if (++done; done % 256 == 0 && !request.progress.reached(done, 2 * std::ssize(links)))
                return cancelled();
        }
    }
    if (Status added = addMaterialsSheet(book, request, links); !added)
        return added;
    addSummarySheet(book, request, sizeOf(links));
    return book.writeTo(out);
}

} // namespace railyard
