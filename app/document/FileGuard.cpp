#include "app/document/FileGuard.h"

#include <QDir>

namespace railyard {

FileGuard::FileGuard(Document& document) : m_document(document) {
    connect(&document, &Document::opened, this, &FileGuard::follow);
    connect(&document, &Document::saved, this, &FileGuard::follow);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileGuard::look);
    // Editors and git replace a file, which ends the watch on it.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileGuard::look);
}

void FileGuard::follow() {
    Q_EMIT calm();
    m_lock.reset();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_path = m_document.path();
    if (m_path.isEmpty())
        return;
    m_reported = m_document.fileVersion();
    const QFileInfo file(m_path);
    m_lock = std::make_unique<QLockFile>(file.dir().filePath('.' + file.fileName() + ".lock"));
    m_lock->setStaleLockTime(0);
    if (QString host; !m_lock->tryLock() && m_lock->error() == QLockFile::LockFailedError &&
                      m_lock->getLockInfo(nullptr, &host, nullptr))
        Q_EMIT openElsewhere(host);
    m_watcher.addPaths({m_path, file.absolutePath()});
}

void FileGuard::look() {
    if (QFileInfo::exists(m_path) && !m_watcher.files().contains(m_path))
        m_watcher.addPath(m_path);
    if (const FileVersion version = versionOf(m_path);
        std::exchange(m_reported, version) != version && version != m_document.fileVersion())
        Q_EMIT changedOnDisk();
}

} // namespace railyard
