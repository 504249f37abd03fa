#pragma once

#include "core/model/design/Edits.h"
#include "core/model/fabric/ObjectRef.h"

namespace railyard {

enum class Severity : std::uint8_t { Error, Warning, Note };
template <>
struct Keywords<Severity> {
    static constexpr std::array words{"error", "warning", "note"};
};

// How a drawing marks a finding's subjects.
enum class Mark : std::uint8_t { Other, Reach, Miswired };

struct Rule {
    const char* id;
    Severity severity;
    Mark mark = Mark::Other;
};

// Scripts and waivers name these ids: add to them, and never rename one.
namespace rules {
inline constexpr Rule overReach{"cable.reach", Severity::Error, Mark::Reach};
inline constexpr Rule tooShort{"cable.too-short", Severity::Error, Mark::Reach};
inline constexpr Rule noPart{"cable.no-part", Severity::Error, Mark::Reach};
inline constexpr Rule noRoute{"cable.no-route", Severity::Error, Mark::Reach};
inline constexpr Rule thinMargin{"cable.margin", Severity::Warning};
inline constexpr Rule legsApart{"cable.legs-apart", Severity::Warning};
inline constexpr Rule longPath{"cable.path-policy", Severity::Warning};
inline constexpr Rule portUsedTwice{"port.used-twice", Severity::Error, Mark::Miswired};
inline constexpr Rule speedMismatch{"link.speed", Severity::Error, Mark::Miswired};
inline constexpr Rule railMisaligned{"rail.misaligned", Severity::Error, Mark::Miswired};
inline constexpr Rule railsMixed{"rail.mixed", Severity::Error, Mark::Miswired};
inline constexpr Rule portUnconnected{"port.unconnected", Severity::Error};
inline constexpr Rule unevenUplinks{"leaf.uneven-uplinks", Severity::Warning};
inline constexpr Rule oversubscribed{"leaf.oversubscription", Severity::Error};
inline constexpr Rule railSplit{"rail.disconnected", Severity::Warning};
inline constexpr Rule subnetFull{"subnet.addresses", Severity::Error};
inline constexpr Rule ufmWithoutPort{"ufm.no-port", Severity::Warning};
inline constexpr Rule lossBudget{"cable.loss", Severity::Error, Mark::Reach};
inline constexpr Rule polarity{"cable.polarity", Severity::Error};
inline constexpr Rule breakout{"port.breakout", Severity::Error};
inline constexpr Rule breakoutSetup{"port.breakout-setup", Severity::Note};
inline constexpr Rule trayFull{"tray.fill", Severity::Warning};
inline constexpr Rule trayOverfull{"tray.overfull", Severity::Error};
inline constexpr Rule trayObstructed{"tray.obstructed", Severity::Error};
inline constexpr Rule trayWeight{"tray.weight", Severity::Error};
inline constexpr Rule rackWeight{"rack.weight", Severity::Error};
inline constexpr Rule rackHeat{"rack.heat", Severity::Error};
inline constexpr Rule rackAirHeat{"rack.air-heat", Severity::Error};
inline constexpr Rule rackSpace{"rack.space", Severity::Error};
inline constexpr Rule rackPower{"rack.power", Severity::Error};
inline constexpr Rule rackOverlap{"rack.overlap", Severity::Error};
inline constexpr Rule rackObstructed{"rack.obstructed", Severity::Error};
inline constexpr Rule rackWithoutTray{"rack.no-tray", Severity::Warning};
inline constexpr Rule rackNotThereYet{"rack.phase", Severity::Error};
inline constexpr Rule portBlocked{"port.blocked", Severity::Error, Mark::Miswired};
inline constexpr Rule duplicateName{"name.duplicate", Severity::Error};
inline constexpr Rule overrideUnused{"override.unused", Severity::Warning};
inline constexpr Rule mixedProtocols{"link.protocol", Severity::Error, Mark::Miswired};
inline constexpr Rule wrongNetwork{"link.network", Severity::Error, Mark::Miswired};
inline constexpr Rule sameTier{"link.same-tier", Severity::Warning};
inline constexpr Rule oobOnCompute{"oob.on-compute", Severity::Error, Mark::Miswired};
inline constexpr Rule noOobPath{"oob.no-path", Severity::Error};
inline constexpr Rule storageTarget{"storage.target", Severity::Error};
inline constexpr Rule splitDomain{"nvlink.split", Severity::Error};
inline constexpr Rule policyBroken{"failure.policy", Severity::Error};
inline constexpr Rule scenarioStale{"failure.unknown", Severity::Warning};
inline constexpr Rule feedLoss{"power.feed-loss", Severity::Warning};
inline constexpr Rule feedLoad{"power.feed-load", Severity::Warning};
inline constexpr Rule shelfLoad{"power.shelf-load", Severity::Error};
inline constexpr Rule powerUnjudged{"power.not-judged", Severity::Note};
inline constexpr Rule sharedRack{"redundancy.rack", Severity::Warning};
inline constexpr Rule sharedFeed{"redundancy.feed", Severity::Warning};
inline constexpr Rule sharedBox{"redundancy.box", Severity::Warning};
inline constexpr Rule singleLink{"redundancy.single-link", Severity::Warning};
inline constexpr Rule poolExhausted{"address.exhausted", Severity::Error};
inline constexpr Rule poolsOverlap{"address.overlap", Severity::Error};
inline constexpr Rule publicPool{"address.public", Severity::Warning};
inline constexpr Rule gpuTwice{"tenant.gpu-twice", Severity::Error};
inline constexpr Rule idTwice{"tenant.id-twice", Severity::Error};
inline constexpr Rule tenantsOutdated{"tenant.outdated", Severity::Error};
inline constexpr Rule sharedNvlink{"tenant.shared-nvlink", Severity::Warning};
inline constexpr Rule sharedNetwork{"tenant.shared-network", Severity::Warning};
inline constexpr Rule gpuAbsent{"tenant.absent-gpu", Severity::Warning};
inline constexpr Rule partCorrected{"part.corrected", Severity::Note};
inline constexpr Rule cloudOverlap{"cloud.overlap", Severity::Error};
inline constexpr Rule cloudPublic{"cloud.public", Severity::Error};
inline constexpr Rule cloudSubnetSize{"cloud.subnet-size", Severity::Error};
inline constexpr Rule cloudProfile{"cloud.profile", Severity::Error};
inline constexpr Rule cloudZone{"cloud.zone", Severity::Warning};
inline constexpr Rule cloudDeprecated{"cloud.deprecated", Severity::Warning};
inline constexpr Rule cloudQuota{"cloud.quota", Severity::Warning};
inline constexpr Rule planUnchecked{"plan.unchecked", Severity::Note};
inline constexpr Rule waiverUnused{"waiver.unused", Severity::Note};

inline constexpr std::array all{
    overReach,       tooShort,       noPart,         noRoute,         thinMargin,      longPath,
    legsApart,       portUsedTwice,  speedMismatch,  railMisaligned,  portUnconnected, unevenUplinks,
    oversubscribed,  subnetFull,     ufmWithoutPort, rackSpace,       rackPower,       rackOverlap,
    duplicateName,   overrideUnused, waiverUnused,   rackObstructed,  rackWithoutTray, rackNotThereYet,
    portBlocked,     railSplit,      planUnchecked,  mixedProtocols,  wrongNetwork,    oobOnCompute,
    noOobPath,       storageTarget,  splitDomain,    policyBroken,    scenarioStale,   lossBudget,
    polarity,        breakout,       breakoutSetup,  trayFull,        trayWeight,      rackWeight,
    rackHeat,        poolExhausted,  poolsOverlap,   gpuTwice,        idTwice,         sharedNvlink,
    sharedNetwork,   gpuAbsent,      cloudOverlap,   cloudSubnetSize, cloudProfile,    cloudZone,
    cloudDeprecated, cloudQuota,     sameTier,       publicPool,      cloudPublic,     tenantsOutdated,
    partCorrected,   railsMixed,     trayOverfull,   feedLoss,        feedLoad,        powerUnjudged,
    sharedRack,      sharedFeed,     rackAirHeat,    shelfLoad,       sharedBox,       singleLink,
    trayObstructed};
} // namespace rules

struct Fix {
    QString label;
    Edit edit;
};

// One cause, with everything that it affects.
struct Finding {
    Rule rule;
    std::vector<ObjectRef> subjects; // The worst first.
    QString problem;
    QString remedy;
    QString location;
    QString tag;                         // A few words for the canvas.
    std::optional<std::int64_t> measure; // In thousandths; more is worse. A waiver lapses when it grows.
    std::optional<Fix> fix;
    const Waiver* waiver = nullptr;
    std::optional<FailurePolicy> policy; // That it is about.

    [[nodiscard]] bool isOpenError() const { return rule.severity == Severity::Error && waiver == nullptr; }
};

using Findings = std::vector<Finding>;

} // namespace railyard
