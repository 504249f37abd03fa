#pragma once

#include "app/document/Document.h"

#include <QFileSystemWatcher>
#include <QLockFile>

namespace railyard {

// Notices when the design's file is open in another window, or changes on disk.
class FileGuard : public QObject {
    Q_OBJECT

public:
    explicit FileGuard(Document& document);

Q_SIGNALS:
    void changedOnDisk();
    void openElsewhere(const QString& host);
    void calm(); // Earlier notices no longer hold.

private:
    void follow();
    void look();

    Document& m_document;
    QString m_path;
    FileVersion m_reported; // The last other state that was announced.
    std::unique_ptr<QLockFile> m_lock;
    QFileSystemWatcher m_watcher;
};

} // namespace railyard
