#include "app/handover/ExportDialog.h"

#include "app/handover/ColumnChooser.h"
#include "app/handover/PreviewPane.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/PropertyForm.h"
#include "core/presentation/properties/HandoverProperties.h"

#include <QtWidgets>

namespace railyard {

ExportDialog::ExportDialog(Document& document, std::function<ExportRequest(const Exporter&)> usual,
                           BackgroundJob& exporting, QWidget* parent)
    : QDialog(parent), m_document(document), m_usual(std::move(usual)), m_exporting(exporting),
      m_formats(new QListWidget), m_network(new QComboBox), m_narrowing(new QWidget), m_units(new QLineEdit),
      m_racks(new QLineEdit), m_phase(new QLineEdit), m_cables(new QLineEdit), m_settings(new PropertyForm),
      m_columns(new ColumnChooser), m_preview(new PreviewPane), m_extent(plainLabel()), m_note(plainLabel()),
      m_export(new QPushButton(tr("&Export…"))) {
    setWindowTitle(tr("Export"));
    setObjectName("export");
    listFormats();
    arrange();
    resize(1280, 680);
    m_pause.setSingleShot(true);
    m_pause.setInterval(250);
    const auto submit = [this](const Edit& edit) {
        say({});
        if (!m_document.submit(edit))
            refresh();
    };
    connect(m_settings, &PropertyForm::edited, this, submit);
    connect(m_columns, &ColumnChooser::edited, this, submit);
    connect(&m_pause, &QTimer::timeout, this, &ExportDialog::refresh);
    connect(m_formats, &QListWidget::currentRowChanged, this, [this] {
        say({});
        refresh();
    });
    connect(m_network, &QComboBox::activated, this, &ExportDialog::refresh);
    for (const auto signal :
         {&Document::designChanged, &Document::evaluated, &Document::verified, &Document::outageChanged})
        connect(&document, signal, this, &ExportDialog::refresh);
    connect(&document, &Document::refused, this,
            [this](const QString& reason) { say(glyph(Severity::Error) + ' ' + reason); });
    connect(this, &QDialog::finished, &m_job, &BackgroundJob::cancel);
    connect(m_export, &QPushButton::clicked, this, [this] {
        if (const Result<ExportRequest> made = request();
            made && m_document.isUpToDate() && !m_exporting.isRunning())
            Q_EMIT requested(chosen(), *made);
    });
}

void ExportDialog::listFormats() {
    m_formats->setObjectName("formats");
    m_formats->setAccessibleName(tr("Format"));
    m_formats->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    std::optional<ExportGroup> group;
    for (int position = 0; const Exporter& exporter : exporters()) {
        if (std::exchange(group, exporter.group) != exporter.group) {
            auto* heading = new QListWidgetItem(display(exporter.group), m_formats);
            QFont bold = font();
            bold.setBold(true);
            heading->setFont(bold);
            heading->setFlags(Qt::NoItemFlags);
            heading->setForeground(palette().text());
        }
        auto* item = new QListWidgetItem("  " + Text::tr(exporter.title), m_formats);
        item->setData(Qt::UserRole, position++);
        item->setToolTip(tr("On the command line: --format %1").arg(exporter.id));
    }
    m_formats->setCurrentRow(1);
    m_formats->setFixedWidth(m_formats->sizeHintForColumn(0) + 24);
}

QLayout* ExportDialog::makeFilter() {
    auto* form = new QFormLayout;
    m_network->setObjectName("exportNetwork");
    auto* narrowing = new QFormLayout(m_narrowing);
    narrowing->setContentsMargins({});
    const auto addField = [&](QLineEdit* field, const char* name, const QString& label,
                              const QString& example) {
        field->setObjectName(name);
        field->setPlaceholderText(example);
        field->setClearButtonEnabled(true);
        field->setMaxLength(1 << 20);
        narrowing->addRow(label, field);
        connect(field, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
        connect(field, &QLineEdit::returnPressed, this, &ExportDialog::refresh);
    };
    form->addRow(tr("&Network"), m_network);
    addField(m_units, "exportUnits", tr("&SUs"), tr("All, or such as 1, 3..4"));
    addField(m_racks, "exportRacks", tr("&Racks"), tr("All, or such as A01..A08"));
    addField(m_phase, "exportPhase", tr("&Phase"), tr("What is installed"));
    addField(m_cables, "exportCables", tr("&Cables"), tr("All, or their ids"));
    auto* selection = new QPushButton(tr("Take the selection"));
    selection->setAutoDefault(false);
    selection->setToolTip(
        tr("The cables of what is selected in the window, for example to reprint their labels."));
    connect(selection, &QPushButton::clicked, this, &ExportDialog::takeSelection);
    narrowing->addRow(QString(), selection);
    form->addRow(m_narrowing);
    narrowing->itemAt(0, QFormLayout::LabelRole)
        ->widget()
        ->setMinimumWidth(form->labelForField(m_network)->sizeHint().width());
    return form;
}

void ExportDialog::arrange() {
    auto* middle = new QWidget;
    middle->setFixedWidth(54 * fontMetrics().averageCharWidth());
    auto* options = new QVBoxLayout(middle);
    options->setContentsMargins({});
    options->addLayout(makeFilter());
    options->addSpacing(8);
    options->addWidget(m_settings);
    options->addWidget(m_columns, 100);
    options->addStretch(1);
    m_extent->setObjectName("exportExtent");
    m_extent->setProperty("role", "note");
    auto* right = new QVBoxLayout;
    right->addWidget(m_preview, 1);
    right->addWidget(m_extent);
    auto* top = new QHBoxLayout;
    top->addWidget(m_formats);
    top->addWidget(middle);
    top->addLayout(right, 1);

    auto* progress = new QProgressBar;
    auto* cancel = new QPushButton(tr("Cancel the export"));
    auto* close = new QPushButton(tr("Close"));
    auto* ticker = new QTimer(this);
    m_note->setObjectName("exportNote");
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_note, 1);
    bottom->addWidget(progress);
    for (QPushButton* button : {cancel, m_export, close}) {
        button->setAutoDefault(false);
        bottom->addWidget(button);
    }
    const auto showProgress = [=, this] {
        progress->setVisible(m_exporting.isRunning());
        cancel->setVisible(m_exporting.isRunning());
        m_export->setVisible(!m_exporting.isRunning());
        progress->setValue(std::max(0, m_exporting.percent()));
        m_exporting.isRunning() ? ticker->start(100) : ticker->stop();
    };
    connect(ticker, &QTimer::timeout, this, showProgress);
    connect(&m_exporting, &BackgroundJob::stateChanged, this, showProgress);
    connect(cancel, &QPushButton::clicked, &m_exporting, &BackgroundJob::cancel);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addLayout(bottom);
    showProgress();
}

void ExportDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    say({});
    refresh();
}

void ExportDialog::choose(const QString& format) {
    for (int row = 0; row < m_formats->count(); ++row) {
        if (const QVariant position = m_formats->item(row)->data(Qt::UserRole);
            position.isValid() && format == exporters()[position.toInt()].id)
            m_formats->setCurrentRow(row);
    }
}

void ExportDialog::say(const QString& text) {
    m_note->setText(text);
}

const Exporter& ExportDialog::chosen() const {
    return exporters()[m_formats->currentItem()->data(Qt::UserRole).toInt()];
}

void ExportDialog::takeSelection() {
    const QStringList ids = cableIdsOf(m_document.fabric(), m_document.selection());
    say(ids.isEmpty() ? tr("Select cables, devices, racks or SUs in the window first.") : QString());
    for (QLineEdit* field : {m_units, m_racks, m_phase})
        field->clear();
    m_cables->setText(ids.join(", "));
    refresh();
}

Result<ExportRequest> ExportDialog::request() const {
    ExportRequest made = m_usual(chosen());
    if (m_network->currentIndex() > 0)
        made.fabric = m_network->currentData().value<NetworkId>();
    const Result<CableFilter> filter =
        parseFilter(m_units->text(), m_racks->text(), m_phase->text(), m_cables->text());
    if (!chosen().has(ExportTrait::Filtered))
        return made;
    if (!filter)
        return filter.error();
    made.filter = *filter;
    return made;
}

void ExportDialog::refresh() {
    m_pause.stop();
    if (!isVisible())
        return;
    const Design& design = *m_document.design();
    const QString network = m_network->currentText();
    m_network->clear();
    m_network->addItem(tr("As the format has it"));
    for (const FabricSpec& spec : design.fabrics)
        m_network->addItem(display(spec.id), QVariant::fromValue(spec.id));
    m_network->setCurrentText(network);
    m_narrowing->setEnabled(chosen().has(ExportTrait::Filtered));
    m_settings->show(formatProperties(chosen().settings), design);
    m_columns->setVisible(chosen().settings.testFlag(FormatSetting::ScheduleColumns));
    m_columns->showColumns(design.handover.schedule.columns);
    preview();
}

void ExportDialog::preview() {
    const Result<ExportRequest> made = request();
    m_export->setEnabled(made && m_document.isUpToDate());
    m_extent->setText(made ? tr("Making the preview…") : QString());
    if (!m_export->isEnabled()) {
        m_job.cancel();
        if (!made)
            m_preview->showMessage(glyph(Severity::Error) + ' ' + made.error().message);
        return;
    }
    const auto work = [&exporter = chosen(), own = *made,
                       width = m_preview->pageWidth()](const Progress& progress) {
        ExportRequest running = own;
        running.progress = progress;
        return std::pair(previewOf(exporter, running, width), extentText(exporter, own));
    };
    m_job.start(tr("Making the preview"), work,
                [this](std::pair<Result<std::vector<PreviewPart>>, QString> outcome) {
                    auto& [parts, extent] = outcome;
                    if (m_job.wasCancelled())
                        return;
                    m_extent->setText(parts ? extent : QString());
                    m_export->setEnabled(static_cast<bool>(parts));
                    parts ? m_preview->showParts(std::move(*parts))
                          : m_preview->showMessage(glyph(Severity::Error) + ' ' + parts.error().text());
                });
}

} // namespace railyard
