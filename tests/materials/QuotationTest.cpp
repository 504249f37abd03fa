#include "core/materials/Prices.h"
#include "tests/support/Consumers.h"
#include "tests/support/Testing.h"

namespace railyard::test {

class QuotationTest : public QObject {
    Q_OBJECT

    // By openpyxl, with one price in each of these number formats.
    static Result<PriceList> workbookWithFormats(const QStringList& formats) {
        const Desk desk;
        desk.run("/usr/bin/python3",
                 QStringList{"-c", "import sys, openpyxl\nbook = "
                                   "openpyxl.Workbook()\nbook.active.append(['Part', 'Unit price'])\n"
                                   "for row, code in enumerate(sys.argv[1:], 2):\n"
                                   "    book.active.append([f'P{row}', 1200.5])\n    book.active.cell(row, "
                                   "2).number_format = code\n"
                                   "book.save('quote.xlsx')"} +
                     formats,
                 {"LC_ALL=C.UTF-8"});
        return loadPrices({desk.path("quote.xlsx")});
    }

private Q_SLOTS:
    // In each, eight pieces are bought at 1,200.
    void thePriceOfOnePieceIsTaken_data() {
        QTest::addColumn<QByteArray>("row");
        QTest::newRow("Item,Qty,Rate,Price") << QByteArray("A,8,1200.00,9600.00");
        QTest::newRow("Item,Qty,Price,Amount") << QByteArray("A,8,1200,9600");
        QTest::newRow("Part,List price,Net") << QByteArray("A,2000,1200");
        QTest::newRow("Part,Qty,List,Net") << QByteArray("A,8,2000,1200");
        QTest::newRow("Part,Qty,Unit price,Net price") << QByteArray("A,8,1200,9600");
        QTest::newRow("Part,Price (list),Price (net)") << QByteArray("A,2000,1200");
        QTest::newRow("Part,Qty,Unit List Price,Unit Net Price,Extended Net Price")
            << QByteArray("A,8,2000,1200,9600");
        QTest::newRow("Part,Qty,List,Disc %,Net,Total") << QByteArray("A,8,2000,40,1200,9600");
        QTest::newRow("Part,Qty,Unit price,Total") << QByteArray("A,8,1200,11424"); // With tax.
        QTest::newRow("Part,Qty,Price") << QByteArray("A,1,1200");
        QTest::newRow("Artikel;Menge;Einzelpreis;Gesamtpreis") << QByteArray("A;8;1.200,00;9.600,00");
    }

    void thePriceOfOnePieceIsTaken() {
        QFETCH(const QByteArray, row);
        const PriceList list =
            must(readPriceList(QTest::currentDataTag() + ('\n' + row) + '\n', "quote.csv"));
        QCOMPARE(moneyText(list.prices.at({{"A"}, {}}).amount), "1200.00");
    }

    void whatIsInDoubtIsNamed_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("said");
        QTest::newRow("Part,Qty,Price") << QByteArray("A,8,9600") << "one piece or the total";
        QTest::newRow("Part,Qty,Tarif,Price")
            << QByteArray("A,8,1200,9600") << "“Tarif” the price of one piece";
        QTest::newRow("Part,Qty,List price,Net") << QByteArray("A,8,2000,9600") << "“Net” may be the total";
        QTest::newRow("Part,Qty,Unit price,Total") << QByteArray("A,8,2000,9600") << "before a discount";
        QTest::newRow("Part,Unit price,Discount") << QByteArray("A,2000,40%") << "before a discount";
        QTest::newRow("Part,Qty,List,Discount,Net") << QByteArray("A,2,2000,60%,1600") << "before a discount";
        QTest::newRow("Part,Qty,Unit price,Amount")
            << QByteArray("A,8,1200,9600\nProject discount 8%,,,-768") << "the whole quotation";
        QTest::newRow("Part,Qty,Total") << QByteArray("A,8,9600") << "No row names";
        QTest::newRow("Part,Price,Ccy") << QByteArray("A,1,USD\nB,2,EUR") << "one currency";
        QTest::newRow("Part,Price") << QByteArray("A,$1\nB,2 AED") << "one currency";
        QTest::newRow("Part,Cost") << QByteArray("Prices in USD\nA,1\nPrices in EUR\nB,2") << "one currency";
    }

    void whatIsInDoubtIsNamed() {
        QFETCH(const QByteArray, rows);
        QFETCH(const QString, said);
        const Result<PriceList> list =
            readPriceList(QTest::currentDataTag() + ('\n' + rows) + '\n', "quote.csv");
        QVERIFY(!list);
        QVERIFY2(list.error().message.contains(said), qPrintable(list.error().text()));
    }

    void aWorkbooksNumberFormatsNameItsCurrency() {
        QCOMPARE(
            must(workbookWithFormats({"#,##0.00\\ [$€-407]", "\"€\"#,##0", "0.00", "[$-409]0"})).currency,
            "EUR");
        QCOMPARE(must(workbookWithFormats({"[$$-409]#,##0.00", "\"$\"#,##0.00"})).currency, "USD");
        for (const char* other : {"#,##0.00\\ [$€-407]", "[$$-1009]0.00", "0.00\\ \"kr\"", "[$CHF] 0"})
            QVERIFY2(
                workbookWithFormats({"[$$-409]#,##0.00", other}).error().message.contains("one currency"),
                other);
    }
};

RAILYARD_TEST(QuotationTest);

} // namespace railyard::test

#include "QuotationTest.moc"
