#include "core/site/log/SeenHardware.h"

#include "core/base/Text.h"
#include "core/site/log/Actions.h"

namespace railyard {
namespace {

class HardwareCollector {
public:
    HardwareCollector(const Revision& revision, const Fabric& fabric, const Capture& capture)
        : m_revision(revision), m_fabric(fabric), m_capture(capture) {}

    void addNode(End end, SeenIndex index) {
        // A switch's management port may send another address than its chassis.
        if (isSwitch(m_fabric[end.device].role()) != isSwitch(m_fabric.roleAt(end)) ||
            !m_done.emplace(end.device, index).second)
            return;
        const SeenNode& node = m_capture.nodes[index];
        if (!isSwitch(m_fabric[end.device].role())) {
            addAdapter(end, node.firmware);
            return;
        }
        const QString& name = m_fabric[end.device].name;
        // A switch of several chips has a GUID for each, which its description tells apart.
        const QString chip = node.description.startsWith("MF") ? node.description.section('/', 1) : QString();
        if (node.guid != Guid::None && node.protocol == Protocol::Ethernet)
            add(name, Topic::Serial, "MAC", macText(node.guid));
        else if (node.guid != Guid::None)
            add(name, Topic::Serial, chip.isEmpty() || chip == "U1" ? "GUID" : "GUID " + chip,
                toText(node.guid));
        add(name, Topic::Serial, {}, node.serial);
        if (!node.firmware.isEmpty())
            add(name, Topic::Firmware, firmwareComponent(name, "Switch firmware", true), node.firmware);
    }

    void addReading(LinkIndex link, End end, const PortReading& reading) {
        const QString side = m_fabric[link].a == end ? "a" : "b";
        if (!reading.module.serial.isEmpty() || !reading.module.firmware.isEmpty()) {
            add(m_fabric.cableId(link), Topic::Serial, side, reading.module.serial);
            add(m_fabric.cableId(link), Topic::Firmware, side, reading.module.firmware);
        }
        if (!isSwitch(m_fabric[end.device].role()))
            addAdapter(end, reading.adapter.firmware);
    }

    // Adapters with several versions are told together. Several serial numbers for one thing say nothing.
    [[nodiscard]] std::vector<LogEntry> entries() const {
        std::vector<LogEntry> entries;
        for (const auto& [key, values] : m_values) {
            const auto& [subject, topic, item] = key;
            if (topic == Topic::Firmware || values.size() == 1)
                entries.push_back(
                    {subject, topic, item, QStringList(values.begin(), values.end()).join(", ")});
        }
        return entries;
    }

private:
    // The matrix names one version for a server, which is that of its compute adapters.
    void addAdapter(End end, const QString& firmware) {
        if (firmware.isEmpty())
            return;
        const QString& name = m_fabric[end.device].name;
        const Purpose purpose = m_fabric.port(end).purpose;
        add(name, Topic::Firmware,
            purpose == Purpose::Compute ? firmwareComponent(name, "NIC firmware", false)
                                        : "NIC firmware, " + keyword(purpose),
            firmware);
    }

    // The matrix's word for it, so that the version is compared with that line and with no other.
    [[nodiscard]] QString firmwareComponent(const QString& device, const char* usual, bool isOfWhole) const {
        const PartId product{productOf(m_revision, device, {})};
        bool hasLines = false;
        for (const SoftwareEntry& line : m_fabric.design().handover.software) {
            const bool isOfProduct = line.part == product;
            hasLines = hasLines || isOfProduct;
            if ((isOfProduct || line.part.isEmpty()) &&
                (line.component.compare(usual, Qt::CaseInsensitive) == 0 ||
                 line.component == Text::tr(usual)))
                return line.component;
        }
        return isOfWhole && !hasLines ? QString() : usual;
    }

    void add(const QString& subject, Topic topic, const QString& item, const QString& value) {
        if (!value.isEmpty() && checkPlainText(value) && checkPlainText(item))
            m_values[{subject, topic, item}].insert(value);
    }

    const Revision& m_revision;
    const Fabric& m_fabric;
    const Capture& m_capture;
    std::set<std::pair<DeviceIndex, SeenIndex>> m_done;
    std::map<std::tuple<QString, Topic, QString>, std::set<QString>> m_values;
};

} // namespace

std::vector<LogEntry> hardwareEntries(const Revision& revision, const Fabric& fabric, const Capture& capture,
                                      const Matching& matching, const std::set<LinkIndex>& matched) {
    HardwareCollector collector(revision, fabric, capture);
    const auto matchedLinkAt = [&](End end) {
        const std::optional<LinkIndex> link = fabric.linkAt(end);
        return link && matched.contains(*link) ? link : std::nullopt;
    };
    for (const Sighting& sighting : matching.sightings) {
        for (const auto& [end, node] : {std::pair(sighting.a.end(), sighting.source->a.node),
                                        std::pair(sighting.b.end(), sighting.source->b.node)}) {
            if (end && matchedLinkAt(*end))
                collector.addNode(*end, node);
        }
    }
    for (const auto& [end, reading] : matching.readings) {
        if (const std::optional<LinkIndex> link = matchedLinkAt(end))
            collector.addReading(*link, end, *reading);
    }
    std::vector<LogEntry> entries = collector.entries();
    // A device that was renamed since the revision is not known to the log by its new name.
    std::erase_if(entries, [&](const LogEntry& entry) {
        return !revision.cables.find(entry.subject) && revision.findDevice(entry.subject) == nullptr;
    });
    return entries;
}

} // namespace railyard
