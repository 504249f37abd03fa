#include "tests/support/StoredList.h"

#include "core/files/plans/Plans.h"

#include <QRegularExpression>

namespace railyard::test {
namespace {

// As appendCell(), but any text comes back: line ends, and apostrophes before a formula's sign.
void appendExactCell(QString& line, QString cell) {
    static const QRegularExpression formula("^'*[-=+@]");
    if (!cell.isEmpty() && !cell.front().isLetterOrNumber() && cell.contains(formula))
        cell.prepend('\'');
    const bool needsQuotes =
        std::ranges::any_of(cell, [](QChar letter) { return QStringView(u",;\"\n\t").contains(letter); });
    line += needsQuotes ? '"' + cell.replace('"', "\"\"") + '"' : cell;
    line += ',';
}

// The typed columns of a cable list, each with its cell for `link`.
std::vector<std::pair<ColumnMeaning, QString>> listedCells(const ListedLink& link) {
    using Meaning = ColumnMeaning;
    const auto orBlank = [](qint64 value) { return value == 0 ? QString() : QString::number(value); };
    std::vector<std::pair<Meaning, QString>> cells{
        {Meaning::CableId, link.cableId},
        {Meaning::Fabric, link.fabric ? keyword(*link.fabric) : QString()},
        {Meaning::Protocol, link.protocol ? keyword(*link.protocol) : QString()},
        {Meaning::Plane, link.plane ? QString::number(*link.plane) : QString()},
        {Meaning::Rail, link.rail ? QString::number(*link.rail) : QString()},
        {Meaning::Speed, orBlank(link.speed.amount)}};
    for (const int side : {0, 1}) {
        const ListedEnd& end = side == 0 ? link.a : link.b;
        cells.insert(cells.end(),
                     {{atEnd(side, Meaning::ADevice), end.device},
                      {atEnd(side, Meaning::APort), end.port},
                      {atEnd(side, Meaning::AToolPort), end.toolPort},
                      {atEnd(side, Meaning::AKind), end.kind},
                      {atEnd(side, Meaning::AModel), end.model},
                      {atEnd(side, Meaning::ARack), end.rack},
                      {atEnd(side, Meaning::AU), orBlank(end.u)},
                      {atEnd(side, Meaning::ASu), orBlank(end.su)},
                      {atEnd(side, Meaning::AGuid), end.guid == Guid::None ? QString() : toText(end.guid)}});
    }
    return cells;
}

} // namespace

QByteArray writeCableList(const CableList& list) {
    QString text;
    for (const auto& [meaning, cell] : listedCells({}))
        appendExactCell(text, keyword(meaning));
    for (const QString& column : list.factColumns)
        appendExactCell(text, column);
    text.back() = '\n';
    for (const ListedLink& link : list.links) {
        for (const auto& [meaning, cell] : listedCells(link))
            appendExactCell(text, cell);
        for (qsizetype i = 0; i < list.factColumns.size(); ++i)
            appendExactCell(text, link.facts.value(i));
        text.back() = '\n';
    }
    return text.toUtf8();
}

CableList withoutNetworkIds(CableList list) {
    for (ListedLink& link : list.links)
        link.network.reset();
    return list;
}

} // namespace railyard::test
