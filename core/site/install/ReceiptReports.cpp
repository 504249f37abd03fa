#include "core/site/install/ReceiptReports.h"

#include "core/analysis/checks/Checks.h"
#include "core/base/Index.h"
#include "core/base/Text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace railyard {
namespace {

bool isAtStage(const LogEntry& entry, Stage stage) {
    return entry.topic == Topic::Stage && stageOf(entry) == stage;
}

bool isOpenFinding(const LogEntry& entry) {
    return isAtStage(entry, Stage::Faulty) || (entry.topic == Topic::Finding && !entry.value.isEmpty());
}

// The same for all cables that one fault of a capture bears on; empty for anything else.
QString causeOf(const LogEntry& entry) {
    return isOpenFinding(entry) && !entry.item.isEmpty() ? entry.detail : QString();
}

// A capture verifies thousands of cables, and is the first to tell of their hardware.
bool isRoutine(const LedgerChange& change) {
    const bool isOfHardware = change.after.topic == Topic::Serial || change.after.topic == Topic::Firmware;
    return isOfHardware ? change.before.value.isEmpty()
                        : isAtStage(change.after, Stage::Verified) && !isOpenFinding(change.before);
}

// The changes, with those of one cause together.
std::vector<std::pair<const LedgerChange*, QStringList>> changesByCause(const Receipt& receipt) {
    std::vector<std::pair<const LedgerChange*, QStringList>> rows;
    std::map<std::array<QString, 4>, int> places;
    for (const LedgerChange& change : receipt.changes) {
        const std::array key{change.before.value, causeOf(change.before), change.after.value,
                             causeOf(change.after)};
        const bool hasCause = !key[1].isEmpty() || !key[3].isEmpty();
        const int place = hasCause ? places.try_emplace(key, sizeOf(rows)).first->second : sizeOf(rows);
        if (place == sizeOf(rows))
            rows.emplace_back(&change, QStringList());
        rows[place].second += change.after.subject;
    }
    return rows;
}

struct ChangeCounts {
    int verified = 0;
    int unverified = 0;
    int opened = 0;
    int cleared = 0;

    explicit ChangeCounts(const Receipt& receipt) {
        std::array<QSet<QString>, 2> causes;
        const auto isFirstOfItsCause = [](QSet<QString>& known, const LogEntry& entry) {
            const bool isFirst = causeOf(entry).isEmpty() || !known.contains(entry.detail);
            known += causeOf(entry);
            return isFirst;
        };
        for (const auto& [before, after] : receipt.changes) {
            verified += isAtStage(after, Stage::Verified) && !isAtStage(before, Stage::Verified) ? 1 : 0;
            unverified += isAtStage(before, Stage::Verified) && !isAtStage(after, Stage::Verified) ? 1 : 0;
            opened +=
                isOpenFinding(after) && !isOpenFinding(before) && isFirstOfItsCause(causes[0], after) ? 1 : 0;
            cleared += isOpenFinding(before) && !isOpenFinding(after) && isFirstOfItsCause(causes[1], before)
                           ? 1
                           : 0;
        }
    }
};

// An entry that a change has overruled is told with that change.
std::vector<LogConflict> refusedIn(const Receipt& receipt) {
    if (receipt.conflicts.empty())
        return {};
    QSet<QString> changed;
    for (const LedgerChange& change : receipt.changes)
        changed += change.after.subject;
    std::vector<LogConflict> refused = receipt.conflicts;
    std::erase_if(refused,
                  [&](const LogConflict& conflict) { return changed.contains(conflict.other.subject); });
    return refused;
}

QString howToConfirmTime() {
    return Text::tr("If that output is new, tick “The files' times are right” as you add it, or say when it "
                    "was taken. On the command line, give --trust-file-times or --at.");
}

// Each sentence starts a line.
QString awaitingText(const Receipt& receipt) {
    QString text;
    if (receipt.awaitingTime > 0)
        text += '\n' +
                Text::tr("Still open, although output that states no time shows them as sound: %1. A copy of "
                         "an old file would look the same.")
                    .arg(grouped(receipt.awaitingTime)) +
                ' ' + howToConfirmTime();
    if (receipt.awaitingMark > 0)
        text += '\n' + Text::tr("Not verified, since a revision has ordered work on them that no capture "
                                "shows: %1. Mark them patched when it is done, and capture again.")
                           .arg(cableCount(receipt.awaitingMark));
    return text;
}

QString changeCell(const LogEntry& entry) {
    if (const std::optional<Severity> severity =
            entry.topic == Topic::Stage ? fromKeyword<Severity>(entry.item) : std::nullopt)
        return display(*severity) + ": " + entry.detail;
    return entry.value.isEmpty() ? Text::tr("none") : entryText(entry);
}

} // namespace

QString captureText(const ActionHead& capture) {
    const auto countOf = [&](const char* key) { return capture.summary[key].toInt(); };
    QStringList sentences{Text::tr("The capture was taken %1: %2 matched, %3 wrong, %4 missing.")
                              .arg(timeText(capture.captureTimes().first), grouped(countOf("matched")),
                                   grouped(countOf("wrong")), grouped(countOf("missing")))};
    if (capture.summary["repeats"].toBool())
        sentences += Text::tr("The log has the very same output from that time, so this may be a copy of it, "
                              "and clears nothing newer.") +
                     ' ' + howToConfirmTime();
    else if (capture.summary["time_unconfirmed"].toBool())
        sentences += Text::tr("That is the time of its files, which is wrong if they were copied since.");
    if (capture.summary.contains("known_files"))
        sentences += Text::tr("Not counted again, since the log has them unchanged: %1.")
                         .arg(capture.summary["known_files"].toString());
    if (capture.summary["ignores_speed"].toBool())
        sentences += Text::tr("Speeds were not checked.");
    if (countOf("unexpected") > 0)
        sentences += Text::tr("In no plan: %1.").arg(cableCount(countOf("unexpected")));
    if (countOf("not_issued") > 0)
        sentences += Text::tr("Not marked, since the design differs from revision %1 there: %2.")
                         .arg(capture.summary["revision"].toString(), cableCount(countOf("not_issued")));
    if (const QStringList assumptions = capture.summary["assumptions"].toVariant().toStringList();
        !assumptions.isEmpty())
        sentences +=
            QStringList{Text::tr("A match that rests on an assumption verifies no cable.")} + assumptions;
    return sentences.join(' ');
}

QString capturesText(const std::vector<LogAction>& captures) {
    constexpr int maxTold = 4;
    if (captures.size() == 1)
        return captureText(captures.front());
    QStringList lines{Text::tr("The files are of different times, and go in as separate captures: %1.")
                          .arg(grouped(sizeOf(captures)))};
    for (const LogAction& capture : std::span(captures).last(std::min(sizeOf(captures), maxTold)))
        lines += capture.title + ": " + captureText(capture);
    return lines.join('\n');
}

QString changeCountText(const Receipt& receipt) {
    const QString awaiting = awaitingText(receipt);
    if (receipt.changes.empty() && receipt.conflicts.empty())
        return Text::tr("No stage and no record changes.") + awaiting;
    const ChangeCounts counts(receipt);
    const QString text =
        Text::tr("Newly verified: %1. No longer verified: %2. New findings: %3. Cleared findings: %4.")
            .arg(grouped(counts.verified), grouped(counts.unverified), grouped(counts.opened),
                 grouped(counts.cleared));
    const int refused = sizeOf(refusedIn(receipt));
    return text +
           (refused == 0 ? QString()
                         : ' ' + Text::tr("Entries that do not count: %1.").arg(grouped(refused))) +
           awaiting;
}

Listing changeListing(const Receipt& receipt, int maxRows) {
    Listing listing{Text::tr("Changes"), {Text::tr("Subject"), Text::tr("Before"), Text::tr("After")}};
    const auto rows = changesByCause(receipt);
    const auto addChanges = [&](bool wantsRoutine) {
        for (const auto& [change, subjects] : rows) {
            if (sizeOf(listing.rows) < maxRows && isRoutine(*change) == wantsRoutine)
                listing.rows.push_back(
                    {shortList(subjects), changeCell(change->before), changeCell(change->after)});
        }
    };
    addChanges(false);
    for (const auto& [kept, other] : refusedIn(receipt)) {
        if (sizeOf(listing.rows) < maxRows)
            listing.rows.push_back(
                {other.subject, entryText(kept), Text::tr("Unchanged: that entry stands.")});
    }
    addChanges(true);
    return listing;
}

int changeRowCount(const Receipt& receipt) {
    return sizeOf(changesByCause(receipt)) + sizeOf(refusedIn(receipt));
}

QString refusalText(const LogConflict& conflict) {
    return Text::tr("%1: an entry does not count. %2").arg(conflict.other.subject, conflict.text());
}

QByteArray receiptJson(const ActionHead& action, const Receipt& receipt, bool isRecorded) {
    QJsonArray changes;
    QJsonArray unchanged;
    for (const auto& [before, after] : receipt.changes)
        changes += QJsonObject{{"subject", after.subject},
                               {"topic", keyword(after.topic)},
                               {"before", before.value},
                               {"after", after.value},
                               {"detail", after.detail}};
    for (const LogConflict& conflict : refusedIn(receipt))
        unchanged += QJsonObject{{"subject", conflict.other.subject}, {"message", conflict.text()}};
    const ChangeCounts counts(receipt);
    QJsonObject json = action.summary;
    for (const char* internal : {"digest", "file_digests", "file_stamps", "has_counters", "time_unconfirmed"})
        json.remove(internal);
    json["repeats"] = action.summary["repeats"].toBool();
    json["awaiting_time"] = receipt.awaitingTime;
    json["awaiting_mark"] = receipt.awaitingMark;
    json["recorded"] = isRecorded;
    json["changes"] = changes;
    json["not_counted"] = unchanged;
    json["verified"] = counts.verified;
    json["no_longer_verified"] = counts.unverified;
    json["new_findings"] = counts.opened;
    json["cleared_findings"] = counts.cleared;
    return QJsonDocument(json).toJson();
}

} // namespace railyard
