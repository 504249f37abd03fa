#include "core/files/importers/PlaceList.h"

#include "core/base/Csv.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/files/plans/Delimited.h"

#include <QRegularExpression>

namespace railyard {
namespace {

// Their places in a row; -1 for one that the list lacks.
struct PlaceColumns {
    int old = -1;
    int name = -1;
    int rack = -1;
    int u = -1;
    QStringList unread;

    [[nodiscard]] bool areEnough() const {
        return (old >= 0 || name >= 0) && (rack >= 0 || u >= 0 || (old >= 0 && name >= 0));
    }
};

Result<PlaceColumns> placeColumnsIn(const QStringList& cells) {
    static const QRegularExpression other("[^a-z]");
    static const QRegularExpression syntax(
        "^(?:(key|oldname|currentname|plannedname)|(device|devicename|node|nodename|server|servername)|"
        "(host|hostname|name|newname)|(rack|rackname|rackid|cabinet|cabinetid)|(r?u|rackunit|r?upos|r?"
        "uposition|position|lowestu|startu|slot))$");
    std::array<int, 5> found{-1, -1, -1, -1, -1};
    PlaceColumns columns;
    for (int position = 0; position < std::min<qsizetype>(cells.size(), maxHeadings); ++position) {
        const QRegularExpressionMatch match =
            syntax.match(cells[position].normalized(QString::NormalizationForm_KC).toLower().remove(other));
        if (!match.hasMatch()) {
            if (!cells[position].isEmpty())
                columns.unread += Text::tr("“%1”").arg(cells[position].left(40));
            continue;
        }
        if (const int earlier = std::exchange(found.at(match.lastCapturedIndex() - 1), position);
            earlier >= 0)
            return failure(Text::tr("The columns “%1” and “%2” say the same thing. Rename or remove one.")
                               .arg(cells[earlier], cells[position]));
    }
    // "Device" says which one is meant beside a host name, and is the new name beside a key.
    const auto [key, device, host, rack, u] = found;
    if (key >= 0 && device >= 0 && host >= 0)
        return failure(Text::tr("The columns “%1” and “%2” say the same thing. Rename or remove one.")
                           .arg(cells[device], cells[host]));
    columns.old = key >= 0 ? key : (host >= 0 ? device : -1);
    columns.name = host >= 0 ? host : device;
    columns.rack = rack;
    columns.u = u;
    return columns;
}

Result<DevicePlacement> placementIn(const CsvRecord& record, const PlaceColumns& columns,
                                    const QString& fileName) {
    const auto cell = [&](int column) { return record.cells.value(column); };
    // People fill in the old name only where the name changes.
    const bool hasOldName = !cell(columns.old).isEmpty();
    DevicePlacement row{cell(hasOldName ? columns.old : columns.name),
                        hasOldName ? cell(columns.name) : QString(),
                        {},
                        {},
                        {fileName, record.line, 1}};
    if (record.isCutShort)
        return Error{row.where, cutShortText()};
    if (row.device.isEmpty())
        return Error{row.where, Text::tr("This row names no device. Fill it in, or delete the row.")};
    if (const QString rack = cell(columns.rack); !rack.isEmpty()) {
        if (rack.contains("..") || !checkPlainText(rack))
            return Error{row.where,
                         Text::tr("A rack's name cannot hold “..”, which makes a range in the design file.")};
        row.rack = RackId{rack};
    }
    // A tall device may be given by the U that it spans, either way round.
    static const QRegularExpression span(R"(^R?U? ?(\d{1,3})(?:[.,]00?)?(?: ?[-–] ?R?U?(\d{1,3}))? ?U?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match =
        span.match(cell(columns.u).normalized(QString::NormalizationForm_KC));
    const int u = std::min(match.captured(1).toInt(), match.captured(match.hasCaptured(2) ? 2 : 1).toInt());
    if (!cell(columns.u).isEmpty() && (u < 1 || u > 100))
        return Error{row.where, Text::tr("“%1” is no U. Write the device's lowest U, from 1 to 100.")
                                    .arg(cell(columns.u).left(40))};
    if (u > 0)
        row.u = u;
    return row;
}

Result<PlaceList> placementsIn(std::span<const CsvRecord> records, const PlaceColumns& columns,
                               const QString& fileName) {
    PlaceList list;
    for (const CsvRecord& record : records) {
        Result<DevicePlacement> row = placementIn(record, columns, fileName);
        if (!row)
            return row.error();
        list.rows.push_back(std::move(*row));
    }
    if (list.rows.empty())
        return Error{{fileName}, Text::tr("List the devices under the headings.")};
    if (!columns.unread.isEmpty())
        list.remark =
            Text::tr("Columns that were not read: %1. The known ones are key, old name, host, rack and U.")
                .arg(shortList(columns.unread, 6));
    return list;
}

} // namespace

Result<PlaceList> parsePlaceList(const QString& text, const QString& fileName) {
    constexpr int maxTitleRows = 20;
    constexpr int maxRows = 200'000;
    Error problem{{fileName, 1, 1}, Text::tr("No row names the columns. Start with one like: host, rack, U")};
    for (const QChar separator : QStringView(u",;\t|")) {
        const Result<std::vector<CsvRecord>> records =
            splitCsv(text, separator, fileName, CsvBlanks::Simplified, maxRows);
        problem = records ? problem : records.error();
        for (int row = 0; records && row < std::min(maxTitleRows, sizeOf(*records)); ++row) {
            const Result<PlaceColumns> columns = placeColumnsIn((*records)[row].cells);
            if (!columns)
                problem = {{fileName, (*records)[row].line, 1}, columns.error().message};
            else if (columns->areEnough())
                return placementsIn(std::span(*records).subspan(row + 1), *columns, fileName);
        }
    }
    return problem;
}

Result<PlaceList> loadPlaceList(const QString& path, const Encoding& encoding) {
    const Result<QByteArray> bytes = readFile(path, qint64{16} << 20);
    if (bytes && bytes->startsWith("PK\x03\x04"))
        return Error{{path}, Text::tr("This is a workbook. Save the sheet with the devices as CSV.")};
    const Result<QString> text = bytes ? plans::decodePlanText(*bytes, path, encoding) : bytes.error();
    return text ? parsePlaceList(*text, path) : text.error();
}

} // namespace railyard
