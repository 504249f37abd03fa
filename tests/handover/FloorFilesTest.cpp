#include "core/analysis/evaluate/Labels.h"
#include "core/analysis/evaluate/ScheduleTable.h"
#include "core/files/importers/Opening.h"
#include "core/files/storage/DesignFile.h"
#include "core/planning/cabling/Bundles.h"
#include "tests/support/Consumers.h"
#include "tests/support/Site.h"
#include "tests/support/Testing.h"

#include <QRegularExpression>
#include <QTest>

namespace railyard::test {

class FloorFilesTest : public QObject {
    Q_OBJECT

    static QString shownInBrowser(const Desk& desk, const QString& address) {
        const QByteArray page = desk.run(
            "chromium", {"--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
                         "--no-first-run", "--host-resolver-rules=MAP * ~NOTFOUND",
                         "--user-data-dir=" + desk.path("browser"), "--dump-dom",
                         QUrl::fromLocalFile(desk.path("finder.html")).toString() + address});
        return QString::fromUtf8(page).section("<main", 1).section("</main>", 0, 0);
    }

    static std::map<QString, int> quantities(const QByteArray& csv) {
        std::map<QString, int> counts;
        for (const CsvRow& row : parseCsv(csv)) {
            if (QStringList{"cable", "module", "trunk", "panel"}.contains(row["category"]))
                counts[row["part"] + ' ' + row["length_m"]] += row["quantity"].toInt();
        }
        return counts;
    }

private Q_SLOTS:
    void theWorkbookHasASheetForEachNetworkAndPortsStayText() {
        const Desk desk;
        Design design = wholeDesignOf("dgx-h100", 8);
        design.handover.revision = "C";
        const EvaluationPtr plan = evaluated(design);
        desk.write({plan}, "schedule-xlsx", "plan.xlsx");
        QStringList names;
        qsizetype links = 0;
        for (const auto& entry : desk.workbook("plan.xlsx")) {
            const QJsonObject sheet = entry.toObject();
            names += sheet["name"].toString();
            links += names.size() <= 4 ? sheet["rows"].toArray().size() - 1 : 0;
            QCOMPARE(sheet["frozen"].toString(), "B2");
            QVERIFY(sheet["filter"].toString().endsWith(QString::number(sheet["rows"].toArray().size())));
            QVERIFY(sheet["head"].toString().contains("Draft for revision C"));
        }
        QCOMPARE(names.join(' '), "Compute Storage In-band Out-of-band Materials Summary");
        QCOMPARE(links, plan->fabric.installedLinks().size());
        const QJsonObject compute = desk.workbook("plan.xlsx").first().toObject();
        const QJsonArray first = compute["rows"].toArray()[1].toArray();
        QVERIFY(compute["width"].toDouble() > static_cast<double>(first.first().toString().size()));
        QCOMPARE(first[scheduleColumnOf("b_port")], QJsonValue("1/1/1"));
        QCOMPARE(first[scheduleColumnOf("b_tool_port")], QJsonValue("1"));
        QCOMPARE(first[scheduleColumnOf("speed_gbps")], QJsonValue(400));
        QCOMPARE(contentsOf(desk.path("plan.xlsx")), exported(plan, "schedule-xlsx"));
    }

    void aScheduleInAnyLayoutReadsBackUnchanged() {
        const Desk desk;
        const QStringList own{"b_port",   "b_device", "length_m", "a_port", "a_device",
                              "cable_id", "a_module", "b_module", "fabric"};
        for (const ScheduleLayout& layout :
             {ScheduleLayout(), ScheduleLayout{{}, LengthUnit::Feet, RowKind::End},
              ScheduleLayout{own, LengthUnit::Feet}, ScheduleLayout{own, LengthUnit::Metres, RowKind::End}}) {
            Design design = wholeDesignOf("dgx-h100", 8);
            design.handover.schedule = layout;
            QVERIFY(must(parseDesign(designToYaml(design, {}), "saved.yaml")).handover == design.handover);
            const EvaluationPtr plan = evaluated(design);
            for (const QString suffix : {"csv", "xlsx"}) {
                desk.write({plan}, "schedule-" + suffix, "plan." + suffix);
                OpenedPlan opened = must(openPlan(desk.path("plan." + suffix)));
                QCOMPARE(opened.remarks.size(), 0);
                opened.design.handover.schedule = layout;
                QCOMPARE(exported(evaluated(opened.design), "schedule-csv"), exported(plan, "schedule-csv"));
            }
        }
    }

    void feetAndRowsForEachEndSayTheSame() {
        Design design = designOf("dgx-h100", 4);
        const CsvRow usual = parseCsv(exported(evaluated(design), "schedule-csv")).front();
        design.handover.schedule = {{}, LengthUnit::Feet, RowKind::End};
        const QList<CsvRow> rows = parseCsv(exported(evaluated(design), "schedule-csv"));
        QVERIFY(qAbs((rows[0]["length_ft"].toDouble() * 0.3048) - usual["length_m"].toDouble()) < 0.001);
        QCOMPARE(rows[1]["end"] + rows[1]["a_port"] + rows[1]["b_port"] + rows[1]["cable_qty"],
                 'B' + usual["b_port"] + usual["a_port"] + '0');
    }

    void aFilterLeavesTheCablesOfARackAnSuOrAPhase() {
        const Desk desk;
        const EvaluationPtr plan = evaluated(designOf("dgx-h100", 40, 64));
        const QList<CsvRow> all = parseCsv(exported(plan, "schedule-csv"));
        const auto rowsOf = [&](const QString& units, const QString& racks, const QString& phase) {
            desk.write({.evaluation = plan, .filter = must(parseFilter(units, racks, phase, {}))},
                       "schedule-csv", "part.csv");
            return parseCsv(contentsOf(desk.path("part.csv")));
        };
        QCOMPARE(rowsOf({}, all.front()["a_rack"].toLower(), {}).size(), 4 * 8);
        QCOMPARE(rowsOf("2", {}, {}).size(), std::ranges::count_if(all, [](const CsvRow& row) {
                     return row["a_su"] == "2" || row["b_su"] == "2";
                 }));
        QCOMPARE(rowsOf({}, {}, "2").size(), 24 * 8);
        QVERIFY(desk.tryExport({.evaluation = plan, .filter = {.racks = {{"Z99"}}}}, "labels-pdf", "none.pdf")
                    .error()
                    .message.contains("no rack “Z99”"));
        QVERIFY(!QFile::exists(desk.path("none.pdf")));
    }

    void everyCableHasTwoLabelsWithItsNearEndFirst() {
        const Desk desk;
        const EvaluationPtr plan = evaluated(wholeDesignOf("dgx-h100", 8));
        desk.write({plan}, "labels-pdf", "labels.pdf");
        const QString text = desk.pdfText("labels.pdf");
        const QList<CsvRow> schedule = parseCsv(exported(plan, "schedule-csv"));
        QCOMPARE(text.count('\f'), ceilDiv<qsizetype>(2 * schedule.size(), 24));
        QCOMPARE(text.count("Draft ("), text.count('\f'));
        for (const CsvRow& row : schedule) {
            const auto endOf = [&](const QString& end) {
                return (row[end + "rack"] +
                        (row[end + "u"].isEmpty() ? "" : " U" + row[end + "u"].rightJustified(2, '0'))) +
                       ' ' + row[end + "device"] + ' ' + row[end + "port"];
            };
            for (const auto& [near, far] : {std::pair("a_", "b_"), std::pair("b_", "a_")})
                QVERIFY2(text.contains(row["cable_id"] + '\n' + endOf(near) + "\n> " + endOf(far) + '\n'),
                         qPrintable(row["cable_id"]));
        }
        QStringList bundles;
        for (const CsvRow& label : parseCsv(exported(plan, "labels-csv")))
            bundles += bundles.endsWith(label["bundle"]) ? QStringList() : QStringList{label["bundle"]};
        QCOMPARE(bundles.removeDuplicates(), 0);
    }

    void aScannerReadsAReprintedLabelOnEveryStock() {
        const Desk desk;
        Design design = designOf("dgx-h100", 4);
        design.handover.labels.pattern = "tia-606";
        design.rooms.front().name = "DH1";
        for (const LabelStock& stock : labelStocks()) {
            QVERIFY(stock.first.x + (stock.pitch.x * (stock.columns - 1)) + stock.label.x + stock.first.x <=
                    stock.page.x + LabelLength{2});
            design.handover.labels.stock = stock.id;
            const EvaluationPtr plan = evaluated(design);
            const CsvRow row = parseCsv(exported(plan, "schedule-csv"))[5];
            desk.write({.evaluation = plan, .filter = {.cables = {row["cable_id"]}}}, "labels-pdf",
                       "again.pdf");
            desk.run("pdftoppm", {"-r", "300", "-singlefile", "-gray", "-H", "800", "again.pdf", "again"});
            QCOMPARE(desk.run("zbarimg", {"--quiet", "--raw", "--nodbus", "again.pgm"}).split('\n').front(),
                     row["cable_id"].toUtf8());
            QVERIFY(desk.pdfText("again.pdf")
                        .contains(QString("DH1.%1-03:%2/\nDH1.%3-%4:1.1.1")
                                      .arg(row["a_rack"], row["a_port"], row["b_rack"], row["b_u"])));
        }
    }

    void zplHoldsOneLabelForEachEndAndNoNameIsACommand() {
        Design design = designOf("dgx-h100", 1);
        design.handover.labels = {"roll-2x1", "^XZ~{device}"};
        const EvaluationPtr plan = evaluated(design);
        const QByteArray zpl = exported(plan, "labels-zpl");
        QCOMPARE(zpl.count("^XZ"), 2 * plan->fabric.installedLinks().size());
        QVERIFY(zpl.startsWith("^XA^CI28^PW406^LL203\n"));
        QVERIFY(zpl.contains("^FH^FD_5EXZ_7Edgx-001^FS"));
    }

    void thePickListAddsUpToTheBill() {
        Design patched = wholeDesignOf("dgx-h100", 40, 64);
        patched.compute().patching = {PatchScope::SwitchLinks, {{"PANEL-MPO"}}, {{"TRUNK-OM4-APC"}}};
        for (const Design& design :
             {patched, wholeDesignOf("dgx-b300-spectrum-x", 20), wholeDesignOf("gb200-nvl72", 36)}) {
            const EvaluationPtr plan = evaluated(design);
            QVERIFY(quantities(exported(plan, "pick-list-csv")) == quantities(exported(plan, "bom-csv")));
        }
    }

    void thePickListsOfThePhasesAddUpToTheWhole() {
        const EvaluationPtr plan = evaluated(wholeDesignOf("dgx-h100", 20, 63));
        const Desk desk;
        std::map<QString, int> sum;
        for (const int phase : {1, 2}) {
            desk.write({.evaluation = plan, .filter = {.phase = phase}}, "pick-list-csv", "pick.csv");
            for (const auto& [part, count] : quantities(contentsOf(desk.path("pick.csv"))))
                sum[part] += count;
        }
        QVERIFY(sum == quantities(exported(plan, "bom-phases-csv")));
    }

    void aTrunkHasLabelsAndARowOnItsPullSheet() {
        Design design = designOf("dgx-h100", 4);
        design.compute().patching = {PatchScope::All, {{"PANEL-MPO"}}, {{"TRUNK-OM4-APC"}}};
        const EvaluationPtr plan = evaluated(design);
        const Desk desk;
        desk.write({plan}, "pull-sheets-pdf", "pull.pdf");
        const QString text = desk.pdfText("pull.pdf");
        const QList<CsvRow> labels = parseCsv(exported(plan, "labels-csv"));
        QSet<QString> trunks;
        for (const CsvRow& row : parseCsv(exported(plan, "schedule-csv")))
            trunks += row["trunk"].section('.', 0, 0);
        trunks.remove("");
        QVERIFY(trunks.size() >= 4);
        for (const QString& trunk : std::as_const(trunks)) {
            QVERIFY2(text.count(QRegularExpression(trunk + "\\s")) == 1, qPrintable(trunk));
            QCOMPARE(std::ranges::count(labels, trunk, [](const CsvRow& row) { return row["cable_id"]; }), 2);
        }
    }

    void pullSheetsListEveryCableOnceWithTickBoxes() {
        const Desk desk;
        const EvaluationPtr plan = evaluated(wholeDesignOf("dgx-h100", 8));
        desk.write({plan}, "pull-sheets-pdf", "pull.pdf");
        const QString text = desk.pdfText("pull.pdf");
        for (const CsvRow& row : parseCsv(exported(plan, "schedule-csv")))
            QVERIFY2(text.count(QStringList{row["cable_id"], row["a_device"], row["a_port"], row["b_device"],
                                            row["b_port"], row["part"], row["length_m"], "m"}
                                    .join(' ')) == 1,
                     qPrintable(row["cable_id"]));
        QCOMPARE(text.count(QRegularExpression(R"( m (☐|with \d+) ☐ ☐)")),
                 plan->fabric.installedLinks().size());
        QCOMPARE(text.count("Draft ("), text.count('\f'));
        QVERIFY(text.contains(", continued"));
        for (const QString& page : text.split('\f', Qt::SkipEmptyParts))
            QVERIFY2(page.contains(QRegularExpression("^(Pick list|Rack |Bundle )",
                                                      QRegularExpression::MultilineOption)),
                     qPrintable(page));
    }

    void aBrowserFindsCablesAndRepairsOffline() {
        const Desk desk;
        const EvaluationPtr plan = evaluated(designOf("dgx-h100", 8));
        Site site(plan);
        site.cross("dgx-002 OSFP4P2", "dgx-002 OSFP3P2");
        desk.write({.evaluation = plan, .verification = std::make_shared<Verification>(site.check())},
                   "finder-html", "finder.html");
        const QString id = plan->fabric.cableId(linkAt(plan->fabric, "dgx-002", "OSFP4P2"));
        const QString cable = shownInBrowser(desk, '#' + id.toLower());
        QCOMPARE(cable.count("<article"), 1);
        QVERIFY(cable.contains(">dgx-002<") && cable.contains(">OSFP4P2<") && cable.contains(">leaf-01-0<") &&
                cable.contains(">1/1/2<") && cable.contains("Needs repair 1"));
        QCOMPARE(shownInBrowser(desk, '#' + plan->fabric.rackName(deviceNamed(plan->fabric, "dgx-001")))
                     .count("<article"),
                 32);
        QCOMPARE(shownInBrowser(desk, "#B01 U03 dgx-001 mlx5_10").count("<article"), 1);
        QCOMPARE(shownInBrowser(desk, "#dgx-001.hall2.example.com").count("<article"), 8);
        QVERIFY(shownInBrowser(desk, "#!dgx-002").contains("<li"));
        QVERIFY(!contentsOf(desk.path("finder.html")).contains("http:") &&
                !contentsOf(desk.path("finder.html")).contains("https:"));
    }

    void awkwardNamesStayText() {
        const Desk desk;
        const EvaluationPtr plan = evaluated(awkwardDesign());
        desk.write({plan}, "schedule-xlsx", "plan.xlsx");
        const QJsonObject sheet = desk.workbook("plan.xlsx").first().toObject();
        QCOMPARE(sheet["formulas"].toInt(), 0);
        for (int node = 0; node < 4; ++node)
            QCOMPARE(
                sheet["rows"].toArray()[1 + (8 * node)].toArray()[scheduleColumnOf("a_device")].toString(),
                awkwardNames()[node]);
        for (const char* format : {"labels-pdf", "pull-sheets-pdf", "report-pdf"}) {
            desk.write({plan}, format, "paper.pdf");
            const QString text = desk.pdfText("paper.pdf");
            for (const QString& name : awkwardNames())
                QVERIFY2(text.contains(name), qPrintable(name + format));
        }
        desk.write({plan}, "finder-html", "finder.html");
        const QString page = shownInBrowser(desk, {});
        QVERIFY(page.contains(">&lt;b&gt;<") && page.contains(">机柜一<") && !page.contains("<b>"));
        QVERIFY(desk.tryExport({plan}, "labels-zpl", "labels.zpl").error().message.contains("机柜一"));
        QVERIFY(!QFile::exists(desk.path("labels.zpl")));
    }
};

RAILYARD_TEST(FloorFilesTest);

} // namespace railyard::test

#include "FloorFilesTest.moc"
