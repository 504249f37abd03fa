#pragma once

#include "core/base/Keywords.h"
#include "core/base/Result.h"
#include "core/site/field/CaptureTimes.h"

#include <QDateTime>
#include <QJsonObject>
#include <QSet>

#include <array>
#include <bitset>
#include <vector>

namespace railyard {

// The log stores the words of these three enums: add to them, and never rename one.
enum class Stage : std::uint8_t { Planned, Received, Labelled, Pulled, Patched, Verified, Faulty };
template <>
struct Keywords<Stage> {
    static constexpr std::array words{"planned", "received", "labelled", "pulled",
                                      "patched", "verified", "faulty"};
};

// A reading is what a capture says. Findings and scrap follow from entries, and are only in a ledger. Scrap
// is what no longer serves: a faulty cable that came out, a former serial number, or a cable's earlier
// evidence.
enum class Topic : std::uint8_t {
    Stage,
    Note,
    Serial,
    Firmware,
    Deviation,
    Conflict,
    Reading,
    Finding,
    Scrap
};
template <>
struct Keywords<Topic> {
    static constexpr std::array words{"stage",    "note",    "serial",  "firmware", "deviation",
                                      "conflict", "reading", "finding", "scrap"};
};

enum class ActionKind : std::uint8_t { Issue, Mark, Record, Capture, Merge, Withdraw };
template <>
struct Keywords<ActionKind> {
    static constexpr std::array words{"issue", "mark", "record", "capture", "merge", "withdraw"};
};

// The title of a record that has no entries, and holds acceptance results in its summary.
inline constexpr const char* acceptanceTitle = "acceptance";

constexpr int stageCount = Keywords<Stage>::words.size();
// Menus and function keys start with the first step of the work, and have the way back to “planned” last.
constexpr Stage stageOffered(int position) {
    return static_cast<Stage>((position + 1) % stageCount);
}
using StageSet = std::bitset<stageCount>;
StageSet stagesFrom(Stage first, Stage last);

// The cable lies in the hall, so moving it is work.
constexpr bool isInstalled(Stage stage) {
    return stage >= Stage::Pulled;
}

QString display(Stage stage);
QString glyph(Stage stage);
QString display(Topic topic);

using Measures = std::uint32_t; // Bits, which Readings.h names.

// One fact about a cable or a device.
struct LogEntry {
    QString subject; // A cable id or a device's name.
    Topic topic = Topic::Stage;
    QString item; // "a" or "b" for the module at a cable's end; a component of the matrix; an accepted rule.
    QString value;
    QString detail;
    // A mark counts only if its cable is at one of these stages at that point of the history.
    StageSet onlyFrom = StageSet().set();
    // The stage at which a mark's maker saw the cable, or the faults that they saw on it. Where this is
    // unset, the mark is a decision, which stands over anything before it.
    std::optional<QString> knew;
    // What a matching reading measured and found sound, or what a finding found past its limit.
    Measures measures = 0;
};

Stage stageOf(const LogEntry& entry); // Planned when its value is no stage.

// Whether the item of a switch's serial number is its GUID or its chassis MAC address, which the log keeps in
// the same way: another one means another switch.
bool isAddressItem(const QString& item);

struct KeptFile {
    QString name;
    QByteArray bytes;
};

struct Signature {
    QString user;
    QDateTime at;
    bool isLate = false; // Written after the event, so it gives way to whatever happened since.
};

// `user` is RAILYARD_USER or the login name when empty.
Signature signedNow(const QString& user = {});

struct ActionHead {
    QString uid; // The same in every copy of the log, so that nothing is ever recorded twice.
    ActionKind kind = ActionKind::Mark;
    Signature by;
    QString title; // A revision's name, a stage or a topic.
    QJsonObject summary;
    qint64 stamp = 0;  // Orders actions alike in every copy; see nextStamp().
    qint64 number = 0; // Counts from 1 within one copy, in the order of arrival.

    [[nodiscard]] QString withdraws() const { return summary["withdraws"].toString(); } // A uid, or empty.
    [[nodiscard]] CaptureTimes captureTimes() const; // Invalid where the action does not say.
};

bool comesBefore(const ActionHead& a, const ActionHead& b);
const ActionHead* withdrawalOf(const std::vector<ActionHead>& history, const ActionHead& action); // Or null.

QSet<QString> withdrawnUids(const auto& history) {
    QSet<QString> uids;
    for (const ActionHead& action : history)
        uids += action.withdraws();
    return uids;
}

// What is written in one transaction.
struct LogAction : ActionHead {
    std::vector<LogEntry> entries;
    std::vector<KeptFile> files;
};

LogAction newAction(ActionKind kind, const Signature& by, const QString& title);

// An entry that the log holds.
struct Recorded : LogEntry {
    Signature by;
    QString uid; // Of its action, as are the next two.
    ActionKind kind = ActionKind::Record;
    qint64 action = 0;
    qint64 taken = 0; // For what a capture shows, in milliseconds since 1970; 0 when unknown.
    // For a reading: `taken` is only the time of a file, which may be a copy of much older output.
    bool isTimeUnconfirmed = false;
    bool isOfVersion1 = false; // For a reading: its capture was added to a log of that version.
};

Recorded recordedIn(const ActionHead& action, LogEntry entry);

// Takes text such as "2026-03-01T14:30", which is in the local zone unless it names another.
Result<QDateTime> parsePastTime(const QString& text);
QString isoTime(const QDateTime& time);   // For programs, in UTC.
QString entryText(const LogEntry& entry); // "Serial number, end A: MT2231X01"

} // namespace railyard
