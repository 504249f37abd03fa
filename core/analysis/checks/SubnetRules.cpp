#include "core/analysis/checks/Rules.h"
#include "core/planning/generate/Sizing.h"

namespace railyard {
namespace {

void reportAddresses(const Fabric& fabric, const FabricSpec& spec, Findings& findings) {
    std::map<int, std::int64_t> byPlane;
    for (const Device& device : fabric.devices()) {
        if (isSwitch(device.role()) && device.key.fabric == spec.id)
            byPlane[device.key.plane] += device.type->addresses;
    }
    for (const LinkIndex link : fabric.plannedLinks()) {
        if (fabric[link].fabric == spec.id && !isSwitch(fabric.roleAt(fabric[link].a)))
            ++byPlane[fabric.plane(link)];
    }
    for (const auto& [plane, addresses] : byPlane) {
        if (addresses <= maxSubnetAddresses)
            continue;
        findings.push_back(
            {.rule = rules::subnetFull,
             .problem = Text::tr("The complete design needs %1 addresses, and an InfiniBand subnet has %2.")
                            .arg(grouped(addresses), grouped(maxSubnetAddresses)),
             .remedy = Text::tr("Plan fewer nodes, or split the cluster into several subnets."),
             .location = Text::tr("Plane %1").arg(plane),
             .measure = addresses * 1000});
    }
}

void reportUfm(const Fabric& fabric, const FabricSpec& spec, Findings& findings) {
    const Design& design = fabric.design();
    // An appliance that was installed stays in the design when it loses its ports.
    const std::optional<DeviceIndex> ufm =
        fabric.findDevice({.role = Role::Ufm, .fabric = spec.id, .ordinal = 1});
    const bool hasPortNow =
        ufm &&
        (std::ranges::any_of(design.units,
                             [](const Unit& unit) { return unit.nodes > 0 && unit.nodes < unit.size; }) ||
         fabric[*ufm].isRemoved() || std::ranges::any_of(fabric.linksOf(*ufm), [&](LinkIndex link) {
             return fabric[link].fabric == spec.id;
         }));
    const bool hasPortLater = std::ranges::any_of(
        design.units, [](const Unit& unit) { return unit.planned > 0 && unit.planned < unit.size; });
    std::optional<UnitIndex> lastNow;
    std::optional<UnitIndex> lastPlanned;
    for (const UnitIndex index : design.units.indices()) {
        lastNow = design.units[index].nodes > 0 ? index : lastNow;
        lastPlanned = design.units[index].planned > 0 ? index : lastPlanned;
    }
    const auto report = [&](UnitIndex index, const QString& problem, const QString& remedy, int nodes,
                            int planned) {
        findings.push_back({.rule = rules::ufmWithoutPort,
                            .subjects = {index},
                            .problem = problem,
                            .remedy = remedy,
                            .location = nameOf(fabric, index),
                            .fix = Fix{Text::tr("One node fewer"),
                                       setUnitNodes(design.units[index].number, nodes, planned)}});
    };
    const bool isComplete = design.installedNodes() == design.plannedNodes();
    if (lastNow && !hasPortNow) {
        const Unit& unit = design.units[*lastNow];
        report(*lastNow, Text::tr("UFM has no port: every node position of the installed SUs is taken."),
               Text::tr("Install one node fewer (%1), or run the subnet manager elsewhere and waive this.")
                   .arg(grouped(design.installedNodes() - 1)),
               unit.nodes - 1, lastNow == lastPlanned ? unit.planned - 1 : unit.planned);
    }
    if (lastPlanned && !hasPortLater && !isComplete) {
        const Unit& unit = design.units[*lastPlanned];
        report(*lastPlanned,
               Text::tr("UFM will have no port at the planned size of %1.")
                   .arg(nodeCount(design.plannedNodes())),
               Text::tr("Plan one node fewer (%1), or run the subnet manager elsewhere and waive this.")
                   .arg(grouped(design.plannedNodes() - 1)),
               std::min(unit.nodes, unit.planned - 1), unit.planned - 1);
    }
}

} // namespace

void checkSubnet(const CheckInput& input, Findings& findings) {
    for (const FabricSpec& spec : input.fabric.design().fabrics) {
        if (spec.protocol == Protocol::InfiniBand && spec.topology == Topology::FatTree)
            reportAddresses(input.fabric, spec, findings);
        if (spec.ufm)
            reportUfm(input.fabric, spec, findings);
    }
}

} // namespace railyard
