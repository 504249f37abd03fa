#include "core/files/logstore/OldCaptures.h"

#include "core/site/log/Readings.h"

#include <QJsonArray>

namespace railyard {

bool isCaptureOfVersion1(const ActionHead& action) {
    return action.kind == ActionKind::Capture && !action.summary.contains("taken");
}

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

} // namespace railyard
