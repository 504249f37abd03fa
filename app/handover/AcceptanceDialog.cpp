#include "app/handover/AcceptanceDialog.h"

#include "app/canvas/Picture.h"
#include "app/document/Appearance.h"
#include "app/handover/PreviewPane.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/EncodingDialog.h"
#include "app/widgets/PropertyForm.h"
#include "core/base/Files.h"
#include "core/files/exporters/report/BuyerFiles.h"
#include "core/files/hosts/NcclLog.h"
#include "core/presentation/drawing/VerdictPlot.h"
#include "core/presentation/properties/HandoverProperties.h"

#include <QtWidgets>

namespace railyard {

AcceptanceDialog::AcceptanceDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_settings(new PropertyForm), m_ofOne(new QLineEdit),
      m_ofAll(new QLineEdit), m_table(plainTable("trials", tr("Tests"))), m_detail(plainLabel()),
      m_assignment(new QWidget), m_test(new QComboBox), m_least(new QLineEdit),
      m_plot(new Picture([this](const QRectF& area) {
          const Row row = chosenRow();
          return row.verdict < 0 ? Drawing() : drawVerdict(m_verdicts[row.verdict], area, currentTheme());
      })),
      m_note(plainLabel()), m_kept(plainLabel()) {
    setWindowTitle(tr("Acceptance tests"));
    setObjectName("acceptance");
    setAcceptDrops(true);
    arrange();
    resize(1240, 690);
    connect(m_settings, &PropertyForm::edited, this, [this](const Edit& edit) {
        if (!m_document.submit(edit))
            m_settings->show(acceptanceProperties(*m_document.design()), *m_document.design());
    });
    connect(&document, &Document::evaluated, this, &AcceptanceDialog::replan);
    connect(&document, &Document::opened, this, [this] { m_logs.clear(); });
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &AcceptanceDialog::showChosen);
    for (const QLineEdit* field : {m_ofOne, m_ofAll})
        connect(field, &QLineEdit::editingFinished, this, [this] { showRows(sizeOf(m_logs)); });
    connect(m_test, &QComboBox::activated, this, [this] { assign({m_test->currentData().toString()}); });
    connect(m_least, &QLineEdit::returnPressed, this, [this] {
        const Result<Expectation> least = expectAtLeast(m_least->text());
        least ? assign(*least) : m_note->setText(glyph(Severity::Error) + ' ' + least.error().message);
    });
}

QWidget* AcceptanceDialog::makeSettings() {
    auto* side = new QWidget;
    side->setFixedWidth(46 * fontMetrics().averageCharWidth());
    QLabel* note = plainLabel(tr("Of the predicted bandwidth, and for the application of perfect scaling. "
                                 "These are starting points, not a vendor's figures."));
    note->setProperty("role", "note");
    m_ofOne->setObjectName("throughputOfOne");
    m_ofAll->setObjectName("throughputOfAll");
    auto* measured = new QFormLayout;
    measured->addRow(tr("On one node"), m_ofOne);
    measured->addRow(tr("On all nodes"), m_ofAll);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(headingLabel(tr("Pass thresholds")));
    layout->addWidget(note);
    layout->addWidget(m_settings);
    layout->addWidget(headingLabel(tr("The application's throughput")));
    layout->addLayout(measured);
    m_kept->setObjectName("keptResults");
    layout->addWidget(headingLabel(tr("In the field log")));
    layout->addWidget(m_kept);
    layout->addStretch();
    return side;
}

void AcceptanceDialog::arrange() {
    m_detail->setObjectName("trialDetail");
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_plot->setObjectName("trialPlot");
    m_plot->setAccessibleName(tr("Bus bandwidth against message size"));
    m_note->setObjectName("acceptanceNote");
    m_test->setObjectName("logTest");
    m_test->setAccessibleName(tr("This log is of"));
    m_test->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_least->setObjectName("logLeast");
    m_least->setAccessibleName(tr("Least bandwidth, GB/s"));
    m_least->setMaximumWidth(90);
    auto* assignment = new QHBoxLayout(m_assignment);
    assignment->setContentsMargins({});
    for (QWidget* widget :
         std::initializer_list<QWidget*>{new QLabel(tr("This log is of")), m_test,
                                         new QLabel(tr("or passes from")), m_least, new QLabel(tr("GB/s"))})
        assignment->addWidget(widget);
    assignment->addStretch();
    auto* remove = new QPushButton(tr("Remove the log"));
    remove->setAutoDefault(false);
    connect(remove, &QPushButton::clicked, this, &AcceptanceDialog::removeChosen);
    assignment->addWidget(remove);
    auto* right = new QVBoxLayout;
    right->addWidget(m_table, 1);
    right->addWidget(m_detail);
    right->addWidget(m_assignment);
    right->addWidget(m_plot, 1);
    auto* top = new QHBoxLayout;
    top->addWidget(makeSettings());
    top->addLayout(right, 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_note, 1);
    const auto addButton = [&](const QString& text, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        bottom->addWidget(button);
    };
    addButton(tr("Export the plan…"), [this] { Q_EMIT planRequested(); });
    addButton(tr("Add logs…"),
              [this] { addLogs(QFileDialog::getOpenFileNames(this, tr("Add logs of nccl-tests"))); });
    addButton(tr("Save the results…"), [this] { saveResults(); });
    addButton(tr("Close"), [this] { reject(); });
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addLayout(bottom);
}

void AcceptanceDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    replan();
}

void AcceptanceDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls());
}

void AcceptanceDialog::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths += url.toLocalFile();
    addLogs(paths);
}

void AcceptanceDialog::addLogs(const QStringList& paths, const Encoding& encoding) {
    if (paths.isEmpty())
        return;
    m_document.addInputs(paths);
    m_job.start(
        tr("Reading logs"),
        [paths, encoding](const Progress& progress) { return loadNcclLogs(paths, progress, encoding); },
        [this, paths](Result<std::vector<NcclRun>> runs) {
            if (!runs) {
                m_note->setText(glyph(Severity::Error) + ' ' + runs.error().text());
                EncodingDialog::offerFor(runs.error(), this,
                                         [this, paths](const Encoding& chosen) { addLogs(paths, chosen); });
                return;
            }
            // A log that is read again replaces itself.
            std::erase_if(m_logs, [&](const Log& log) {
                return std::ranges::any_of(
                    *runs, [&](const NcclRun& run) { return run.where.file == log.run.where.file; });
            });
            const int first = sizeOf(m_logs);
            for (NcclRun& run : *runs)
                m_logs.push_back({std::move(run)});
            showRows(first);
        });
}

void AcceptanceDialog::replan() {
    if (!isVisible())
        return;
    m_settings->show(acceptanceProperties(*m_document.design()), *m_document.design());
    const EvaluationPtr evaluation = m_document.snapshot().evaluation;
    m_planning.start(
        tr("Planning the tests"),
        [evaluation](const Progress& /*progress*/) { return acceptancePlan(*evaluation); },
        [this, evaluation](AcceptancePlan plan) {
            m_evaluation = evaluation;
            m_plan = std::move(plan);
            showRows();
        });
}

void AcceptanceDialog::showRows(int chosenLog) {
    if (!m_evaluation)
        return;
    const int before = std::max(0, m_table->currentRow());
    const QSignalBlocker quiet(m_table);
    m_verdicts.clear();
    for (const Log& log : m_logs)
        m_verdicts.push_back(judge(m_evaluation->fabric, m_plan, log.run, log.expected));
    refuseCopies(m_verdicts);
    const Result<std::optional<Verdict>> judged = judgeApplication(m_plan, m_ofOne->text(), m_ofAll->text());
    if (const std::optional<Verdict> verdict = judged ? *judged : std::nullopt)
        m_verdicts.push_back(*verdict);
    m_rows.clear();
    const auto addRows = [&](const Trial* trial) {
        const std::size_t first = m_rows.size();
        for (int verdict = 0; verdict < sizeOf(m_verdicts); ++verdict) {
            if (m_verdicts[verdict].trialId == (trial != nullptr ? trial->id : QString()))
                m_rows.push_back({trial, verdict});
        }
        if (m_rows.size() == first && trial != nullptr)
            m_rows.push_back({trial});
    };
    addRows(nullptr);
    m_test->clear();
    m_test->addItem(tr("no test of the plan"));
    for (const Trial& trial : m_plan.trials) {
        addRows(&trial);
        if (trial.kind != TrialKind::Application)
            m_test->addItem(trial.id, trial.id);
    }
    std::vector<QStringList> cells;
    for (const auto& [trial, verdict] : m_rows) {
        cells.push_back({verdict < 0 ? tr("Not run") : display(m_verdicts[verdict].judgement)});
        cells.back() += trial == nullptr ? QStringList(trialHeadings().size()) : trialCells(*trial);
        cells.back() += verdict < 0 ? QString() : QFileInfo(m_verdicts[verdict].run.where.file).fileName();
    }
    fillTable(*m_table, QStringList{tr("Result")} + trialHeadings() + QStringList{tr("Log")}, cells);
    const auto chosen = chosenLog < 0 ? m_rows.end() : std::ranges::find(m_rows, chosenLog, &Row::verdict);
    m_table->selectRow(chosen == m_rows.end() ? before : static_cast<int>(chosen - m_rows.begin()));
    const bool isMistyped = !judged && !m_ofOne->text().isEmpty() && !m_ofAll->text().isEmpty();
    const bool isNews = chosenLog >= 0 && !m_verdicts.empty();
    m_note->setText(
        isMistyped ? glyph(Severity::Error) + ' ' + judged.error().message
                   : (QStringList{outcomeText(m_plan, m_verdicts), verdictsHeadline(m_plan, m_verdicts)} +
                      m_plan.remarks().mid(0, 2) + m_plan.omissions.mid(0, 2))
                         .join('\n'));
    showChosen();
    if (isNews)
        Q_EMIT resultsJudged(m_evaluation, m_plan, m_verdicts);
}

void AcceptanceDialog::showKept(const QString& standing) {
    m_kept->setText(standing);
}

void AcceptanceDialog::addNote(const QString& text) {
    m_note->setText(m_note->text() + '\n' + text);
}

AcceptanceDialog::Row AcceptanceDialog::chosenRow() const {
    const int row = m_table->currentRow();
    return row >= 0 && row < sizeOf(m_rows) ? m_rows[row] : Row();
}

void AcceptanceDialog::showChosen() {
    const Row row = chosenRow();
    const bool isLog = row.verdict >= 0 && row.verdict < sizeOf(m_logs);
    QString detail = row.verdict >= 0 ? m_verdicts[row.verdict].reason : QString();
    if (row.trial != nullptr && row.verdict < 0)
        detail = QString((row.trial->preparation + ' ' + row.trial->blindSpotText()).trimmed() + '\n' +
                         commandLine(*row.trial, m_evaluation->design().handover.acceptance))
                     .trimmed();
    m_detail->setText(detail);
    m_assignment->setVisible(isLog);
    m_plot->setVisible(isLog);
    m_plot->update();
    if (!isLog)
        return;
    const std::optional<ByteRate>& least = m_logs[row.verdict].expected.least;
    m_test->setCurrentIndex(std::max(0, m_test->findData(m_verdicts[row.verdict].trialId)));
    m_least->setText(least ? decimalText(least->amount) : QString());
}

void AcceptanceDialog::assign(const Expectation& expected) {
    if (const int log = chosenRow().verdict; log >= 0 && log < sizeOf(m_logs)) {
        m_logs[log].expected = expected;
        showRows(log);
    }
}

void AcceptanceDialog::removeChosen() {
    if (const int log = chosenRow().verdict; log >= 0 && log < sizeOf(m_logs)) {
        m_logs.erase(m_logs.begin() + log);
        showRows();
    }
}

void AcceptanceDialog::saveResults() {
    if (!m_evaluation)
        return;
    const QString path =
        askWhereToSave(this, tr("Save the results"), tr("acceptance-results.pdf"), tr("PDF (*.pdf)"), "pdf");
    if (path.isEmpty())
        return;
    const auto work = [path, isFree = m_document.checkNotAnInput(path), evaluation = m_evaluation,
                       plan = m_plan, verdicts = m_verdicts](const Progress& progress) -> Status {
        if (!isFree)
            return isFree;
        return writeAtomically(path, [&](QIODevice& out) {
            return writeVerdictsPdf({.evaluation = evaluation, .progress = progress}, plan, verdicts, out);
        });
    };
    m_job.start(tr("Saving the results"), work, [this, path](const Status& written) {
        m_note->setText(written ? tr("Saved %1").arg(QDir::toNativeSeparators(path))
                                : glyph(Severity::Error) + ' ' + written.error().text());
    });
}

} // namespace railyard
