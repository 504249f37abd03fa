#include "core/base/Text.h"
#include "core/site/field/Audit.h"
#include "core/site/field/Diagnosis.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace railyard {
namespace {

bool hasPlannedSpeed(const Fabric& fabric, const Verification& verification, LinkIndex link) {
    return !verification.isAudit && !fabric.speed(link).isZero();
}

QString rateText(const SeenRate& rate) {
    return rate.lanes > 0 ? Text::tr("%1 (width %2x)").arg(display(rate.speed)).arg(rate.lanes)
                          : display(rate.speed);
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
            verification.faults.push_back(
                {.kind = FaultKind::Degraded,
                 .links = {link},
                 .devices = {fabric[link].a.device, fabric[link].b.device},
                 .problem = Text::tr("%1 runs at %2, not %3.")
                                .arg(plannedText(fabric, link), rateText(verification.rates[link]), due),
                 .steps = {
                     Text::tr("%1: clean and reseat %2, then the far end. If it stays slow, check the port "
                              "settings, then replace the cable.")
                         .arg(whereText(fabric, fabric[link].a.device), fabric.port(fabric[link].a).name)}});
        }
    }
}

// The links without a planned speed, in groups that should run alike. Fabrics mix speeds on purpose, so a
// host's link is only like those of the same port of like-named hosts, or of their GPUs' ports where a plan
// says which they are.
std::vector<std::vector<LinkIndex>> groupsOfLikeLinks(const Fabric& fabric,
                                                      const Verification& verification) {
    DisjointSets networks = joinedSwitches(fabric);
    std::map<std::pair<int, QString>, std::vector<LinkIndex>> groups;
    for (const LinkIndex link : fabric.installedLinks()) {
        const SeenRate& rate = verification.rates[link];
        if (rate.couldBe > rate.speed || hasPlannedSpeed(fabric, verification, link))
            continue;
        const Device& a = fabric[fabric[link].a.device];
        const Device& b = fabric[fabric[link].b.device];
        const QString port =
            fabric.rail(link) && !verification.isAudit ? QString() : fabric.port(fabric[link].a).name;
        const QString kind = isSwitch(fabric.roleAt(fabric[link].a)) ? keyword(a.role()) + a.type->id.text
                                                                     : withoutDigits(a.name) + '\n' + port;
        groups[{isSwitch(a.role()) ? networks.least(number(fabric[link].b.device)) : -1,
                kind + '\n' + b.type->id.text}]
            .push_back(link);
    }
    const auto values = groups | std::views::values;
    return {values.begin(), values.end()};
}

bool areAllOnOneSwitch(const Fabric& fabric, const std::vector<LinkIndex>& links) {
    return std::ranges::any_of(
        std::array{fabric[links.front()].a.device, fabric[links.front()].b.device}, [&](DeviceIndex device) {
            return std::ranges::all_of(links, [&](LinkIndex link) {
                return fabric[link].a.device == device || fabric[link].b.device == device;
            });
        });
}

Fault slowerThanUsual(const Fabric& fabric, LinkIndex link, const SeenRate& rate, const SeenRate& usual) {
    const bool isNarrower = rate.lanes > 0 && rate.lanes < usual.lanes;
    return {.kind = FaultKind::Degraded,
            .severity = isNarrower ? Severity::Error : Severity::Warning,
            .links = {link},
            .devices = {fabric[link].a.device, fabric[link].b.device},
            .problem = Text::tr("%1 to %2 runs at %3, and most links like it at %4.")
                           .arg(endText(fabric, fabric[link].a), endText(fabric, fabric[link].b),
                                isNarrower ? rateText(rate) : display(rate.speed), display(usual.speed)),
            .steps = {Text::tr("Clean and reseat both ends, and check the port settings.")}};
}

void reportSlowerThanTheirLike(const Fabric& fabric, const std::vector<LinkIndex>& group,
                               Verification& verification) {
    constexpr std::size_t quarters = 4;
    const auto speedOf = [&](LinkIndex link) { return verification.rates[link].speed; };
    std::vector<LinkIndex> seen = group;
    std::erase_if(seen, [&](LinkIndex link) { return speedOf(link).isZero(); });
    if (seen.size() < quarters)
        return;
    std::ranges::stable_sort(seen, {}, speedOf);
    const SeenRate usual = verification.rates[seen[seen.size() / quarters]];
    // A look at one switch cannot show that all of its links are slow.
    const bool showsWhatIsSound = !areAllOnOneSwitch(fabric, seen) || areAllOnOneSwitch(fabric, group);
    const Bandwidth highest = speedOf(seen.back());
    std::map<Bandwidth, std::vector<LinkIndex>> slowInNumbers;
    for (const LinkIndex link : seen) {
        SeenRate& rate = verification.rates[link];
        const bool isSlow = rate.speed < usual.speed;
        if (isSlow)
            verification.faults.push_back(slowerThanUsual(fabric, link, rate, usual));
        else if (showsWhatIsSound && rate.speed < highest && !verification.isAudit)
            slowInNumbers[rate.speed].push_back(link);
        if (isSlow || (showsWhatIsSound && (rate.speed == highest || !verification.isAudit)))
            rate.heldAgainst = std::max(rate.heldAgainst, SpeedStandard::LikeLinks);
    }
    for (const auto& [speed, links] : slowInNumbers)
        verification.faults.push_back(
            {.kind = FaultKind::Degraded,
             .severity = Severity::Warning,
             .links = links,
             .devices = {fabric[links.front()].a.device},
             .problem = Text::tr("%1 run at %2, and others like them at %3. One of them is %4.")
                            .arg(linkCount(sizeOf(links)), display(speed), display(highest),
                                 plannedText(fabric, links.front())),
             .steps = {Text::tr("If that is meant, give the plan its speeds. Otherwise check the port "
                                "settings and the firmware.")}});
}

} // namespace

void checkSpeeds(const Fabric& fabric, Verification& verification) {
    if (fabric.design().field.ignoresSpeed)
        return;
    reportSlowLinks(fabric, verification);
    for (const std::vector<LinkIndex>& group : groupsOfLikeLinks(fabric, verification))
        reportSlowerThanTheirLike(fabric, group, verification);
}

} // namespace railyard
