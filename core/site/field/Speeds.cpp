#include "core/base/Text.h"
#include "core/site/field/Audit.h"
#include "core/site/field/Diagnosis.h"

#include <algorithm>
#include <map>

namespace railyard {
namespace {

bool hasPlannedSpeed(const Fabric& fabric, const Verification& verification, LinkIndex link) {
    return !verification.isAudit && !fabric.speed(link).isZero();
}

void reportSlowLinks(const Fabric& fabric, Verification& verification) {
    constexpr int maxSingly = 32; // So many alike have one cause, and it is not the cables.
    std::map<std::pair<Bandwidth, Bandwidth>, std::vector<LinkIndex>> slow;
    for (const LinkIndex link : fabric.installedLinks()) {
        SeenRate& rate = verification.rates[link];
        // No cable has twelve lanes any more, although simulated ports offer them.
        const Bandwidth couldBe =
            rate.lanes == 4 && rate.couldBe == rate.speed * 3 ? rate.speed : rate.couldBe;
        const Bandwidth due = hasPlannedSpeed(fabric, verification, link) ? fabric.speed(link) : couldBe;
        if (rate.speed.isZero() || due.isZero())
            continue;
        rate.heldAgainst = SpeedStandard::Stated;
        if (rate.speed < due)
            slow[{rate.speed, due}].push_back(link);
    }
    for (const auto& [speeds, links] : slow) {
        const QString seen = display(speeds.first);
        const QString due = display(speeds.second);
        if (sizeOf(links) > maxSingly) {
            verification.faults.push_back(
                {.kind = FaultKind::Degraded,
                 .links = links,
                 .devices = {fabric[links.front()].a.device},
                 .problem = Text::tr("%1 run at %2, not %3.").arg(linkCount(sizeOf(links)), seen, due),
                 .steps = {Text::tr("So many alike point to port settings or firmware. For a simulator's "
                                    "capture, ignore speeds.")}});
            continue;
        }
        for (const LinkIndex link : links) {
            const int lanes = verification.rates[link].lanes;
            verification.faults.push_back(
                {.kind = FaultKind::Degraded,
                 .links = {link},
                 .devices = {fabric[link].a.device, fabric[link].b.device},
                 .problem = Text::tr("%1 runs at %2, not %3.")
                                .arg(plannedText(fabric, link),
                                     lanes > 0 ? Text::tr("%1 (width %2x)").arg(seen).arg(lanes) : seen, due),
                 .steps = {
                     Text::tr("%1: clean and reseat %2, then the far end. If it stays slow, check the port "
                              "settings, then replace the cable.")
                         .arg(whereText(fabric, fabric[link].a.device), fabric.port(fabric[link].a).name)}});
        }
    }
}

// For links without a planned speed. Fabrics mix speeds on purpose, so a link is held only against those of
// the same port of like-named hosts.
void reportSlowerThanPeers(const Fabric& fabric, Verification& verification) {
    constexpr std::size_t quarters = 4;
    DisjointSets networks = joinedSwitches(fabric);
    std::map<std::pair<int, QString>, std::vector<LinkIndex>> peers;
    for (const LinkIndex link : fabric.installedLinks()) {
        const SeenRate& rate = verification.rates[link];
        if (rate.speed.isZero() || rate.couldBe > rate.speed || hasPlannedSpeed(fabric, verification, link))
            continue;
        const Device& a = fabric[fabric[link].a.device];
        const Device& b = fabric[fabric[link].b.device];
        const QString kind = isSwitch(fabric.roleAt(fabric[link].a))
                                 ? keyword(a.role()) + a.type->id.text
                                 : withoutDigits(a.name) + fabric.port(fabric[link].a).name;
        peers[{isSwitch(a.role()) ? networks.least(number(fabric[link].b.device)) : -1,
               kind + '\n' + b.type->id.text}]
            .push_back(link);
    }
    for (auto& [kind, links] : peers) {
        if (links.size() < quarters)
            continue;
        std::ranges::stable_sort(links, {}, [&](LinkIndex link) { return verification.rates[link].speed; });
        const SeenRate usual = verification.rates[links[links.size() / quarters]];
        for (const LinkIndex link : links) {
            SeenRate& rate = verification.rates[link];
            rate.heldAgainst = std::max(rate.heldAgainst, SpeedStandard::LikeLinks);
            if (rate.speed < usual.speed)
                verification.faults.push_back(
                    {.kind = FaultKind::Degraded,
                     .severity = rate.lanes < usual.lanes ? Severity::Error : Severity::Warning,
                     .links = {link},
                     .devices = {fabric[link].a.device, fabric[link].b.device},
                     .problem = Text::tr("%1 to %2 runs at %3, and most links like it at %4.")
                                    .arg(endText(fabric, fabric[link].a), endText(fabric, fabric[link].b),
                                         display(rate.speed), display(usual.speed)),
                     .steps = {Text::tr("Clean and reseat both ends, and check the port settings.")}});
        }
    }
}

} // namespace

void checkSpeeds(const Fabric& fabric, Verification& verification) {
    if (fabric.design().field.ignoresSpeed)
        return;
    reportSlowLinks(fabric, verification);
    reportSlowerThanPeers(fabric, verification);
}

} // namespace railyard
