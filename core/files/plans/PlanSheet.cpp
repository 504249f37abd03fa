#include "core/files/plans/PlanSheet.h"

#include "core/base/Text.h"

#include <algorithm>

namespace railyard {

QString titleOf(ColumnMeaning meaning) {
    constexpr std::array ofEnd{
        QT_TRANSLATE_NOOP("Text", "%1 device"),          QT_TRANSLATE_NOOP("Text", "%1 port"),
        QT_TRANSLATE_NOOP("Text", "%1 device and port"), QT_TRANSLATE_NOOP("Text", "%1 slot or adapter"),
        QT_TRANSLATE_NOOP("Text", "%1 module or cage"),  QT_TRANSLATE_NOOP("Text", "%1 sub-port"),
        QT_TRANSLATE_NOOP("Text", "%1 tool port"),       QT_TRANSLATE_NOOP("Text", "%1 role"),
        QT_TRANSLATE_NOOP("Text", "%1 model"),           QT_TRANSLATE_NOOP("Text", "%1 rack"),
        QT_TRANSLATE_NOOP("Text", "%1 rack unit"),       QT_TRANSLATE_NOOP("Text", "%1 SU"),
        QT_TRANSLATE_NOOP("Text", "%1 GUID or MAC")};
    constexpr std::array ofCable{
        QT_TRANSLATE_NOOP("Text", "Cable id"),      QT_TRANSLATE_NOOP("Text", "Speed"),
        QT_TRANSLATE_NOOP("Text", "Protocol"),      QT_TRANSLATE_NOOP("Text", "Network"),
        QT_TRANSLATE_NOOP("Text", "Plane, from 0"), QT_TRANSLATE_NOOP("Text", "Rail, from 0"),
        QT_TRANSLATE_NOOP("Text", "Length"),        QT_TRANSLATE_NOOP("Text", "Unit of length"),
        QT_TRANSLATE_NOOP("Text", "Keep as it is")};
    if (meaning == ColumnMeaning::Ignored)
        return Text::tr("Ignore");
    const auto position = static_cast<std::size_t>(meaning) - 1;
    if (position < 2 * ofEnd.size())
        return Text::tr(ofEnd.at(position % ofEnd.size())).arg(position < ofEnd.size() ? 'A' : 'B');
    return Text::tr(ofCable.at(position - 2 * ofEnd.size()));
}

int PlanSheet::rowAtLine(int line) const {
    return static_cast<int>(std::ranges::upper_bound(rows, line, {}, &CsvRecord::line) - rows.begin()) - 1;
}

int SheetMapping::columnOf(ColumnMeaning meaning) const {
    const auto found = std::ranges::find(columns, meaning);
    return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
}

bool SheetMapping::isComplete() const {
    using enum ColumnMeaning;
    return std::ranges::all_of(std::array{0, 1}, [&](int end) {
        const auto isMapped = [&](ColumnMeaning meaning) { return columnOf(atEnd(end, meaning)) >= 0; };
        return isMapped(ADeviceAndPort) ||
               (isMapped(ADevice) && (isMapped(APort) || isMapped(ASlot) || isMapped(ASubslot)));
    });
}

} // namespace railyard
