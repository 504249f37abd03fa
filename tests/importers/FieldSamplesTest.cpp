#include "core/files/plans/Plans.h"
#include "tests/support/Captured.h"
#include "tests/support/StoredList.h"
#include "tests/support/Testing.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <set>

namespace railyard::test {

// Real captures and plans, read where they lie beside the checkout.
class FieldSamplesTest : public QObject {
    Q_OBJECT

    static void addSamples(const QString& kinds) {
        QTest::addColumn<CsvRow>("sample");
        for (const CsvRow& row : fieldManifest()) {
            if (row["kind"].contains(QRegularExpression(kinds)))
                QTest::newRow(qPrintable(row["file"])) << row;
        }
    }
    static void addCaptures() { addSamples("^(ibnetdiscover|iblinkinfo|ibdiagnet|lldp)"); }
    static QString pathOf(const QString& file) { return sharedFile("field/" + file); }

    // By GUID, since names are not unique.
    static std::set<QString> wiringOf(const Capture& capture) {
        std::set<QString> wiring;
        for (const SeenLink& link : capture.links) {
            QStringList parts{display(link.speed)};
            for (const SeenPort& port : {link.a, link.b})
                parts += toText(capture.nodes[port.node].guid) + capture.nodes[port.node].description +
                         QString::number(port.number);
            parts.sort();
            wiring.insert(parts.join(' '));
        }
        return wiring;
    }

private Q_SLOTS:
    void initTestCase() {
        if (fieldManifest().isEmpty())
            QSKIP("The field samples are not beside the checkout.");
    }

    void everyCaptureGivesTheCountsOfItsManifest_data() { addCaptures(); }
    void everyCaptureGivesTheCountsOfItsManifest() {
        QFETCH(const CsvRow, sample);
        const Capture capture = capturedFiles({pathOf(sample["file"])});
        QVERIFY(isCapture(previewText(contentsOf(pathOf(sample["file"])))));
        QCOMPARE(capture.sources.front().unreadCount, 0);
        QVERIFY(capture.sources.front().state == CaptureState::Whole ||
                sample["kind"] == "ibnetdiscover-ports");
        if (!sample["links"].isEmpty())
            QCOMPARE(sizeOf(capture.links), sample["links"].toInt());
        if (sample["switches"].isEmpty())
            return;
        QCOMPARE(countOfKind(capture, SeenKind::Switch), sample["switches"].toInt());
        QCOMPARE(countOfKind(capture, SeenKind::Adapter), sample["hosts"].toInt());
    }

    void everyPlanGivesTheLinksOfItsManifest_data() { addSamples("^(cable-map|ibdm-topo|topology-dot)"); }
    void everyPlanGivesTheLinksOfItsManifest() {
        QFETCH(const CsvRow, sample);
        const QByteArray bytes = contentsOf(pathOf(sample["file"]));
        const ImportedPlan plan = must(readPlan(bytes, sample["file"]));
        QCOMPARE(sizeOf(plan.list.links), sample["links"].toInt());
        QVERIFY(plan.remarks.empty());
        QVERIFY(!isCapture(previewText(bytes)));
        QVERIFY(withoutNetworkIds(must(readPlan(writeCableList(plan.list), "list.csv")).list) ==
                withoutNetworkIds(plan.list));
    }

    void theFourFormatsOfOneRunGiveOneFabric() {
        const QStringList paths{
            pathOf("ibnetdiscover/ndr-0331.ibnetdiscover"), pathOf("ibdiagnet-net_dump/ndr-0331.net_dump"),
            pathOf("ibdiagnet-lst/ndr-0331.lst"), pathOf("ibdiagnet-db_csv/ndr-0331.db_csv")};
        const Capture merged = capturedFiles(paths);
        QCOMPARE(sizeOf(merged.links), 264);
        QCOMPARE(countOfKind(merged, SeenKind::Adapter), 256);
        QVERIFY(!merged.readings.empty());
        for (const QString& path : paths)
            QVERIFY2(wiringOf(capturedFiles({path})) == wiringOf(merged), qPrintable(path));
    }

    void theTimeThatACaptureStatesDecidesWhichNamesStand() {
        const QString newer = pathOf("ibdiagnet-lst/ndr-0331.lst");
        QVERIFY(wiringOf(capturedFiles({newer, pathOf("ibnetdiscover/ndr-0315.ibnetdiscover")})) ==
                wiringOf(capturedFiles({newer})));
    }

    void iblinkinfoTellsAdaptersWithOneNameApart() {
        QVERIFY(wiringOf(capturedFiles({pathOf("iblinkinfo/ndr-bluefield3.txt")})) ==
                wiringOf(capturedFiles({pathOf("ibnetdiscover/ndr-bluefield3.txt")})));
    }

    void aFolderOfLldpListsCountsEachCableOnce() {
        // Of 38 entries, two lead to a device without a list.
        QCOMPARE(sizeOf(capturedFiles({pathOf("lldp/cumulus-json0")}).links), 2 + 36 / 2);
    }

    void howACaptureWasSavedChangesNothing_data() { addCaptures(); }
    void howACaptureWasSavedChangesNothing() {
        QFETCH(const CsvRow, sample);
        const QByteArray text = contentsOf(pathOf(sample["file"])).replace("\r", "");
        if (text.size() > 200'000)
            return;
        const auto changed = [&](const char* from, const char* to) {
            return QByteArray(text).replace(from, to);
        };
        const QByteArrayList forms{
            "\xef\xbb\xbf" + text,
            changed("\n", "\r\n"),
            changed("\t", ""),
            "    " + changed("\n", "\n    "),
            "\x1b[1;32m" + changed("\n", "\x1b[0m\n\x1b[K"),
            "=~=~=~=~=~= PuTTY log 2026.01.02 03:04:05 =~=~=~=~=~=\n" + text,
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(text))};
        const QStringList expected = cablesOf(captured({text}));
        for (const QByteArray& form : forms) {
            const Capture capture = captured({form});
            QCOMPARE(cablesOf(capture), expected);
            QCOMPARE(capture.sources.front().unreadCount, 0);
        }
    }

    void aFileCutOrGarbledAnywhereIsReadOrRefused_data() { addSamples("^(ib|lldp|cable|topo|node)"); }
    void aFileCutOrGarbledAnywhereIsReadOrRefused() {
        QFETCH(const CsvRow, sample);
        const QByteArray text = contentsOf(pathOf(sample["file"])).left(20'000);
        for (qsizetype cut = 1; cut < text.size(); cut += text.size() / 12 + 1) {
            for (const QByteArray& bytes :
                 {text.left(cut), text.mid(cut), text.left(cut) + text.mid(cut + 7)}) {
                const Result<Capture> capture = readCaptures({{"cut", bytes}, {"again", bytes}});
                QVERIFY(capture || capture.error().where.file == "cut");
                const Result<ImportedPlan> plan = readPlan(bytes, "cut");
                QVERIFY(plan || plan.error().where.file == "cut");
            }
        }
    }
};

RAILYARD_TEST(FieldSamplesTest);

} // namespace railyard::test

#include "FieldSamplesTest.moc"
