#include "core/files/importers/RackList.h"

#include "core/analysis/capacity/Power.h"
#include "core/base/Text.h"
#include "core/files/importers/ListedRooms.h"
#include "core/files/plans/Cells.h"

#include <QRegularExpression>

#include <cmath>
#include <map>
#include <set>
#include <span>

namespace railyard {
namespace {

// Where a column is, and what one of its numbers is in millimetres or watts.
struct RackHeading {
    int position = -1;
    std::optional<double> scale; // Unset where the heading names no unit.
    QString text;
    std::vector<int> furtherPositions; // Each of a rack's feeds may have a column.
};

using Headings = std::map<RackField, RackHeading>;

// In millimetres or watts; unset for what is no unit of `column`.
std::optional<double> scaleOfUnit(RackField column, const QString& unit) {
    static const std::map<QString, double> lengths{{"m", 1000},     {"metres", 1000}, {"meters", 1000},
                                                   {"mm", 1},       {"cm", 10},       {"ft", 304.8},
                                                   {"feet", 304.8}, {"in", 25.4}};
    static const std::map<QString, double> powers{{"kw", 1000}, {"w", 1}};
    const std::map<QString, double>& scales =
        column == RackField::Limit || column == RackField::FeedLimit ? powers : lengths;
    const auto found = scales.find(unit.toLower());
    return found == scales.end() ? std::nullopt : std::optional(found->second);
}

QString powerHeadingText(const QString& heading) {
    return Text::tr("If “%1” is each rack's power limit, name it “power (kW)” or “power (W)”. If not, remove "
                    "it. The import dialog and --column can also say what it holds.")
        .arg(heading.left(80));
}

Result<RackHeading> headingOf(RackField field, int position, const QString& text, LengthUnit unit) {
    const QString named = unitOfRackHeading(text);
    if (unit == LengthUnit::Feet && (field == RackField::X || field == RackField::Y) && named.isEmpty())
        return failure(
            Text::tr("The plan is in feet, and “%1” could be feet or metres. Name it “%1 (ft)” or “%1 (m)”.")
                .arg(text));
    if (named.endsWith("va"))
        return failure(powerHeadingText(text));
    return RackHeading{position, scaleOfUnit(field, named), text};
}

// Has an entry for every field.
Result<Headings> readHeadings(const RackTable& table, LengthUnit unit) {
    const QStringList cells = table.headings();
    Headings headings;
    for (int field = 0; field < sizeOf(Keywords<RackField>::words); ++field)
        headings[static_cast<RackField>(field)] = {};
    for (int position = 0; position < sizeOf(table.columns); ++position) {
        const RackField field = table.columns[position];
        if (field == RackField::Ignored)
            continue;
        const QString text = cells.value(position, titleOf(field));
        if (headings[field].position >= 0 && field == RackField::Feeds) {
            headings[field].furtherPositions.push_back(position);
            continue;
        }
        if (headings[field].position >= 0)
            return failure(Text::tr("The columns “%1” and “%2” say the same thing. Rename or remove one.")
                               .arg(headings[field].text, text));
        const Result<RackHeading> heading = headingOf(field, position, text, unit);
        if (!heading)
            return heading.error();
        headings[field] = *heading;
    }
    return headings;
}

class RowReader {
    using enum RackField;

public:
    RowReader(const Headings& headings, const QStringList& cells) : m_headings(headings), m_cells(cells) {}

    Result<ListedRack> read(const HallRecipe& recipe) {
        Rack rack{.id = {cell(Name)},
                  .type = recipe.rack,
                  .centre = {{amount(X)}, {amount(Y)}},
                  .powerLimit = cell(Limit).isEmpty() ? recipe.computeRackLimit : Power{amount(Limit)}};
        rack.hasPowerLimit = !cell(Limit).isEmpty() || !recipe.computeRackLimit.isZero();
        require(!rack.id.isEmpty() && !rack.id.text.contains("..") && checkPlainText(rack.id.text), Name,
                Text::tr("a rack's name, without “..” or control characters"));
        require(rack.powerLimit >= Power(), Limit, Text::tr("a power of 0 or more"));
        rack.free = parseUSpan(whole(Free));
        require(rack.free || cell(Free).isEmpty(), Free,
                Text::tr("free U as a range such as 10-42, or as a count"));
        rack.phase = cell(Phase).isEmpty() ? 1 : whole(Phase).toInt();
        require(rack.phase >= 1 && rack.phase <= 99, Phase, Text::tr("a build phase from 1 to 99"));
        const QStringList initials{"S", "W", "N", "E"};
        const std::optional<Facing> facing = fromKeyword<Facing>(
            allKeywords<Facing>().value(initials.indexOf(plain(Front).toUpper()), plain(Front)));
        require(facing || cell(Front).isEmpty(), Front, allKeywords<Facing>().join(", "));
        rack.facing = facing.value_or(Facing::South);
        const Result<QStringList> feeds = parseFeeds(cell(Feeds));
        require(static_cast<bool>(feeds), Feeds, Text::tr("the names of a few different feeds, such as A+B"));
        rack.feeds = feeds ? *feeds : QStringList();
        rack.feedLimit = cell(FeedLimit).isEmpty() ? Power() : Power{amount(FeedLimit)};
        require(rack.feedLimit >= Power(), FeedLimit, Text::tr("a power of 0 or more"));
        require(m_headings.at(Room).position < 0 || (!cell(Room).isEmpty() && checkPlainText(cell(Room))),
                Room, Text::tr("the name of the rack's room"));
        const RackSize size = readSize();
        if (!m_problem.isEmpty())
            return failure(m_problem);
        return ListedRack{rack,
                          !cell(Limit).isEmpty(),
                          !cell(Phase).isEmpty(),
                          facing.has_value(),
                          !cell(Feeds).isEmpty(),
                          !cell(FeedLimit).isEmpty(),
                          size,
                          cell(Room)};
    }

private:
    RackSize readSize() {
        RackSize size{plans::numberIn(plain(Height).remove(' ')).value_or(0), side(Width), side(Depth)};
        require(cell(Height).isEmpty() || (size.heightU >= 1 && size.heightU <= 100), Height,
                Text::tr("a height from 1 to 100 U"));
        return size;
    }

    // A bare 800 can only be millimetres.
    Length side(RackField column) {
        if (cell(column).isEmpty())
            return {};
        const bool isInMillimetres = !m_headings.at(column).scale && whole(column).toInt() >= 300;
        const Length length{isInMillimetres ? whole(column).toInt() : amount(column)};
        require(length >= millimetres(300) && length <= metres(3), column,
                Text::tr("a size from 0.3 to 3 m with its unit, such as 800 mm"));
        return length;
    }

    [[nodiscard]] QString cell(RackField column) const {
        const RackHeading& heading = m_headings.at(column);
        QStringList texts{m_cells.value(heading.position)};
        for (const int position : heading.furtherPositions)
            texts += m_cells.value(position);
        texts.removeAll(QString());
        return texts.join('+');
    }

    [[nodiscard]] QString plain(RackField column) const {
        return cell(column).normalized(QString::NormalizationForm_KC);
    }

    // Data tools write a whole number as 2.0.
    [[nodiscard]] QString whole(RackField column) const {
        static const QRegularExpression zeros("[.,]00?$");
        return plain(column).remove(zeros);
    }

    void require(bool holds, RackField column, const QString& wanted) {
        if (holds || !m_problem.isEmpty())
            return;
        const RackHeading& heading = m_headings.at(column);
        m_problem = cell(column).isEmpty() ? Text::tr("Column %1, “%2”, is empty. Write %3.")
                                                 .arg(grouped(heading.position + 1), heading.text, wanted)
                                           : Text::tr("Column %1, “%2”, holds “%3”. Write %4.")
                                                 .arg(grouped(heading.position + 1), heading.text,
                                                      cell(column).left(80), wanted);
    }

    // Takes a decimal comma too, and a unit, which comes before the heading's. 1,500 could be either of two
    // numbers, and so could 1.500 in a unit so small that thousands are usual.
    std::int64_t amount(RackField column) {
        static const QRegularExpression syntax("^(.*?) ?([a-zA-Z]*)$");
        static const QRegularExpression groupingSpace(R"((?<=\d) (?=\d{3}(?!\d)))");
        static const QRegularExpression thousands(R"(^-?[1-9]\d{0,2}[,.]\d{3}$)");
        constexpr double most = 1e7;
        const QRegularExpressionMatch match = syntax.match(plain(column).left(200));
        const QString figure = match.captured(1).remove(groupingSpace).replace(QChar(0x2212), '-');
        const std::optional<double> scale = match.captured(2).isEmpty()
                                                ? m_headings.at(column).scale.value_or(1000)
                                                : scaleOfUnit(column, match.captured(2));
        bool isNumber = false;
        const double value = QString(figure).replace(',', '.').toDouble(&isNumber) * scale.value_or(0);
        require(!figure.contains(thousands) || (figure.contains('.') && scale > 10), column,
                Text::tr("it without a thousands mark, or with other than three decimals"));
        require(isNumber && scale && std::abs(value) <= most, column,
                column == Limit || column == FeedLimit ? Text::tr("a power of up to 10,000 kW, such as 17.5")
                                                       : Text::tr("a distance of up to 10 km, such as 2.4"));
        return m_problem.isEmpty() ? std::llround(value) : 0;
    }

    const Headings& m_headings;
    const QStringList& m_cells;
    QString m_problem;
};

// Racks are at least a metre deep, so two that stand closer than that from north to south are side by side.
void turnUprightRows(std::vector<ListedRack>& racks) {
    std::map<std::pair<QString, Point>, ListedRack*> byPlace;
    for (ListedRack& rack : racks)
        byPlace[{rack.room, rack.centre}] = &rack;
    ListedRack* last = nullptr;
    for (const auto& [place, rack] : byPlace) {
        if (last != nullptr && last->room == rack->room && last->centre.x == rack->centre.x &&
            rack->centre.y - last->centre.y < metres(1))
            last->facing = rack->facing = Facing::East;
        last = rack;
    }
}

QStringList unreadHeadings(const RackTable& table) {
    const QStringList cells = table.headings();
    QStringList unread;
    for (int position = 0; position < std::min(sizeOf(cells), sizeOf(table.columns)); ++position) {
        if (!cells[position].isEmpty() && table.columns[position] == RackField::Ignored)
            unread += cells[position];
    }
    return unread;
}

QStringList unreadPowerHeadings(const RackTable& table) {
    static const QRegularExpression power(R"(power|\bkw\b|\bkva\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    return unreadHeadings(table).filter(power);
}

QString omissionsText(QStringList unread, const QStringList& hidden) {
    QStringList texts;
    for (QString& heading : unread)
        heading = Text::tr("“%1”").arg(heading.left(40));
    if (!unread.isEmpty())
        texts += Text::tr("Columns that are not read: %1. If one matters, say what it holds in the "
                          "import dialog or with --column.")
                     .arg(shortList(unread, 12));
    if (!hidden.isEmpty())
        texts += Text::tr("Rows that are hidden or struck out, and so left out: %1 (%2). To take them in, "
                          "import with --hidden, or tick the box in the import dialog.")
                     .arg(grouped(sizeOf(hidden)), shortList(hidden));
    return texts.join(' ');
}

Result<ListedRack> readRow(const QStringList& cells, const RackTable& table, const Headings& headings,
                           const HallRecipe& recipe) {
    // In a workbook, a note beside the table shifts nothing.
    if (table.sheet.name.isEmpty() &&
        !std::ranges::all_of(cells.mid(sizeOf(table.columns)), &QString::isEmpty))
        return failure(Text::tr("This row has more cells than the headings. Put quotes around "
                                "values that hold the separator."));
    return RowReader(headings, cells).read(recipe);
}

// One error with a line for each, so that a file is mended in one go.
Error together(const std::vector<Error>& problems) {
    Error all = problems.front();
    for (const Error& problem : std::span(problems).subspan(1))
        all.message += '\n' + problem.text();
    return all;
}

Result<Headings> checkedHeadings(const RackTable& table, LengthUnit unit) {

    if (!table.isComplete())
        return failure(
            Text::tr("No row names the columns name, x and y. Head them so, or say what each holds in "
                     "the import dialog or with --column."));
    Result<Headings> headings = readHeadings(table, unit);
    // Passing over such a column would give every rack the default limit without a word.
    const QStringList unread = unreadPowerHeadings(table);
    if (headings && headings->at(RackField::Limit).position < 0 && !unread.isEmpty() && !table.isConfirmed)
        return failure(powerHeadingText(unread.front()));
    return headings;
}

// A design's racks have names of their own, but each room of a site may have its A01.
QString nameAfterRooms(std::vector<ListedRack>& racks) {
    std::set<RackId> names;
    if (std::ranges::all_of(racks, [&](const Rack& rack) { return names.insert(rack.id).second; }))
        return {};
    for (ListedRack& rack : racks)
        rack.id = nameAfterRoom(rack);
    return Text::tr(
               "Racks in different rooms have the same names, so each is named after its room, as in %1.")
        .arg(racks.front().id.text);
}

Result<RackList> readRows(const RackTable& table, const Headings& headings, const HallRecipe& recipe) {
    constexpr int maxProblems = 10;
    std::vector<ListedRack> racks;
    std::set<std::pair<QString, RackId>> seen;
    std::vector<Error> problems;
    QStringList hidden;
    for (const CsvRecord& record : std::span(table.sheet.rows).subspan(table.firstRackRow())) {
        const QString name = record.cells.value(headings.at(RackField::Name).position);
        if (plans::isTotalText(name) || plans::isTotalRow(record.cells) || sizeOf(problems) == maxProblems)
            continue;
        if (!table.takesHidden && table.sheet.hiddenLines.contains(record.line)) {
            hidden += name;
            continue;
        }
        Result<ListedRack> rack = readRow(record.cells, table, headings, recipe);
        if (rack && !seen.emplace(rack->room.toCaseFolded(), rack->id).second)
            rack = failure(
                Text::tr("There is already a rack %1. Give each rack its own name.").arg(rack->id.text));
        if (rack)
            racks.push_back(*rack);
        else
            problems.push_back({{table.fileName, record.line, 1}, rack.error().message});
    }
    if (!problems.empty())
        return together(problems);
    if (racks.empty() || sizeOf(racks) > maxRacks)
        return Error{{table.fileName},
                     Text::tr("List from 1 to %1 under the headings.").arg(rackCount(maxRacks))};
    if (headings.at(RackField::Front).position < 0)
        turnUprightRows(racks);
    const QString remark = omissionsText(unreadHeadings(table), hidden) + ' ' + nameAfterRooms(racks);
    return RackList{std::move(racks), remark.trimmed()};
}

} // namespace

Result<RackList> readRackList(const RackTable& table, const HallRecipe& recipe, LengthUnit unit) {
    const Result<Headings> headings = checkedHeadings(table, unit);
    if (!headings)
        return Error{{table.fileName, table.headerRow < 0 ? 1 : table.sheet.rows[table.headerRow].line, 1},
                     headings.error().message};
    // Where the list may state limits that are not read, the usual one would be a guess.
    HallRecipe usual = recipe;
    if (headings->at(RackField::Limit).position < 0 && !unreadPowerHeadings(table).isEmpty())
        usual.computeRackLimit = {};
    return readRows(table, *headings, usual);
}

Result<RackList> parseRackList(const QString& text, const QString& fileName, const HallRecipe& recipe,
                               LengthUnit unit) {
    const Result<RackTable> table = parseRackTable(text, fileName);
    return table ? readRackList(*table, recipe, unit) : table.error();
}

Result<RackList> loadRackList(const QString& path, const HallRecipe& recipe, LengthUnit unit,
                              const Encoding& encoding) {
    const Result<RackTable> table = loadRackTable(path, encoding);
    return table ? readRackList(*table, recipe, unit) : table.error();
}

} // namespace railyard
