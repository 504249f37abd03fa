#include "core/base/Readers.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace railyard {

void limitToReadersOf([[maybe_unused]] const QString& model, [[maybe_unused]] QFileDevice& file) {
#ifdef Q_OS_UNIX
    struct stat allowed{};
    struct stat own{};
    if (stat(QFile::encodeName(model), &allowed) != 0 || fstat(file.handle(), &own) != 0)
        return;
    const bool isOpenToAll = (allowed.st_mode & S_IROTH) != 0;
    const bool isOpenToGroup = (allowed.st_mode & S_IRGRP) != 0;
    // A file that everyone may read, and that no group may write, gains nothing from the model's group.
    if (isOpenToAll && (allowed.st_mode & S_IWGRP) == 0)
        return;
    const bool hasSameGroup =
        own.st_gid == allowed.st_gid || fchown(file.handle(), static_cast<uid_t>(-1), allowed.st_gid) == 0;
    if (!isOpenToAll)
        fchmod(file.handle(), own.st_mode & (isOpenToGroup && hasSameGroup ? S_IRWXU | S_IRWXG : S_IRWXU));
#endif
}

bool hasOtherReaders(const QString& path, const QString& model) {
    const QFileInfo file(path);
    const QFileInfo allowed(model);
    if (!allowed.exists() || allowed.permission(QFile::ReadOther))
        return false;
    return file.permission(QFile::ReadOther) ||
           (file.permission(QFile::ReadGroup) &&
            (!allowed.permission(QFile::ReadGroup) || file.groupId() != allowed.groupId()));
}

void makePrivateFolder(const QString& path) {
    QDir().mkpath(path);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

} // namespace railyard
