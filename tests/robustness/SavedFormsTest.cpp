#include "core/analysis/materials/Bill.h"
#include "core/files/importers/RackList.h"
#include "core/files/plans/Plans.h"
#include "core/files/prices/PriceListReader.h"
#include "tests/support/Archive.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// Files as spreadsheets and people save them.
class SavedFormsTest : public QObject {
    Q_OBJECT

    static Result<RackList> racksIn(const QByteArray& bytes, const Encoding& encoding = {}) {
        const QTemporaryDir folder;
        writeFile(folder.filePath("racks.csv"), bytes);
        return loadRackList(folder.filePath("racks.csv"), {}, LengthUnit::Metres, encoding);
    }

    static qint64 centsOf(const PriceList& list, const QString& part) {
        const Price* price = list.find(part, {});
        return price == nullptr ? -1 : price->amount.amount / 10;
    }

private Q_SLOTS:
    void aRackListInAWesternCodePageIsReadWhenThatIsNamed() {
        const std::vector<ListedRack> racks = must(racksIn("Halle S\xfc"
                                                           "d\r\nName;X;Y\r\nK\xf6ln\x96"
                                                           "1;1,5;2\r\n",
                                                           {"windows-1252"}))
                                                  .racks;
        QCOMPARE(racks.at(0).id.text, "Köln–1");
        QCOMPARE(racks.at(0).centre.x, millimetres(1500));
    }

    void aWorkbookOfAKindThatIsNotReadIsNamed() {
        QVERIFY(racksIn("\xd0\xcf\x11\xe0").error().message.contains("old Excel"));
        QVERIFY(readPriceList("\xd0\xcf\x11\xe0", "prices.xls").error().message.contains("old Excel"));
    }

    void aPriceListIsReadFromEverySheetOfAWorkbook() {
        const PriceList list = must(readPriceList(
            workbook(
                {{"Cover", "Quotation 7"},
                 {"Switches",
                  "Hall 2\n\nPart number,Unit price (EUR),Date\n qm9700 ,=21399.5,@45659\nTotal,=21399.5"},
                 {"Optics", "SKU,Price\nMMA4Z00-NS,1 250.00 €\nMMS4X00-NS,=1.399\nMMS4A20,TBD"}}),
            "prices.xlsx"));
        QCOMPARE(centsOf(list, "QM9700"), 2'139'950);
        QCOMPARE(centsOf(list, "MMA4Z00-NS"), 125'000);
        QCOMPARE(centsOf(list, "MMS4X00-NS"), 139);
        QCOMPARE(sizeOf(list.prices), 3);
        QCOMPARE(list.currency, "EUR");
        QCOMPARE(list.find("QM9700", {})->date, "2025-01-02");
    }

    void sheetsThatDisagreeAreRefused() {
        const auto refusalWith = [](const QByteArray& second) {
            return readPriceList(workbook({{"2024", "part,price\nQM9700,€5"}, {"2025", second}}), "p.xlsx")
                .error()
                .text();
        };
        QVERIFY(refusalWith("part,price\nQM9700,=6")
                    .startsWith("p.xlsx:2:1: Sheet “2025”: QM9700 has another price"));
        QVERIFY(refusalWith("part,price\nSN5600,£6").contains("one currency"));
    }

    void aDoubtfulPriceInAWorkbookIsRefused() {
        for (const char* rows :
             {"QM9700,1;399", "QM9700,1.399\nSN5600,2.100;50", "QM9700,=#REF!\nSN5600,=5"}) {
            const Result<PriceList> list =
                readPriceList(workbook({{"Prices", QByteArray("part,price\n") + rows}}), "p.xlsx");
            QVERIFY2(!list && list.error().text().startsWith("p.xlsx:2:2: "), rows);
        }
    }

    void aFailedFormulaIsNoDevice() {
        const QByteArray rows = "Host,Port,Switch,Port\n=#REF!,1,leaf,1\na,1,=#N/A,2\nb,1,leaf,3";
        for (const QByteArray& bytes : {QByteArray(rows).replace('=', ""), workbook({{"Cables", rows}})}) {
            const ImportedPlan plan = must(readPlan(bytes, "plan"));
            QCOMPARE(sizeOf(plan.list.links), 1);
            QCOMPARE(sizeOf(plan.remarks), 2);
        }
    }

    void aLengthThatMayHaveAThousandsPointIsReported() {
        const ImportedPlan plan =
            must(readPlan("From;To;Length (mm)\na:1;b:1;1.500\na:2;b:2;1500\n", "plan"));
        QCOMPARE(plan.list.links.at(0).facts, QStringList{""});
        QCOMPARE(plan.list.links.at(1).facts, QStringList{"1.5"});
        QVERIFY(plan.remarks.at(0).text().startsWith("plan:2:3: "));
    }

    void aBareDecimalCommaOrAFileCutShortIsReported() {
        const QByteArray start = "From,Port,To,Port,Length (m)\na,1,leaf,1/1,3\n";
        for (const char* row : {"b,1,leaf,1/2,2,5\n", "b,1,leaf,1/1"}) {
            const ImportedPlan plan = must(readPlan(start + row, "plan"));
            QCOMPARE(sizeOf(plan.list.links), 1);
            QVERIFY(plan.remarks.at(0).text().startsWith("plan:3:"));
        }
        for (const char* row : {"b,1,leaf,1/2,2,spare\n", "b,1,leaf,1/2\n", "b,1,leaf,1/2,2"})
            QCOMPARE(sizeOf(must(readPlan(start + row, "plan")).list.links), 2);
        QVERIFY(readPriceList("part,price,currency\nMMS4A20,84.90,EUR\nQM9700,213", "p.csv")
                    .error()
                    .message.contains("ends in the middle"));
    }

    void pricesInThousandsAreRefused() {
        for (const QByteArray unit : {"kEUR", "k€", "$k", "TEUR", "USD thousands", "'000"})
            QVERIFY2(readPriceList("Part,Price (" + unit + ")\nQM9700,21.4\n", "p.csv")
                         .error()
                         .message.contains("in full"),
                     unit);
        QCOMPARE(centsOf(must(readPriceList("Part,Price (EUR)\nQM9700,21.4\n", "p.csv")), "QM9700"), 2140);
    }

    void colourCodesAreNoPartOfAName() {
        QCOMPARE(must(readPlan("From,To\n\x1b[32mgpu1\x1b[0m:1,leaf:2\n", "plan")).list.links.at(0).a.device,
                 "gpu1");
    }

    void aMistypedPartIsNamedWithTheBill() {
        const EvaluationPtr cluster = evaluated(designOf("dgx-h100", 2));
        const auto basisWith = [&](const QByteArray& rows) {
            return must(billOf(*cluster, must(readPriceList("part,model,price\n" + rows, "prices.csv"))))
                .basis;
        };
        QVERIFY(basisWith("Freight,,90\nQM97OO,,20000\n")
                    .endsWith("“QM97OO” in line 3 (did you mean QM9700?), “Freight” in line 2"));
        QVERIFY(!basisWith("920-9B210,QM9700,20000\nSN5600,,5\nMFP7E10-N010,,80\n").contains("catalogue"));
        QVERIFY(
            !must(billOf(*cluster, must(loadPrices({.usesExamples = true})))).basis.contains("catalogue"));
    }
};

RAILYARD_TEST(SavedFormsTest);

} // namespace railyard::test

#include "SavedFormsTest.moc"
