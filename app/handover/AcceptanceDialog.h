#pragma once

#include "app/document/Document.h"
#include "core/site/acceptance/Verdict.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableWidget;

namespace railyard {

class PropertyForm;

// The acceptance plan with its thresholds, and nccl-tests logs judged against it.
class AcceptanceDialog : public QDialog {
    Q_OBJECT
public:
    AcceptanceDialog(Document& document, QWidget* parent);
    BackgroundJob& job() { return m_job; }
    BackgroundJob& planningJob() { return m_planning; }
    void addNote(const QString& text); // Under the outcome, until that changes.
    void showKept(const QString& standing);

Q_SIGNALS:
    void planRequested();
    // After the user has added or assigned a log, or typed a throughput.
    void resultsJudged(const railyard::EvaluationPtr& evaluation, const railyard::AcceptancePlan& plan,
                       const std::vector<railyard::Verdict>& verdicts);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Log {
        NcclRun run;
        Expectation expected;
    };
    // A test, a log, or a log of a test.
    struct Row {
        const Trial* trial = nullptr;
        int verdict = -1; // Also its position among the logs.
    };

    QWidget* makeSettings();
    void arrange();
    void addLogs(const QStringList& paths, const Encoding& encoding = {});
    void replan();
    void showRows(int chosenLog = -1);
    void showChosen();
    void assign(const Expectation& expected);
    void removeChosen();
    void saveResults();
    [[nodiscard]] Row chosenRow() const;

    Document& m_document;
    EvaluationPtr m_evaluation; // That the plan is of.
    AcceptancePlan m_plan;
    std::vector<Log> m_logs;
    std::vector<Verdict> m_verdicts;
    std::vector<Row> m_rows;
    PropertyForm* m_settings;
    QLineEdit* m_ofOne;
    QLineEdit* m_ofAll;
    QTableWidget* m_table;
    QLabel* m_detail;
    QWidget* m_assignment;
    QComboBox* m_test;
    QLineEdit* m_least;
    QWidget* m_plot;
    QLabel* m_note;
    QLabel* m_kept;
    BackgroundJob m_planning;
    BackgroundJob m_job;
};

} // namespace railyard
