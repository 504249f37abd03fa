#include "core/analysis/checks/Rules.h"

namespace railyard {
namespace {

void reportOrphans(const Fabric& fabric, Findings& findings) {
    std::vector<PortKey> links;
    std::vector<DeviceKey> devices;
    std::vector<PortKey> ports;
    QStringList keys;
    for (const LinkOverride* entry : fabric.orphans().links) {
        links.push_back(entry->link);
        keys += entry->to ? Text::tr("%1 to %2").arg(toText(entry->link), toText(*entry->to))
                          : toText(entry->link);
    }
    for (const ExplicitLink* link : fabric.orphans().explicitLinks) {
        links.push_back(link->a);
        keys += Text::tr("%1 to %2").arg(toText(link->a), toText(link->b));
    }
    for (const DeviceOverride* entry : fabric.orphans().devices) {
        devices.push_back(entry->device);
        keys += toText(entry->device);
    }
    for (const PortOverride* entry : fabric.orphans().ports) {
        ports.push_back(entry->port);
        keys += toText(entry->port);
    }
    if (keys.isEmpty())
        return;
    findings.push_back(
        {.rule = rules::overrideUnused,
         .problem = Text::tr("Overrides name a link, port or device that the design does not have: %1.")
                        .arg(shortList(keys)),
         .remedy = Text::tr(
             "Correct or remove them. A link is named by its lower end, as the inspector shows under Key."),
         .location = Text::tr("Overrides"),
         .measure = keys.size() * 1000,
         .fix = Fix{Text::tr("Remove"), revertOverrides(links, devices, ports)}});
}

void reportOutvoted(const CheckInput& input, Findings& findings) {
    const Fabric& fabric = input.fabric;
    for (const LinkIndex link : fabric.plannedLinks()) {
        const LinkOverride* entry = fabric[link].overriddenBy;
        const Medium* chosen = input.cables[link].medium;
        if (entry == nullptr || chosen == nullptr || entry->medium.value_or(chosen->id) == chosen->id)
            continue;
        findings.push_back(
            {.rule = rules::overrideUnused,
             .subjects = {link},
             .problem =
                 Text::tr("%1 is forced to %2, but shares a twin-port module with a link forced to %3.")
                     .arg(fabric.cableId(link), entry->medium.value_or(PartId()).text, chosen->id.text),
             .remedy = Text::tr("Force the same medium on both, or revert one."),
             .location = placeText(fabric, fabric[link].a.device),
             .fix = revertFix(fabric, {&link, 1})});
    }
}

} // namespace

void checkOverrides(const CheckInput& input, Findings& findings) {
    reportOrphans(input.fabric, findings);
    reportOutvoted(input, findings);
}

} // namespace railyard
