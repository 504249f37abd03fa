#include "core/analysis/evaluate/Schedule.h"
#include "core/base/Text.h"
#include "core/presentation/descriptions/Description.h"
#include "core/presentation/descriptions/PhysicalDescription.h"

namespace railyard {
namespace {

void addEnd(Section& section, const Fabric& fabric, LinkIndex link, const QString& label, End end) {
    const Port& port = fabric.port(end);
    const QString& toolName = port.toolNameOn(fabric.specOf(link).protocol);
    const QString place = placeText(fabric, end.device);
    section.facts.push_back(
        {label, place.isEmpty() ? fabric[end.device].name : fabric[end.device].name + " · " + place,
         end.device});
    section.facts.push_back({{},
                             toolName == port.name
                                 ? port.name
                                 : port.name + " · " +
                                       marked(toolName, *fabric[end.device].type,
                                              &toolName == &port.netdev ? "netdev" : "rdma")});
}

Section gistOf(const Evaluation& evaluation, LinkIndex index) {
    const Fabric& fabric = evaluation.fabric;
    const Cable& cable = evaluation.cables[index];
    Section section;
    addEnd(section, fabric, index, Text::tr("From"), fabric[index].a);
    addEnd(section, fabric, index, Text::tr("To"), fabric[index].b);
    if (const std::optional<int> rail = fabric.rail(index))
        section.facts.push_back({Text::tr("Rail"), grouped(*rail)});
    const QString part = cable.canBeOrdered()
                             ? marked(*cable.partNumber + ", " + display(cable.length), *cable.type,
                                      cable.type->lengths.empty() ? "made_to_length" : "lengths")
                             : Text::tr("None fits");
    if (cable.fit != Fit::Unknown)
        section.facts.push_back({Text::tr("Part"), cable.patch ? Text::tr("Two cords and a trunk") : part});
    if (fabric[index].overriddenBy != nullptr || fabric[index].isAdded)
        section.facts.push_back({Text::tr("State"), Text::tr("✎ Overridden")});
    if (fabric[index].isDiverted)
        section.facts.push_back({Text::tr("State"), Text::tr("✎ Moved off a blocked port")});
    if (!fabric[index].isInstalled)
        section.facts.push_back({Text::tr("State"), Text::tr("Planned for a later phase")});
    return section;
}

Section lengthOf(const Cable& cable, bool isInOneRack) {
    Section section{Text::tr("Length")};
    if (!cable.route) {
        section.facts.push_back({Text::tr("Route"), Text::tr("No trays join the racks")});
        return section;
    }
    const Route& route = *cable.route;
    if (isInOneRack) {
        section.facts = {{Text::tr("Inside the rack"), display(route.rise)}};
    } else {
        section.facts = {{Text::tr("Up to the tray"), display(route.rise)},
                         {Text::tr("Along the trays"), display(route.alongTrays)},
                         {Text::tr("Down to the port"), display(route.drop)}};
    }
    section.facts.push_back({Text::tr("Ports to rack side"), display(route.portToSide)});
    section.facts.push_back({Text::tr("Service loops"), display(route.loops)});
    section.facts.push_back({Text::tr("Route"), display(route.total()), {}, true});
    if (cable.canBeOrdered())
        section.facts.push_back(
            {cable.patch ? Text::tr("Cords and trunk") : Text::tr("Length to order"), display(cable.length)});
    if (cable.type != nullptr) {
        const bool hasGrade = cable.grade != nullptr && !cable.grade->isEmpty();
        section.facts.push_back(
            {hasGrade ? Text::tr("Reach on %1").arg(*cable.grade) : Text::tr("Reach"), display(cable.reach)});
    }
    return section;
}

Section listedFacts(const Evaluation& evaluation, LinkIndex link) {
    Section section{Text::tr("As the plan gives it")};

    for (const char* id : {"length_m", "medium", "part"}) {
        const ScheduleColumn& column = scheduleColumns()[scheduleColumnOf(id)];
        const QString text = evaluation.fabric.stated(link, QLatin1String(id));
        section.facts.push_back({Text::tr(column.title), text.isEmpty() ? Text::tr("Not stated") : text});
    }
    return section;
}

Section detailsOf(const Evaluation& evaluation, LinkIndex index) {
    const Fabric& fabric = evaluation.fabric;
    const Cable& cable = evaluation.cables[index];
    const End& a = fabric[index].a;
    Section section{Text::tr("Details"),
                    {{Text::tr("Speed"),
                      fabric.speed(index).isZero() ? Text::tr("Not stated") : display(fabric.speed(index))}}};
    if (cable.type != nullptr)
        section.facts.push_back({Text::tr("Medium"), cable.medium->id.text + " · " + cable.type->connector});
    if (cable.aModule != nullptr) {
        section.facts.push_back(
            {Text::tr("Modules"), marked(cable.aModule->id.text, *cable.aModule, "reach_m")});
        section.facts.push_back({{}, marked(cable.bModule->id.text, *cable.bModule, "reach_m")});
    }
    if (!fabric.port(a).pci.isEmpty())
        section.facts.push_back({Text::tr("PCI"), marked(fabric.port(a).pci, *fabric[a.device].type, "pci")});
    if (const std::optional<int>& numa = fabric.port(a).numa)
        section.facts.push_back({Text::tr("NUMA"), marked(grouped(*numa), *fabric[a.device].type, "numa")});
    section.facts.push_back({Text::tr("Key"), toText(fabric.keyOf(index))});
    return section;
}

} // namespace

Description describeLink(const Evaluation& evaluation, LinkIndex link) {
    Description description{Text::tr("Cable %1").arg(evaluation.fabric.cableId(link)),
                            {gistOf(evaluation, link), detailsOf(evaluation, link)}};
    if (const Link& entry = evaluation.fabric[link]; entry.given != nullptr && !entry.isAdded)
        description.sections.insert(description.sections.begin() + 1, listedFacts(evaluation, link));
    if (evaluation.cables[link].fit != Fit::Unknown || evaluation.cables[link].route)
        description.sections.insert(description.sections.begin() + 1,
                                    lengthOf(evaluation.cables[link], evaluation.fabric.isInOneRack(link)));
    if (const Cable& cable = evaluation.cables[link]; cable.patch)
        description.sections.insert(description.sections.begin() + 1,
                                    patchSection(evaluation.fabric, link, cable));
    return description;
}

} // namespace railyard
