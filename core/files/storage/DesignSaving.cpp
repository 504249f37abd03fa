#include "core/files/storage/DesignSaving.h"

#include "core/base/Files.h"
#include "core/base/Overwriting.h"
#include "core/base/Readers.h"
#include "core/base/Text.h"
#include "core/files/plans/Plans.h"
#include "core/files/storage/DesignFile.h"
#include "core/files/storage/IdRecord.h"
#include "core/files/storage/TenancySection.h"
#include "core/planning/tenancy/GivenIds.h"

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
    return isFree ? checkApart({path, path + ".bak", IdRecord::pathFor(path)}, filesUsedBy(design)) : isFree;
}

// The record at the request's path, with the ids of `tenancy`, which learns the others in turn. `replaced` is
// of the file that is there now.
Result<IdRecord> recordAfterSaving(Tenancy& tenancy, const Tenancy& replaced, const SaveRequest& request) {
    Result<IdRecord> record = IdRecord::readFor(request.path);
    if (!record)
        return record;
    // Release 0.1 saved designs without a record, and without an edition. Another's record was deleted on
    // purpose.
    if (*record == IdRecord() && replaced.edition == 0 && !isSameFile(request.source, request.path))
        record->note(replaced);
    // A design that is made anew under this name is no older copy.
    const bool isMadeAnew =
        request.source != request.path && storedWorkAt(request.source) != StoredWork::Design;
    if (isMadeAnew)
        tenancy.edition = std::max(tenancy.edition, record->edition());
    // Under its new name the design keeps what was given under the old one, also by others in the meantime.
    const std::optional<int> lastIdOfFile = tenancy.lastIdOfFile;
    if (Result<IdRecord> ofSource = request.source.isEmpty() || isSameFile(request.source, request.path)
                                        ? IdRecord()
                                        : IdRecord::readFor(request.source)) {
        ofSource->shareRenamings(tenancy);
        ofSource->addTo(tenancy);
    }
    record->shareRenamings(tenancy);
    if (record->idGivenTwice(tenancy, {})) {
        const Result<Design> source = loadDesign(request.source);
        if (const std::optional<GivenId> id =
                record->idGivenTwice(tenancy, source ? source->tenancy : Tenancy()))
            return Error{
                {request.path},
                Text::tr(
                    "Switches may still hold %1 for %2, and this design gives it to another tenant. Give "
                    "that GPU network other ids. If the design is of another site, save it under another "
                    "name, or delete %3.")
                    .arg(display(*id), id->tenant, IdRecord::pathFor(request.path))};
    }
    if (isSameFile(request.source, request.path))
        record->noteDeletions(replaced, tenancy);
    record->note(tenancy);
    record->addTo(tenancy);
    tenancy.lastIdOfFile = lastIdOfFile;
    // An older copy may come from another file. And a script that repeats its edits on one arrives at the
    // tenants that the switches have.
    if (tenancy.isOutdated || (!isMadeAnew && !isSameFile(request.source, request.path)))
        tenancy.isOutdated = record->hasOvertaken(tenancy);
    record->history().noteSaved(tenancy);
    return record;
}

// Nothing where the file is up to date, or where there is neither a file nor an id.
std::vector<Replacement> changeOfRecord(const IdRecord& record, const QString& design,
                                        const QString& readersFrom) {
    const QString path = IdRecord::pathFor(design);
    const QByteArray bytes = record.toCsv();
    if (QFileInfo::exists(path) ? versionOf(path) == versionOfBytes(bytes) : record.lastId() == 0)
        return {};
    return {{path, writerOf(bytes), readersFrom}};
}

// The record beside the design is whole, so a home folder that cannot be written stops no work.
void keepSpare(const IdRecord& record, const QString& design) {
    const QString path = IdRecord::sparePathFor(design);
    if (record.lastId() == 0) {
        QFile::remove(path);
    } else if (const QByteArray bytes = record.toCsv(); versionOf(path) != versionOfBytes(bytes)) {
        makePrivateFolder(QFileInfo(path).path());
        std::ignore = replaceFiles({{path, writerOf(bytes)}});
    }
}

// Without the lock, two programs could both find a file unchanged and then both replace it.
Status lockForSaving(QLockFile& lock, const QString& path) {
    constexpr int patienceMilliseconds = 2000;
    if (lock.tryLock(patienceMilliseconds))
        return Done{};
    return Error{
        {path},
        lock.error() == QLockFile::LockFailedError
            ? Text::tr("Another program is saving this file. Try again.")
            : Text::tr("Cannot write the file. Choose a folder that exists, has space and that you may "
                       "write to.")};
}

Result<SavedDesign> replaceDesign(Design design, const SaveRequest& request) {
    const QString& path = request.path;
    const bool exists = QFileInfo::exists(path);
    const Result<QByteArray> old = exists ? readFile(path, maxPlanBytes) : QByteArray();
    if (!old)
        return old.error();
    if (exists && versionOfBytes(*old) != request.replaces)
        return Error{
            {path},
            Text::tr("Another program changed this file in the meantime, so it was not replaced. Make "
                     "the change again, or save to another file.")};
    const Result<IdRecord> record =
        recordAfterSaving(design.tenancy, tenancyWithoutGpusIn(previewText(*old)), request);
    const Result<QByteArray> bytes = record ? designFileBytes(design, path) : record.error();
    if (!bytes)
        return bytes.error();
    SavedDesign saved{.version = versionOfBytes(*bytes), .tenancy = design.tenancy};
    std::vector<Replacement> files = changeOfRecord(*record, path, exists ? path : request.source);
    if (!old->isEmpty() && *old != *bytes) {
        // The next save replaces the backup, and comments or a whole other design would go with it.
        if (!isSameFile(request.source, path) || hasComments(path)) {
            saved.original = placeForOriginal(path, request.replaces);
            if (!QFileInfo::exists(saved.original))
                files.push_back({saved.original, writerOf(*old), path});
        }
        saved.backup = path + ".bak";
        files.push_back({saved.backup, writerOf(*old), path});
    }
    if (*old != *bytes)
        files.push_back({path, writerOf(*bytes), exists ? QString() : request.source});
    const Status replaced = replaceFiles(files);
    if (!replaced)
        return replaced.error();
    keepSpare(*record, path);
    return saved;
}

} // namespace

FileVersion versionOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool isRead = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return {isRead ? hash.result() : QByteArray()};
}

Result<SavedDesign> saveKeepingOld(const Design& design, const SaveRequest& request) {
    if (const Status mayHold = checkMayHoldDesign(design, request.path); !mayHold)
        return mayHold.error();
    QLockFile lock(saveLockPath(request.path));
    const Status locked = lockForSaving(lock, request.path);
    return locked ? replaceDesign(design, request) : locked.error();
}

Status recordExportedIds(const Tenancy& tenancy, const QString& path, bool reachesSwitches) {
    // Nobody can put an older copy back into a folder that cannot be written.
    if (tenancy.lastId == 0 || storedWorkAt(path) != StoredWork::Design ||
        !QFileInfo(QFileInfo(IdRecord::pathFor(path)).absolutePath()).isWritable())
        return Done{};
    QLockFile lock(saveLockPath(path));
    const Status locked = lockForSaving(lock, path);
    Result<IdRecord> record = locked ? IdRecord::readFor(path) : locked.error();
    if (!record)
        return record.error();
    record->note(tenancy);
    if (reachesSwitches)
        record->history().noteConfigured(tenancy);
    Status replaced = replaceFiles(changeOfRecord(*record, path, path));
    if (replaced)
        keepSpare(*record, path);
    return replaced;
}

} // namespace railyard
