#include "core/editing/layout/Setbacks.h"

#include "core/base/Text.h"

namespace railyard::layout {
namespace {

// Ports may change, so a link goes by its two devices.
QString subjectKey(const Fabric& fabric, const ObjectRef& subject) {
    const auto* link = std::get_if<LinkIndex>(&subject);
    return link == nullptr
               ? objectKey(fabric, subject)
               : objectKey(fabric, fabric[*link].a.device) + ' ' + objectKey(fabric, fabric[*link].b.device);
}

void blame(Setbacks& setbacks, const Fabric& fabric, const ObjectRef& subject) {
    if (const auto* rack = std::get_if<RackIndex>(&subject))
        setbacks.racks.insert(fabric.design().racks[*rack].id);
    if (const auto* device = std::get_if<DeviceIndex>(&subject))
        setbacks.devices.insert(fabric[*device].key);
    if (const auto* link = std::get_if<LinkIndex>(&subject))
        setbacks.devices.insert({fabric[fabric[*link].a.device].key, fabric[fabric[*link].b.device].key});
}

// A finding is new if it has a subject that its rule did not have, or a greater measure. A waiver that is no
// longer needed is no setback.
void addNewFindings(Setbacks& setbacks, const Evaluation& start, const Evaluation& next) {
    struct Known {
        QSet<QString> subjects;
        std::optional<std::int64_t> measure;
    };
    std::map<QString, Known> known;
    const auto kindOf = [](const Finding& finding) {
        return finding.rule.id + (finding.policy ? display(*finding.policy) : QString());
    };
    for (const Finding& finding : start.findings) {
        if (finding.waiver != nullptr)
            continue;
        Known& old = known[kindOf(finding)];
        old.measure = std::max(old.measure, finding.measure);
        for (const ObjectRef& subject : finding.subjects)
            old.subjects += subjectKey(start.fabric, subject);
    }
    for (const Finding& finding : next.findings) {
        if (finding.waiver != nullptr || qstrcmp(finding.rule.id, rules::waiverUnused.id) == 0)
            continue;
        const auto old = known.find(kindOf(finding));
        const bool isWorse = old == known.end() || finding.measure > old->second.measure;
        bool isNew = isWorse;
        for (const ObjectRef& subject : finding.subjects) {
            if (old == known.end() || !old->second.subjects.contains(subjectKey(next.fabric, subject)) ||
                (isWorse && subject == finding.subjects.front())) {
                blame(setbacks, next.fabric, subject);
                isNew = true;
            }
        }
        if (isNew)
            setbacks.reasons += finding.problem;
    }
}

void addWorseRackLosses(Setbacks& setbacks, const LayoutFigures& start, const LayoutFigures& next) {
    for (std::size_t phase = 0; phase < std::min(start.rackLosses.size(), next.rackLosses.size()); ++phase) {
        for (const auto& [network, now] : next.rackLosses[phase]) {
            const auto old = start.rackLosses[phase].find(network);
            for (const auto figure :
                 {&WorstRackLoss::ratio, &WorstRackLoss::cutOffBoundaries, &WorstRackLoss::isolated}) {
                if (old != start.rackLosses[phase].end() &&
                    (now.*figure).value <= (old->second.*figure).value)
                    continue;
                setbacks.reasons +=
                    Text::tr("Losing a rack would do more harm to the network “%1”.").arg(keyword(network));
                setbacks.racks.insert((now.*figure).racks.begin(), (now.*figure).racks.end());
            }
        }
    }
}

// How many links join each two devices, now and later.
std::map<std::tuple<DeviceKey, DeviceKey, NetworkId, bool>, int> linkCountsOf(const Fabric& fabric) {
    std::map<std::tuple<DeviceKey, DeviceKey, NetworkId, bool>, int> counts;
    for (const LinkIndex index : fabric.plannedLinks()) {
        const Link& link = fabric[index];
        ++counts[{fabric[link.a.device].key, fabric[link.b.device].key, link.fabric, link.isInstalled}];
    }
    return counts;
}

std::map<QString, QString> installedCablesOf(const Evaluation& evaluation, const Pins& pins) {
    const Fabric& fabric = evaluation.fabric;
    std::map<QString, QString> cables;
    for (const LinkIndex link : fabric.plannedLinks()) {
        if (const Cable& cable = evaluation.cables[link]; pins.isInstalled(fabric, link))
            cables[fabric.cableId(link)] =
                QStringList{endText(fabric, fabric[link].a), endText(fabric, fabric[link].b),
                            cable.canBeOrdered() ? *cable.partNumber : QString(),
                            decimalText(cable.length.amount)}
                    .join(' ');
    }
    return cables;
}

bool keepsWhatMustStay(const Evaluation& start, const Evaluation& next, const Pins& pins) {
    const auto isAlike = [&](const Device& old, const Device& now) {
        const bool mayMove = isSwitch(old.role()) && !pins.switches.contains(old.key);
        return old.key == now.key && old.isInstalled == now.isInstalled &&
               (mayMove || old.isRemoved() ||
                (old.name == now.name && old.rack == now.rack && old.u == now.u));
    };
    return std::ranges::equal(start.fabric.devices(), next.fabric.devices(), isAlike) &&
           linkCountsOf(start.fabric) == linkCountsOf(next.fabric) &&
           installedCablesOf(start, pins) == installedCablesOf(next, pins);
}

} // namespace

Setbacks setbacksOf(const JudgedLayout& start, const JudgedLayout& next, const Pins& pins) {
    Setbacks setbacks;
    if (!keepsWhatMustStay(*start.evaluation, *next.evaluation, pins))
        setbacks.reasons += Text::tr("Something would change that must stay as it is.");
    addNewFindings(setbacks, *start.evaluation, *next.evaluation);
    addWorseRackLosses(setbacks, start.figures, next.figures);
    const Design& design = start.evaluation->design();
    for (const RackIndex rack : design.racks.indices()) {
        if (next.figures.copperCables[rack] >
            std::max(design.materials.limits.rackCopperCables, start.figures.copperCables[rack])) {
            setbacks.reasons +=
                Text::tr("Rack %1 would have too many copper cables.").arg(design.racks[rack].id.text);
            setbacks.racks.insert(design.racks[rack].id);
        }
    }
    return setbacks;
}

} // namespace railyard::layout
