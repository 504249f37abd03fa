#include "core/site/log/LogAction.h"

#include "core/base/Index.h"
#include "core/base/Text.h"
#include "core/site/log/Readings.h"

#include <QDir>
#include <QUuid>

namespace railyard {

StageSet stagesFrom(Stage first, Stage last) {
    StageSet stages;
    for (int stage = number(first); stage <= number(last); ++stage)
        stages.set(stage);
    return stages;
}

// Playing a history asks this millions of times, and the log spells its stages exactly.
Stage stageOf(const LogEntry& entry) {
    static const QStringList words = allKeywords<Stage>();
    const auto found = std::ranges::find(words, entry.value);
    return found == words.end() ? Stage::Planned : static_cast<Stage>(found - words.begin());
}

QString display(Stage stage) {
    return std::array{Text::tr("Planned"), Text::tr("Received"), Text::tr("Labelled"), Text::tr("Pulled"),
                      Text::tr("Patched"), Text::tr("Verified"), Text::tr("Faulty")}
        .at(number(stage));
}

QString glyph(Stage stage) {
    return QStringView(u"○◔◑◕●✔✖").sliced(number(stage), 1).toString();
}

QString display(Topic topic) {
    return std::array{Text::tr("Stage"),    Text::tr("Note"),      Text::tr("Serial number"),
                      Text::tr("Firmware"), Text::tr("Deviation"), Text::tr("Conflict"),
                      Text::tr("Capture"),  Text::tr("Finding"),   Text::tr("Scrap")}
        .at(number(topic));
}

Signature signedNow(const QString& user) {
    QString name = user.simplified();
    for (const char* variable : {"RAILYARD_USER", "USER", "LOGNAME", "USERNAME"})
        name = name.isEmpty() ? qEnvironmentVariable(variable).simplified() : name;
    return {name.isEmpty() ? QFileInfo(QDir::homePath()).owner() : name, QDateTime::currentDateTimeUtc()};
}

LogAction newAction(ActionKind kind, const Signature& by, const QString& title) {
    return {{QUuid::createUuid().toString(QUuid::Id128), kind, by, title}};
}

CaptureTimes ActionHead::captureTimes() const {
    if (kind != ActionKind::Capture)
        return {};
    return {QDateTime::fromString(summary["taken"].toString(), Qt::ISODateWithMs),
            QDateTime::fromString(summary["taken_last"].toString(), Qt::ISODateWithMs)};
}

bool comesBefore(const ActionHead& a, const ActionHead& b) {
    return std::tie(a.stamp, a.uid) < std::tie(b.stamp, b.uid);
}

const ActionHead* withdrawalOf(const std::vector<ActionHead>& history, const ActionHead& action) {
    const auto found = std::ranges::find_if(history, [&](const ActionHead& other) {
        return other.kind == ActionKind::Withdraw && other.withdraws() == action.uid;
    });
    return found == history.end() ? nullptr : &*found;
}

Recorded recordedIn(const ActionHead& action, LogEntry entry) {
    return {std::move(entry), action.by, action.uid, action.kind, action.number};
}

Result<QDateTime> parsePastTime(const QString& text) {
    if (text.trimmed().compare("now", Qt::CaseInsensitive) == 0)
        return QDateTime::currentDateTimeUtc();
    const QDateTime at = QDateTime::fromString(text.trimmed().replace(' ', 'T'), Qt::ISODateWithMs);
    if (!at.isValid() || at > QDateTime::currentDateTimeUtc() || at.toMSecsSinceEpoch() < 0)
        return failure(Text::tr("“%1” is no time in the past. Write it as 2026-03-01T14:30.").arg(text));
    return at.toUTC();
}

QString isoTime(const QDateTime& time) {
    return time.toUTC().toString(Qt::ISODateWithMs);
}

bool isAddressItem(const QString& item) {
    return item == "MAC" || item.section(' ', 0, 0) == "GUID";
}

QString entryText(const LogEntry& entry) {
    if (entry.topic == Topic::Stage) {
        const QString stage =
            display(stageOf(entry)) +
            (entry.item.isEmpty() ? QString() : ", " + Text::tr("end %1").arg(entry.item.toUpper()));
        return entry.detail.isEmpty() ? stage : stage + ": " + entry.detail;
    }
    if (entry.topic == Topic::Reading || entry.topic == Topic::Finding)
        return readingText(entry);
    const bool isOfEnd = entry.item == "a" || entry.item == "b";
    const QString item = isOfEnd ? Text::tr("end %1").arg(entry.item.toUpper()) : entry.item;
    const bool isComponent = (entry.topic == Topic::Firmware && !isOfEnd && !item.isEmpty()) ||
                             (entry.topic == Topic::Serial && isAddressItem(item));
    return (isComponent ? item : display(entry.topic) + (item.isEmpty() ? item : ", " + item)) + ": " +
           (entry.value.isEmpty() ? Text::tr("withdrawn") : entry.value);
}

} // namespace railyard
