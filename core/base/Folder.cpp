#include "core/base/Folder.h"

#include "core/base/Overwriting.h"
#include "core/base/Text.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QScopeGuard>

namespace railyard {

Status Folder::add(const QString& name, const Writer& write) const {
    // What Linux or Windows would take for a path, or refuse.
    static const QRegularExpression unsafe(
        R"([\\:*?"<>|\x00-\x1f]|(^|[/. ])(/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)([./]|$))",
        QRegularExpression::CaseInsensitiveOption);
    if (name.contains(unsafe))
        return failure(Text::tr("“%1” cannot be the name of a file. Rename what it is named after, with "
                                "letters, digits and hyphens.")
                           .arg(name));
    return m_sink(name, write, m_readers);
}

Status Folder::add(const QString& name, const QByteArray& bytes) const {
    return add(name, writerOf(bytes));
}

Folder Folder::inside(const QString& name) const {
    return Folder([outer = *this, name](const QString& inner, const Writer& write, Readers readers) {
               return outer.forReaders(readers).add(name + '/' + inner, write);
           })
        .forReaders(m_readers);
}

Folder Folder::forReaders(Readers readers) const {
    Folder folder = *this;
    folder.m_readers = readers;
    return folder;
}

Status writeFolderAtomically(const QString& path, const std::function<Status(const Folder&)>& fill) {
    const QString marker = ".railyard-export";
    const QString target = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const auto cannotWrite = [&](const QString& reason) {
        return Error{{path},
                     Text::tr("Cannot write the folder: %1. Choose a place that exists, has space and that "
                              "you may write to.")
                         .arg(reason)};
    };
    const bool exists = QFileInfo::exists(target);
    const bool isEarlier = QFileInfo::exists(target + '/' + marker);
    if (exists && !isEarlier &&
        (!QFileInfo(target).isDir() ||
         !QDir(target).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)))
        return Error{{path}, Text::tr("This already holds something else. Name a new or an empty folder.")};
    if (Status isFree = checkNoStoredWork(path); !isFree)
        return isFree;

    // Not a QTemporaryDir, which only its owner could read afterwards.
    const QString draft = target + ".part" + QString::number(QRandomGenerator::global()->generate());
    if (!QDir().mkdir(draft))
        return cannotWrite(qt_error_string());
    if (exists)
        QFile::setPermissions(draft, QFile::permissions(target) | QFile::WriteOwner);
    const auto cleanUp = qScopeGuard([&] { QDir(draft).removeRecursively(); });
    const Folder folder([&](const QString& name, const Writer& write, Readers readers) -> Status {
        QFile file(draft + '/' + name);
        QDir().mkpath(QFileInfo(file).path());
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
            return cannotWrite(name + ", " + file.errorString());
        if (readers == Readers::OwnerOnly)
            file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        if (Status written = writeChecked(file, write, cannotWrite); !written) {
            file.remove();
            return written;
        }
        file.close();
        if (file.error() != QFile::NoError)
            return cannotWrite(file.errorString());
        return Done{};
    });
    if (Status filled = fill(folder); !filled)
        return filled;
    if (Status marked = folder.add(marker, QByteArray()); !marked)
        return marked;

    int copy = 1;
    while (QFileInfo::exists(target + '.' + QString::number(copy)))
        ++copy;
    const QString kept = target + '.' + QString::number(copy);
    if (exists && !(isEarlier ? QDir().rename(target, kept) : QDir().rmdir(target)))
        return cannotWrite(qt_error_string());
    if (QDir().rename(draft, target))
        return Done{};
    const Error error = cannotWrite(qt_error_string());
    QDir().rename(kept, target);
    return error;
}

} // namespace railyard
