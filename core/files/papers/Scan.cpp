#include "core/files/papers/Scan.h"

#include "core/site/log/Actions.h"

namespace railyard {

Result<std::vector<Scanned>> scan(FieldLog& log, const Revision& revision, const QString& label,
                                  Bearer bearer) {
    std::vector<Scanned> found;
    for (const RowIndex row : findCables(revision, label))
        found.push_back({revision.cables.id(row)});
    const FrozenDevice* device = revision.findDevice(label.trimmed());
    const bool isKnown = !found.empty() || device != nullptr;
    if (found.empty())
        found.push_back({device != nullptr ? device->name : label.trimmed()});
    for (Scanned& one : found) {
        Result<std::vector<Recorded>> history =
            log.historyOf(one.subject, isKnown || bearer == Bearer::Any ? bearer : Bearer::Last);
        if (!history)
            return history.error();
        one.history = std::move(*history);
    }
    if (!isKnown && found.front().history.empty())
        return findSubject(revision, label).error();
    return found;
}

Result<std::vector<Recorded>> historyAtEnd(FieldLog& log, const QString& cable, const QString& device) {
    const Result<std::vector<Recorded>> ofCable = log.historyOf(cable);
    Result<std::vector<Recorded>> both = ofCable ? log.historyOf(device) : ofCable.error();
    if (!both)
        return both;
    both->insert(both->end(), ofCable->begin(), ofCable->end());
    std::ranges::stable_sort(*both, {}, [](const Recorded& entry) { return entry.by.at; });
    return both;
}

} // namespace railyard
