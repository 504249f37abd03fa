#pragma once

#include "core/analysis/evaluate/Evaluation.h"

#include <QAbstractTableModel>

namespace railyard {

class FindingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { SeverityColumn, ProblemColumn, WhereColumn, ActionsColumn, Columns };
    static constexpr int remedyRole = Qt::UserRole;

    void show(EvaluationPtr evaluation);

    [[nodiscard]] const EvaluationPtr& evaluation() const { return m_evaluation; }
    [[nodiscard]] const Finding& findingAt(int row) const { return m_evaluation->findings[row]; }
    [[nodiscard]] int rowOf(const Finding& finding) const {
        return static_cast<int>(&finding - m_evaluation->findings.data());
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    EvaluationPtr m_evaluation;
};

} // namespace railyard
