#include "core/log/OldCaptures.h"

#include "core/log/CaptureDating.h"
#include "core/log/Readings.h"
#include "core/log/Uncompress.h"

#include <QJsonArray>

namespace railyard {
namespace {

// Version 1 listed cables that are in no plan in a capture's summary. Those of its last capture counted,
// until other cables were issued.
void addStraysOfVersion1(std::vector<StoredAction>& actions) {
    StoredAction* last = nullptr;
    for (StoredAction& action : actions) {
        if (isCaptureOfVersion1(action))
            last = &action;
        else if (last != nullptr && action.kind == ActionKind::Issue && !action.summary.contains("follows") &&
                 action.summary.value("fingerprint") != last->summary.value("fingerprint"))
            last = nullptr;
    }
    if (last == nullptr)
        return;
    for (const QJsonValue stray : last->summary.value("strays").toArray())
        last->entries.push_back({stray[0].toString(), Topic::Reading, keyword(Aspect::Stray),
                                 stray[1].toString(), stray[2].toString()});
}

// Invalid where no file states it. The tools print it at the top, in ASCII, and Latin-1 takes any byte.
QDateTime statedTimeOf(const std::vector<PackedFile>& files) {
    constexpr int headBytes = 1 << 16;
    QDateTime newest;
    for (const PackedFile& file : files) {
        const CaptureInput head{.name = file.name,
                                .bytes = uncompressed(file.packed).left(headBytes),
                                .encoding = {"ISO-8859-1"}};
        const Result<Capture> capture = readCaptures({head});
        for (const CaptureSource& source : capture ? capture->sources : std::vector<CaptureSource>())
            newest = std::max(newest, source.taken);
    }
    return newest;
}

// Version 1 let the capture that was added last win, and so an old one could clear what a newer one had
// found.
void dropOutdatedMatches(std::vector<StoredAction>& actions, const IssueChain& issues) {
    QHash<QString, QDateTime> times; // By uid. Reading files is slow, so only those that matter are read.
    const auto timeOf = [&](const StoredAction& capture) {
        if (!times.contains(capture.uid))
            times.insert(capture.uid, statedTimeOf(issues.filesOf(capture)));
        return times.value(capture.uid);
    };
    QSet<QString> withdrawn;
    for (const StoredAction& action : actions)
        withdrawn += action.withdraws();
    QMultiHash<QString, const StoredAction*> finders; // By the cable that they found faulty.
    for (StoredAction& action : actions) {
        if (!isCaptureOfVersion1(action) || withdrawn.contains(action.uid))
            continue;
        std::erase_if(action.entries, [&](const LogEntry& entry) {
            return entry.topic == Topic::Stage && stageOf(entry) == Stage::Verified &&
                   std::ranges::any_of(finders.values(entry.subject), [&](const StoredAction* finder) {
                       return timeOf(action).isValid() && timeOf(*finder) > timeOf(action);
                   });
        });
        for (const LogEntry& entry : action.entries) {
            if (entry.topic == Topic::Stage && stageOf(entry) == Stage::Faulty)
                finders.insert(entry.subject, &action);
        }
    }
}

} // namespace

bool isCaptureOfVersion1(const ActionHead& action) {
    return action.kind == ActionKind::Capture && !action.summary.contains("taken");
}

void adaptCapturesOfVersion1(std::vector<StoredAction>& actions, const IssueChain& issues) {
    dropOutdatedMatches(actions, issues);
    addStraysOfVersion1(actions);
}

} // namespace railyard
