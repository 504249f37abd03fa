#include "core/base/Files.h"
#include "core/files/logstore/Outbox.h"
#include "core/files/papers/LogExports.h"
#include "core/files/storage/DesignFile.h"
#include "core/files/storage/DesignSaving.h"
#include "tests/addresses/Tenants.h"
#include "tests/log/Logs.h"
#include "tests/support/Site.h"

#include <QDirIterator>

#include <sys/resource.h>

#include <csignal>

namespace railyard::test {
namespace {

// While it lives, the system takes no byte past `bytes` into any file of this process.
class FullDisk {
public:
    explicit FullDisk(qint64 bytes) {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{static_cast<rlim_t>(bytes), m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }

private:
    rlimit m_before{};
};

using FolderContents = QMap<QString, QByteArray>;

FolderContents everythingIn(const QString& folder) {
    FolderContents contents;
    for (QDirIterator entry(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entry.hasNext();) {
        const QString path = entry.next();
        contents[QDir(folder).relativeFilePath(path)] = contentsOf(path);
    }
    return contents;
}

void restoreFolder(const QString& folder, const FolderContents& contents) {
    QDir(folder).removeRecursively();
    QDir().mkpath(folder);
    for (const auto& [name, bytes] : contents.asKeyValueRange()) {
        QDir().mkpath(QFileInfo(folder + '/' + name).path());
        writeFile(folder + '/' + name, bytes);
    }
}

// Fills the disk at `steps` offsets up to `reach` times the largest file's size, and around its end. Each
// time `write` must either fail and change nothing in `folder`, or give what it gives on a roomy disk.
void checkAllOrNothing(const QString& folder, const std::function<Status()>& write, int steps = 5,
                       int reach = 1) {
    const FolderContents before = everythingIn(folder);
    must(write());
    const FolderContents whole = everythingIn(folder);
    qint64 largest = 0;
    for (const auto& [name, bytes] : whole.asKeyValueRange())
        largest = before.value(name) == bytes ? largest : std::max<qint64>(largest, bytes.size());
    QList<qint64> offsets{largest - 1, largest};
    for (int step = 0; step < steps; ++step)
        offsets += largest * reach * step / steps;
    for (const qint64 offset : offsets) {
        restoreFolder(folder, before);
        const Status written = [&] {
            const FullDisk full(offset);
            return write();
        }();
        if (everythingIn(folder) != (written ? whole : before) || (written && offset < largest))
            stop(QString("With room for %1 of %2 bytes, it %3 and left other files.")
                     .arg(offset)
                     .arg(largest)
                     .arg(written ? "succeeded" : "failed"));
    }
}

} // namespace

class FullDiskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormatIsWrittenWholeOrNotAtAll_data() {
        QTest::addColumn<QString>("format");
        for (const Exporter& exporter : exporters())
            QTest::newRow(exporter.id) << exporter.id;
    }

    void everyFormatIsWrittenWholeOrNotAtAll() {
        static const EvaluationPtr ethernet = evaluated(smallLetDesign());
        static const EvaluationPtr infiniBand =
            evaluated(withGpuNetwork(designOf("dgx-h100", 2), "blue/a", "8"));
        QFETCH(const QString, format);
        const Exporter& exporter = *must(findExporter(format));
        const Site site(infiniBand);
        ExportRequest request{.evaluation = infiniBand,
                              .verification = std::make_shared<const Verification>(site.check())};
        if (!filesInMemory(exporter, request))
            request = {ethernet};
        const QTemporaryDir folder;
        if (exporter.write != nullptr)
            restoreFolder(folder.path(), {{"out", "the good copy"}});
        else
            restoreFolder(folder.path(), {{"out/earlier", "the good copy"}, {"out/.railyard-export", {}}});
        // A workbook's temporary files are many times its own size.
        const bool isWorkbook = qstrcmp(exporter.suffix, "xlsx") == 0;
        checkAllOrNothing(
            folder.path(), [&] { return exportToFile(exporter, request, folder.filePath("out")); },
            isWorkbook                         ? 60
            : exporter.has(ExportTrait::Draws) ? 2
                                               : 8,
            isWorkbook ? 16 : 1);
    }

    void aDesignAndItsCopiesAreReplacedTogetherOrNotAtAll() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("pod.yaml");
        for (const auto& [old, next] : {std::pair(2, 200), std::pair(200, 2)}) {
            restoreFolder(folder.path(),
                          {{"pod.yaml", "# Mine\n" + designToYaml(designOf("dgx-h100", old), {}).toUtf8()},
                           {"pod.yaml.bak", "the good backup"}});
            const Design design = designOf("dgx-h100", next);
            checkAllOrNothing(
                folder.path(),
                [&]() -> Status {
                    const Result<SavedDesign> saved = saveKeepingOld(design, {path, versionOf(path)});
                    return saved ? Status(Done{}) : saved.error();
                },
                40);
        }
        restoreFolder(folder.path(), {{"pod.yaml", "a recovery copy"}});
        checkAllOrNothing(folder.path(), [&] { return saveDesign(designOf("dgx-h100", 8), path); });
        restoreFolder(folder.path(), {{"pod.connection", "old.fieldlog\n"}});
        checkAllOrNothing(folder.path(),
                          [&] { return setLogOfDesign(path, {folder.filePath("new.fieldlog")}); });
    }

    void theOutboxKeepsAWholeEntryOrSaysThatItCannot() {
        const QTemporaryDir folder;
        const Outbox outbox(folder.filePath("unsent"));
        LogAction action = newAction(ActionKind::Record, signedNow("tech-1"), "serials");
        for (int cable = 0; cable < 2000; ++cable)
            action.entries.push_back({QString::number(cable), Topic::Serial, {}, "MT2301"});
        checkAllOrNothing(folder.path(), [&] { return outbox.keep(action); }, 20);
    }

    void theLogsExportsAreWrittenWholeOrNotAtAll() {
        const QTemporaryDir site;
        const Design design = designOf("dgx-h100", 2);
        FieldLog log = logAt({site.filePath("pod.fieldlog")});
        issue(log, design, "A");
        const LogComparison standing = must(compareWithLog(*evaluated(design), must(log.state())));
        for (const char* format : {"as-built-csv", "schedule-csv", "design"}) {
            const QTemporaryDir folder;
            checkAllOrNothing(folder.path(), [&] {
                return exportFromLog(*findLogExporter(format), log, standing, {folder.filePath("out")});
            });
        }
    }

    void aGapIsNoticedAlsoWhenSpaceIsFreedAgain() {
        const QTemporaryDir folder;
        const QByteArray piece(100'000, 'x');
        const Status written = writeAtomically(folder.filePath("out"), [&](QIODevice& out) -> Status {
            {
                const FullDisk full(1000);
                out.write(piece);
            }
            out.write(piece);
            return Done{};
        });
        QVERIFY(!written);
        QVERIFY(everythingIn(folder.path()).isEmpty());
    }
};

RAILYARD_TEST(FullDiskTest);

} // namespace railyard::test

#include "FullDiskTest.moc"
