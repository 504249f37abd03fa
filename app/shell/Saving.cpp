#include "app/log/LogSession.h"
#include "app/shell/FileCommands.h"
#include "app/widgets/Dialogs.h"
#include "core/base/Files.h"
#include "core/files/storage/DesignFile.h"
#include "core/presentation/properties/DesignProperties.h"

#include <QFileInfo>
#include <QPushButton>

namespace railyard {
namespace {

enum class LogFate : std::uint8_t { Copied, Shared, Left };

// `there` is the log that the new name has already, if any. Unset when the user cancels.
std::optional<LogFate> askAboutLog(QWidget* window, const LogAddress& own, const LogAddress& there) {
    QStringList text;
    if (!own.isEmpty())
        text += FileCommands::tr(
                    "This design has a field log, %1. What should the design use under its new name?")
                    .arg(own.text());
    if (!there.isEmpty())
        text +=
            FileCommands::tr("That name already has the field log %1, with the history of another design.")
                .arg(there.text());
    QMessageBox box(QMessageBox::Question, "Railyard", text.join("\n\n"), QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    std::map<const QAbstractButton*, LogFate> fates;
    const auto offer = [&](const QString& label, LogFate fate) {
        fates[box.addButton(label, QMessageBox::AcceptRole)] = fate;
    };
    if (!own.isEmpty())
        offer(FileCommands::tr("The same log"), LogFate::Shared);
    // A copy would be merged into the other design's history.
    if (there.isEmpty())
        offer(FileCommands::tr("A copy of the log"), LogFate::Copied);
    offer(there.isEmpty() ? FileCommands::tr("No log") : FileCommands::tr("The log that is there"),
          LogFate::Left);
    box.exec();
    const auto chosen = fates.find(box.clickedButton());
    return chosen == fates.end() ? std::nullopt : std::optional(chosen->second);
}

} // namespace

bool FileCommands::save() {
    const QString path = m_document.path();
    if (path.isEmpty())
        return saveAs();
    if (!m_document.isModified() && QFileInfo::exists(path))
        return true;
    const FileVersion onDisk = versionOf(path);
    const bool isNewer = QFileInfo::exists(path) && onDisk != m_document.fileVersion();
    if (!isNewer && !hasComments(path))
        return saveTo(path, onDisk);
    const QString question =
        (isNewer ? tr("%1 was changed by another program, and saving over it drops those changes.")
                 : tr("%1 has YAML comments, and saving over it drops them."))
            .arg(QFileInfo(path).fileName()) +
        "\n\n" + tr("Save over it? Choose No to save under another name.");
    const QMessageBox::StandardButton answer =
        ask(m_window, question, QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel);
    return answer == QMessageBox::Yes ? saveTo(path, onDisk) : answer == QMessageBox::No && saveAs();
}

bool FileCommands::saveAs() {
    const QString path = askForPath(tr("Save the design"), designFilter(), "yaml", {});
    if (path.isEmpty())
        return false;
    const FileVersion onDisk = versionOf(path);
    const LogAddress own = startedLogOf(m_document.path());
    const LogAddress there = startedLogOf(path);
    const std::optional<LogFate> fate = own == there ? LogFate::Left : askAboutLog(m_window, own, there);
    if (!fate)
        return false;
    if (m_document.design()->name == Text::tr("Untitled"))
        m_document.submit(designNameProperty().editTo(QFileInfo(path).completeBaseName()));
    if (!saveTo(path, onDisk))
        return false;
    if (fate == LogFate::Copied)
        copyLog(own, path);
    if (fate == LogFate::Shared)
        reportLog(setLogOfDesign(path, own));
    return true;
}

bool FileCommands::saveNewIds() {
    if (const QString& path = m_document.path(); versionOf(path) != m_document.fileVersion()) {
        const Result<Design> changed = loadDesign(path);
        if (changed && changed->tenancy.tenants != m_document.savedTenancy().tenants) {
            showError(m_window, tr("Nothing was exported."),
                      tr("Another program has changed the tenants in %1, and an export from here would undo "
                         "that. Reload it, or save over it.")
                          .arg(QFileInfo(path).fileName()));
            return false;
        }
    }
    return !m_document.hasUnsavedIds() ||
           (ask(m_window,
                tr("The design has a new VRF, VNI or key. It must be saved before an export, so that no "
                   "other tenant is ever given the same. Save it now?"),
                QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save &&
            save());
}

// Saving drops what another program changed, but switches may already hold the ids that it gave.
Status FileCommands::takeIdsOfOwnFile(const FileVersion& onDisk) {
    if (onDisk == m_document.fileVersion())
        return Done{};
    const Result<Design> changed = loadDesign(m_document.path());
    return changed ? m_document.takeIdsOf(changed->tenancy) : Done{};
}

bool FileCommands::saveTo(const QString& path, const FileVersion& replaces) {
    const Status isFree =
        isSameFile(path, m_document.path()) ? takeIdsOfOwnFile(replaces) : m_document.checkNotAnInput(path);
    const Result<SavedDesign> saved =
        isFree ? saveKeepingOld(*m_document.design(), {path, replaces, m_document.path()}) : isFree.error();
    if (!saved) {
        showError(m_window, tr("The design was not saved."), saved.error().text());
        return false;
    }
    if (!saved->original.isEmpty())
        Q_EMIT told(tr("The earlier file is kept as %1.").arg(QFileInfo(saved->original).fileName()));
    rememberDesign(path);
    m_document.markSaved(path, saved->version, saved->tenancy);
    return true;
}

void FileCommands::copyLog(const LogAddress& from, const QString& design) {
    const auto work = [from, design, by = LogSession::signature()](const Progress& progress) -> Status {
        Result<FieldLog> source = openAndSend(from, Access::Read, progress);
        Result<FieldLog> copy =
            source ? FieldLog::open(logBeside(design), Access::Write, progress) : source.error();
        const Result<MergeOutcome> outcome = copy ? copy->mergeFrom(*source, by) : copy.error();
        return outcome ? Status(Done{}) : outcome.error();
    };
    m_logJob.start(tr("Copying the field log"), work, [this](const Status& copied) { reportLog(copied); });
}

void FileCommands::reportLog(const Status& taken) {
    if (taken)
        Q_EMIT logChanged();
    else
        showError(m_window,
                  tr("The design was saved without its field log, which is still with the old name."),
                  taken.error().text());
}

} // namespace railyard
