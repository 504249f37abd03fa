#include "app/models/FindingsModel.h"

#include "app/document/Appearance.h"

#include <QFont>

namespace railyard {

void FindingsModel::show(EvaluationPtr evaluation) {
    beginResetModel();
    m_evaluation = std::move(evaluation);
    endResetModel();
}

int FindingsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_evaluation ? 0 : sizeOf(m_evaluation->findings);
}
int FindingsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : Columns;
}

QVariant FindingsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Finding& finding = findingAt(index.row());
    const Severity severity = finding.rule.severity;
    const bool isWaived = finding.waiver != nullptr;
    if (role == Qt::DisplayRole) {
        const QString state = isWaived ? tr("✔ Waived") : glyph(severity) + ' ' + display(severity);
        return QStringList{state, finding.problem, finding.location}.value(index.column());
    }
    if (role == remedyRole)
        return isWaived ? tr("Reason: %1").arg(finding.waiver->reason) : finding.remedy;
    if (index.column() != SeverityColumn)
        return {};
    if (role == Qt::ToolTipRole)
        return tr("Rule %1").arg(finding.rule.id);
    if (role == Qt::ForegroundRole)
        return currentTheme().of(isWaived ? Severity::Note : severity);
    QFont bold;
    bold.setBold(true);
    return role == Qt::FontRole ? bold : QVariant();
}

QVariant FindingsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Severity"), tr("What is wrong, and what to do"), tr("Where")}.value(section);
}

} // namespace railyard
