#pragma once

#include "core/analysis/evaluate/Schedule.h"

#include <QAbstractTableModel>

namespace railyard {

// Shows rows that were filtered and sorted elsewhere; a cell's text is made when it is first seen.
class ScheduleModel : public QAbstractTableModel {
    Q_OBJECT

public:
    void show(EvaluationPtr evaluation, std::vector<LinkIndex> rows);

    [[nodiscard]] const EvaluationPtr& evaluation() const { return m_evaluation; }
    [[nodiscard]] LinkIndex linkAt(int row) const { return m_rows[row]; }
    [[nodiscard]] int rowOf(LinkIndex link) const { return m_rowOf[link]; } // Negative when filtered out.

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    EvaluationPtr m_evaluation;
    std::vector<LinkIndex> m_rows;
    Table<LinkIndex, int> m_rowOf;
};

} // namespace railyard
