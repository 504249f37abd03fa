#pragma once

#include "core/base/Keywords.h"
#include "core/base/Result.h"

#include <QDateTime>
#include <QJsonObject>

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

enum class Topic : std::uint8_t { Stage, Note, Serial, Firmware, Deviation, Conflict };
template <>
struct Keywords<Topic> {
    static constexpr std::array words{"stage", "note", "serial", "firmware", "deviation", "conflict"};
};

enum class ActionKind : std::uint8_t { Issue, Mark, Record, Capture, Merge };
template <>
struct Keywords<ActionKind> {
    static constexpr std::array words{"issue", "mark", "record", "capture", "merge"};
};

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

// One fact about a cable or a device.
struct LogEntry {
    QString subject; // A cable id or a device's name.
    Topic topic = Topic::Stage;
    QString item; // "a" or "b" for the module at a cable's end; a component of the matrix; an accepted rule.
    QString value;
    QString detail;
    // Left out unless the cable is at one of these at the moment of writing, when nobody else can write.
    StageSet onlyFrom = StageSet().set();
};

inline Stage stageOf(const LogEntry& entry) {
    return fromKeyword<Stage>(entry.value).value_or(Stage::Planned);
}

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
    qint64 stamp = 0; // Orders actions alike in every copy; see FieldLog::record().
};

// What is written in one transaction.
struct LogAction : ActionHead {
    std::vector<LogEntry> entries;
    std::vector<KeptFile> files;
};

LogAction newAction(ActionKind kind, const Signature& by, const QString& title);

// An entry that the log holds.
struct Recorded : LogEntry {
    Signature by;
};

QString timeText(const QDateTime& time);  // For people, in the local zone.
QString entryText(const LogEntry& entry); // "Serial number, end A: MT2231X01"

} // namespace railyard
