#include "app/shell/FileCommands.h"

#include "app/widgets/Dialogs.h"
#include "app/widgets/EncodingDialog.h"
#include "core/base/Files.h"
#include "core/base/Overwriting.h"
#include "core/files/storage/DesignFile.h"
#include "core/files/storage/IdRecord.h"

#include <QApplication>
#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace railyard {

FileCommands::FileCommands(Document& document, QWidget* window)
    : m_document(document), m_window(window), m_guard(document) {}

QString FileCommands::designFilter() {
    return tr("Railyard designs (*.yaml *.yml)");
}

void FileCommands::rememberDesign(const QString& path) {
    constexpr int maxRecent = 8;
    QStringList recent = QStringList{path} + recentFiles();
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, maxRecent));
    rememberFolder(path);
}

void FileCommands::rememberFolder(const QString& path) {
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
}
QString FileCommands::lastFolder() {
    return QSettings().value("folder", QDir::currentPath()).toString();
}

QStringList FileCommands::recentFiles() {
    return QSettings().value("recent").toStringList();
}

bool FileCommands::mayDiscard() {
    if (!m_document.isOpen() || !m_document.isModified())
        return true;
    const QMessageBox::StandardButton answer =
        ask(m_window, tr("Save the changes to “%1”?").arg(m_document.design()->name),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::create(const Template& source, ClusterSize size) {
    load([source, size] { return designFromTemplate(source, size); }, {}, false);
}

void FileCommands::createBlank(const Template& source, ClusterSize size, const std::function<void()>& then) {
    load([source, size] { return blankRoom(source, size); }, {}, true, then);
}

void FileCommands::recover(const QString& copy, const QString& original, const FileVersion& version,
                           const std::function<void()>& then) {
    load([copy] { return loadDesign(copy); }, original, false, then, version);
}

void FileCommands::open(const QString& path, const Encoding& encoding) {
    m_loadJob.start(
        tr("Opening"), [path, encoding](const Progress&) { return kindOfPlan(path, encoding); },
        [this, path, encoding](PlanKind kind) {
            if (m_loadJob.wasCancelled())
                return;
            if (kind == PlanKind::Capture)
                Q_EMIT captureChosen(path);
            else
                kind == PlanKind::Design ? openDesign(path, encoding) : importPlans({path}, encoding);
        });
}

void FileCommands::explainOpening(const QString& headline, const QString& path, const Error& error) {
    const auto retry = [this, path](const Encoding& encoding) { open(path, encoding); };
    // The encoding is that of the file itself, and not of a catalogue that it names.
    if (!isSameFile(error.where.file, path) || !EncodingDialog::offerFor(error, m_window, retry))
        showError(m_window, headline, error.text());
}

void FileCommands::openDesign(const QString& path, const Encoding& encoding) {
    const bool isExample = path.startsWith(":/");
    load([path, encoding] { return loadDesign(path, encoding); },
         isExample ? QString() : QFileInfo(path).absoluteFilePath(), true);
}

void FileCommands::chooseAndOpen() {
    if (const QString path = QFileDialog::getOpenFileName(
            m_window, tr("Open a design"), lastFolder(),
            designFilter() + ";;" + tr("Cable plans, captures and all other files (*)"));
        !path.isEmpty())
        open(path);
}

void FileCommands::load(std::function<Result<Design>()> make, const QString& path, bool isSaved,
                        const std::function<void()>& then, const std::optional<FileVersion>& version) {
    if (!mayDiscard())
        return;
    using Loaded = Result<std::shared_ptr<const Snapshot>>;
    const auto read = std::make_shared<FileVersion>();
    const auto work = [make = std::move(make), path, version, read](const Progress& progress) -> Loaded {
        // Taken first, so that a change while the file is being read counts as another program's.
        *read = version ? *version : versionOf(path);
        Result<Design> design = make();
        const Result<EvaluationPtr> evaluation =
            design ? evaluate(std::move(*design), progress) : design.error();
        if (!evaluation)
            return evaluation.error();
        return std::make_shared<const Snapshot>(*evaluation);
    };
    m_loadJob.start(tr("Opening"), work,
                    [this, path, isSaved, then, read, agreed = m_document.design()](const Loaded& snapshot) {
                        if (m_loadJob.wasCancelled())
                            return;
                        if (!snapshot) {
                            explainOpening(tr("The design cannot be opened."), path, snapshot.error());
                            return;
                        }
                        if (m_document.design() != agreed && !mayDiscard())
                            return;
                        if (!path.isEmpty())
                            rememberDesign(path);
                        m_document.open(*snapshot, path, isSaved, *read);
                        if (const QString older = olderThanRecordText(m_document.design()->tenancy);
                            !older.isEmpty())
                            Q_EMIT told(older);
                        if (then)
                            then();
                    });
}

QString FileCommands::askForPath(const QString& title, const QString& filter, const QString& suffix,
                                 const QString& tail) {
    static const QRegularExpression unsafe(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = m_document.path().isEmpty()
                             ? m_document.design()->name.toLower().replace(unsafe, "-")
                             : QFileInfo(m_document.path()).completeBaseName();
    return askWhereToSave(
        QApplication::activeWindow() != nullptr ? QApplication::activeWindow() : m_window, title,
        QDir(lastFolder()).filePath(stem + tail + (suffix.isEmpty() ? suffix : '.' + suffix)), filter,
        suffix);
}

QString FileCommands::chooseTarget(const QString& title, const QString& filter, const QString& suffix,
                                   const QString& tail) {
    const QString path = saveNewIds() ? askForPath(title, filter, suffix, tail) : QString();
    if (path.isEmpty())
        return {};
    Status isFree = checkApart({path}, {m_document.path()});
    if (isFree)
        isFree = m_document.checkNotAnInput(path);
    if (!isFree) {
        showError(m_window, tr("Nothing was exported."), isFree.error().text());
        return {};
    }
    rememberFolder(path);
    return recordExport(false) ? path : QString();
}

bool FileCommands::recordExport(bool reachesSwitches) {
    const Status recorded =
        recordExportedIds(m_document.design()->tenancy, m_document.path(), reachesSwitches);
    if (!recorded)
        showError(m_window, tr("Nothing was exported."), recorded.error().text());
    return static_cast<bool>(recorded);
}

void FileCommands::reportExport(const QString& path, const Status& written) {
    if (written)
        Q_EMIT told(tr("Exported %1.").arg(QDir::toNativeSeparators(path)));
    else
        showError(m_window, tr("Nothing was exported."), written.error().text());
}

void FileCommands::exportAs(const Exporter& exporter, const ExportRequest& request) {
    const QString title = Text::tr(exporter.title);
    const QString path = chooseTarget(
        tr("Export: %1").arg(title),
        exporter.write == nullptr ? tr("A new folder (*)")
                                  : QString("%1 (*.%2)").arg(title.section(" (", 0, 0), exporter.suffix),
        exporter.suffix, '-' + exporter.fileStem());
    if (path.isEmpty() || (configuresTenants(exporter, request) && !recordExport(true)))
        return;
    const auto omissions = std::make_shared<int>();
    const auto work = [&exporter, path, request, omissions](const Progress& progress) {
        ExportRequest running = request;
        running.progress = progress;
        running.remark = [&](const QString& /*text*/) { ++*omissions; };
        return exportToFile(exporter, running, path);
    };
    m_exportJob.start(
        tr("Exporting"), work,
        [this, path, omissions, hasErrors = m_document.evaluation().hasOpenError()](const Status& written) {
            if (written)
                Q_EMIT told((hasErrors ? tr("Exported %1. The design has errors: mend them before you order.")
                                       : tr("Exported %1."))
                                .arg(QDir::toNativeSeparators(path)) +
                            (*omissions > 0
                                 ? '\n' + tr("Formats that do not suit this design, as contents.txt says: %1")
                                              .arg(*omissions)
                                 : QString()));
            else if (!m_exportJob.wasCancelled())
                showError(m_window, tr("Nothing was exported."), written.error().text());
        });
}

} // namespace railyard
