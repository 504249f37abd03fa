#pragma once

#include "core/base/Result.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QString>
#include <QStringList>

namespace railyard {

// The translation context of all of core.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

QString grouped(qint64 number); // 1,016
QString cableCount(int count);
QString linkCount(int count);
QString nodeCount(int count);
QString gpuCount(int count);
QString hostPortCount(int count);
QString faultCount(int count);
QString lineCount(int count);
QString leafCount(int count);
QString spineCount(int count);
QString coreCount(int count);
QString switchCount(int count);
QString rackCount(int count);
QString unitCount(int count);
QString portCount(int count);
QString subnetCount(int count);
QString caseCount(qint64 count);

QString timeText(const QDateTime& time); // For people, in the local zone.

// "a, b, c and 4 more"
QString shortList(const QStringList& items, int most = 3);

// The candidate with the fewest edits from `word`, ignoring case; empty when there are none.
QString nearest(const QString& word, const QStringList& candidates);

// Refuses what no label, table cell or XML file can hold: control characters and very long text.
Status checkPlainText(const QString& text);
Status checkProse(const QString& text); // May be long, and have line ends.

// Quotes as RFC 4180 does. A spreadsheet would run a cell that starts like a formula, so that gets an
// apostrophe.
void appendCell(QString& line, const QString& cell);

void appendCsvRow(QString& text, const QStringList& cells);

// Compares runs of digits by value: "1/9/1" sorts before "1/10/1".
bool naturalLess(QStringView left, QStringView right);
QString naturalKey(QStringView text); // Sorts plainly as its text does naturally.

// What the names of like devices have in common.
QString withoutDigits(QString name);

} // namespace railyard
