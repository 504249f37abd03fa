#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/files/logstore/FieldLog.h"
#include "core/files/logstore/Settlement.h"

namespace railyard {
namespace {

// What a log has, read at one moment.
struct Holdings {
    std::vector<ActionHead> heads;
    QSet<QString> uids;
    std::vector<StoredAction> wanted;
};

Holdings readHoldings(Database& database) {
    Holdings holdings{readHeads(database, "id > 0")};
    for (const ActionHead& head : holdings.heads)
        holdings.uids += head.uid;
    return holdings;
}

Holdings readOffer(Database& database, const QSet<QString>& known) {
    Holdings offer = readHoldings(database);
    // In the order of their arrival, so that a copy numbers its actions and captures as the original does.
    std::ranges::sort(offer.heads, {}, &ActionHead::number);
    QHash<qint64, int> places;
    for (const ActionHead& head : offer.heads) {
        if (known.contains(head.uid))
            continue;
        places.insert(head.number, sizeOf(offer.wanted));
        offer.wanted.push_back({head});
        if (head.kind == ActionKind::Issue || head.kind == ActionKind::Capture)
            offer.wanted.back().files = readFiles(database, head.uid);
        for (const PackedFile& file : offer.wanted.back().files)
            unpack(database, file); // Damage must not spread.
    }
    if (!offer.wanted.empty())
        readEntries(database, "action_id >= ?", {offer.wanted.front().number},
                    [&](qint64 action, LogEntry entry) {
                        if (const auto place = places.constFind(action); place != places.cend())
                            offer.wanted[*place].entries.push_back(std::move(entry));
                    });
    return offer;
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
        std::erase_if(wanted, [&](const StoredAction& action) { return own.uids.contains(action.uid); });
        if (areOfOtherDesigns(own, *offer))
            m_database->fail(
                {{source.address().text()},
                 Text::tr("The two logs are of different designs. Check that it is the right one.")});
        MergeOutcome outcome{sizeOf(wanted)};
        renameRevisions(own, wanted, outcome);
        if (wanted.empty())
            return outcome;
        const Settlement settlement(*m_database, wanted, own.uids - offer->uids);
        appendActions(*m_database, wanted);
        settlement.writeLedger();
        if (own.heads.empty())
            return outcome;
        const LogAction head = newAction(ActionKind::Merge, by, source.address().text());
        StoredAction merge{static_cast<const ActionHead&>(head)};
        merge.stamp = nextStamp(*m_database, merge);
        outcome.conflicts = settlement.conflicts();
        merge.summary["actions"] = outcome.actions;
        merge.summary["entries"] = sizeOf(outcome.conflicts);
        for (const LogConflict& conflict : outcome.conflicts)
            merge.entries.push_back({conflict.kept.subject, Topic::Conflict, {}, conflict.text()});
        appendActions(*m_database, {merge});
        return outcome;
    });
}

} // namespace railyard
