#pragma once

#include "core/analysis/checks/Finding.h"
#include "core/site/log/Ledger.h"

namespace railyard {

// What a capture's entries do to a ledger. A finding clears only by a capture that was taken no earlier, and
// that measured the very thing that was found. A file's time does not prove the first.

// The item of a reading or a finding. The log stores these words: add to them, and never rename one.
enum class Aspect : std::uint8_t {
    Link,
    Speed,
    Signal,
    Ports, // Of a switch that a capture lists with all of its ports.
    Stray  // Of a device, with a cable that is in no plan. In a finding the cable's ends follow the word.
};
template <>
struct Keywords<Aspect> {
    static constexpr std::array words{"link", "speed", "signal", "ports", "stray"};
};

// The value of a reading of a link.
enum class LinkReading : std::uint8_t {
    Matched,
    Wrong,
    Missing,
    Absent,     // The capture would show the link if it were up, but a device may simply be off.
    Silent,     // No LLDP neighbour answers on the port, which some devices never do.
    Unconfirmed // Something is there, but it is unnamed, or its name rests on an assumption.
};
template <>
struct Keywords<LinkReading> {
    static constexpr std::array words{"matched", "wrong", "missing", "absent", "silent", "unconfirmed"};
};

// The bits of LogEntry::measures: the speed, and then each signal figure at end A and at end B.
constexpr Measures speedMeasure = 1;
constexpr Measures signalMeasure(int figure, int side) {
    return Measures{2} << ((2 * figure) + side);
}
constexpr Measures riseMeasure(int side) { // The counters, compared with those of an earlier capture.
    constexpr int figuresWithLimits = 8;
    return signalMeasure(figuresWithLimits, side);
}
constexpr Measures signalMeasures = (riseMeasure(1) << 1) - signalMeasure(0, 0);
// On a match: its speed was held only against like links.
constexpr Measures likeLinksMeasure = Measures{1} << 23;
// On a match or a list of ports: it is from output that states its time, whether or not all of its capture
// does.
constexpr Measures datedMeasure = Measures{1} << 24;
// The wiring check calls this link missing, and does not just fail to see it.
constexpr Measures missingMeasure = Measures{1} << 25;
// On a missing link: no link at all reaches one of its switches.
constexpr Measures deadSwitchMeasure = Measures{1} << 26;
// The wiring check does not call this fault of a link, or this stray cable, an error.
constexpr Measures warningMeasure = Measures{1} << 27;
constexpr Measures noteMeasure = Measures{1} << 28;
// On a bad reading of a link or a stray cable, and on its finding: something else is plugged in, and that
// breaks a tenant's isolation.
constexpr Measures miswireMeasure = Measures{1} << 29;
constexpr Measures breachMeasure = Measures{1} << 30;
constexpr Measures everyMeasure = 0x7fff'ffff;

std::optional<Aspect> aspectOf(const LogEntry& entry);
bool isBadReading(const LogEntry& reading);
// Whether it is a fault of speed or signal, which follows the cable to another port.
bool isOfTheCableItself(const LogEntry& entry);
// A cable that was never patched is not faulty when a capture misses it, but that is a finding all the same.
// Null where there is none.
const Recorded* absenceOf(const Ledger& ledger, const QString& cable);
Severity severityOf(const LogEntry& finding); // As the wiring check gave it.
QString readingText(const LogEntry& entry);

// When a verified cable was last known to be right, in milliseconds since 1970; 0 when no time is sure.
qint64 provenAt(const Recorded& mark);

EntryOutcome applyReading(Ledger& ledger, const Recorded& reading);

// In a log of version 1 a capture's entries are stages, which say neither what it measured nor when it was
// taken. Their findings are undated, and give way to that version's marks as they always did.
LogEntry readingOfVersion1(const LogEntry& stage);
void dropUndatedFindings(Ledger& ledger, const QString& cable);

} // namespace railyard
