#pragma once

#include "app/document/FileGuard.h"
#include "core/files/exporters/Exporters.h"
#include "core/files/importers/Opening.h"
#include "core/planning/generate/Template.h"
#include "core/site/log/LogAddress.h"

class QWidget;

namespace railyard {

// New, open, save and export, with the questions that keep work from being lost.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, QWidget* window);

    void create(const Template& source, ClusterSize size);
    void createBlank(const Template& source, ClusterSize size, const std::function<void()>& then = {});
    void recover(const QString& copy, const QString& original, const FileVersion& version,
                 const std::function<void()>& then);
    void open(const QString& path, const Encoding& encoding = {});
    void chooseAndOpen();
    void chooseAndImport();
    void importPlans(const QStringList& paths, const Encoding& encoding = {}); // Through the import dialog.
    bool save();
    bool saveAs();
    void exportAs(const Exporter& exporter, const ExportRequest& request);

    // False when the user wants to keep the open design.
    bool mayDiscard();

    [[nodiscard]] static QStringList recentFiles();
    [[nodiscard]] static QString lastFolder();
    static void rememberFolder(const QString& path);
    // For an export. Empty when the user cancels, or names a file that must not be replaced.
    QString chooseTarget(const QString& title, const QString& filter, const QString& suffix,
                         const QString& tail = {});
    void reportExport(const QString& path, const Status& written);
    [[nodiscard]] const FileGuard& guard() const { return m_guard; }
    BackgroundJob& loadJob() { return m_loadJob; }
    BackgroundJob& exportJob() { return m_exportJob; }
    BackgroundJob& logJob() { return m_logJob; }

Q_SIGNALS:
    void told(const QString& news);
    void captureChosen(const QString& path);
    void logChanged(); // The open design has another field log now.

private:
    static QString designFilter();
    static void rememberDesign(const QString& path);

    void load(std::function<Result<Design>()> make, const QString& path, bool isSaved,
              const std::function<void()>& then = {}, const std::optional<FileVersion>& version = {});
    QString askForPath(const QString& title, const QString& filter, const QString& suffix,
                       const QString& tail);
    bool recordExport(bool reachesSwitches); // Tells of a failure.
    void openDesign(const QString& path, const Encoding& encoding);
    void explainOpening(const QString& headline, const QString& path, const Error& error);
    // False when the design still has ids of GPU networks that its file lacks, or its file has newer tenants.
    bool saveNewIds();
    Status takeIdsOfOwnFile(const FileVersion& onDisk);
    bool saveTo(const QString& path, const FileVersion& replaces);
    void copyLog(const LogAddress& from, const QString& design);
    void reportLog(const Status& taken);

    Document& m_document;
    QWidget* m_window;
    FileGuard m_guard;
    BackgroundJob m_loadJob;
    BackgroundJob m_exportJob;
    BackgroundJob m_logJob;
};

} // namespace railyard
