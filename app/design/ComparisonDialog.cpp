#include "app/design/ComparisonDialog.h"

#include "app/widgets/Dialogs.h"
#include "app/widgets/PriceButton.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/files/exporters/BillReports.h"
#include "core/files/importers/Opening.h"
#include "core/files/prices/PriceListReader.h"
#include "core/files/storage/BuiltIn.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

#include <algorithm>
#include <cmath>
#include <utility>

namespace railyard {

ComparisonDialog::ComparisonDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_source(document.design()->materials.prices),
      m_platform(new QComboBox), m_ratio(decimalBox()), m_table(new QTableWidget), m_note(plainLabel()) {
    setWindowTitle(tr("Compare designs"));
    setObjectName("comparison");
    m_platform->setObjectName("comparedPlatform");
    m_platform->setAccessibleName(tr("Platform"));
    for (const Template& known : builtInTemplates())
        m_platform->addItem(known.settings.name);
    m_platform->setCurrentText(document.design()->name);
    m_ratio->setObjectName("comparedRatio");
    m_ratio->setAccessibleName(tr("Oversubscription"));
    m_ratio->setRange(1, 64);
    m_ratio->setSuffix(tr(" : 1"));
    m_table->setObjectName("comparisonTable");
    m_table->setAccessibleName(windowTitle());
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionBehavior(QAbstractItemView::SelectColumns);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    m_table->verticalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_note->setObjectName("comparisonNote");
    arrange();
    resize(1120, 620);
    connect(this, &QDialog::finished, &m_job, &BackgroundJob::cancel);
    addOpenDesign();
}

void ComparisonDialog::arrange() {
    const auto button = [this](const QString& text, const auto& action) {
        auto* made = new QPushButton(text);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this, action);
        return made;
    };
    auto* top = new QHBoxLayout;
    top->addWidget(button(tr("Add the open design"), &ComparisonDialog::addOpenDesign));
    top->addWidget(button(tr("Add files…"), &ComparisonDialog::addFiles));
    top->addStretch();
    top->addWidget(new QLabel(tr("The same size on")));
    top->addWidget(m_platform);
    top->addWidget(m_ratio);
    top->addWidget(button(tr("Add the template"), &ComparisonDialog::addTemplate));

    auto* prices = new PriceButton;
    prices->setObjectName("comparedPrices");
    connect(prices, &PriceButton::chosen, this, [this](const PriceSource& source) {
        m_source = source;
        m_document.addInputs({source.file});
        recompute();
    });
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_note, 1);
    bottom->addWidget(prices);
    bottom->addWidget(button(tr("Remove the column"), &ComparisonDialog::removeColumn));
    bottom->addWidget(button(tr("Save as CSV…"), &ComparisonDialog::save));
    bottom->addWidget(button(tr("Close"), &QDialog::reject));

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_table, 1);
    layout->addLayout(bottom);
}

void ComparisonDialog::addOpenDesign() {
    m_columns.push_back({{}, [design = m_document.design()](const Progress& progress) {
                             return evaluate(design, progress);
                         }});
    recompute();
}

void ComparisonDialog::addFiles() {
    const QStringList paths =
        QFileDialog::getOpenFileNames(this, tr("Add designs"), {}, tr("Designs (*.yaml *.yml)"));
    m_document.addInputs(paths);
    for (const QString& path : paths)
        m_columns.push_back({QFileInfo(path).fileName(), [path](const Progress& progress) {
                                 Result<OpenedPlan> opened = openPlan(path, progress);
                                 return opened ? evaluate(std::move(opened->design), progress)
                                               : opened.error();
                             }});
    recompute();
}

void ComparisonDialog::addTemplate() {
    Template source = builtInTemplates()[m_platform->currentIndex()];
    source.settings.compute().oversubscription = {std::llround(m_ratio->value() * 1000)};
    const EvaluationPtr model = m_columns.empty() || !m_columns.front().evaluation
                                    ? m_document.snapshot().evaluation
                                    : m_columns.front().evaluation;
    m_columns.push_back({{}, [source, model](const Progress& progress) {
                             Result<Design> design = designLike(source, *model);
                             return design ? evaluate(std::move(*design), progress) : design.error();
                         }});
    recompute();
}

void ComparisonDialog::removeColumn() {
    if (m_columns.empty())
        return;
    const int column = m_table->currentColumn();
    m_columns.erase(column >= 0 && column < sizeOf(m_columns) ? m_columns.begin() + column
                                                              : m_columns.end() - 1);
    recompute();
}

void ComparisonDialog::save() {
    const QString path =
        askWhereToSave(this, tr("Save the comparison"), tr("comparison.csv"), tr("CSV (*.csv)"), "csv");
    if (path.isEmpty())
        return;
    const Status isFree = m_document.checkNotAnInput(path);
    const Status written =
        isFree ? writeAtomically(path, comparisonCsv(figures(), m_prices).toUtf8()) : isFree;
    if (!written)
        showError(this, tr("Nothing was saved."), written.error().text());
}

ComparisonDialog::Outcome ComparisonDialog::workOut(std::vector<Column> columns, const PriceSource& source,
                                                    const Progress& progress) {
    Outcome outcome;
    if (const Result<PriceList> prices = loadPrices(source))
        outcome.prices = *prices;
    else
        outcome.problems += prices.error();
    for (Column& column : columns) {
        const Result<EvaluationPtr> evaluation =
            column.evaluation ? column.evaluation : column.make(progress);
        Result<DesignFigures> made =
            evaluation ? figuresOf(**evaluation, outcome.prices, progress) : evaluation.error();
        if (made && column.evaluation)
            made->worst = column.figures.worst; // Prices change no failure.
        else if (const Status swept = made ? addWorstCases(*made, **evaluation, progress) : made.error();
                 !swept) {
            outcome.problems += swept.error();
            if (column.evaluation)
                outcome.columns.push_back(std::move(column));
            continue;
        }
        column.evaluation = *evaluation;
        column.figures = *made;
        column.figures.name = column.name.isEmpty() ? made->name : column.name;
        outcome.columns.push_back(std::move(column));
    }
    return outcome;
}

void ComparisonDialog::recompute() {
    m_note->setText(tr("Working it out…"));
    m_job.start(
        tr("Comparing designs"),
        [columns = m_columns, source = m_source](const Progress& progress) {
            return workOut(columns, source, progress);
        },
        [this](Outcome outcome) {
            if (!m_job.wasCancelled()) {
                showOutcome(std::move(outcome));
                return;
            }
            std::erase_if(m_columns, [](const Column& column) { return !column.evaluation; });
            showOutcome({m_columns, m_prices, {cancelled()}});
        });
}

std::vector<DesignFigures> ComparisonDialog::figures() const {
    std::vector<DesignFigures> all;
    for (const Column& column : m_columns) {
        if (column.evaluation)
            all.push_back(column.figures);
    }
    return all;
}

void ComparisonDialog::showOutcome(Outcome outcome) {
    m_columns = std::move(outcome.columns);
    m_prices = std::move(outcome.prices);
    m_note->setText(outcome.problems.isEmpty()
                        ? QString(priceBasis(m_prices) + '\n' + unlikenessText(figures())).trimmed()
                        : glyph(Severity::Error) + ' ' + outcome.problems.front().text());
    if (!outcome.problems.isEmpty() && outcome.problems.front().where.file == m_source.file)
        findChild<PriceButton*>()->offerEncodingFor(outcome.problems.front());
    const std::vector<ComparisonRow> rows = comparisonRows(figures(), m_prices);
    m_table->clear();
    m_table->setRowCount(sizeOf(rows));
    m_table->setColumnCount(sizeOf(m_columns));
    for (int column = 0; column < sizeOf(m_columns); ++column)
        m_table->setHorizontalHeaderItem(column, new QTableWidgetItem(m_columns[column].figures.name));
    for (int row = 0; row < sizeOf(rows); ++row) {
        m_table->setVerticalHeaderItem(row, new QTableWidgetItem(rows[row].label));
        for (int column = 0; column < rows[row].cells.size(); ++column) {
            auto* cell = new QTableWidgetItem(rows[row].cells[column]);
            cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            cell->setToolTip(plainTooltip(cell->text()));
            m_table->setItem(row, column, cell);
        }
    }
    m_table->horizontalHeader()->setMinimumSectionSize(26 * fontMetrics().averageCharWidth());
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
}

} // namespace railyard
