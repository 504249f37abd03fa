#include "core/editing/StayingCables.h"

#include "core/editing/KeptSeats.h"
#include "core/model/design/Edits.h"

#include <QSet>

namespace railyard {

void keepDetours(Design& design, Successors& successors) {
    const Fabric& before = successors.before();
    const Fabric& after = successors.after();
    if (before.blockedPorts().empty())
        return;
    const auto needsDetour = [&](const Link& link) {
        return link.isDiverted || after.blockedPorts().contains(link.a) ||
               after.blockedPorts().contains(link.b);
    };
    for (const LinkIndex index : before.plannedLinks()) {
        const Link& old = before[index];
        const Link* now = old.isDiverted ? successors.of(old) : nullptr;
        const std::optional<End> a = successors.of(old.a);
        const std::optional<End> b = successors.of(old.b);
        const auto entryOf = [](const Link& link) {
            return link.overriddenBy != nullptr ? *link.overriddenBy : LinkOverride();
        };
        if (now == nullptr || !needsDetour(*now) || !a || !b || (now->a == a && now->b == b) ||
            successors.of(old.generatedB) != now->generatedB || entryOf(old) != entryOf(*now) ||
            after.blockedPorts().contains(*a) || after.blockedPorts().contains(*b))
            continue;
        changeOverride(design, after.keyOf(now->origin), [&](LinkOverride& entry) {
            entry.from = a == now->origin ? std::nullopt : std::optional(after.keyOf(*a));
            entry.to = b == now->generatedB ? std::nullopt : std::optional(after.keyOf(*b));
        });
        // The detour had its port alone, so any other cable there is new or rewired anyway. That one takes
        // the port that the rules had for the detour.
        for (const auto& [kept, offered] : {std::pair(*a, now->a), std::pair(*b, now->b)}) {
            const std::optional<LinkIndex> other = kept == offered ? std::nullopt : after.linkAt(kept);
            if (!other || after[*other].isDiverted || after[*other].overriddenBy != nullptr)
                continue;
            const bool isUpper = after[*other].b == kept;
            const PortKey port = after.keyOf(offered);
            changeOverride(design, after.keyOf(*other),
                           [&](LinkOverride& entry) { (isUpper ? entry.to : entry.from) = port; });
        }
    }
}

void keepCableIds(Design& design, Successors& successors) {
    const Fabric& before = successors.before();
    const Fabric& after = successors.after();
    const std::set<NetworkId> reshaped = reshapedNetworks(before.design(), after.design());
    for (const LinkIndex index : before.plannedLinks()) {
        const Link& old = before[index];
        const DeviceIndex namer = old.namedAfter().device;
        const std::optional<DeviceIndex> successor = successors.of(namer);
        if (!successor || reshaped.contains(old.fabric) ||
            before[namer].type->id == after[*successor].type->id)
            continue;
        const std::optional<LinkIndex> now = successors.indexOf(old);
        if (const QString id = before.cableId(index); now && after.cableId(*now) != id)
            changeOverride(design, after.keyOf(*now), [&](LinkOverride& entry) { entry.cableId = id; });
    }
}

void nameNewCables(Design& design, const Fabric& before, const Fabric& after) {
    QSet<QString> taken;
    for (const LinkOverride& entry : design.linkOverrides)
        taken += entry.cableId.toCaseFolded();
    for (const ExplicitLink& link : design.wiring->links)
        taken += link.id.toCaseFolded();
    taken.remove({});
    if (taken.isEmpty())
        return;
    Successors predecessors(after, before);
    for (const LinkIndex index : after.plannedLinks()) {
        const Link& link = after[index];
        if (link.given != nullptr ||
            (link.overriddenBy != nullptr && !link.overriddenBy->cableId.isEmpty()) ||
            predecessors.indexOf(link))
            continue;
        QString id = after.cableId(index);
        if (!taken.contains(id.toCaseFolded()))
            continue;
        while (taken.contains(id.toCaseFolded()))
            id += "-2";
        taken += id.toCaseFolded();
        changeOverride(design, after.keyOf(index), [&](LinkOverride& entry) { entry.cableId = id; });
    }
}

} // namespace railyard
