#pragma once

#include "core/analysis/checks/Finding.h"
#include "core/base/Progress.h"
#include "core/planning/cabling/Cable.h"
#include "core/site/field/Capture.h"
#include "core/site/field/CheckOutcome.h"
#include "core/site/field/Identification.h"

#include <array>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace railyard {

// How much is known of a port that a capture shows, from most to least.
enum class Known : std::uint8_t { Port, Device, Stranger, Nothing };

// A port in the field: in the plan's spelling where the plan has it, and otherwise in the capture's.
struct FieldPort {
    Known known = Known::Nothing;
    std::optional<DeviceIndex> device;
    std::optional<PortIndex> port;
    QString deviceName;
    QString portName;
    // Whether it is known by its GUID or MAC address, and not just by the name that it gives itself.
    bool isConfirmed = false;

    [[nodiscard]] std::optional<End> end() const {
        return device && port ? std::optional(End{*device, *port}) : std::nullopt;
    }
    [[nodiscard]] QString text() const { return (deviceName + ' ' + portName).trimmed(); }
};

FieldPort spotOf(const Fabric& fabric, End end);

struct SeenCable {
    FieldPort a;
    FieldPort b;
};

// One end of a cable goes to another port, after which it is `link`.
struct Move {
    FieldPort unplug;
    FieldPort plug;
    LinkIndex link{};
};

// Scripts name these: add to them, and never rename one. The first seven rise in harm.
enum class FaultKind : std::uint8_t {
    WrongPort,
    WrongUplink,
    WrongDevice,
    WrongUnit,
    CrossedRail,
    WrongPlane,
    Unexpected,
    Missing,
    Degraded,
    Marginal,
    PlanConflict,
    UnevenUplinks,
    Loop
};
enum class Cause : std::uint8_t { None, Moved, Swap, TwinPort, Modules, Cycle, Shift, Exchange };

template <>
struct Keywords<FaultKind> {
    static constexpr std::array words{"wrong-port",   "wrong-uplink", "wrong-device",  "wrong-unit",
                                      "crossed-rail", "wrong-plane",  "unexpected",    "missing",
                                      "degraded",     "marginal",     "plan-conflict", "uneven-uplinks",
                                      "loop"};
};
template <>
struct Keywords<Cause> {
    static constexpr std::array words{"",        "moved", "swap",  "twin-port",
                                      "modules", "cycle", "shift", "exchange"};
};

QString display(FaultKind kind);

// A bit for each of signalLimits(), and the one after them for the comparison of counters.
using SignalSet = std::uint16_t;

// One cause, and what mends it.
struct Fault {
    FaultKind kind = FaultKind::Missing;
    Severity severity = Severity::Error;
    Cause cause = Cause::None;
    std::vector<LinkIndex> links; // As planned.
    // The cables that were seen in place of the planned links.
    std::vector<SeenCable> seen;
    // These moves repair the fault only when all of them are made.
    std::vector<Move> moves;
    std::vector<Move> otherMoves;     // The same repair at the far ends, for when the labels point there.
    std::vector<SeenCable> removals;  // Cables to take out first.
    std::vector<DeviceIndex> devices; // The first is where the tech goes.
    QString problem;
    QString cost;
    QString interruption; // What goes down while the repair is made.
    QStringList steps;
    std::optional<Edit> acceptance;  // Makes the plan say what was built.
    std::set<GpuNetworkId> breached; // The GPU networks whose isolation it breaks.
    bool isOfDeadSwitch = false;     // The first of `devices`.
    SignalSet pastLimits = 0;        // Of a marginal link.
    int number = 0;                  // By which people call its repair. It has it until it is closed.
    QDateTime since;                 // When a capture first showed it; invalid where repairs are not kept.
    bool isNew = false;              // Whether the check before did not have it.

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString message() const {
        QStringList parts = QStringList{problem, cost, interruption} + steps;
        parts.removeAll(QString());
        return parts.join(' ');
    }
};

enum class LinkState : std::uint8_t { Matched, Wrong, Missing, NotObserved };

struct Tally {
    std::array<int, 4> counts{};
    int assumed = 0;                 // Of the matched links.
    int withFault = 0;               // Wrong and missing links, and matched ones that are slow or marginal.
    std::optional<Severity> gravest; // Of their faults.

    [[nodiscard]] int of(LinkState state) const { return counts.at(number(state)); }
    [[nodiscard]] int planned() const { return counts[0] + counts[1] + counts[2] + counts[3]; }
    [[nodiscard]] int unjudged() const { return of(LinkState::NotObserved) + assumed; }
};

// Links that could not be judged, for one reason. That is no fault.
struct Gap {
    bool isUnidentified = false;
    QString message;
    std::vector<LinkIndex> links;
};

// Why a link was not judged, or only on an assumption.
enum class UnjudgedReason : std::uint8_t {
    UnknownSwitch,
    UnknownHost,
    UnknownAdapter,
    DeviceNotSeen,
    DeviceNotListed,
    SendsNoLldp,
    NetworkNotCaptured,
    AssumedSwitch,
    AssumedAdapter
};

template <>
struct Keywords<UnjudgedReason> {
    static constexpr std::array words{"unknown-switch",       "unknown-host",      "unknown-adapter",
                                      "device-not-seen",      "device-not-listed", "sends-no-lldp",
                                      "network-not-captured", "assumed-switch",    "assumed-adapter"};
};

struct UnjudgedLink {
    LinkIndex link{};
    UnjudgedReason reason = UnjudgedReason::DeviceNotSeen;
    DeviceIndex device{}; // The end that the reason is about.
    QString seen;         // What the capture shows in its place, if anything.

    [[nodiscard]] bool isAssumed() const { return reason >= UnjudgedReason::AssumedSwitch; }
};

// What a link's speed was held against. A stated one is the plan's, or what both ends support.
enum class SpeedStandard : std::uint8_t { None, LikeLinks, Stated };

struct SeenRate {
    Bandwidth speed;
    Bandwidth couldBe;
    int lanes = 0;
    SpeedStandard heldAgainst = SpeedStandard::None;
};

// A capture against a plan. Its indices are those of the Fabric that it was made from.
struct Verification {
    CapturePtr capture;
    bool isAudit = false;
    Table<LinkIndex, LinkState> states; // Of the installed links.
    Table<LinkIndex, SeenRate> rates;   // Of the matched and the unidentified ones.
    Table<LinkIndex, SignalSet> signalsMeasured;
    Table<LinkIndex, int>
        matchedIn; // Of the matched ones: the newest of the capture's sources that shows it.
    Tally tally;
    Table<RackIndex, Tally> byRack;
    Table<UnitIndex, Tally> byUnit;
    int unexpected = 0;
    int outsidePlan = 0; // Seen links of a kind or a network that the plan does not cover.
    int unidentified = 0;
    int measured = 0;          // Links with error counters, bit error rates or light levels.
    std::vector<Fault> faults; // Gravest first, and then in walking order.
    std::vector<Gap> gaps;
    std::vector<UnjudgedLink> unjudged; // In the order of the links.
    Identification identification;
    QStringList fixed;       // The problems of the check before that are gone.
    QStringList unconfirmed; // Those that are gone, though no capture shows them mended.
    std::map<LinkIndex, int> faultOfLink;

    // The links that must all be judged for the check to be complete, in rising order. At first they are
    // those of every network that the captures touch, or all links when the captures touch none.
    std::vector<LinkIndex> scope;
    QString scopeName; // Empty when the scope is the whole plan.
    // The unconfirmed assumptions that some matches rest on, each with its remedy.
    QStringList assumptions;

    // Whether the link is matched only on one of those.
    [[nodiscard]] bool isAssumed(LinkIndex link) const;
    [[nodiscard]] int count(Severity severity) const {
        return static_cast<int>(std::ranges::count(faults, severity, &Fault::severity));
    }
};

Result<Verification> verify(const Fabric& fabric, const Cables& cables, CapturePtr capture,
                            const Progress& progress = {});

// For a fabric that was adopted from `capture` itself: what its own structure shows to be wrong.
Result<Verification> audit(const Fabric& fabric, const Cables& cables, CapturePtr capture,
                           const Progress& progress = {});

// The position of the first fault on a link or at a device; -1 when there is none.
int faultOn(const Verification& verification, const ObjectRef& object);

// The design with its links where the capture found them, and without those that are missing.
Design asFound(const Fabric& fabric, const Verification& verification);

// "2,040 of 2,044 links match · 4 wrong · ..."
QString headline(const Verification& verification);
QString qualityText(const Verification& verification); // How far speeds and signals were checked.
QString takenText(const Capture& capture);             // When its files are from. Empty when none has a time.
QString sourceText(const CaptureSource& source);
QString whereText(const Fabric& fabric, DeviceIndex device); // "Rack B03, U11, dgx-042"

} // namespace railyard
