#include "core/files/plans/EndsInRows.h"

#include "core/base/Index.h"
#include "core/base/Text.h"
#include "core/files/plans/Cells.h"
#include "core/files/plans/Headings.h"

#include <QHash>

#include <algorithm>
#include <optional>
#include <span>

namespace railyard::plans {
namespace {

using Rows = std::span<const CsvRecord>;

// A table with a row for each end. Rows belong together by their cable's id, or else as an A and a B in turn.
class EndRows {
public:
    EndRows(const PlanSheet& sheet, int header)
        : m_sheet(sheet), m_header(sheet.rows[header]), m_body(Rows(sheet.rows).subspan(header + 1)) {
        for (const QString& heading : m_header.cells.mid(0, maxHeadings))
            m_meanings.push_back(meaningOfHeading(heading));
    }

    [[nodiscard]] bool fits() {
        using enum ColumnMeaning;
        const auto count = [&](ColumnMeaning meaning) { return std::ranges::count(m_meanings, meaning); };
        if (count(ADevice) != 1 || count(APort) + count(ASlot) == 0 || count(APort) > 1 || m_body.size() < 2)
            return false;
        for (int column = sizeOf(m_meanings) - 1; column >= 0; --column) {
            m_idColumn = m_meanings[column] == CableId ? column : m_idColumn;
            m_endColumn = namesEnds(column) ? column : m_endColumn;
        }
        // Rows that only share an id are one cable's only if neither names a far end.
        if (m_endColumn < 0 && (m_idColumn < 0 || count(ADeviceAndPort) > 0))
            return false;
        groupRows();
        return std::ranges::count(m_cables, std::size_t{2}, &Ends::size) * 2 > sizeOf(m_cables);
    }

    [[nodiscard]] bool hasEndColumn() const { return m_endColumn >= 0; }

    [[nodiscard]] PlanSheet gathered() const {
        PlanSheet sheet{.name = m_sheet.name, .isHidden = m_sheet.isHidden};
        sheet.note = Text::tr("It has a row for each end, and two rows are read as one cable.");
        CsvRecord& headings = sheet.rows.emplace_back(rowOf({&m_header, &m_header}));
        for (int place = 0; const auto& [column, end] : layout())
            headings.cells[place++].prepend(end < 0 ? "" : (end == 0 ? "A " : "B "));
        for (Ends ends : m_cables) {
            const int line = ends.front()->line;
            if (ends.size() != 2) {
                sheet.unpairedLines.push_back(line);
                continue;
            }
            if (std::ranges::any_of(ends,
                                    [&](const auto* row) { return m_sheet.hiddenLines.contains(row->line); }))
                sheet.hiddenLines.insert(line);
            if (endOf(*ends.front()) == 1)
                std::ranges::reverse(ends);
            sheet.rows.emplace_back(rowOf(ends)).line = line;
        }
        return sheet;
    }

private:
    using Ends = std::vector<const CsvRecord*>;

    [[nodiscard]] int endOf(const CsvRecord& row) const { return endNamedBy(row.cells.value(m_endColumn)); }

    [[nodiscard]] bool namesEnds(int column) const {
        std::array<int, 3> counts{}; // Of no end, of A and of B.
        for (const CsvRecord& row : m_body.first(std::min<std::size_t>(m_body.size(), 20)))
            ++counts.at(endNamedBy(row.cells.value(column)) + 1);
        const bool mayBe = m_meanings[column] == ColumnMeaning::Ignored ||
                           m_meanings[column] == ColumnMeaning::ADeviceAndPort;
        return mayBe && std::min(counts[1], counts[2]) > counts[0];
    }

    void groupRows() {
        QHash<QString, std::size_t> places;
        for (const CsvRecord& row : m_body) {
            if (row.cells == m_header.cells || isTotalRow(row.cells))
                continue;
            const QString id = row.cells.value(m_idColumn).trimmed().toCaseFolded();
            // People often write the id beside the first end alone.
            const bool goesOn =
                id.isEmpty() && !m_cables.empty() && m_cables.back().size() == 1 &&
                (m_endColumn < 0 || (endOf(*m_cables.back().front()) == 0 && endOf(row) == 1));
            const std::size_t place = goesOn ? m_cables.size() - 1 : places.value(id, m_cables.size());
            if (!id.isEmpty())
                places[id] = place;
            m_cables.resize(std::max(m_cables.size(), place + 1));
            m_cables[place].push_back(&row);
        }
    }

    // For each new column, the old one and the end whose row fills it; -1 for what is said of the cable.
    [[nodiscard]] std::vector<std::pair<int, int>> layout() const {
        std::vector<std::pair<int, int>> columns;
        for (const int end : {0, 1, -1}) {
            for (int column = 0; column < sizeOf(m_meanings); ++column) {
                const bool isOfEnd = m_meanings[column] != ColumnMeaning::Ignored &&
                                     m_meanings[column] < ColumnMeaning::BDevice;
                if (column != m_endColumn && isOfEnd == (end >= 0))
                    columns.emplace_back(column, end);
            }
        }
        return columns;
    }

    [[nodiscard]] CsvRecord rowOf(const Ends& ends) const {
        CsvRecord row{ends.front()->line, {}, ends[0]->isCutShort || ends[1]->isCutShort};
        for (const auto& [column, end] : layout()) {
            const QString cell = ends[std::max(end, 0)]->cells.value(column);
            row.cells += end < 0 && cell.trimmed().isEmpty() ? ends[1]->cells.value(column) : cell;
        }
        return row;
    }

    const PlanSheet& m_sheet;
    const CsvRecord& m_header;
    Rows m_body;
    std::vector<ColumnMeaning> m_meanings;
    int m_idColumn = -1;
    int m_endColumn = -1;
    std::vector<Ends> m_cables;
};

// The different texts of the first column that mean something as headings, in their order.
QStringList headingsInFirstColumn(const PlanSheet& sheet) {
    QStringList headings;
    for (const CsvRecord& row :
         Rows(sheet.rows).first(std::min<std::size_t>(sheet.rows.size(), maxTitleRows))) {
        const QString text = row.cells.value(0).simplified();
        if (!headings.contains(text) && meaningOfHeading(text) != ColumnMeaning::Ignored)
            headings += text;
    }
    return headings;
}

// Each column of a block of rows is a cable. The block has a row for each heading, or null where it lacks
// one.
void addColumnsAsRows(const PlanSheet& sheet, const std::vector<const CsvRecord*>& block, PlanSheet& turned) {
    int line = 0;
    qsizetype width = 0;
    bool isHidden = false;
    for (const CsvRecord* row : block) {
        if (row == nullptr)
            continue;
        line = line == 0 ? row->line : std::min(line, row->line);
        width = std::max(width, row->cells.size());
        isHidden = isHidden || sheet.hiddenLines.contains(row->line);
    }
    if (isHidden)
        turned.hiddenLines.insert(line);
    for (qsizetype column = 1; column < width; ++column) {
        CsvRecord cable{line};
        for (const CsvRecord* row : block)
            cable.cells += row == nullptr ? QString() : row->cells.value(column);
        if (!cable.cells.join("").trimmed().isEmpty())
            turned.rows.push_back(std::move(cable));
    }
}

// A table whose headings stand in the first column. They may start again further down.
std::optional<PlanSheet> turnedSheet(const PlanSheet& sheet) {
    const QStringList headings = headingsInFirstColumn(sheet);
    PlanSheet turned{.name = sheet.name, .rows = {{0, headings}}, .isHidden = sheet.isHidden};
    if (headings.isEmpty() || !mappingAt(turned, 0).isComplete())
        return std::nullopt;
    turned.note =
        Text::tr("Its headings stand in the first column, and each further column is read as a cable.");
    std::vector<const CsvRecord*> block(headings.size());
    int otherRows = 0;
    for (const CsvRecord& row : sheet.rows) {
        const qsizetype place = headings.indexOf(row.cells.value(0).simplified());
        if (place < 0) {
            ++otherRows;
            continue;
        }
        if (block[place] != nullptr)
            addColumnsAsRows(sheet, std::exchange(block, std::vector<const CsvRecord*>(block.size())),
                             turned);
        block[place] = &row;
    }
    addColumnsAsRows(sheet, block, turned);
    if (turned.rows.size() < 2 || otherRows * 2 > sizeOf(sheet.rows) + 2)
        return std::nullopt;
    turned.rows.front().line = std::max(1, turned.rows[1].line - 1);
    return turned;
}

} // namespace

void gatherEndsInRows(PlanSheet& sheet) {
    // A column "End" or "Side" can pass for the far end of a cable, until its cells are looked at.
    const auto namesBothEnds = [&] { return guessColumns(sheet).isComplete(); };
    for (int header = 0; header < std::min(sizeOf(sheet.rows), maxTitleRows); ++header) {
        if (EndRows ends(sheet, header); ends.fits()) {
            if (ends.hasEndColumn() || !namesBothEnds())
                sheet = ends.gathered();
            return;
        }
    }
    if (std::optional<PlanSheet> turned = turnedSheet(sheet); turned && !namesBothEnds())
        sheet = std::move(*turned);
}

} // namespace railyard::plans
