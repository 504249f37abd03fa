#include "core/storage/DesignSaving.h"

#include "core/base/Files.h"
#include "core/base/Overwriting.h"
#include "core/base/Text.h"
#include "core/plans/Plans.h"
#include "core/storage/DesignFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>

namespace railyard {
namespace {

FileVersion versionOfBytes(const QByteArray& bytes) {
    return {QCryptographicHash::hash(bytes, QCryptographicHash::Sha256)};
}

// PATH.orig, or PATH.orig.2 and so on where that holds something else.
QString placeForOriginal(const QString& path, const FileVersion& version) {
    QString place = path + ".orig";
    for (int copy = 2; QFileInfo::exists(place) && versionOf(place) != version; ++copy)
        place = path + ".orig." + QString::number(copy);
    return place;
}

// Beside the real file, so that every name for it gives the same lock.
QString saveLockPath(const QString& path) {
    const QFileInfo file(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path);
    return file.dir().filePath('.' + file.fileName() + ".saving");
}

Status checkMayHoldDesign(const Design& design, const QString& path) {
    if (QFileInfo::exists(path) && !QFileInfo(path).isFile())
        return Error{{path}, Text::tr("This is not an ordinary file. Name a file to write.")};
    const Status isFree = storedWorkAt(path) == StoredWork::Design ? Done{} : checkNoStoredWork(path);
    return isFree ? checkApart({path, path + ".bak"}, filesUsedBy(design)) : isFree;
}

Result<SavedDesign> replaceDesign(const SaveRequest& request, const QByteArray& bytes) {
    const QString& path = request.path;
    const bool exists = QFileInfo::exists(path);
    const Result<QByteArray> old = exists ? readFile(path, mostPlanBytes) : QByteArray();
    if (!old)
        return old.error();
    if (exists && versionOfBytes(*old) != request.replaces)
        return Error{
            {path},
            Text::tr("Another program changed this file in the meantime, so it was not replaced. Make "
                     "the change again, or save to another file.")};
    SavedDesign saved{versionOfBytes(bytes)};
    if (*old == bytes)
        return saved;
    std::vector<Replacement> files;
    if (!old->isEmpty()) {
        // The next save replaces the backup, and comments or a whole other design would go with it.
        if (!isSameFile(request.source, path) || hasComments(path)) {
            saved.original = placeForOriginal(path, request.replaces);
            if (!QFileInfo::exists(saved.original))
                files.push_back({saved.original, writerOf(*old), path});
        }
        saved.backup = path + ".bak";
        files.push_back({saved.backup, writerOf(*old), path});
    }
    files.push_back({path, writerOf(bytes), exists ? QString() : request.source});
    const Status replaced = replaceFiles(files);
    return replaced ? Result(saved) : replaced.error();
}

} // namespace

FileVersion versionOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool isRead = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return {isRead ? hash.result() : QByteArray()};
}

Result<SavedDesign> saveKeepingOld(const Design& design, const SaveRequest& request) {
    constexpr int patienceMilliseconds = 2000;
    const Result<QByteArray> bytes = designFileBytes(design, request.path);
    if (const Status mayHold = bytes ? checkMayHoldDesign(design, request.path) : bytes.error(); !mayHold)
        return mayHold.error();
    // Without the lock, two programs could both find the file unchanged and then both replace it.
    QLockFile lock(saveLockPath(request.path));
    if (lock.tryLock(patienceMilliseconds))
        return replaceDesign(request, *bytes);
    return Error{
        {request.path},
        lock.error() == QLockFile::LockFailedError
            ? Text::tr("Another program is saving this file. Try again.")
            : Text::tr("Cannot write the file. Choose a folder that exists, has space and that you may "
                       "write to.")};
}

} // namespace railyard
