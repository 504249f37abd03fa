#include "app/shell/WiringCommands.h"

#include "app/shell/FileCommands.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/EncodingDialog.h"
#include "core/files/exporters/FieldReports.h"
#include "core/files/importers/Opening.h"
#include "core/presentation/properties/FieldEdits.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinter>

namespace railyard {

namespace {

struct TakenIn {
    std::vector<CaptureInput> inputs;
    CapturePtr capture;
    std::shared_ptr<const Snapshot> adopted; // For an audit.
};

Result<TakenIn> takeIn(std::vector<CaptureInput> inputs, const std::optional<FieldSettings>& audit,
                       const Progress& progress) {
    Result<Capture> capture = readCaptures(inputs, progress);
    if (const Status shown = capture ? checkShowsFabric(*capture) : capture.error(); !shown)
        return shown.error();
    TakenIn taken{std::move(inputs), std::make_shared<const Capture>(std::move(*capture))};
    if (!audit)
        return taken;
    Result<Design> design = adoptCapture(*taken.capture);
    if (!design)
        return design.error();
    design->field = *audit;
    const Result<EvaluationPtr> evaluation = evaluate(std::move(*design), progress);
    if (!evaluation)
        return evaluation.error();
    taken.adopted = std::make_shared<const Snapshot>(*evaluation);
    return taken;
}

// A folder may hold files from several machines, so the encoding goes only to those that need one.
Result<std::vector<CaptureInput>> withEncoding(Result<std::vector<CaptureInput>> inputs,
                                               const Encoding& encoding) {
    if (!inputs)
        return inputs;
    for (CaptureInput& input : *inputs) {
        if (!decodeToUtf8(input.bytes, input.name, input.encoding))
            input.encoding = encoding;
    }
    return inputs;
}

} // namespace

WiringCommands::WiringCommands(Document& document, FileCommands& files, QWidget* window,
                               std::function<bool()> hasPlan)
    : m_document(document), m_files(files), m_window(window), m_hasPlan(std::move(hasPlan)) {
    connect(&document, &Document::verified, this, &WiringCommands::refresh);
    connect(&document, &Document::opened, this, [this] { m_inputs.clear(); });
    connect(&document, &Document::saved, this, [this] {
        if (m_document.field().isAudit)
            m_useAsPlan->trigger();
    });
}

void WiringCommands::fillMenu(QMenu* menu) {
    const auto onPanel = [this](QAction* action, const QString& shortText) {
        action->setIconText(shortText);
        m_panelCommands += action;
        return action;
    };
    onPanel(menu->addAction(tr("&Add captures…"), tr("Ctrl+I"), this, &WiringCommands::chooseFiles),
            tr("Add…"));
    menu->addAction(tr("Add a &folder of captures…"), this, [this] {
        if (const QString path = QFileDialog::getExistingDirectory(m_window, tr("Add a folder of captures"),
                                                                   FileCommands::lastFolder());
            !path.isEmpty())
            addFiles({path});
    });
    onPanel(menu->addAction(tr("&Paste a capture…"), tr("Ctrl+Shift+V"), this, &WiringCommands::paste),
            tr("Paste…"));
    m_needCheck += menu->addAction(tr("F&orget the captures"), this, [this] {
        m_inputs.clear();
        m_document.setField({});
    });
    menu->addSeparator();
    m_acceptAll = menu->addAction(tr("Accept all &notes as built"), this, [this] {
        if (const std::optional<Edit> edit = acceptAllNotes(m_document.check()->verification);
            edit && m_document.isUpToDate())
            m_document.submit(*edit);
    });
    m_useAsPlan = menu->addAction(tr("&Use this capture as the plan"), this, [this] {
        m_document.setField({m_document.field().capture});
        Q_EMIT told(tr("Later captures are checked against this one."));
    });
    m_needCheck +=
        onPanel(menu->addAction(tr("Aliases and &limits…"), this, &WiringCommands::settingsRequested),
                tr("Aliases…"));
    menu->addSeparator();
    m_needCheck +=
        onPanel(menu->addAction(tr("Export repairs as &CSV…"), this, [this] { exportRepairList("csv"); }),
                tr("CSV…"));
    m_needCheck +=
        onPanel(menu->addAction(tr("Export repairs as P&DF…"), this, [this] { exportRepairList("pdf"); }),
                tr("PDF…"));
    m_needCheck +=
        onPanel(menu->addAction(tr("P&rint repairs…"), QKeySequence::Print, this, &WiringCommands::print),
                tr("Print…"));
    refresh();
}

void WiringCommands::refresh() {
    const WiringCheckPtr& check = m_document.check();
    for (QAction* action : m_needCheck)
        action->setEnabled(check != nullptr);
    m_acceptAll->setEnabled(check && std::ranges::any_of(check->verification.faults, [](const Fault& fault) {
                                return fault.severity == Severity::Note && fault.acceptance;
                            }));
    m_useAsPlan->setEnabled(check && check->verification.isAudit);
}

void WiringCommands::chooseFiles() {
    if (const QStringList paths =
            QFileDialog::getOpenFileNames(m_window, tr("Add captures"), FileCommands::lastFolder());
        !paths.isEmpty()) {
        FileCommands::rememberFolder(paths.front());
        addFiles(paths);
    }
}

void WiringCommands::addFiles(const QStringList& paths, const std::function<void()>& otherwise) {
    add([paths] { return loadCaptureFiles(paths); }, !m_hasPlan(), otherwise);
}

void WiringCommands::audit(const QString& path) {
    add([path] { return loadCaptureFiles({path}); }, true);
}

void WiringCommands::addText(const QString& text, const QString& device) {
    const CaptureInput input{"-", text.toUtf8(), QDateTime::currentDateTime(), device};
    add([input] { return Result(std::vector{input}); }, !m_hasPlan());
}

void WiringCommands::add(const Load& load, bool isAfresh, const std::function<void()>& otherwise) {
    std::optional<FieldSettings> audit;
    if (isAfresh || m_document.field().isAudit)
        audit = isAfresh ? FieldSettings() : m_document.design()->field;
    const auto work = [load, audit, earlier = isAfresh ? std::vector<CaptureInput>() : m_inputs](
                          const Progress& progress) -> Result<TakenIn> {
        const Result<std::vector<CaptureInput>> added = load();
        if (!added)
            return added.error();
        std::vector<CaptureInput> inputs = earlier;
        inputs.insert(inputs.end(), added->begin(), added->end());
        return takeIn(std::move(inputs), audit, progress);
    };
    m_job.start(tr("Reading captures"), work, [this, load, isAfresh, otherwise](Result<TakenIn> taken) {
        if (m_job.wasCancelled())
            return;
        if (!taken) {
            const auto retry = [this, load, isAfresh](const Encoding& encoding) {
                add([load, encoding] { return withEncoding(load(), encoding); }, isAfresh);
            };
            if (EncodingDialog::offerFor(taken.error(), m_window, retry))
                return;
            otherwise ? otherwise()
                      : showError(m_window, tr("The capture cannot be used."), taken.error().text());
            return;
        }
        const WiringCheckPtr before = isAfresh ? nullptr : m_document.check();
        if (taken->adopted && isAfresh && !m_files.mayDiscard())
            return;
        if (taken->adopted)
            m_document.open(taken->adopted, {}, true);
        m_inputs = std::move(taken->inputs);
        m_document.setField({taken->capture, taken->adopted != nullptr, before});
        Q_EMIT captureAdded();
    });
}

void WiringCommands::paste() {
    constexpr qsizetype maxShown = 200'000; // A text box takes seconds to lay out more.
    const QString copied = QGuiApplication::clipboard()->text();
    if (copied.size() > maxShown) {
        addText(copied);
        return;
    }
    auto* dialog = new QDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Paste a capture"));
    auto* text = new QPlainTextEdit(copied);
    text->setObjectName("captureText");
    text->setAccessibleName(tr("Capture"));
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setTabChangesFocus(true);
    auto* device = new QLineEdit;
    device->setObjectName("captureDevice");
    device->setPlaceholderText(tr("Only for LLDP output without a prompt"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Check"), QDialogButtonBox::AcceptRole);
    auto* form = new QFormLayout(dialog);
    form->addRow(text);
    form->addRow(tr("Taken on &device"), device);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this,
            [this, text, device] { addText(text->toPlainText(), device->text().trimmed()); });
    dialog->resize(760, 460);
    dialog->open();
}

void WiringCommands::exportRepairList(const QString& suffix) {
    const QString path = m_files.chooseTarget(
        tr("Export the repair list"), QString("%1 (*.%2)").arg(suffix.toUpper(), suffix), suffix, "-repairs");
    if (path.isEmpty() || !m_document.check())
        return;
    m_files.exportJob().start(
        tr("Exporting"),
        [check = m_document.check(), path](const Progress&) {
            return exportRepairs(check->evaluation, check->verification, path);
        },
        [this, path](const Status& written) { m_files.reportExport(path, written); });
}

void WiringCommands::print() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageMargins({16, 14, 16, 12}, QPageLayout::Millimeter);
    if (QPrintDialog(printer.get(), m_window).exec() != QDialog::Accepted || !m_document.check())
        return;
    const auto work = [check = m_document.check(), printer](const Progress&) {
        printRepairs(check->evaluation, check->verification, *printer);
        return printer->printerState() != QPrinter::Error;
    };
    m_files.exportJob().start(tr("Printing"), work, [this](bool isSent) {
        Q_EMIT told(isSent ? tr("Sent the repair list to the printer.")
                           : tr("The printer did not take the repair list."));
    });
}

} // namespace railyard
