#include "core/base/Files.h"
#include "core/log/FieldLog.h"
#include "core/log/Overtaken.h"

#include <QSet>

namespace railyard {
namespace {

struct LatestEntry {
    Recorded entry;
    ActionHead action;
};
using LatestEntries = std::map<LogState::FactKey, LatestEntry>;

// What a log has, read at one moment.
struct Holdings {
    std::vector<ActionHead> heads;
    QHash<QString, ActionHead> byUid;
    LatestEntries latest;
    std::vector<StoredAction> wanted;
};

Holdings readHoldings(Database& database) {
    Holdings holdings{readHeads(database, "id > 0")};
    for (const ActionHead& head : holdings.heads)
        holdings.byUid.insert(head.uid, head);
    readEntries(database, "log_latest", "id > 0", {}, [&](const Recorded& entry, const QString& uid) {
        holdings.latest[{entry.subject.toCaseFolded(), entry.topic, entry.item}] = {
            entry, holdings.byUid.value(uid)};
    });
    return holdings;
}

Holdings readOffer(Database& database, const QSet<QString>& known) {
    Holdings offer = readHoldings(database);
    QHash<QString, int> places;
    for (const ActionHead& head : offer.heads) {
        if (known.contains(head.uid))
            continue;
        places.insert(head.uid, sizeOf(offer.wanted));
        offer.wanted.push_back({head});
        if (head.kind == ActionKind::Issue || head.kind == ActionKind::Capture)
            offer.wanted.back().files = readFiles(database, head.uid);
        for (const PackedFile& file : offer.wanted.back().files)
            unpack(database, file); // Damage must not spread.
    }
    if (!offer.wanted.empty())
        readEntries(database, "log_entries", "stamp >= ? ORDER BY action_id, place",
                    {offer.wanted.front().stamp}, [&](const Recorded& entry, const QString& uid) {
                        if (const auto place = places.constFind(uid); place != places.cend())
                            offer.wanted[*place].entries.push_back(entry);
                    });
    return offer;
}

// The last entries on each thing that did not know of one another: one or two, the later first.
std::vector<std::vector<const LatestEntry*>> rivalsIn(const Holdings& own, const Holdings& offer) {
    std::map<LogState::FactKey, std::vector<const LatestEntry*>> found;
    for (const auto& [side, other] : {std::pair(&own, &offer), std::pair(&offer, &own)}) {
        for (const auto& [key, latest] : side->latest) {
            if (!other->byUid.contains(latest.action.uid))
                found[key].push_back(&latest);
        }
    }
    std::vector<std::vector<const LatestEntry*>> rivals;
    for (auto& [key, entries] : found) {
        if (entries.back()->action.stamp > entries.front()->action.stamp)
            std::swap(entries.front(), entries.back());
        rivals.push_back(std::move(entries));
    }
    return rivals;
}

// Whoever took a step did not mean to undo what they did not know of.
bool isStepBehind(const LatestEntry& later, const LatestEntry& earlier) {
    return (later.action.kind == ActionKind::Mark || later.action.kind == ActionKind::Capture) &&
           stageOf(later.entry) != Stage::Planned && stageOf(later.entry) < stageOf(earlier.entry);
}

// The later entry stands by itself. Where it must not, `merge` gets the one that does.
std::vector<LogConflict> settle(const Holdings& own, const Holdings& offer, OvertakenMarks& overtaken,
                                StoredAction& merge) {
    std::vector<LogConflict> conflicts;
    for (const std::vector<const LatestEntry*>& rivals : rivalsIn(own, offer)) {
        const LatestEntry& later = *rivals.front();
        const LatestEntry& earlier = *rivals.back();
        const std::optional<LogEntry> correction = overtaken.correction(later.action, later.entry);
        const bool earlierHolds = !overtaken.correction(earlier.action, earlier.entry);
        if (earlierHolds && (correction || isStepBehind(later, earlier))) {
            conflicts.push_back({earlier.entry, later.entry});
            merge.entries.push_back(earlier.entry);
        } else if (correction) {
            conflicts.push_back({{*correction, merge.by}, later.entry});
            merge.entries.push_back(*correction);
        } else if (later.entry.value != earlier.entry.value) {
            conflicts.push_back({later.entry, earlier.entry});
        }
    }
    return conflicts;
}

// Logs that share no action and name no design alike have cable ids that only look the same.
bool areOfOtherDesigns(const Holdings& own, const Holdings& offer) {
    const auto designsOf = [](const Holdings& holdings) {
        QSet<QString> names;
        for (const ActionHead& head : holdings.heads) {
            if (head.kind == ActionKind::Issue)
                names += head.summary["design"].toString();
        }
        return names;
    };
    const QSet<QString> ours = designsOf(own);
    const QSet<QString> theirs = designsOf(offer);
    return offer.wanted.size() == offer.heads.size() && !ours.isEmpty() && !theirs.isEmpty() &&
           !ours.intersects(theirs);
}

void renameRevisions(const Holdings& own, std::vector<StoredAction>& wanted, MergeOutcome& outcome) {
    QStringList names;
    for (const ActionHead& head : own.heads)
        names += head.kind == ActionKind::Issue ? QStringList{head.title} : QStringList();
    for (StoredAction& action : wanted) {
        if (action.kind != ActionKind::Issue)
            continue;
        const QString given = action.title;
        for (int copy = 2; names.contains(action.title, Qt::CaseInsensitive); ++copy)
            action.title = given + '-' + QString::number(copy);
        names += action.title;
        if (action.title != given)
            outcome.renamed.emplace_back(given, action.title);
    }
}

} // namespace

QString LogConflict::text() const {
    return Text::tr("“%1” (%2, %3) stands over “%4” (%5, %6).")
        .arg(entryText(kept), kept.by.user, timeText(kept.by.at), entryText(other), other.by.user,
             timeText(other.by.at));
}

Result<MergeOutcome> FieldLog::mergeFrom(FieldLog& source, const Signature& by) {
    if (address() == source.address() || isSameFile(address().file, source.address().file))
        return Error{{address().text()}, Text::tr("This is the log itself. Name another one.")};
    const Result<std::vector<ActionHead>> heads = actions();
    if (!heads)
        return heads.error();
    QSet<QString> known;
    for (const ActionHead& head : *heads)
        known += head.uid;
    // Read first and let go, so that two merges in opposite directions never wait on one another.
    Result<Holdings> offer =
        source.within(Access::Read, [&] { return readOffer(*source.m_database, known); });
    if (!offer)
        return offer.error();
    if (offer->heads.empty())
        return Error{{source.address().text()},
                     Text::tr("This log is empty or not there. Check that it is the right one.")};
    return within(Access::Write, [&] {
        const Holdings own = readHoldings(*m_database);
        std::vector<StoredAction>& wanted = offer->wanted;
        std::erase_if(wanted, [&](const StoredAction& action) { return own.byUid.contains(action.uid); });
        if (areOfOtherDesigns(own, *offer))
            m_database->fail(
                {{source.address().text()},
                 Text::tr("The two logs are of different designs. Check that it is the right one.")});
        MergeOutcome outcome{sizeOf(wanted)};
        renameRevisions(own, wanted, outcome);
        appendActions(*m_database, wanted);
        if (own.heads.empty() || wanted.empty())
            return outcome;
        const LogAction head = newAction(ActionKind::Merge, by, source.address().text());
        StoredAction merge{static_cast<const ActionHead&>(head)};
        merge.stamp = nextStamp(*m_database, by);
        OvertakenMarks overtaken(*m_database);
        outcome.conflicts = settle(own, *offer, overtaken, merge);
        merge.summary = overtaken.newest();
        merge.summary["actions"] = outcome.actions;
        merge.summary["entries"] = sizeOf(outcome.conflicts);
        for (const LogConflict& conflict : outcome.conflicts)
            merge.entries.push_back({conflict.kept.subject, Topic::Conflict, {}, conflict.text()});
        appendActions(*m_database, {merge});
        return outcome;
    });
}

} // namespace railyard
