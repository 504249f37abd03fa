#include "core/analysis/checks/Rules.h"
#include "core/model/design/Walls.h"
#include "core/planning/cabling/Cabling.h"
#include "core/planning/cabling/Fitting.h"
#include "core/planning/cabling/Mismatch.h"
#include "core/planning/cabling/StatedCable.h"

namespace railyard {
namespace {

enum class Trouble : std::uint8_t {
    OverReach,
    TooShort,
    NotSold,
    NoPart,
    NoRoute,
    ThinMargin,
    LongPath,
    LegsApart,
    StatedTooShort
};

// Cables with the same trouble for the same reason make one finding.
struct SharedCause {
    Trouble trouble;
    bool isLater;
    NetworkId fabric;
    Role upperRole;
    bool isForced;
    QString medium;

    bool operator<(const SharedCause& other) const {
        return std::tie(trouble, isLater, fabric, upperRole, isForced, medium) <
               std::tie(other.trouble, other.isLater, other.fabric, other.upperRole, other.isForced,
                        other.medium);
    }
};

Length routeOf(const Cable& cable) {
    return cable.route.value_or(Route()).total();
}

template <typename Report>
void findTroubles(const CheckInput& input, LinkIndex link, Report report) {
    const Cable& cable = input.cables[link];
    switch (cable.fit) {
    case Fit::OverReach: report(Trouble::OverReach); break;
    case Fit::TooShort: report(Trouble::TooShort); break;
    case Fit::NotSold: report(Trouble::NotSold); break;
    case Fit::NoPart: report(Trouble::NoPart); break;
    case Fit::NoRoute: report(Trouble::NoRoute); break;
    case Fit::Unknown: break;
    case Fit::Good:
        if (hasThinMargin(cable, input.fabric.design().policies))
            report(Trouble::ThinMargin);
        if (cable.type->fibreLegs > 1 && !cable.type->madeToLength &&
            legSpread(input.fabric, cable, cable.assembly, link) > maxLegSpread)
            report(Trouble::LegsApart);
        break;
    }
    // Where a U is not known the route is only an upper bound.
    const Link& ends = input.fabric[link];
    if (const std::optional<Length> stated = statedLength(input.fabric, link);
        stated && *stated < routeOf(cable) && !ends.forcedLength() && input.fabric[ends.a.device].u > 0 &&
        input.fabric[ends.b.device].u > 0)
        report(Trouble::StatedTooShort);
    if (const std::optional<Length>& most = input.fabric.specOf(link).longestPath;
        most && routeOf(cable) > *most)
        report(Trouble::LongPath);
}

QString remedyForNoRoute(const Fabric& fabric, const Link& link) {
    const Design& design = fabric.design();
    if (&roomOf(design, fabric[link.a.device].rack) != &roomOf(design, fabric[link.b.device].rack))
        return Text::tr("Join their rooms with a pathway or an opening, and lay trays again.");
    return Text::tr("Run a tray within %1 of each rack's centre, and join the trays.")
        .arg(display(design.policies.trayReach));
}

Finding wording(const CheckInput& input, const SharedCause& cause, LinkIndex worst, const QString& cables) {
    const Fabric& fabric = input.fabric;
    const Link& link = fabric[worst];
    const Cable& cable = input.cables[worst];
    const QString id = fabric.cableId(worst);
    const QString route = display(routeOf(cable));
    const QString forced = display(link.forcedLength().value_or(cable.length));
    const QString mismatch = cause.trouble == Trouble::NoPart ? mismatchOf(fabric, worst, cable) : QString();
    switch (cause.trouble) {
    case Trouble::OverReach:
        return {.rule = rules::overReach,
                .problem = Text::tr("Over reach: %1. %2 needs %3, and %4 reaches %5.")
                               .arg(cables, id,
                                    display(std::max({routeOf(cable), cable.length,
                                                      link.forcedLength().value_or(Length())})),
                                    cause.medium, display(cable.reach)),
                .remedy = cause.isForced
                              ? Text::tr("Revert the forced medium or length, or force one that reaches.")
                              : Text::tr("Move the racks closer, add a more direct tray, or use a medium "
                                         "that reaches further."),
                .tag = Text::tr("over reach")};
    case Trouble::TooShort:
        return {.rule = rules::tooShort,
                .problem =
                    (cable.length < routeOf(cable) ? Text::tr("Too short: %1. %2 is %3, and its route is %4.")
                                                   : Text::tr("Too short: %1. %2 is %3: enough for its route "
                                                              "of %4, but under its modules' minimum."))
                        .arg(cables, id, forced, route),
                .remedy = Text::tr("Force a longer length, or let Railyard choose."),
                .tag = Text::tr("too short")};
    case Trouble::NotSold:
        return {.rule = rules::noPart,
                .problem =
                    Text::tr("No part fits: %1. %2 is forced to %3, and %4 is not sold in that length.")
                        .arg(cables, id, forced, cause.medium),
                .remedy = Text::tr("Force a stock length, or add a cable of this length to the catalogue."),
                .tag = Text::tr("no part")};
    case Trouble::NoPart:
        return {.rule = rules::noPart,
                .problem = Text::tr("No part fits: %1. %2 joins a %3 cage to a %4 cage at %5. %6")
                               .arg(cables, id, display(fabric.cage(link.a).plug),
                                    display(fabric.cage(link.b).plug), display(fabric.speed(worst)), mismatch)
                               .trimmed(),
                .remedy =
                    !mismatch.isEmpty()
                        ? Text::tr("Choose modules, fibres and trunks that match the cages and one another.")
                        : Text::tr("Use a medium with parts for both cages. Copper from a twin-port cage "
                                   "needs both its links to suit one cable."),
                .tag = Text::tr("no part")};
    case Trouble::NoRoute:
        return {.rule = rules::noRoute,
                .problem = Text::tr("No route, so no length: %1. No trays join racks %2 and %3.")
                               .arg(cables, fabric.rackName(link.a.device), fabric.rackName(link.b.device)),
                .remedy = remedyForNoRoute(fabric, link),
                .tag = Text::tr("no route")};
    case Trouble::ThinMargin:
        return {.rule = rules::thinMargin,
                .problem = Text::tr("Thin margin: %1. %2 runs %3 of the %4 that %5 reaches.")
                               .arg(cables, id, route, display(cable.maxReach), cause.medium),
                .remedy = Text::tr(
                    "Measure the route on site before ordering, or force a medium that reaches further.")};
    case Trouble::LegsApart:
        return {.rule = rules::legsApart,
                .problem =
                    Text::tr("Splitter legs far apart: %1. %2 and %3 are one %4, and end %5 from each other.")
                        .arg(cables, fabric.cableId(cable.assembly), id, cable.type->id.text,
                             display(legSpread(fabric, cable, cable.assembly, worst))),
                .remedy = Text::tr("Give the medium a splitter that is made to length, or move the devices "
                                   "together. Waive this if the legs are that long.")};
    case Trouble::StatedTooShort:
        return {
            .rule = rules::tooShort,
            .problem =
                Text::tr("Too short as the plan states them: %1. %2 is stated as %3, and its route is %4.")
                    .arg(cables, id, display(statedLength(fabric, worst).value_or(Length())), route),
            .remedy = Text::tr("Check the racks' positions, the trays and the allowances. The schedule "
                               "orders a length that reaches; "
                               "force that length, or waive this."),
            .tag = Text::tr("too short")};
    case Trouble::LongPath: break;
    }
    return {.rule = rules::longPath,
            .problem =
                Text::tr("Path longer than the policy of %1: %2. The longest, %3, runs %4.")
                    .arg(display(fabric.specOf(worst).longestPath.value_or(Length())), cables, id, route),
            .remedy = Text::tr("Move the racks closer, or waive this if the added latency is acceptable.")};
}

Finding findingFor(const CheckInput& input, const SharedCause& cause, std::vector<LinkIndex>& links) {
    const Fabric& fabric = input.fabric;
    std::iter_swap(links.begin(), std::ranges::max_element(links, {}, [&](LinkIndex link) {
                       return routeOf(input.cables[link]);
                   }));
    const Link& worst = fabric[links.front()];
    const QString count = linkCount(sizeOf(links));
    Finding finding = wording(input, cause, links.front(),
                              cause.isLater ? Text::tr("%1 of a later phase").arg(count) : count);
    finding.subjects = subjectsOf(links);
    finding.location =
        Text::tr("%1 to %2").arg(placeText(fabric, worst.a.device), placeText(fabric, worst.b.device));
    finding.measure = routeOf(input.cables[links.front()]).amount;
    if (cause.isForced && finding.rule.severity == Severity::Error)
        finding.fix = revertFix(fabric, links);
    return finding;
}

} // namespace

void checkCables(const CheckInput& input, Findings& findings) {
    const Fabric& fabric = input.fabric;
    std::map<SharedCause, std::vector<LinkIndex>> causes;
    for (const LinkIndex index : fabric.plannedLinks()) {
        findTroubles(input, index, [&](Trouble trouble) {
            const Link& link = fabric[index];
            const Medium* medium = input.cables[index].medium;
            const bool namesMedium =
                medium != nullptr && trouble < Trouble::LongPath && trouble != Trouble::NoPart;
            const bool isForced =
                trouble < Trouble::LongPath && (input.cables[index].isMediumForced || link.forcedLength());
            causes[{trouble, !link.isInstalled, link.fabric, fabric[link.b.device].role(), isForced,
                    namesMedium ? medium->id.text : QString()}]
                .push_back(index);
        });
    }
    for (auto& [cause, links] : causes)
        findings.push_back(findingFor(input, cause, links));
}

} // namespace railyard
