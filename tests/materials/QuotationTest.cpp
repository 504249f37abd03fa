#include "core/analysis/materials/Bill.h"
#include "core/analysis/materials/Prices.h"
#include "core/files/prices/PriceListReader.h"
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
        QTest::newRow("Part,Qty,Net unit price,Total")
            << QByteArray("A,8,1200,9600\nB,100,1,100\nTotal,108,1201,9700");
        QTest::newRow("Part,List price,Reseller price") << QByteArray("A,2000,1200");
        QTest::newRow("Part,Unit price,VAT,Weight") << QByteArray("A,1200,19%,14");
        QTest::newRow("Thousand Oaks, CA\nPart,Unit price") << QByteArray("A,1200");
        QTest::newRow("Артикул;Кол-во;Цена, руб.;Скидка;Цена со скидкой;Сумма")
            << QByteArray("A;8;2 000,00;40%;1 200,00 руб.;9 600,00");
        QTest::newRow("型番,数量,定価,単価,金額") << QByteArray(R"(A,8,"\2,000","\1,200","\9,600")");
        QTest::newRow("型号,数量,单价,金额") << QByteArray("A,8,1200元,9600元");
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
        QTest::newRow("Part,Price,Sconto") << QByteArray("A,2000,40%") << "going by “Sconto”";
        QTest::newRow("Part,List price,Prezzo") << QByteArray("A,2000,1200") << "going by “Prezzo”";
        QTest::newRow("Part,Qty,Net unit price,Total") << QByteArray("A,700,8500,59500") << "of a pack";
        QTest::newRow("Part,Net unit price,Price per") << QByteArray("A,8500,100") << "per “100”";
        QTest::newRow("Part,Qty,Rate,Total")
            << QByteArray("A,8,1200,9600\nSconto,,,-960") << "the whole quotation";
        QTest::newRow("Part,Qty,Rate,Amount")
            << QByteArray("A,8,1200,9600\n,,Less 10% discount,960") << "the whole quotation";
        QTest::newRow("Prices in thousands of EUR\nPart,Price") << QByteArray("A,1.2") << "in thousands";
        QTest::newRow("Part,Price (千円)") << QByteArray("A,1.2") << "in thousands";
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

    void whatAWorkbookHidesOrStrikesOutIsNoPrice() {
        const Desk desk;
        desk.run("/usr/bin/python3",
                 {"-c",
                  "import openpyxl\nbook = openpyxl.Workbook()\nnow, old = book.active, book.create_sheet()\n"
                  "for row in ['Part', 'Price'], ['A', 1], ['B', 2], ['C', 3]: now.append(row)\n"
                  "for row in ['Part', 'Price'], ['A', 9], ['D', 4]: old.append(row)\n"
                  "old.sheet_state = 'hidden'\nnow.row_dimensions[3].hidden = True\n"
                  "for cell in now[4]: cell.font = openpyxl.styles.Font(strike=True)\n"
                  "book.save('quote.xlsx')"});
        const PriceList list = must(loadPrices({desk.path("quote.xlsx")}));
        QCOMPARE(list.prices.size(), 1U);
        QCOMPARE(moneyText(list.prices.at({{"A"}, {}}).amount), "1.00");
    }

    // Whether the row prices a patch lead of 2 m.
    void aPackOrAnotherLengthIsNotThePriceOfAPiece_data() {
        QTest::addColumn<bool>("isPriced");
        for (const char* words :
             {"305 m drum", "Drum", "7mtr", "25' blue", "2,0 m VPE 10", "3 year support for CAT6",
              "CAT6 support, 3 years", "Service contract 36 months", "Cat6 U/UTP 305m", "1,000 ft pull box",
              "Kabeltrommel", "2 m, pack of 10", "2m 10-pack", "10er Pack 2 m", "Patch lead 3 m",
              "Патч-корд 5 м", "2m 10本入"})
            QTest::newRow(words) << false;
        for (const char* words :
             {"Patch lead", "Cat6 2m grey", "Patchkabel 2,0 m", "7ft", "200 cm", "1G up to 100 m, 250MHz",
              "2 m, pack of 1", "120 pcs in stock", "Patch cable, 3 year warranty",
              "Lead incl. 1 year support", "RJ45 8P8C 5 mm"})
            QTest::newRow(words) << true;
    }

    void aPackOrAnotherLengthIsNotThePriceOfAPiece() {
        QFETCH(const bool, isPriced);
        static const EvaluationPtr plan = evaluated(wholeDesignOf("dgx-h100", 4));
        const QByteArray rows = "Part;Description;Qty;Net unit price\nCAT6;" +
                                QByteArray(QTest::currentDataTag()) + ";4;150,00\n";
        const Bill bill = must(billOf(*plan, must(readPriceList(rows, "quote.csv"))));
        const auto lead = std::ranges::find_if(bill.lines, [](const BillLine& line) {
            return line.part == "CAT6" && line.length == Length{2000};
        });
        QVERIFY(lead != bill.lines.end());
        QCOMPARE(lead->unitPrice.has_value(), isPriced);
        QVERIFY(isPriced || (lead->priceNote.startsWith("Line 2") && bill.basis.contains("length: CAT6")));
    }

    void descriptionsTellRowsOfOnePartApart() {
        const PriceList list = must(readPriceList(
            "Mfg #,Description,Unit price\n"
            "CAT6,Patch cable 305 m drum,150\nCAT6,Patch cable 1m blue,1\nCAT6,Patch cable 7ft,2\n"
            "MFP7E10,MPO12 APC 10m,80\nQM9700,\"Switch, 2 pcs PSU\",20000\n"
            "QM9700,3 year support for QM9700,5200\nQM9700,QM9700 rail kit,300\n",
            "quote.csv"));
        std::set<QString> priced;
        for (const BillLine& line : must(billOf(*evaluated(wholeDesignOf("dgx-h100", 4)), list)).lines) {
            if (line.unitPrice)
                priced.insert(QString("%1 %2 %3")
                                  .arg(line.part)
                                  .arg(line.length.amount)
                                  .arg(moneyText(*line.unitPrice)));
        }
        QCOMPARE(QStringList(priced.begin(), priced.end()),
                 (QStringList{"CAT6 1000 1.00", "CAT6 2000 2.00", "MFP7E10-N010 10000 80.00",
                              "QM9700 0 20000.00"}));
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
