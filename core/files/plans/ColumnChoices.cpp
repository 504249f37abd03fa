#include "core/files/plans/ColumnChoices.h"

#include "core/base/Index.h"
#include "core/base/Text.h"
#include "core/files/plans/Headings.h"

#include <algorithm>

namespace railyard::plans {
namespace {

// A heading that occurs twice is first end A's, and then end B's.
int columnHeaded(const QStringList& headings, const ColumnChoice& choice) {
    const bool isOfB = choice.meaning >= ColumnMeaning::BDevice && choice.meaning < ColumnMeaning::CableId;
    return columnCalled(headings, choice.heading, isOfB);
}

// The row that has the most of the chosen headings; the guessed one unless another has more.
int rowOfChoices(const PlanSheet& sheet, const std::vector<ColumnChoice>& choices, int guessed) {
    const auto headingsIn = [&](int row) {
        return std::ranges::count_if(choices, [&](const ColumnChoice& choice) {
            return row >= 0 && !choice.heading.startsWith('#') &&
                   columnHeaded(sheet.rows[row].cells, choice) >= 0;
        });
    };
    int best = guessed;
    for (int row = 0; row < std::min(sizeOf(sheet.rows), maxTitleRows); ++row)
        best = headingsIn(row) > headingsIn(best) ? row : best;
    return best;
}

// A device and a port are in one column or in two, so a choice of one form undoes a guess of the other.
void giveMeaning(SheetMapping& mapping, int column, ColumnMeaning meaning) {
    using enum ColumnMeaning;
    const auto change = [&](ColumnMeaning from, ColumnMeaning to) {
        std::ranges::replace(mapping.columns, from, to);
    };
    if (meaning != Fact)
        change(meaning, Ignored);
    for (const int end : {0, 1}) {
        if (meaning == atEnd(end, ADeviceAndPort)) {
            change(atEnd(end, ADevice), Ignored);
            change(atEnd(end, APort), Ignored);
        } else if (meaning == atEnd(end, ADevice) || meaning == atEnd(end, APort)) {
            change(atEnd(end, ADeviceAndPort), meaning == atEnd(end, APort) ? atEnd(end, ADevice) : Ignored);
        }
    }
    mapping.columns[column] = meaning;
}

} // namespace

int columnCalled(const QStringList& headings, const QString& name, bool takesLast) {
    int found = -1;
    for (int column = 0; column < std::min(sizeOf(headings), maxHeadings); ++column) {
        if ((found < 0 || takesLast) &&
            headings[column].simplified().compare(name.simplified(), Qt::CaseInsensitive) == 0)
            found = column;
    }
    return found < 0 && name.startsWith('#') ? name.mid(1).toUShort() - 1 : found;
}

QString missingHeadingText(const QString& name, QStringList headings) {
    constexpr int maxShown = 20;
    headings.removeAll(QString());
    headings.removeDuplicates();
    for (QString& found : headings)
        found = Text::tr("“%1”").arg(found.simplified().left(40));
    return Text::tr("No column is headed “%1”. Give a heading, or a column's number such as #3. The "
                    "headings are: %2.")
        .arg(name, shortList(headings, maxShown));
}

std::set<int> applyColumnChoices(const PlanSheet& sheet, const ImportOptions& options,
                                 SheetMapping& mapping) {
    const int row = options.headingLine ? sheet.rowAtLine(*options.headingLine)
                                        : rowOfChoices(sheet, options.columns, mapping.headerRow);
    if (row != mapping.headerRow) {
        const std::size_t width = mapping.columns.size();
        mapping.columns = row < 0 ? std::vector<ColumnMeaning>() : mappingAt(sheet, row).columns;
        mapping.columns.resize(width);
        mapping.headerRow = row;
    }
    std::set<int> found;
    for (int index = 0; index < sizeOf(options.columns); ++index) {
        const ColumnChoice& choice = options.columns[index];
        const int column = columnHeaded(row < 0 ? QStringList() : sheet.rows[row].cells, choice);
        if (column < 0 || column >= sizeOf(mapping.columns))
            continue;
        giveMeaning(mapping, column, choice.meaning);
        found.insert(index);
    }
    return found;
}

} // namespace railyard::plans
