#include "core/files/captures/Counters.h"

#include "core/base/DisjointSets.h"
#include "core/files/captures/PortKeys.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace railyard::captures {
namespace {

constexpr std::array countFields{&ErrorCounts::linkDowns, &ErrorCounts::symbolErrors,
                                 &ErrorCounts::receiveErrors};

constexpr qint64 minQuietSeconds = 3600;

// A port's counters are cleared together. Once one has fallen, all that they hold is new.
ErrorCounts riseBetween(const ErrorCounts& older, const ErrorCounts& newer) {
    const bool wereCleared = std::ranges::any_of(
        countFields, [&](auto field) { return newer.*field && newer.*field < older.*field; });
    ErrorCounts rise;
    for (const auto field : countFields) {
        if (older.*field && newer.*field)
            rise.*field = (newer.*field).value_or(0) - (wereCleared ? 0 : (older.*field).value_or(0));
    }
    return rise;
}

ErrorCounts sumOfRises(ErrorCounts sum, const ErrorCounts& more) {
    for (const auto field : countFields) {
        if (more.*field)
            sum.*field = (sum.*field).value_or(0) + (more.*field).value_or(0);
    }
    return sum;
}

void updateHardware(HardwareFacts& known, const HardwareFacts& newer) {
    if (!newer.serial.isEmpty())
        known = newer;
    else if (!newer.firmware.isEmpty())
        known.firmware = newer.firmware;
}

void updateFigures(PortReading& known, const PortReading& newer) {
    for (const auto counter : {&PortReading::symbolErrors, &PortReading::receiveErrors,
                               &PortReading::linkDowns, &PortReading::linkRecoveries})
        known.*counter = newer.*counter ? newer.*counter : known.*counter;
    for (const auto figure : {&PortReading::rawBer, &PortReading::effectiveBer, &PortReading::symbolBer,
                              &PortReading::weakestRxDbm, &PortReading::strongestRxDbm})
        known.*figure = newer.*figure ? newer.*figure : known.*figure;
    updateHardware(known.module, newer.module);
    updateHardware(known.adapter, newer.adapter);
}

// The ports of the subnet that a sweep went through. One that names no node is of the only subnet there is,
// if it has checked as many nodes as that has.
std::vector<SeenPort> sweptPorts(const Capture& capture, const ReadingRun& run, int checkedNodes) {
    const auto isChip = [&](const SeenPort& port) {
        return capture.nodes[port.node].kind == SeenKind::Switch;
    };
    DisjointSets subnets(sizeOf(capture.nodes));
    std::vector<const SeenLink*> links;
    for (const SeenLink& link : capture.links) {
        if (capture.nodes[link.a.node].protocol == Protocol::InfiniBand)
            links.push_back(&link);
        if (isChip(link.a) && isChip(link.b))
            subnets.join(number(link.a.node), number(link.b.node));
    }
    const auto subnetOf = [&](const SeenLink* link) {
        return subnets.least(number((isChip(link->a) ? link->a : link->b).node));
    };
    const std::set<SeenIndex> named(run.nodes.begin(), run.nodes.end());
    std::set<int> swept;
    for (const SeenLink* link : links) {
        if (named.empty() || named.contains(link->a.node) || named.contains(link->b.node))
            swept.insert(subnetOf(link));
    }
    std::vector<SeenPort> ports;
    std::set<SeenIndex> nodes;
    for (const SeenLink* link : links) {
        if (swept.contains(subnetOf(link))) {
            ports.insert(ports.end(), {link->a, link->b});
            nodes.insert({link->a.node, link->b.node});
        }
    }
    // Some hosts may have been off, but a run that saw far fewer nodes was narrowed.
    const bool isWhole = swept.size() == 1 && checkedNodes * 10LL >= sizeOf(nodes) * 9LL;
    return isWhole ? ports : std::vector<SeenPort>();
}

class ReadingMerger {
public:
    void add(const Capture& capture, const ReadingRun& run) {
        // The same file given twice must not hide the rise before it.
        const bool isRepeat = std::exchange(m_lastRun[run.tool], run.time) == run.time;
        m_time = run.time;
        std::set<PortKey> listed;
        for (const PortReading& reading : run.readings) {
            if (listed.insert(m_keyOf(reading.port)).second)
                addReading(reading, run.tool, isRepeat);
        }
        if (!run.sweep)
            return;
        const ErrorCounts& zeros = run.sweep->unlisted;
        for (const SeenPort& port : sweptPorts(capture, run, run.sweep->nodes)) {
            if (!listed.contains(m_keyOf(port)))
                addReading({port, zeros.symbolErrors, zeros.receiveErrors, zeros.linkDowns}, run.tool,
                           isRepeat);
        }
    }

    std::vector<PortReading> finish() {
        std::vector<PortReading> readings;
        readings.reserve(m_readings.size());
        for (auto& [key, reading] : m_readings)
            readings.push_back(std::move(reading));
        return readings;
    }

private:
    void addReading(const PortReading& reading, const QString& tool, bool isRepeat) {
        PortReading& known = m_readings.try_emplace(m_keyOf(reading.port), reading).first->second;
        updateFigures(known, reading);
        const ErrorCounts counts{reading.linkDowns, reading.symbolErrors, reading.receiveErrors};
        const auto earlier = std::ranges::find(known.byTool, tool, &ToolCounts::tool);
        if (counts == ErrorCounts())
            return;
        const QDateTime before = std::exchange(m_lastRead[{m_keyOf(reading.port), tool}], m_time);
        if (earlier == known.byTool.end()) {
            known.byTool.push_back({tool, counts});
        } else if (!isRepeat || counts != earlier->counts) {
            // A second run soon after the first must not hide the rise before that.
            const bool isSoon =
                before.isValid() && m_time.isValid() && before.secsTo(m_time) < minQuietSeconds;
            const ErrorCounts rise = riseBetween(earlier->counts, counts);
            *earlier = {tool, counts, isSoon ? sumOfRises(rise, earlier->rise.value_or(ErrorCounts())) : rise,
                        isSoon && (!earlier->rise || earlier->isRiseBrief)};
        }
    }

    PortKeys m_keyOf;
    std::map<PortKey, PortReading> m_readings;
    QHash<QString, QDateTime> m_lastRun;                         // Of each tool.
    std::map<std::pair<PortKey, QString>, QDateTime> m_lastRead; // Of each port, by each tool.
    QDateTime m_time;                                            // Of the run that is being added.
};

// What a port is known by in captures that were not merged.
QString lastingNameOf(const Capture& capture, const SeenPort& port) {
    const SeenNode& node = capture.nodes[port.node];
    const bool goesByGuid = node.protocol == Protocol::InfiniBand && node.guid != Guid::None;
    return (goesByGuid ? toText(node.guid) : node.description.toLower()) + ' ' +
           (port.number > 0 ? QString::number(port.number) : interfaceKey(port.label));
}

} // namespace

std::vector<PortReading> mergeReadings(const Capture& capture, const std::vector<ReadingRun>& runs) {
    ReadingMerger merger;
    for (const ReadingRun& run : runs)
        merger.add(capture, run);
    return merger.finish();
}

void compareCounters(Capture& capture, const Capture& other, qint64 secondsLater) {
    QHash<QString, const ErrorCounts*> ofOther;
    for (const PortReading& reading : other.readings) {
        for (const ToolCounts& one : reading.byTool)
            ofOther.insert(one.tool + ' ' + lastingNameOf(other, reading.port), &one.counts);
    }
    for (PortReading& reading : capture.readings) {
        for (ToolCounts& one : reading.byTool) {
            const ErrorCounts* counts = ofOther.value(one.tool + ' ' + lastingNameOf(capture, reading.port));
            if (counts == nullptr || one.rise)
                continue;
            one.rise = secondsLater < 0 ? riseBetween(*counts, one.counts) : riseBetween(one.counts, *counts);
            // Quiet that came after a capture must clear nothing as of that capture.
            one.isRiseBrief = secondsLater > -minQuietSeconds;
        }
    }
}

} // namespace railyard::captures
