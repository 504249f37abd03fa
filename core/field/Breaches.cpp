#include "core/field/Breaches.h"

#include "core/base/Text.h"
#include "core/tenancy/Occupancy.h"

namespace railyard {
namespace {

// The network whose VRF a leaf's port is configured into.
const Holding* holdingOfPort(const Fabric& fabric, const Occupancy& occupancy, const Spot& spot) {
    const std::optional<End> end = spot.end();
    const std::optional<LinkIndex> link = end ? fabric.linkAt(*end) : std::nullopt;
    return link && fabric[*link].b == end ? occupancy.ownerAt(fabric, fabric[*link].a) : nullptr;
}

QString intruderText(const Fabric& fabric, const Spot& spot, const Holding* owner) {
    const std::optional<End> end = spot.end();
    const std::optional<int> gpu = end ? fabric.port(*end).gpu : std::nullopt;
    if (!end || !gpu)
        return spot.text();
    return Text::tr("%1 (%2)").arg(gpuName(fabric, {end->device, *gpu}),
                                   owner != nullptr ? owner->name() : Text::tr("in no network"));
}

} // namespace

void markBreaches(const Fabric& fabric, Verification& verification) {
    if (fabric.design().fabrics.front().protocol != Protocol::Ethernet)
        return;
    const Occupancy occupancy(fabric, fabric.design().tenancy);
    for (Fault& fault : verification.faults) {
        QStringList sentences;
        for (const SeenCable& cable : fault.seen) {
            for (const auto& [port, plugged] :
                 {std::pair(&cable.a, &cable.b), std::pair(&cable.b, &cable.a)}) {
                const Holding* entered = holdingOfPort(fabric, occupancy, *port);
                const std::optional<End> end = plugged->end();
                const Holding* owner = end ? occupancy.ownerAt(fabric, *end) : nullptr;
                if (entered == nullptr || entered == owner || plugged->known == Known::Nothing)
                    continue;
                fault.breached.insert(entered->network->id);
                if (owner != nullptr)
                    fault.breached.insert(owner->network->id);
                sentences += Text::tr("%1 is in the VRF of %2")
                                 .arg(intruderText(fabric, *plugged, owner), entered->name());
            }
        }
        if (sentences.isEmpty())
            continue;
        fault.severity = Severity::Error;
        fault.problem = Text::tr("Breach of isolation: %1. %2").arg(shortList(sentences), fault.problem);
        fault.acceptance.reset();
        if (fault.kind == FaultKind::WrongPort)
            fault.cost.clear();
    }
}

} // namespace railyard
