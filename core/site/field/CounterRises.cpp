#include "core/site/field/CounterRises.h"

#include "core/base/Text.h"

namespace railyard {
namespace {

// The most that any tool saw. Unset when none has compared the port.
std::optional<ErrorCounts> largestRise(const PortReading& reading) {
    std::optional<ErrorCounts> most;
    for (const ToolCounts& tool : reading.byTool) {
        if (const ErrorCounts known = most.value_or(ErrorCounts()); tool.rise)
            most = {std::max(known.linkDowns, tool.rise->linkDowns),
                    std::max(known.symbolErrors, tool.rise->symbolErrors),
                    std::max(known.receiveErrors, tool.rise->receiveErrors)};
    }
    return most;
}

// By the device and the network.
using RestartCounts = std::map<std::pair<DeviceIndex, NetworkId>, std::int64_t>;

RestartCounts restartsIn(const Fabric& fabric, const std::map<LinkIndex, std::int64_t>& downs) {
    constexpr int minLinks = 2;
    constexpr std::int64_t maxRestarts = 10;
    std::map<RestartCounts::key_type, std::vector<std::int64_t>> ofDevices;
    for (const auto& [link, count] : downs) {
        for (const End end : {fabric[link].a, fabric[link].b})
            ofDevices[{end.device, fabric[link].fabric}].push_back(count);
    }
    RestartCounts restarts;
    for (const auto& [device, counts] : ofDevices)
        restarts[device] = sizeOf(counts) > minLinks ? std::min(std::ranges::min(counts), maxRestarts) : 0;
    return restarts;
}

QStringList risesPastLimits(const ErrorCounts& rise, std::int64_t restarts) {
    QStringList excesses;
    if (const std::int64_t downs = rise.linkDowns.value_or(0); downs - restarts > maxLinkDownsBetweenCaptures)
        excesses += Text::tr("flapping, down %1 times between two captures").arg(grouped(downs));
    // A link that is trained anew counts some errors.
    const std::int64_t allowed = maxErrorsBetweenCaptures * (1 + restarts);
    if (const std::int64_t errors = rise.symbolErrors.value_or(0); errors > allowed)
        excesses += Text::tr("%1 symbol errors between two captures").arg(grouped(errors));
    if (const std::int64_t errors = rise.receiveErrors.value_or(0); errors > allowed)
        excesses += Text::tr("%1 receive errors between two captures").arg(grouped(errors));
    return excesses;
}

} // namespace

std::map<End, QStringList> counterRises(const Fabric& fabric, const Matching& matching) {
    std::vector<std::tuple<End, LinkIndex, ErrorCounts, bool>> rises; // The last says whether it is brief.
    std::map<LinkIndex, std::int64_t> downs;
    for (const auto& [end, reading] : matching.readings) {
        const std::optional<ErrorCounts> rise = largestRise(*reading);
        const std::optional<LinkIndex> link = rise ? fabric.linkAt(end) : std::nullopt;
        if (!rise || !link)
            continue;
        rises.emplace_back(end, *link, *rise,
                           std::ranges::all_of(reading->byTool, [](const ToolCounts& tool) {
                               return !tool.rise || tool.isRiseBrief;
                           }));
        if (rise->linkDowns)
            downs[*link] = std::max(downs[*link], *rise->linkDowns);
    }
    RestartCounts restarts = restartsIn(fabric, downs);
    std::map<End, QStringList> excesses;
    for (const auto& [end, index, rise, isBrief] : rises) {
        const Link& link = fabric[index];
        const QStringList own = risesPastLimits(
            rise, std::max(restarts[{link.a.device, link.fabric}], restarts[{link.b.device, link.fabric}]));
        if (!isBrief || !own.isEmpty())
            excesses[end] += own;
    }
    return excesses;
}

} // namespace railyard
