#pragma once

#include "app/document/Document.h"
#include "core/analysis/materials/DesignFigures.h"

#include <QDialog>

#include <functional>
#include <vector>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QTableWidget;

namespace railyard {

// Designs side by side. It stays open while the design is edited, so that each version can be added.
class ComparisonDialog : public QDialog {
    Q_OBJECT

public:
    ComparisonDialog(Document& document, QWidget* parent);

    BackgroundJob& job() { return m_job; }

private:
    struct Column {
        QString name; // Empty to take the design's.
        std::function<Result<EvaluationPtr>(const Progress&)> make;
        EvaluationPtr evaluation; // Null until it is made.
        DesignFigures figures;
    };

    struct Outcome {
        std::vector<Column> columns;
        PriceList prices;
        QList<Error> problems;
    };

    static Outcome workOut(std::vector<Column> columns, const PriceSource& source, const Progress& progress);

    void arrange();
    void addOpenDesign();
    void addFiles();
    void addTemplate();
    void removeColumn();
    void save();
    void recompute();
    void showOutcome(Outcome outcome);
    [[nodiscard]] std::vector<DesignFigures> figures() const;

    Document& m_document;
    std::vector<Column> m_columns;
    PriceSource m_source;
    PriceList m_prices;
    QComboBox* m_platform;
    QDoubleSpinBox* m_ratio;
    QTableWidget* m_table;
    QLabel* m_note;
    BackgroundJob m_job;
};

} // namespace railyard
