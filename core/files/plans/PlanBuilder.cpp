#include "core/files/plans/PlanBuilder.h"

#include "core/base/Text.h"

#include <algorithm>

namespace railyard::plans {
namespace {

constexpr int maxRemarks = 1000;

QString endKey(const ListedEnd& end) {
    return (end.device + '\n' + end.port).toLower();
}

template <typename Value>
void fillIn(Value& value, const Value& other) {
    if (value == Value())
        value = other;
}

void fillEnd(ListedEnd& end, const ListedEnd& other) {
    for (const auto text : {&ListedEnd::toolPort, &ListedEnd::kind, &ListedEnd::model, &ListedEnd::rack})
        fillIn(end.*text, other.*text);
    fillIn(end.u, other.u);
    fillIn(end.su, other.su);
    fillIn(end.guid, other.guid);
}

} // namespace

void turnListedLink(ListedLink& link, const QStringList& factColumns) {
    std::swap(link.a, link.b);
    for (qsizetype ofA = 0; ofA < factColumns.size(); ++ofA) {
        if (const qsizetype ofB = factColumns.indexOf('b' + factColumns[ofA].mid(1));
            factColumns[ofA].startsWith("a_") && ofB >= 0 && std::max(ofA, ofB) < link.facts.size())
            link.facts.swapItemsAt(ofA, ofB);
    }
}

void fillInLink(ListedLink& first, const ListedLink& link) {
    fillEnd(first.a, link.a);
    fillEnd(first.b, link.b);
    fillIn(first.cableId, link.cableId);
    fillIn(first.speed, link.speed);
    fillIn(first.protocol, link.protocol);
    fillIn(first.fabric, link.fabric);
    fillIn(first.plane, link.plane);
    fillIn(first.rail, link.rail);
    first.facts.resize(std::max(first.facts.size(), link.facts.size()));
    for (qsizetype i = 0; i < link.facts.size(); ++i)
        fillIn(first.facts[i], link.facts[i]);
}

void PlanBuilder::beginSheet(const QString& name) {
    noteAlikeRows();
    m_sheet = name;
    m_firstOfSheet = links().size();
}

void PlanBuilder::add(ListedLink link, int line, bool mayRepeat) {
    const QString a = endKey(link.a);
    const QString b = endKey(link.b);
    const auto known = m_listings.constFind(std::minmax(a, b));
    if (known == m_listings.constEnd()) {
        m_listings.insert(std::minmax(a, b), links().size());
        m_plan.places.push_back({m_fileName, m_sheet, line});
        links().push_back(std::move(link));
        return;
    }
    ListedLink& first = links()[*known];
    if (endKey(first.a) != a)
        std::swap(link.a, link.b);
    else if (*known >= m_firstOfSheet && !mayRepeat)
        remark(line, 1,
               Text::tr("This repeats the cable of line %1, and counts once. Remove one of them.")
                   .arg(m_plan.places[*known].line));
    fillInLink(first, link);
}

Error PlanBuilder::placed(int line, int column, const QString& message) const {
    return RowPlace{m_fileName, m_sheet, line}.saying(message, column);
}

void PlanBuilder::remark(int line, int column, const QString& message) {
    if (++m_remarks <= maxRemarks)
        m_plan.remarks.push_back(placed(line, column, message));
}

void PlanBuilder::leaveOut(int line, int column, const QString& message) {
    ++m_plan.unreadRows;
    remark(line, column, message);
}

void PlanBuilder::note(int line, const QString& message) {
    m_plan.notes.push_back(placed(line, 1, message));
}

void PlanBuilder::noteRow(int line, const QString& pattern, const QString& example) {
    constexpr int maxExamples = 3;
    const auto known = std::ranges::find(m_alikeRows, pattern, &AlikeRows::pattern);
    AlikeRows& rows =
        known != m_alikeRows.end() ? *known : m_alikeRows.emplace_back(AlikeRows{pattern, line});
    ++rows.count;
    if (const QString shown = example.simplified().left(80);
        rows.examples.size() < maxExamples && !rows.examples.contains(shown))
        rows.examples += shown;
}

void PlanBuilder::noteAlikeRows() {
    for (const AlikeRows& rows : std::exchange(m_alikeRows, {}))
        note(rows.firstLine, rows.pattern.arg(grouped(rows.count), rows.examples.join("; ")));
}

qsizetype PlanBuilder::factColumn(const QString& name) {
    if (!m_plan.list.factColumns.contains(name))
        m_plan.list.factColumns += name;
    return m_plan.list.factColumns.indexOf(name);
}

Result<ImportedPlan> PlanBuilder::finish(const QString& format) {
    noteAlikeRows();
    if (const std::vector<Error>& reasons = m_plan.remarks.empty() ? m_plan.notes : m_plan.remarks;
        links().empty() && !reasons.empty())
        return Error{reasons.front().where,
                     Text::tr("No cable could be read. %1").arg(reasons.front().message)};
    if (links().empty() && format != "cable-list")
        return Error{{m_fileName}, Text::tr("This plan lists no cables. Check that it is the right file.")};
    if (m_remarks > maxRemarks)
        m_plan.remarks.push_back(
            {{m_fileName}, Text::tr("Remarks that are not shown: %1.").arg(grouped(m_remarks - maxRemarks))});
    for (ListedLink& link : links())
        link.facts.resize(m_plan.list.factColumns.size());
    m_plan.format = format;
    return std::move(m_plan);
}

} // namespace railyard::plans
