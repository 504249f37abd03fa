#pragma once

#include "app/document/Document.h"
#include "core/exporters/Exporters.h"
#include "core/generate/Template.h"

class QWidget;

namespace railyard {

// New, open, save and export, with the questions that keep work from being lost.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, QWidget* window);

    void create(const Template& source, ClusterSize size);
    void open(const QString& path);
    void chooseAndOpen();
    bool save();
    bool saveAs();
    void exportAs(const Exporter& exporter);

    // False when the user wants to keep the open design.
    bool mayDiscard();

    [[nodiscard]] static QStringList recentFiles();
    BackgroundJob& loadJob() { return m_loadJob; }
    BackgroundJob& exportJob() { return m_exportJob; }

Q_SIGNALS:
    void told(const QString& news);

private:
    void load(std::function<Result<Design>()> make, const QString& path, bool isSaved);
    bool saveTo(const QString& path);
    QString chooseTarget(const QString& title, const QString& filter, const QString& suffix);

    Document& m_document;
    QWidget* m_window;
    BackgroundJob m_loadJob;
    BackgroundJob m_exportJob;
};

} // namespace railyard
