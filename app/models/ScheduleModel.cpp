#include "app/models/ScheduleModel.h"

#include "app/document/Appearance.h"

namespace railyard {
namespace {

const Finding* gravestOpen(const ScheduleRow& row) {
    const std::vector<const Finding*> findings = row.evaluation.findingsOn(row.index);
    return findings.empty() || findings.front()->waiver != nullptr ? nullptr : findings.front();
}

} // namespace

void ScheduleModel::show(EvaluationPtr evaluation, std::vector<LinkIndex> rows) {
    beginResetModel();
    m_evaluation = std::move(evaluation);
    m_rows = std::move(rows);
    m_rowOf = Table<LinkIndex, int>(m_evaluation->fabric.plannedLinks().size(), -1);
    for (int row = 0; row < sizeOf(m_rows); ++row)
        m_rowOf[m_rows[row]] = row;
    endResetModel();
}

int ScheduleModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : sizeOf(m_rows);
}
int ScheduleModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : sizeOf(scheduleColumns());
}

QVariant ScheduleModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const ScheduleColumn& column = scheduleColumns()[index.column()];
    const ScheduleRow row(*m_evaluation, m_rows[index.row()]);
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (column.isNumber ? Qt::AlignHCenter : Qt::AlignLeft));
    const Finding* finding = index.column() == 0 ? gravestOpen(row) : nullptr;
    if (role == Qt::ForegroundRole && finding != nullptr)
        return currentTheme().of(finding->rule.severity);
    if (role != Qt::DisplayRole)
        return {};
    return finding != nullptr ? column.text(row) + ' ' + glyph(finding->rule.severity) : column.text(row);
}

QVariant ScheduleModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::ToolTipRole)
        return tr("Filter on this column with %1:value").arg(scheduleColumns()[section].id);
    return role == Qt::DisplayRole ? Text::tr(scheduleColumns()[section].title) : QVariant();
}

} // namespace railyard
