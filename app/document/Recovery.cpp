#include "app/document/Recovery.h"

#include "core/base/Files.h"
#include "core/base/Readers.h"
#include "core/files/storage/DesignFile.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace railyard {
namespace {

QDir recoveryFolder() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    makePrivateFolder(folder.path());
    return folder;
}

} // namespace

Recovery::Recovery(Document& document)
    : m_document(document),
      m_path(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".yaml")),
      m_lock(m_path + ".lock") {
    m_lock.tryLock();
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    const auto schedule = [this] {
        if (!m_delay.isActive())
            m_delay.start();
    };
    connect(&document, &Document::designChanged, this, schedule);
    connect(&document, &Document::fileStateChanged, this, schedule);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::copy);
}

Recovery::~Recovery() {
    m_job.reset();
    discard(m_path);
    discard(m_adopted);
}

void Recovery::copy() {
    const auto work = [path = m_path, design = m_document.design(), original = m_document.path(),
                       version = m_document.fileVersion(),
                       isModified = m_document.isModified()](const Progress&) -> Status {
        if (!isModified) {
            discard(path);
            return Done{};
        }
        const QByteArray about = (design->name + '\n' + original + '\n').toUtf8() + version.digest.toHex();
        const Status noted = replaceFiles({{path + ".about", writerOf(about)}});
        return noted ? saveDesign(*design, path) : noted;
    };
    m_job->start(tr("Keeping a recovery copy"), work, [this](const Status& kept) {
        if (!kept) {
            Q_EMIT failed(kept.error().text());
            return;
        }
        discard(std::exchange(m_adopted, {}));
        Q_EMIT copied();
    });
}

std::optional<Recovery::Leftover> Recovery::findLeftover() {
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.yaml"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0); // Stale only when its process is gone, however old it is.
        if (!lock.tryLock())
            continue;
        const Result<QString> about = readTextFile(file.filePath() + ".about", 1 << 20);
        const QStringList lines = about ? about->split('\n') : QStringList{file.fileName()};
        return Leftover{
            file.filePath(), lines.front(), lines.value(1), {QByteArray::fromHex(lines.value(2).toUtf8())}};
    }
    return std::nullopt;
}

void Recovery::discard(const QString& copy) {
    if (copy.isEmpty())
        return;
    QFile::remove(copy);
    QFile::remove(copy + ".about");
}

} // namespace railyard
