#include "core/analysis/evaluate/ScheduleTable.h"

#include "core/base/Text.h"

namespace railyard {
namespace {

const ScheduleColumn* columnCalled(const QString& id) {
    const int position = scheduleColumnOf(id.toUtf8().constData());
    return position < 0 ? nullptr : &scheduleColumns()[position];
}

} // namespace

Result<QStringList> scheduleColumnIds(const QStringList& names) {
    QStringList ids;
    for (const QString& name : names) {
        const ScheduleColumn* column = columnCalled(name.trimmed());
        if (column == nullptr)
            return failure(Text::tr("The schedule has no column “%1”. Did you mean %2?")
                               .arg(name, nearest(name, allScheduleColumnIds())));
        if (ids.contains(column->id))
            return failure(Text::tr("The column “%1” is listed twice. Remove one.").arg(name));
        ids += column->id;
    }
    return ids;
}

QString oppositeColumnId(const QString& id) {
    if (id.startsWith("a_"))
        return 'b' + id.mid(1);
    return id.startsWith("b_") ? 'a' + id.mid(1) : id;
}

QString feetText(const QString& metres) {
    const std::optional<std::int64_t> length = fromDecimalText(metres);
    return length ? decimalText(
                        std::llround(static_cast<double>(*length) * 1000 / millimetresIn(LengthUnit::Feet)))
                  : metres;
}

QString metresOfFeetText(const QString& feet) {
    const std::optional<std::int64_t> length = fromDecimalText(feet);
    return length ? decimalText(
                        std::llround(static_cast<double>(*length) * millimetresIn(LengthUnit::Feet) / 1000))
                  : feet;
}

ScheduleTable::ScheduleTable(const Evaluation& evaluation)
    : m_rowsPerLink(evaluation.design().handover.schedule.rows == RowKind::End ? 2 : 1) {
    const Design& design = evaluation.design();
    const ScheduleLayout& layout = design.handover.schedule;
    for (const QString& id : layout.columns.isEmpty() ? allScheduleColumnIds() : layout.columns) {
        if (layout.columns.isEmpty() && !isUsualColumn(evaluation, id))
            continue;
        const bool isInFeet = layout.unit == LengthUnit::Feet && id.endsWith("_m");

        m_columns.push_back({isInFeet ? id.chopped(1) + "ft" : id, columnCalled(id),
                             columnCalled(oppositeColumnId(id)), isInFeet});
    }
    if (layout.rows == RowKind::End)
        m_columns.insert(m_columns.begin() + 1, {"end"});
}

QString ScheduleTable::cell(const Column& column, const ScheduleRow& row, int rowOfLink) {
    if (column.own == nullptr)
        return rowOfLink == 0 ? "A" : "B";
    // So that the column still sums to what is ordered.
    if (rowOfLink > 0 && qstrcmp(column.own->id, "cable_qty") == 0)
        return "0";
    const ScheduleColumn& shown = rowOfLink == 0 ? *column.own : *column.opposite;
    return column.isInFeet ? feetText(shown.text(row)) : shown.text(row);
}

QStringList ScheduleTable::cells(const ScheduleRow& row, int rowOfLink) const {
    QStringList texts;
    texts.reserve(sizeOf(m_columns));
    for (const Column& column : m_columns)
        texts += cell(column, row, rowOfLink);
    return texts;
}

QStringList allScheduleColumnIds() {
    QStringList ids;
    for (const ScheduleColumn& column : scheduleColumns())
        ids += column.id;
    return ids;
}

QStringList mainScheduleColumnIds() {
    return {"cable_id", "fabric", "rail", "speed_gbps", "a_rack", "a_u",      "a_device",
            "a_port",   "b_rack", "b_u",  "b_device",   "b_port", "length_m", "part"};
}

} // namespace railyard
