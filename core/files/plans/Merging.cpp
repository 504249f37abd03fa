#include "core/files/plans/Merging.h"

#include "core/base/Index.h"
#include "core/files/plans/Panels.h"
#include "core/files/plans/PlanBuilder.h"
#include "core/model/catalog/PortNames.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace railyard {
namespace {

QString placeInWords(const RowPlace& place) {
    const QString file = QFileInfo(place.file).fileName();
    if (place.line == 0)
        return file;
    return place.sheet.isEmpty()
               ? Text::tr("%1, row %2").arg(file, QString::number(place.line))
               : Text::tr("%1, sheet “%2”, row %3").arg(file, place.sheet, QString::number(place.line));
}

QString endInWords(const ListedEnd& end) {
    return end.device + ' ' + end.port;
}

// 0, 0, 0 and 9 for both "HundredGigE0/0/0/9" and "Gi0-0-0-9". Empty for a port that is not named so.
QStringList slotNumbersOf(const QString& port) {
    static const QRegularExpression form(R"(^\D*(\d+(?:[-/]\d+)+)$)");
    return form.match(port).captured(1).replace('-', '/').split('/', Qt::SkipEmptyParts);
}

// Adds links to a plan, and holds each against those that other files gave for the same ports.
class PlanMerger {
public:
    // Until the patch panels are passed through, two links at one port need not disagree.
    PlanMerger(ImportedPlan& merged, bool refusesConflicts)
        : m_plan(merged), m_refusesConflicts(refusesConflicts) {}

    void add(ListedLink link, const RowPlace& place) {
        std::optional<Error> conflict;
        for (int side = 0; side < 2; ++side, plans::turnListedLink(link, m_plan.list.factColumns)) {
            for (const auto& [index, isAtB] : linksAt(link.a, isSeenInfiniBand(link, place))) {
                ListedLink& earlier = m_plan.list.links[index];
                if (m_plan.places[index].file == place.file)
                    continue;
                const ListedEnd& near = isAtB ? earlier.b : earlier.a;
                const ListedEnd& far = isAtB ? earlier.a : earlier.b;
                if (const Likeness likeness = likenessOf(far, link.b, isSeenInfiniBand(link, place));
                    likeness != Likeness::Other) {
                    if (likeness == Likeness::Untold)
                        m_untold.emplace_back(place, endInWords(link.b) + " = " + far.port);
                    if (isAtB)
                        plans::turnListedLink(link, m_plan.list.factColumns);
                    tellOfOtherFigures(index, link, place);
                    plans::fillInLink(earlier, link);
                    return;
                }
                // Some plans call the first server of every rack "Server 1".
                if (!conflict && (near.rack.isEmpty() || link.a.rack.isEmpty() || near.rack == link.a.rack))
                    conflict = place.saying(
                        Text::tr(
                            "%1 goes to %2 here, but to %3 in %4. The link here is left out. Correct the one "
                            "that is wrong.")
                            .arg(endInWords(link.a), endInWords(link.b), endInWords(far),
                                 placeInWords(m_plan.places[index])));
            }
        }
        if (conflict && m_refusesConflicts) {
            m_plan.remarks.push_back(*conflict);
            ++m_plan.unreadRows;
            return;
        }
        keep(std::move(link), place);
    }

    void noteUntoldPorts() {
        QStringList pairs;
        for (const auto& [place, pair] : m_untold)
            pairs += pair;
        if (!pairs.isEmpty())
            m_plan.notes.push_back(m_untold.front().first.saying(
                Text::tr(
                    "Ports that the files name in different ways cannot be compared, and are taken for the "
                    "same since their far ends agree: %1 (%2). Check that they are.")
                    .arg(grouped(sizeOf(pairs)), shortList(pairs))));
    }

private:
    enum class Likeness : std::uint8_t { Same, Other, Untold };
    using LinkEnd = std::pair<int, bool>; // A link's position, and whether its end B is meant.

    static bool isSeenInfiniBand(const ListedLink& link, const RowPlace& place) {
        return place.line == 0 && link.protocol == Protocol::InfiniBand;
    }

    const QString& keyOf(const QString& port) {
        const auto known = m_keys.constFind(port);
        return known != m_keys.constEnd() ? *known : m_keys[port] = portKey(port);
    }

    // InfiniBand's tools number the ports of twin cages through, where a plan has the cage and its half.
    QStringList spellingsOf(const ListedEnd& end, bool isNumberedThrough) {
        QStringList keys{keyOf(end.port)};
        if (!end.toolPort.isEmpty())
            keys += keyOf(end.toolPort);
        if (const int flat = keys.front().toUShort(); isNumberedThrough && flat > 0)
            keys += QString("%1/%2").arg((flat + 1) / 2).arg(2 - (flat % 2));
        return keys;
    }

    std::vector<LinkEnd> linksAt(const ListedEnd& end, bool isNumberedThrough) {
        std::vector<LinkEnd> found;
        for (const QString& key : spellingsOf(end, isNumberedThrough)) {
            if (const auto known = m_ends.constFind(end.device.toLower() + '\n' + key);
                known != m_ends.constEnd())
                found.insert(found.end(), known->begin(), known->end());
        }
        return found;
    }

    // One port can go by its cage in one file, and by its RDMA device in the other.
    Likeness likenessOf(const ListedEnd& earlier, const ListedEnd& later, bool isNumberedThrough) {
        if (later.device.startsWith(namelessHostPrefix))
            return Likeness::Same;
        if (earlier.device.compare(later.device, Qt::CaseInsensitive) != 0)
            return Likeness::Other;
        bool areComparable = false;
        for (const QString& first : spellingsOf(earlier, false)) {
            for (const QString& second : spellingsOf(later, isNumberedThrough)) {
                if (first == second)
                    return Likeness::Same;
                areComparable = areComparable || withoutDigits(first) == withoutDigits(second);
            }
        }
        if (areComparable)
            return Likeness::Other;
        const QStringList first = slotNumbersOf(earlier.port);
        const QStringList second = slotNumbersOf(later.port);
        if (first.isEmpty() || first.size() != second.size())
            return Likeness::Untold;
        return first == second ? Likeness::Same : Likeness::Other;
    }

    void tellOfOtherFigures(int index, const ListedLink& link, const RowPlace& place) {
        const ListedLink& earlier = m_plan.list.links[index];
        const auto compare = [&](const QString& here, const QString& there) {
            if (!here.isEmpty() && !there.isEmpty() && here != there)
                m_plan.remarks.push_back(place.saying(
                    Text::tr("The link at %1 has %2 here, but %3 in %4, which holds. Correct the one that is "
                             "wrong.")
                        .arg(endInWords(link.a), here, there, placeInWords(m_plan.places[index]))));
        };
        const auto shown = [](const auto& value) { return value ? display(*value) : QString(); };
        const qsizetype length = m_plan.list.factColumns.indexOf("length_m");
        const auto metres = [&](const ListedLink& of) {
            return of.facts.value(length).isEmpty() ? QString() : of.facts[length] + " m";
        };
        compare(link.cableId, earlier.cableId);
        compare(shown(link.protocol), shown(earlier.protocol));
        compare(shown(link.fabric), shown(earlier.fabric));
        compare(metres(link), metres(earlier));
        if (!link.speed.isZero() && !earlier.speed.isZero())
            compare(display(link.speed), display(earlier.speed));
    }

    void keep(ListedLink link, const RowPlace& place) {
        // The limit keeps a sheet that names one port on every row from taking quadratic time.
        constexpr std::size_t maxLinksAtAPort = 256;
        for (const bool isB : {false, true}) {
            const ListedEnd& end = isB ? link.b : link.a;
            for (const QString& key : spellingsOf(end, false)) {
                if (std::vector<LinkEnd>& known = m_ends[end.device.toLower() + '\n' + key];
                    known.size() < maxLinksAtAPort)
                    known.emplace_back(sizeOf(m_plan.list.links), isB);
            }
        }
        m_plan.list.links.push_back(std::move(link));
        m_plan.places.push_back(place);
    }

    ImportedPlan& m_plan;
    bool m_refusesConflicts;
    std::vector<std::pair<RowPlace, QString>> m_untold; // Each is two names that are taken for one port.
    QHash<QString, QString> m_keys;
    QHash<QString, std::vector<LinkEnd>> m_ends;
};

// All rows in one list, with the facts in the columns of all files.
ImportedPlan concatenatePlans(std::vector<ImportedPlan> parts) {
    ImportedPlan all{.format = parts.front().format};
    QStringList& columns = all.list.factColumns;
    for (const ImportedPlan& plan : parts)
        columns += plan.list.factColumns;
    columns.removeDuplicates();
    for (ImportedPlan& plan : parts) {
        for (ListedLink& link : plan.list.links) {
            QStringList facts(columns.size());
            for (qsizetype fact = 0; fact < plan.list.factColumns.size(); ++fact)
                facts[columns.indexOf(plan.list.factColumns[fact])] = link.facts.value(fact);
            link.facts = facts;
            all.list.links.push_back(std::move(link));
        }
        all.places.insert(all.places.end(), plan.places.begin(), plan.places.end());
        all.remarks.insert(all.remarks.end(), plan.remarks.begin(), plan.remarks.end());
        all.notes.insert(all.notes.end(), plan.notes.begin(), plan.notes.end());
        all.unreadRows += plan.unreadRows;
    }
    return all;
}

void uniteRepeatedLinks(ImportedPlan& plan, bool refusesConflicts) {
    std::vector<ListedLink> links = std::exchange(plan.list.links, {});
    const std::vector<RowPlace> places = std::exchange(plan.places, {});
    PlanMerger merger(plan, refusesConflicts);
    for (int link = 0; link < sizeOf(links); ++link)
        merger.add(std::move(links[link]), places[link]);
    merger.noteUntoldPorts();
}

} // namespace

ImportedPlan mergePlans(std::vector<ImportedPlan> parts) {
    Q_ASSERT(!parts.empty());
    if (parts.size() == 1) {
        // A stored list comes back to the letter, and a capture shows no panels.
        if (parts.front().format != "cable-list" && parts.front().format != capturedFormat)
            plans::passThroughPanels(parts.front());
        return std::move(parts.front());
    }
    ImportedPlan merged = concatenatePlans(std::move(parts));
    uniteRepeatedLinks(merged, false);
    plans::passThroughPanels(merged);
    uniteRepeatedLinks(merged, true);
    return merged;
}

} // namespace railyard
