#include "app/shell/WiringCommands.h"

#include "app/shell/FileCommands.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/EncodingDialog.h"
#include "app/wiring/IdentifyDialog.h"
#include "core/base/Files.h"
#include "core/files/exporters/FieldLists.h"
#include "core/files/exporters/FieldReports.h"
#include "core/files/importers/Opening.h"
#include "core/files/storage/KeptCheck.h"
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

struct TakenCaptures {
    std::vector<CaptureInput> inputs;
    CapturePtr capture;
    std::shared_ptr<const Snapshot> adopted; // For an audit.
    int restored = 0;                        // How many of the inputs are not new.
    RepairRegister keptRepairs;
};

namespace {

Result<TakenCaptures> takeIn(std::vector<CaptureInput> inputs, const std::optional<FieldSettings>& audit,
                             const Progress& progress) {
    Result<Capture> capture = readCaptures(inputs, progress);
    if (const Status shown = capture ? checkShowsFabric(*capture) : capture.error(); !shown)
        return shown.error();
    TakenCaptures taken{std::move(inputs), std::make_shared<const Capture>(std::move(*capture))};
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

// What is kept, then what the window has, then what is new.
Result<TakenCaptures> takeInAfter(Result<CheckKeeper::Kept> kept, const std::vector<CaptureInput>& added,
                                  const std::optional<FieldSettings>& audit, const Progress& progress) {
    if (!kept)
        return kept.error();
    const int restored = sizeOf(kept->inputs);
    kept->inputs.insert(kept->inputs.end(), added.begin(), added.end());
    Result<TakenCaptures> taken =
        kept->inputs.empty() ? TakenCaptures() : takeIn(std::move(kept->inputs), audit, progress);
    if (taken) {
        taken->restored = restored;
        taken->keptRepairs = std::move(kept->repairs);
    }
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
    : m_document(document), m_files(files), m_window(window), m_hasPlan(std::move(hasPlan)),
      m_keeper(document) {
    connect(&document, &Document::verified, this, &WiringCommands::refresh);
    connect(&document, &Document::opened, this, &WiringCommands::restore);
    connect(&m_keeper, &CheckKeeper::failed, &document, &Document::refuse);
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
    menu->addAction(tr("Export a collection &script…"), this, [this] {
        m_hasPlan() ? Q_EMIT exportRequested("collect-sh")
                    : Q_EMIT told(tr("Open a design first: the script asks its devices."));
    });
    m_forget = menu->addAction(tr("F&orget the captures"), this, &WiringCommands::forgetAll);
    menu->addSeparator();
    m_identify = menu->addAction(tr("&Identify switches and adapters…"), this, &WiringCommands::identify);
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
    m_needCheck += menu->addAction(tr("&Export the links that were not judged…"), this, [this] {
        exportFile(tr("Export the links that were not judged"), "csv", "-not-judged",
                   [](const WiringCheck& check, const QString& path) {
                       return writeAtomically(path,
                                              unjudgedCsv(check.evaluation->fabric, check.verification));
                   });
    });
    refresh();
}

void WiringCommands::refresh() {
    const WiringCheckPtr& check = m_document.check();
    for (QAction* action : m_needCheck)
        action->setEnabled(check != nullptr);
    m_acceptAll->setEnabled(check && std::ranges::any_of(check->verification.faults, [](const Fault& fault) {
                                return fault.severity == Severity::Note && fault.acceptance;
                            }));
    m_forget->setEnabled(check || !m_isRestored);
    m_identify->setEnabled(check && !check->verification.isAudit);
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
    if (!waitsForTurn([=, this] { addFiles(paths, otherwise); }))
        add([paths] { return loadCaptureFiles(paths); }, !m_hasPlan(), otherwise);
}

void WiringCommands::audit(const QString& path) {
    add([path] { return loadCaptureFiles({path}); }, true);
}

void WiringCommands::addText(const QString& text, const QString& device) {
    if (waitsForTurn([=, this] { addText(text, device); }))
        return;
    const CaptureInput input{"-", text.toUtf8(), QDateTime::currentDateTime(), device};
    add([input] { return Result(std::vector{input}); }, !m_hasPlan());
}

// A new job would stop the running one, and so lose the captures that it is adding.
bool WiringCommands::waitsForTurn(std::function<void()> command) {
    const bool isReading = m_job.isRunning() && !m_job.wasCancelled();
    if (isReading)
        m_waiting.push_back(std::move(command));
    return isReading;
}

// Cancelling it cancels what waits for it, too.
template <typename Work, typename Use>
void WiringCommands::read(Work work, Use use) {
    m_waiting.clear();
    m_job.start(tr("Reading captures"), std::move(work),
                [this, use = std::move(use)](Result<TakenCaptures> taken) {
                    const std::vector<std::function<void()>> waiting = std::exchange(m_waiting, {});
                    if (m_job.wasCancelled())
                        return;
                    use(std::move(taken));
                    for (const std::function<void()>& command : waiting)
                        command();
                });
}

std::optional<FieldSettings> WiringCommands::auditSettings() const {
    return m_document.field().isAudit ? std::optional(m_document.design()->field) : std::nullopt;
}

void WiringCommands::add(const Load& load, bool isAfresh, const std::function<void()>& otherwise) {
    const std::optional<FieldSettings> audit = isAfresh ? FieldSettings() : auditSettings();
    const auto work = [load, audit, isAfresh, readKept = m_keeper.reader(!m_isRestored),
                       earlier = isAfresh ? std::vector<CaptureInput>()
                                          : inputs()](const Progress& progress) -> Result<TakenCaptures> {
        const Result<std::vector<CaptureInput>> added = load();
        if (!added)
            return added.error();
        std::vector<CaptureInput> inputs = earlier;
        inputs.insert(inputs.end(), added->begin(), added->end());
        return takeInAfter(isAfresh ? CheckKeeper::Kept() : readKept(), inputs, audit, progress);
    };
    read(work, [this, load, isAfresh, otherwise](Result<TakenCaptures> taken) {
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
        // The file is newer only where the command line has numbered repairs since the window did.
        if (!isAfresh && taken->keptRepairs.lastNumber <= m_document.field().repairs.lastNumber)
            taken->keptRepairs = m_document.field().repairs;
        if (taken->adopted && isAfresh && !m_files.mayDiscard())
            return;
        keepAndShow(std::move(*taken));
        Q_EMIT captureAdded();
    });
}

void WiringCommands::restore() {
    m_isRestored = m_document.path().isEmpty() || !hasKeptCaptures(m_document.path());
    refresh();
    if (m_isRestored) {
        // Captures that are being read are of the design that was open before.
        if (m_job.isRunning())
            m_job.cancel();
        return;
    }
    const auto work = [readKept = m_keeper.reader(true)](const Progress& progress) {
        return takeInAfter(readKept(), {}, std::nullopt, progress);
    };
    read(work, [this](Result<TakenCaptures> taken) {
        if (!taken)
            return m_document.refuse(tr("The kept captures cannot be used. %1").arg(taken.error().text()));
        m_keeper.setRestored(std::move(taken->inputs));
        show(std::move(*taken));
    });
}

void WiringCommands::keepAndShow(TakenCaptures taken) {
    if (taken.adopted)
        m_document.open(taken.adopted, {}, true);
    m_keeper.setInputs(std::move(taken.inputs));
    show(std::move(taken));
}

void WiringCommands::show(TakenCaptures taken) {
    m_isRestored = true;
    m_document.setField({taken.capture, taken.adopted != nullptr, std::move(taken.keptRepairs)});
    if (taken.restored > 0)
        Q_EMIT capturesRestored(taken.restored);
}

void WiringCommands::forget(const std::vector<CaptureSource>& sources) {
    if (waitsForTurn([=, this] { forget(sources); }))
        return;
    const std::vector<CaptureInput> rest = withoutSources(inputs(), sources);
    if (rest.empty())
        return forgetAll();
    checkInstead(rest);
}

void WiringCommands::setTime(const std::vector<CaptureSource>& sources, const QDateTime& taken) {
    if (!waitsForTurn([=, this] { setTime(sources, taken); }) && !inputs().empty())
        checkInstead(withTimeOf(inputs(), sources, taken));
}

void WiringCommands::checkInstead(const std::vector<CaptureInput>& corrected) {
    read([corrected,
          audit = auditSettings()](const Progress& progress) { return takeIn(corrected, audit, progress); },
         [this](Result<TakenCaptures> taken) {
             if (!taken)
                 return showError(m_window, tr("The other captures cannot be used alone."),
                                  taken.error().text());
             taken->restored = sizeOf(taken->inputs);
             taken->keptRepairs = inSameRound(m_document.field().repairs, *taken->capture);
             keepAndShow(std::move(*taken));
         });
}

// The repairs keep their numbers for the next capture.
void WiringCommands::forgetAll() {
    m_job.cancel();
    m_isRestored = true;
    m_keeper.setInputs({});
    m_document.setField({.repairs = m_document.field().repairs});
}

void WiringCommands::identify() {
    auto* dialog = m_window->findChild<IdentifyDialog*>();
    if (dialog == nullptr) {
        dialog = new IdentifyDialog(m_document, m_window);
        connect(dialog, &QDialog::finished, this, [this, before = m_document.design()->field] {
            if (m_document.check() && m_document.design()->field != before)
                Q_EMIT identitiesChanged();
        });
        connect(dialog, &IdentifyDialog::inventoryWanted, this, [this] {
            exportFile(tr("Export the switches as an inventory"), "csv", "-switches",
                       [](const WiringCheck& check, const QString& path) {
                           return writeAtomically(path,
                                                  switchInventoryCsv(check.evaluation->fabric,
                                                                     check.verification.identification));
                       });
        });
    }
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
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
    exportFile(tr("Export the repair list"), suffix, "-repairs",
               [](const WiringCheck& check, const QString& path) {
                   return exportRepairs(check.evaluation, check.verification, path);
               });
}

void WiringCommands::exportFile(const QString& title, const QString& suffix, const QString& nameEnd,
                                const Export& write) {
    const QString path =
        m_files.chooseTarget(title, QString("%1 (*.%2)").arg(suffix.toUpper(), suffix), suffix, nameEnd);
    if (path.isEmpty() || !m_document.check())
        return;
    m_files.exportJob().start(
        tr("Exporting"),
        [check = m_document.check(), path, write](const Progress&) { return write(*check, path); },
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
