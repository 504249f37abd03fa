#include "app/shell/FileCommands.h"

#include "app/panels/Dialogs.h"
#include "core/base/Files.h"
#include "core/editing/DesignProperties.h"
#include "core/storage/DesignFile.h"

#include <QApplication>
#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace railyard {
namespace {

void rememberDesign(const QString& path) {
    constexpr int mostRecent = 8;
    QStringList recent = QStringList{path} + FileCommands::recentFiles();
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, mostRecent));
    FileCommands::rememberFolder(path);
}

QString designFilter() {
    return FileCommands::tr("Railyard designs (*.yaml *.yml)");
}

} // namespace

FileCommands::FileCommands(Document& document, QWidget* window)
    : m_document(document), m_window(window), m_guard(document) {}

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

void FileCommands::createBlank(const Template& source) {
    load([source] { return blankRoom(source); }, {}, true);
}

void FileCommands::recover(const QString& copy, const QString& original, const std::function<void()>& then) {
    load([copy] { return loadDesign(copy); }, original, false, then);
}

void FileCommands::open(const QString& path) {
    m_loadJob.start(
        tr("Opening"), [path](const Progress&) { return kindOfPlan(path); },
        [this, path](PlanKind kind) {
            if (m_loadJob.wasCancelled())
                return;
            if (kind == PlanKind::Capture)
                Q_EMIT captureChosen(path);
            else
                kind == PlanKind::Design ? openDesign(path) : importPlan(path);
        });
}

void FileCommands::openDesign(const QString& path) {
    const bool isExample = path.startsWith(":/");
    load([path] { return loadDesign(path); }, isExample ? QString() : QFileInfo(path).absoluteFilePath(),
         true);
}

void FileCommands::chooseAndOpen() {
    if (const QString path = QFileDialog::getOpenFileName(
            m_window, tr("Open a design"), lastFolder(),
            designFilter() + ";;" + tr("Cable plans, captures and all other files (*)"));
        !path.isEmpty())
        open(path);
}

void FileCommands::load(std::function<Result<Design>()> make, const QString& path, bool isSaved,
                        const std::function<void()>& then) {
    if (!mayDiscard())
        return;
    using Loaded = Result<std::shared_ptr<const Snapshot>>;
    const auto work = [make = std::move(make)](const Progress& progress) -> Loaded {
        Result<Design> design = make();
        const Result<EvaluationPtr> evaluation =
            design ? evaluate(std::move(*design), progress) : design.error();
        if (!evaluation)
            return evaluation.error();
        return std::make_shared<const Snapshot>(*evaluation);
    };
    m_loadJob.start(tr("Opening"), work,
                    [this, path, isSaved, then, agreed = m_document.design()](const Loaded& snapshot) {
                        if (m_loadJob.wasCancelled())
                            return;
                        if (!snapshot) {
                            showError(m_window, tr("The design cannot be opened."), snapshot.error().text());
                            return;
                        }
                        if (m_document.design() != agreed && !mayDiscard())
                            return;
                        if (!path.isEmpty())
                            rememberDesign(path);
                        m_document.open(*snapshot, path, isSaved);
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
    QFileDialog dialog(
        QApplication::activeWindow() != nullptr ? QApplication::activeWindow() : m_window, title,
        QDir(lastFolder()).filePath(stem + tail + (suffix.isEmpty() ? suffix : '.' + suffix)), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString FileCommands::chooseTarget(const QString& title, const QString& filter, const QString& suffix,
                                   const QString& tail) {
    QString path = askForPath(title, filter, suffix, tail);
    if (path.isEmpty())
        return {};
    if (isSameFile(path, m_document.path())) {
        showError(m_window, tr("Nothing was exported."),
                  tr("That is the design itself. Export to another file."));
        return {};
    }
    rememberFolder(path);
    return path;
}

void FileCommands::reportExport(const QString& path, const Status& written) {
    if (written)
        Q_EMIT told(tr("Exported %1.").arg(QDir::toNativeSeparators(path)));
    else
        showError(m_window, tr("Nothing was exported."), written.error().text());
}

bool FileCommands::save() {
    if (m_document.path().isEmpty())
        return saveAs();
    if (!m_document.isModified() && QFileInfo::exists(m_document.path()))
        return true;
    const bool isNewer = m_guard.hasChangedOnDisk();
    if (!isNewer && !hasComments(m_document.path()))
        return saveTo(m_document.path());
    const QString question =
        (isNewer ? tr("%1 was changed by another program, and saving over it drops those changes.")
                 : tr("%1 has YAML comments, and saving over it drops them."))
            .arg(QFileInfo(m_document.path()).fileName()) +
        "\n\n" + tr("Save over it? Choose No to save under another name.");
    const QMessageBox::StandardButton answer =
        ask(m_window, question, QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel);
    return answer == QMessageBox::Yes ? saveTo(m_document.path()) : answer == QMessageBox::No && saveAs();
}

bool FileCommands::saveAs() {
    const QString path = askForPath(tr("Save the design"), designFilter(), "yaml", {});
    if (!path.isEmpty() && m_document.design()->name == Text::tr("Untitled"))
        m_document.submit(designNameProperty().editTo(QFileInfo(path).completeBaseName()));
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    if (const Status saved = saveDesign(*m_document.design(), path); !saved) {
        showError(m_window, tr("The design was not saved."), saved.error().text());
        return false;
    }
    rememberDesign(path);
    m_document.markSaved(path);
    return true;
}

void FileCommands::exportAs(const Exporter& exporter, const ExportRequest& request) {
    const QString title = Text::tr(exporter.title);
    const QString path = chooseTarget(
        tr("Export: %1").arg(title),
        exporter.write == nullptr ? tr("A new folder (*)")
                                  : QString("%1 (*.%2)").arg(title.section(" (", 0, 0), exporter.suffix),
        exporter.suffix, '-' + fileStem(exporter));
    if (path.isEmpty())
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
