#include "core/files/storage/DesignFile.h"

#include "core/files/storage/BuiltIn.h"
#include "core/model/catalog/Figures.h"
#include "tests/support/RandomDesigns.h"

#include <QCryptographicHash>
#include <QStringEncoder>

namespace railyard::test {
namespace {

QString fixture() {
    return QString::fromUtf8(contentsOf(SOURCE_DIR "/tests/fixtures/two-racks.yaml"));
}

QString awkwardText() {
    static const QStringList pieces{"a",    " b",  "null", "~", ": ", ":", " #", "\"", "'",
                                    "[",    "}",   ",",    "?", "- ", "*", "&",  "\\", "%1",
                                    "机柜", "010", "<b>",  "=", "!",  "|", "@",  "😀"};
    QString text;
    for (int count = pick(1, 4); count > 0; --count)
        text += pieces[pick(0, sizeOf(pieces) - 1)];
    return text.trimmed();
}

} // namespace

class DesignFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void saveThenLoadIsEqual() {
        QVERIFY(forAll(200, [] {
            Design design = randomDesign().make();
            design.name = awkwardText();
            design.racks.front().centre.y += millimetres(pick(-900, 900));
            design.deviceOverrides.push_back({{.role = Role::Spine, .ordinal = pick(1, 9)},
                                              awkwardText(),
                                              Place{design.racks.back().id, pick(1, 40)}});
            design.linkOverrides.push_back({.link = must(parsePortKey("su1/leaf0:1/1/1")),
                                            .isRemoved = pick(0, 1) == 1,
                                            .to = parsePortKey("spine1:7"),
                                            .length = metres(pick(1, 50))});
            design.waivers.push_back(
                {{"rack.power"}, {awkwardText()}, pick(0, 5), pick(0, 5000), awkwardText()});
            const QString text = designToYaml(design, {});
            const Result<Design> loaded = parseDesign(text, "test.yaml");
            require(loaded && *loaded == design, loaded ? text : loaded.error().text() + '\n' + text);
        }));
    }

    // The digests pin the second promise: a stored design gives the same cables in every release.
    void storedDesignsGiveTheSameCables_data() {
        QTest::addColumn<QByteArray>("digest");
        QTest::newRow("format-1/three-tiers") << QByteArray("8e380c09d0961c34");
        QTest::newRow("format-1/everything") << QByteArray("aca1318843fbf0b0");
        QTest::newRow("format-1/four-networks") << QByteArray("03dd452ec3008d8c");
        QTest::newRow("format-1/dual-homed") << QByteArray("54b2881571bec73b");
        QTest::newRow("format-1/with-catalog/laid-out") << QByteArray("3d0cab90522106a0");
        QTest::newRow("format-2/edited") << QByteArray("4bd6cfbb4602a08b");
        QTest::newRow("format-2/imported") << QByteArray("12660f106cbeb17c");
        QTest::newRow("format-2/third-tier") << QByteArray("d3dc6ba715de58c9");
    }

    void storedDesignsGiveTheSameCables() {
        QFETCH(const QByteArray, digest);
        Design design =
            must(loadDesign(QString(SOURCE_DIR "/tests/fixtures/%1.yaml").arg(QTest::currentDataTag())));
        design.handover.schedule = {}; // Every column, whichever the file chose.
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (const CsvRow& row : parseCsv(exported(evaluated(design), "schedule-csv"))) {
            for (const char* column : {"cable_id", "a_device", "a_port", "a_rack", "a_u", "b_device",
                                       "b_port", "b_rack", "b_u", "length_m", "part", "a_module", "b_module"})
                hash.addData(row[column].toUtf8() + '|');
        }
        QCOMPARE(hash.result().toHex().left(16), digest);
    }

    void aFileAsPeopleSaveItReadsTheSame() {
        const QTemporaryDir folder;
        const Design clean = must(parseDesign(fixture(), "clean.yaml"));
        const auto encoded = [](const QString& text, QStringConverter::Encoding encoding,
                                QStringConverter::Flags flags) -> QByteArray {
            return QStringEncoder(encoding, flags)(text);
        };
        const QList<QByteArray> variants{
            fixture().replace("\n", "\r\n").toUtf8(),
            fixture().replace("\n", "\r").toUtf8(),
            "\xEF\xBB\xBF" + fixture().toUtf8(),
            encoded(fixture(), QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom),
            encoded(fixture(), QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom),
            ("\n\n---\n" + fixture().replace("\n", "  \n\n") + "...\n").toUtf8(),
            fixture()
                .replace("protocol: infiniband", "Protocol: InfiniBand")
                .replace("QM9700", "qm9700")
                .replace("racks: R1", "racks: r1")
                .toUtf8(),
            fixture().replace("power_kw: 20", "power_kw: \"020.0\"").toUtf8()};
        for (const QByteArray& bytes : variants) {
            writeFile(folder.filePath("variant.yaml"), bytes);
            QVERIFY(must(loadDesign(folder.filePath("variant.yaml"))) == clean);
        }
    }

    void badInputNamesItsLineAndARemedy_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("says");
        const auto changed = [](const QString& from, const QString& to) {
            return fixture().replace(from, to);
        };
        QTest::newRow("broken") << changed("leaf-only", "leaf-only: x") << 5 << "not valid YAML";
        QTest::newRow("leading comma") << ",format: 1" << 1 << "not valid YAML";
        QTest::newRow("empty") << "# nothing\n" << 1 << "empty";
        QTest::newRow("not ours") << "a,b\n1,2\n" << 1 << "not a Railyard file";
        QTest::newRow("unknown key") << changed("topology", "topolgy") << 5 << "Did you mean “topology”?";
        QTest::newRow("repeated key") << fixture() + "Room: {}\n" << 17 << "also on line 10";
        QTest::newRow("missing key") << changed("size: 1, ", "") << 9 << "“size” is missing";
        QTest::newRow("unknown part") << changed("QM9700", "QM970O") << 6 << "Did you mean QM9700?";
        QTest::newRow("wrong protocol") << changed("QM9700", "SN5600") << 6 << "no InfiniBand ports";
        QTest::newRow("unknown rack") << changed("leaf_racks: R2", "leaf_racks: R7") << 9 << "no rack R7";
        QTest::newRow("a rack in the next town") << changed("at: [5, 4]", "at: [60000, 4]") << 13 << "50 km";
        QTest::newRow("endless range") << changed("name: R2", "name: R2..R1") << 13 << "A01..A08";
        QTest::newRow("decimal comma") << changed("height_m: 2.5", "height_m: 2,5") << 15 << "decimal point";
        QTest::newRow("newer format")
            << changed("format: 1", "novelty: 1\nformat: 3") << 3 << "newer Railyard";
        QTest::newRow("newer rules") << fixture() + "wiring_rules: 2\n" << 17 << "newer Railyard";
        QTest::newRow("two documents") << fixture() + "---\nformat: 1\n" << 18 << "second YAML document";
        QTest::newRow("control character") << fixture() + "name: \"a\\nb\"\n" << 17 << "control character";
        QTest::newRow("deep brackets") << "a: " + QString(500'000, '[') << 1 << "nested";
        QTest::newRow("deep dashes") << QString("- ").repeated(5000) << 1 << "nested";
        QTest::newRow("own alias") << "a: &a [*a]" << 1 << "its own anchor";
        QString bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
        for (int i = 1; i < 20; ++i)
            bomb +=
                QString("a%1: &a%1 [%2]\n").arg(i).arg(QString("*a%1, ").arg(i - 1).repeated(10).chopped(2));
        QTest::newRow("alias bomb") << bomb << 7 << "Aliases expand";
        QTest::newRow("too many GPUs")
            << QString::fromUtf8(contentsOf(":/examples/two-phase-spectrum-x.yaml"))
                   .replace("planned_nodes: 512", "planned_nodes: 900000000")
            << 19 << "524,288";
    }

    void badInputNamesItsLineAndARemedy() {
        QFETCH(const QString, text);
        QFETCH(const int, line);
        QFETCH(const QString, says);
        const Result<Design> design = parseDesign(text, "bad.yaml");
        QVERIFY(!design);
        QVERIFY2(design.error().text().startsWith(QString("bad.yaml:%1:").arg(line)) &&
                     design.error().text().contains(says),
                 qPrintable(design.error().text()));
    }

    void aUsersCatalogueIsFoundAgainAfterSavingElsewhere() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("elsewhere"));
        writeFile(folder.filePath("ours.yaml"),
                  "format: 1\nracks: [{id: TALL, height_u: 60, width_m: 0.8, depth_m: 1.2}]\n");
        writeFile(folder.filePath("design.yaml"),
                  (fixture().replace("RACK-48U", "tall") + "catalogs: [ours.yaml]\n").toUtf8());
        must(saveDesign(must(loadDesign(folder.filePath("design.yaml"))),
                        folder.filePath("elsewhere/design.yaml")));
        const Design moved = must(loadDesign(folder.filePath("elsewhere/design.yaml")));
        QCOMPARE(moved.typeOf(RackIndex{0}).heightU, 60);
        QVERIFY(moved.typeOf(RackIndex{0}).isUnverified("height_u"));
    }

    void everyBuiltInFigureNamesItsSource() {
        int figures = 0;
        for (const PartCategory& category : listParts(*builtInCatalog())) {
            for (const PartListing& listing : category.parts) {
                for (const Source& source : listing.part->sources) {
                    QVERIFY2(!source.from.isEmpty(),
                             qPrintable(listing.part->id.text + ": " + source.figures.join(' ')));
                    figures += sizeOf(source.figures);
                }
            }
        }
        QVERIFY(figures > 0);
    }
};

RAILYARD_TEST(DesignFileTest);

} // namespace railyard::test

#include "DesignFileTest.moc"
