#include "core/analysis/evaluate/Schedule.h"
#include "tests/support/Testing.h"

namespace railyard::test {

class ScheduleFilterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWordFindsTheRowsThatHoldItInTheExportedFile() {
        for (const char* templateId : {"dgx-h100", "hgx-spectrum-x"}) {
            const EvaluationPtr cluster = evaluated(wholeDesignOf(templateId, 9));
            QList<CsvRow> rows = parseCsv(exported(cluster, "schedule-csv"));
            QSet<QString> words;
            for (int i = 0; CsvRow & row : rows) {
                row.remove("unverified");
                for (const QString& cell : i++ % 41 == 0 ? row.values() : QStringList())
                    words += cell.section(' ', 0, 0).section(':', 0, 0).right(5).toUpper();
            }
            QVERIFY(words.size() > 40);
            for (const QString& word : words) {
                QStringList expected;
                for (const CsvRow& row : rows) {
                    if (row.values().join('\n').contains(word, Qt::CaseInsensitive))
                        expected += row["cable_id"];
                }
                QStringList found;
                for (const LinkIndex link : must(querySchedule(*cluster, {word})))
                    found += cluster->fabric.cableId(link);
                QVERIFY2(found == expected, qPrintable(word));
            }
        }
    }
};

RAILYARD_TEST(ScheduleFilterTest);

} // namespace railyard::test

#include "ScheduleFilterTest.moc"
