#include "core/files/plans/UnreadColumns.h"

#include "core/base/Index.h"
#include "core/base/Text.h"

#include <algorithm>
#include <span>

namespace railyard::plans {

void noteUnreadColumns(PlanBuilder& builder, const PlanSheet& sheet, const SheetMapping& mapping,
                       Dialect dialect) {
    constexpr int maxNamed = 40;
    if (dialect == Dialect::CableList)
        return;
    const int header = std::clamp(mapping.headerRow, -1, sizeOf(sheet.rows) - 1);
    const CsvRecord headings{header < 0 ? 0 : sheet.rows[header].line, headingsAt(sheet, header)};
    std::vector<char> holdsText(mapping.columns.size());
    for (const CsvRecord& row : std::span(sheet.rows).subspan(header + 1)) {
        for (int column = 0; column < std::min(sizeOf(row.cells), sizeOf(holdsText)); ++column) {
            if (holdsText[column] == 0 && !row.cells[column].trimmed().isEmpty())
                holdsText[column] = 1;
        }
    }
    QStringList unread;
    QStringList unused;
    for (int column = 0; column < sizeOf(holdsText); ++column) {
        if (holdsText[column] == 0)
            continue;
        const ColumnMeaning meaning = mapping.columns[column];
        const QString heading = headings.cells.value(column).simplified();
        const QString title = heading.isEmpty() ? Text::tr("Column %1").arg(column + 1)
                                                : Text::tr("“%1”").arg(heading.left(40));
        if (meaning == ColumnMeaning::Fact) {
            if (!isScheduleHeading(heading))
                unused += title;
        } else if (meaning == ColumnMeaning::Ignored || mapping.columnOf(meaning) != column) {
            unread += title;
        }
    }
    if (!unread.isEmpty())
        builder.note(headings.line,
                     Text::tr("Columns that are not read: %1. If one matters, say what it holds in the "
                              "import dialog or with --column.")
                         .arg(shortList(unread, maxNamed)));
    if (!unused.isEmpty())
        builder.note(
            headings.line,
            Text::tr("Columns that are kept as text, and not checked: %1.").arg(shortList(unused, maxNamed)));
}

} // namespace railyard::plans
