#include "core/site/log/Evidence.h"

#include "core/model/catalog/PortNames.h"
#include "core/planning/tenancy/TenantDigest.h"
#include "core/site/field/CounterRises.h"
#include "core/site/field/SignalFigures.h"
#include "core/site/log/Readings.h"
#include "core/site/log/SeenHardware.h"

#include <QFileInfo>
#include <QJsonArray>

namespace railyard {
namespace {

bool isAsIssued(const CableTable& cables, RowIndex row, const Fabric& fabric, const Link& link) {
    const auto isAt = [&](End end, int side) {
        const Device& device = fabric[end.device];
        const auto isRenamed = [&] {
            return device.u > 0 && cables.cell(row, Heading::U, side).toInt() == device.u &&
                   cables.cell(row, Heading::Rack, side) == fabric.rackName(end.device);
        };
        return cables.cell(row, Heading::Port, side) == fabric.port(end).name &&
               (cables.cell(row, Heading::Device, side) == device.name || isRenamed());
    };
    return isAt(link.a, 0) && isAt(link.b, 1);
}

Measures wiringMeasuresOf(const Fault& fault) {
    return (fault.seen.empty() || fault.kind > FaultKind::Unexpected ? 0 : miswireMeasure) |
           (fault.breached.empty() ? 0 : breachMeasure);
}

Measures severityMeasureOf(const Fault& fault) {
    if (fault.severity == Severity::Error)
        return 0;
    return fault.severity == Severity::Warning ? warningMeasure : noteMeasure;
}

Measures speedMeasuresOf(const SeenRate& rate) {
    if (rate.heldAgainst == SpeedStandard::None)
        return 0;
    return speedMeasure | (rate.heldAgainst == SpeedStandard::LikeLinks ? likeLinksMeasure : 0);
}

struct SignalFigures {
    Measures measured = 0;
    Measures pastLimit = 0;
};

// Turns a verification into the entries of each link. It matches the capture again: a verification lives as
// long as the window shows it, and so does not keep every sighting.
class LinkEvidence {
public:
    LinkEvidence(const Fabric& fabric, const Verification& verification)
        : m_fabric(fabric), m_verification(verification),
          m_matching(matchCapture(fabric, *verification.capture)), m_numbers(fabric),
          m_isUsed(m_numbers.count()) {
        for (const Sighting& sighting : m_matching.sightings) {
            for (const std::optional<End>& end : {sighting.a.end(), sighting.b.end()}) {
                if (end)
                    m_isUsed[m_numbers(*end)] = true;
            }
            noteDisplaced(sighting);
        }
        for (const Fault& fault : verification.faults) {
            for (const LinkIndex link : fault.links)
                m_faults.emplace(link, &fault);
        }
        for (const auto& [end, reading] : m_matching.readings)
            addFigures(end, *reading);
        for (const auto& [end, excesses] : counterRises(fabric, m_matching))
            addRise(end, !excesses.isEmpty());
        for (const LinkIndex link : fabric.installedLinks())
            noteVanishedSwitches(link);
        std::erase_if(m_vanished, [&](DeviceIndex device) { return mayBeThereWithoutName(device); });
    }

    [[nodiscard]] const Matching& matching() const { return m_matching; }

    [[nodiscard]] std::vector<LogEntry> entriesOf(LinkIndex link) const {
        const std::optional<LinkReading> seen = readingOf(link);
        if (!seen)
            return {};
        const QString id = m_fabric.cableId(link);
        const SignalFigures figures = m_figures.contains(link) ? m_figures.at(link) : SignalFigures();
        std::vector<LogEntry> entries{{id, Topic::Reading, keyword(Aspect::Link), keyword(*seen)}};
        Measures sound = (figures.measured & ~figures.pastLimit) |
                         speedMeasuresOf(m_verification.rates[link]) | datedMeasureOf(link);
        Measures wrong = 0;
        if (seen == LinkReading::Missing)
            wrong = missingMeasure | (isOfVanishedSwitch(m_fabric[link]) ? deadSwitchMeasure : 0);
        for (auto [entry, last] = m_faults.equal_range(link); entry != last; ++entry) {
            const Fault& fault = *entry->second;
            wrong |= wiringMeasuresOf(fault);
            const bool isSlow = fault.kind == FaultKind::Degraded;
            if (isSlow || fault.kind == FaultKind::Marginal) {
                entries.push_back(
                    {.subject = id,
                     .topic = Topic::Reading,
                     .item = keyword(isSlow ? Aspect::Speed : Aspect::Signal),
                     .value = keyword(Stage::Faulty),
                     .detail = fault.problem,
                     .measures = isSlow ? speedMeasure | severityMeasureOf(fault) : figures.pastLimit});
                sound &= ~entries.back().measures;
            } else if (entries.front().detail.isEmpty()) {
                // Whoever accepts a swap within one leaf must see what it costs, since it looks harmless.
                entries.front().detail = fault.kind == FaultKind::WrongPort
                                             ? (fault.problem + ' ' + fault.cost).trimmed()
                                             : fault.problem;
                wrong |= severityMeasureOf(fault);
                if (seen != LinkReading::Missing)
                    entries.front().value = keyword(LinkReading::Wrong);
            }
        }
        entries.front().measures = isBadReading(entries.front()) ? wrong : sound;
        return entries;
    }

private:
    [[nodiscard]] Measures datedMeasureOf(LinkIndex link) const {
        const bool isDated = m_verification.states[link] == LinkState::Matched &&
                             m_verification.capture->sources[m_verification.matchedIn[link]].taken.isValid();
        return isDated ? datedMeasure : 0;
    }

    // A cable between two known ports that the plan does not join takes the place of the planned one at each.
    void noteDisplaced(const Sighting& sighting) {
        const std::optional<End> a = sighting.a.end();
        const std::optional<End> b = sighting.b.end();
        if (!a || !b || m_fabric.linkAt(*a) == m_fabric.linkAt(*b))
            return;
        for (const End end : {*a, *b}) {
            if (const std::optional<LinkIndex> planned = m_fabric.linkAt(end))
                m_displaced.insert(*planned);
        }
    }

    void addFigures(End end, const PortReading& reading) {
        const std::optional<LinkIndex> link = m_fabric.linkAt(end);
        if (!link)
            return;
        const int side = m_fabric[*link].a == end ? 0 : 1;
        for (int figure = 0; const SignalFigure& one : figuresOf(reading, m_fabric.design().field.limits)) {
            m_figures[*link].measured |= one.value ? signalMeasure(figure, side) : 0;
            m_figures[*link].pastLimit |= one.isPastLimit ? signalMeasure(figure, side) : 0;
            ++figure;
        }
    }

    void addRise(End end, bool isPastLimit) {
        if (const std::optional<LinkIndex> link = m_fabric.linkAt(end)) {
            const Measures measure = riseMeasure(m_fabric[*link].a == end ? 0 : 1);
            m_figures[*link].measured |= measure;
            m_figures[*link].pastLimit |= isPastLimit ? measure : 0;
        }
    }

    // Whether the capture lists a port, and shows no link in it.
    [[nodiscard]] std::optional<LinkReading> emptinessAt(End end) const {
        if (m_isUsed[m_numbers(end)])
            return std::nullopt;
        if (m_matching.downPorts.contains(end))
            return LinkReading::Absent;
        // A switch's own tools do not see what its management port is plugged into.
        if (m_fabric.port(end).purpose == Purpose::Oob || isManagementPort(m_fabric.port(end).name))
            return std::nullopt;
        if (m_matching.listed.contains({end.device, Protocol::InfiniBand}))
            return LinkReading::Absent;
        if (m_matching.listed.contains({end.device, Protocol::Ethernet}))
            return LinkReading::Silent;
        return std::nullopt;
    }

    // A switch that its neighbour should show, and that the capture shows nowhere, has none of its links up.
    void noteVanishedSwitches(LinkIndex index) {
        const Link& link = m_fabric[index];
        for (const auto& [near, far] : {std::pair(link.a, link.b), std::pair(link.b, link.a)}) {
            if (isSwitch(m_fabric.roleAt(far)) && m_matching.isSeen[far.device] == 0 && emptinessAt(near))
                m_vanished.insert(far.device);
        }
    }

    // Something that is not identified is on a port that should lead to it.
    [[nodiscard]] bool mayBeThereWithoutName(DeviceIndex device) const {
        return std::ranges::any_of(m_fabric.linksOf(device), [&](LinkIndex link) {
            return m_verification.states[link] == LinkState::NotObserved && !m_displaced.contains(link) &&
                   isSwitch(m_fabric.roleAt(m_fabric.endAt(link, device))) &&
                   m_isUsed[m_numbers(m_fabric[link].farFrom(device))];
        });
    }

    [[nodiscard]] bool isOfVanishedSwitch(const Link& link) const {
        return m_vanished.contains(link.a.device) || m_vanished.contains(link.b.device);
    }

    [[nodiscard]] std::optional<LinkReading> readingOf(LinkIndex index) const {
        const LinkState state = m_verification.states[index];
        if (state == LinkState::Matched)
            return m_verification.isAssumed(index) ? LinkReading::Unconfirmed : LinkReading::Matched;
        const Link& link = m_fabric[index];
        if (state != LinkState::NotObserved)
            return state == LinkState::Wrong ? LinkReading::Wrong : LinkReading::Missing;
        for (const End end : {link.a, link.b}) {
            if (const std::optional<LinkReading> empty = emptinessAt(end))
                return empty;
        }
        if (m_displaced.contains(index))
            return LinkReading::Absent;
        if (m_isUsed[m_numbers(link.a)] || m_isUsed[m_numbers(link.b)] || m_faults.contains(index))
            return LinkReading::Unconfirmed;
        for (const End end : {link.a, link.b}) {
            if (isSwitch(m_fabric.roleAt(end)) && m_vanished.contains(end.device))
                return LinkReading::Silent;
        }
        return std::nullopt;
    }

    const Fabric& m_fabric;
    const Verification& m_verification;
    Matching m_matching;
    PortNumbers m_numbers;
    std::vector<bool> m_isUsed; // By port number.
    std::set<DeviceIndex> m_vanished;
    std::set<LinkIndex> m_displaced;
    std::multimap<LinkIndex, const Fault*> m_faults;
    std::map<LinkIndex, SignalFigures> m_figures;
};

// A cable that is in no plan is gone once a newer capture lists its switch without it.
void addStrays(LogAction& action, const Fabric& fabric, const Verification& verification,
               const Matching& matching) {
    const bool areListsDated =
        std::ranges::all_of(verification.capture->sources, [](const CaptureSource& source) {
            return source.links == 0 || source.taken.isValid();
        });
    for (const auto& [device, protocol] : matching.listed) {
        if (isSwitch(fabric[device].role()))
            action.entries.push_back({.subject = fabric[device].name,
                                      .topic = Topic::Reading,
                                      .item = keyword(Aspect::Ports),
                                      .value = "listed",
                                      .measures = areListsDated ? datedMeasure : 0});
    }
    for (const Fault& fault : verification.faults) {
        if (fault.kind != FaultKind::Unexpected || fault.devices.empty())
            continue;
        for (const SeenCable& cable : fault.seen) {
            action.entries.push_back({fabric[cable.a.device.value_or(fault.devices.front())].name,
                                      Topic::Reading, keyword(Aspect::Stray),
                                      cable.a.text() + " - " + cable.b.text(), fault.problem});
            action.entries.back().measures = wiringMeasuresOf(fault) | severityMeasureOf(fault);
        }
    }
}

void addCaptureFiles(LogAction& action, const std::vector<CaptureInput>& inputs) {
    QStringList names;
    QJsonArray encodings; // Of each file, as the user named it.
    const QStringList files = keptNamesOf(inputs);
    for (const CaptureInput& input : inputs) {
        const QString& file = files[names.size()];
        const QString pasted = input.device.isEmpty() ? "pasted.txt" : input.device + ".txt";
        names += file.isEmpty() || file == "-" ? pasted : file;
        action.files.push_back({names.back(), input.bytes});
        encodings += input.encoding.name;
    }
    action.title = shortList(names);
    if (std::ranges::any_of(inputs, [](const CaptureInput& input) { return input.encoding != Encoding(); }))
        action.summary["encodings"] = encodings;
}

} // namespace

QStringList keptNamesOf(const std::vector<CaptureInput>& inputs) {
    QHash<QString, int> uses;
    for (const CaptureInput& input : inputs)
        ++uses[QFileInfo(input.name).fileName()];
    QStringList names;
    for (const CaptureInput& input : inputs) {
        const QString file = QFileInfo(input.name).fileName();
        const QString folder = input.name.section('/', -2, -2);
        names += uses[file] > 1 && !folder.isEmpty() && !folder.startsWith('.') ? folder + '/' + file : file;
    }
    return names;
}

std::vector<CaptureInput> inputsOfLastCapture(const Capture& all, const std::vector<CaptureInput>& inputs,
                                              int firstAdded) {
    const QSet<QString> ofWiring = filesOfWiring(all);
    std::vector<CaptureInput> own;
    bool showsWiring = false;
    for (int position = 0; position < sizeOf(inputs); ++position) {
        const bool isOfWiring = ofWiring.contains(inputs[position].name);
        showsWiring = showsWiring || (isOfWiring && position >= firstAdded);
        if (position >= firstAdded || !isOfWiring)
            own.push_back(inputs[position]);
    }
    return showsWiring ? own : inputs;
}

LogAction captureAction(const Revision& revision, const Fabric& fabric, const Verification& verification,
                        const std::vector<CaptureInput>& inputs, const Signature& by,
                        const QDateTime& taken) {
    LogAction action = newAction(ActionKind::Capture, by, {});
    const LinkEvidence evidence(fabric, verification);
    int unissued = 0;
    std::set<LinkIndex> asIssued;
    for (const LinkIndex link : fabric.installedLinks()) {
        const std::vector<LogEntry> entries = evidence.entriesOf(link);
        const std::optional<RowIndex> row =
            entries.empty() ? std::nullopt : revision.cables.find(fabric.cableId(link));
        if (row && isAsIssued(revision.cables, *row, fabric, fabric[link])) {
            action.entries.insert(action.entries.end(), entries.begin(), entries.end());
            // Also where it is only assumed: another GUID in that place must not stay signed off as the old.
            if (entries.front().value == keyword(LinkReading::Matched) || verification.isAssumed(link))
                asIssued.insert(asIssued.end(), link);
        } else if (verification.states[link] != LinkState::NotObserved) {
            ++unissued;
        }
    }
    std::ranges::move(hardwareEntries(revision, fabric, *verification.capture, evidence.matching(), asIssued),
                      std::back_inserter(action.entries));
    addStrays(action, fabric, verification, evidence.matching());
    CaptureTimes times = taken.isValid() ? CaptureTimes{taken, taken} : whenTaken(*verification.capture);
    if (!times.first.isValid())
        times = {by.at, by.at};
    const Tally& tally = verification.tally;
    action.summary = {{"revision", revision.name},
                      {"fingerprint", revision.fingerprint},
                      {"taken", isoTime(times.first)},
                      {"taken_last", isoTime(times.last)},
                      {"time_given", taken.isValid()},
                      {"complete", isComplete(verification) && unissued == 0},
                      {"assumptions", QJsonArray::fromStringList(verification.assumptions)},
                      {"matched", tally.of(LinkState::Matched)},
                      {"wrong", tally.of(LinkState::Wrong)},
                      {"missing", tally.of(LinkState::Missing)},
                      {"not_observed", tally.of(LinkState::NotObserved)},
                      {"unexpected", verification.unexpected},
                      {"faults", sizeOf(verification.faults)},
                      {"tenants", tenantDigest(fabric.design().tenancy)},
                      {"ignores_speed", fabric.design().field.ignoresSpeed},
                      {"not_issued", unissued}};
    if (std::ranges::any_of(verification.capture->readings,
                            [](const PortReading& reading) { return !reading.byTool.empty(); }))
        action.summary["has_counters"] = true;
    addCaptureFiles(action, inputs);
    noteUndatedTexts(action, *verification.capture, inputs);
    return action;
}

} // namespace railyard
