#include "core/importers/RackList.h"

#include "core/base/Csv.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/design/Floor.h"

#include <QRegularExpression>

#include <cmath>
#include <set>
#include <span>

namespace railyard {
namespace {

enum Column : std::uint8_t { Name, X, Y, Free, Limit, Phase, Front, Columns };

// Where a column is, and what one of its numbers is in millimetres or watts.
struct Heading {
    int position = -1;
    double scale = 1;
};

using Headings = std::array<Heading, Columns>;

Result<Headings> readHeadings(const QStringList& cells, LengthUnit unit) {
    static const QRegularExpression syntax(
        "^(?:(rack|name|rackname|rackid|id)|(?:pos|position|centre|center)?(?:(x)|(y))(m|mm|cm|ft|feet|"
        "metres|meters)?|(freeu|free|ufree|freeunits|freespace)|"
        "(power|powerlimit|limit|maxpower|kw)(kw|w)?|(phase)|(facing|front))$");
    static const QRegularExpression other("[^a-z]");
    static const std::map<QString, double> scales{{"m", 1000}, {"metres", 1000}, {"meters", 1000}, {"mm", 1},
                                                  {"cm", 10},  {"ft", 304.8},    {"feet", 304.8}};
    constexpr std::array<int, Columns> groups{1, 2, 3, 5, 6, 8, 9};
    Headings headings;
    for (int position = 0; position < cells.size(); ++position) {
        const QRegularExpressionMatch match = syntax.match(cells[position].toLower().remove(other));
        const auto* group = std::ranges::find_if(groups, [&](int one) { return match.hasCaptured(one); });
        if (group == groups.end())
            continue;
        Heading& heading = headings.at(group - groups.begin());
        if (heading.position >= 0)
            return failure(Text::tr("The columns “%1” and “%2” say the same thing. Rename or remove one.")
                               .arg(cells[heading.position], cells[position]));
        if (unit == LengthUnit::Feet && (match.hasCaptured(2) || match.hasCaptured(3)) &&
            !match.hasCaptured(4))
            return failure(
                Text::tr(
                    "The plan is in feet, and “%1” could be feet or metres. Name it “%1 (ft)” or “%1 (m)”.")
                    .arg(cells[position]));
        const double length = scales.at(match.hasCaptured(4) ? match.captured(4) : "m");
        heading = {position, match.hasCaptured(6) ? (match.captured(7) == "w" ? 1 : 1000) : length};
    }
    return headings;
}

class RowReader {
public:
    RowReader(const Headings& headings, const QStringList& cells) : m_headings(headings), m_cells(cells) {}

    Result<Rack> read(const HallRecipe& recipe) {
        Rack rack{.id = {cell(Name)},
                  .type = recipe.rack,
                  .centre = {{amount(X)}, {amount(Y)}},
                  .powerLimit = cell(Limit).isEmpty() ? recipe.computeRackLimit : Power{amount(Limit)}};
        require(!rack.id.isEmpty() && !rack.id.text.contains("..") && checkPlainText(rack.id.text), Name,
                Text::tr("a rack's name without “..”"));
        require(rack.powerLimit >= Power(), Limit, Text::tr("a power of 0 or more"));
        rack.free = parseUSpan(cell(Free));
        require(rack.free || cell(Free).isEmpty(), Free,
                Text::tr("free U as a range such as 10-42, or as a count"));
        rack.phase = cell(Phase).isEmpty() ? 1 : cell(Phase).toInt();
        require(rack.phase >= 1 && rack.phase <= 99, Phase, Text::tr("a build phase from 1 to 99"));
        const std::optional<Facing> facing = fromKeyword<Facing>(cell(Front));
        require(facing || cell(Front).isEmpty(), Front, allKeywords<Facing>().join(", "));
        rack.facing = facing.value_or(Facing::South);
        if (!m_problem.isEmpty())
            return failure(m_problem);
        return rack;
    }

private:
    [[nodiscard]] QString cell(Column column) const { return m_cells.value(m_headings.at(column).position); }

    void require(bool holds, Column column, const QString& wanted) {
        if (!holds && m_problem.isEmpty())
            m_problem = Text::tr("Column %1 holds “%2”. Write %3.")
                            .arg(grouped(m_headings.at(column).position + 1), cell(column).left(80), wanted);
    }

    // Takes a decimal comma too, except in 1,500, which could be either of two numbers.
    std::int64_t amount(Column column) {
        static const QRegularExpression ambiguous(R"(^-?[1-9]\d{0,2},\d{3}$)");
        constexpr double most = 1e7;
        bool isNumber = false;
        const double value = cell(column).replace(',', '.').replace(QChar(0x2212), '-').toDouble(&isNumber) *
                             m_headings.at(column).scale;
        const bool isFine = isNumber && std::abs(value) <= most && !cell(column).contains(ambiguous);
        require(isFine, column, Text::tr("a plain number with a decimal point, and its unit in the heading"));
        return isFine ? std::llround(value) : 0;
    }

    const Headings& m_headings;
    const QStringList& m_cells;
    QString m_problem;
};

Result<std::vector<Rack>> readRows(std::span<const CsvRecord> records, const Headings& headings,
                                   const QString& fileName, const HallRecipe& recipe) {
    std::vector<Rack> racks;
    std::set<RackId> seen;
    for (const CsvRecord& record : records.subspan(1)) {
        const SourceLocation where{fileName, record.line, 1};
        if (!std::ranges::all_of(record.cells.mid(records.front().cells.size()), &QString::isEmpty))
            return Error{where, Text::tr("This row has more cells than the headings. Put quotes around "
                                         "values that hold the separator.")};
        const Result<Rack> rack = RowReader(headings, record.cells).read(recipe);
        if (!rack)
            return Error{where, rack.error().message};
        if (!seen.insert(rack->id).second)
            return Error{
                where,
                Text::tr("There is already a rack %1. Give each rack its own name.").arg(rack->id.text)};
        racks.push_back(*rack);
    }
    if (racks.empty() || sizeOf(racks) > mostRacks)
        return Error{{fileName}, Text::tr("List from 1 to %1 under the headings.").arg(rackCount(mostRacks))};
    return racks;
}

} // namespace

Result<std::vector<Rack>> parseRackList(const QString& text, const QString& fileName,
                                        const HallRecipe& recipe, LengthUnit unit) {
    constexpr int mostTitleRows = 20;
    Error problem{
        {fileName, 1, 1},
        Text::tr("No row names the columns. Start with one like: name, x, y, free U, power kW, phase")};
    for (const QChar separator : QStringView(u",;\t|")) {
        const Result<std::vector<CsvRecord>> records = splitCsv(text, separator, fileName);
        problem = records ? problem : records.error();
        for (int row = 0; records && row < std::min(mostTitleRows, sizeOf(*records)); ++row) {
            const Result<Headings> headings = readHeadings((*records)[row].cells, unit);
            if (!headings)
                problem = {{fileName, (*records)[row].line, 1}, headings.error().message};
            else if ((*headings)[Name].position >= 0 && (*headings)[X].position >= 0 &&
                     (*headings)[Y].position >= 0)
                return readRows(std::span(*records).subspan(row), *headings, fileName, recipe);
        }
    }
    return problem;
}

Result<std::vector<Rack>> loadRackList(const QString& path, const HallRecipe& recipe, LengthUnit unit) {
    const Result<QString> text = readTextFile(path, qint64{8} << 20);
    if (!text)
        return text.error();
    return parseRackList(*text, path, recipe, unit);
}

Edit importRacks(std::vector<Rack> racks) {
    const QString name = Text::tr("Import %1").arg(rackCount(sizeOf(racks)));
    return {name, [racks = std::move(racks)](Design& design) -> Status {
                std::map<RackId, RackIndex> known;
                for (const RackIndex index : design.racks.indices())
                    known[design.racks[index].id] = index;
                for (Rack rack : racks) {
                    const Point corner = footprint(design.catalog(), rack).most;
                    design.room.width =
                        corner.x > design.room.width ? corner.x + design.recipe.aisle : design.room.width;
                    design.room.depth =
                        corner.y > design.room.depth ? corner.y + design.recipe.aisle : design.room.depth;
                    if (const auto old = known.find(rack.id); old != known.end()) {
                        rack.id = old->first;
                        rack.type = design.racks[old->second].type;
                        design.racks[old->second] = rack;
                    } else {
                        design.racks.add(rack);
                    }
                }
                return Done{};
            }};
}

} // namespace railyard
