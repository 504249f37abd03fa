#include "core/base/Text.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/Lldp.h"

#include <algorithm>
#include <array>
#include <utility>

namespace railyard::captures {
namespace {

// The detailed lists of Dell, Aruba CX, Huawei and H3C: a block of keys and values for each neighbour.
constexpr std::array<std::pair<Chars, QString Neighbour::*>, 20> blockFields{
    {{"Chassis ID", &Neighbour::chassis},
     {"ChassisID/subtype", &Neighbour::chassis},
     {"Neighbor Chassis-ID", &Neighbour::chassis},
     {"Remote Chassis ID", &Neighbour::chassis},
     {"System name", &Neighbour::name},
     {"Neighbor Chassis-Name", &Neighbour::name},
     {"Neighbor System-Name", &Neighbour::name},
     {"Remote System Name", &Neighbour::name},
     {"Port ID", &Neighbour::portId},
     {"PortID/subtype", &Neighbour::portId},
     {"Neighbor Port-ID", &Neighbour::portId},
     {"Remote Port ID", &Neighbour::portId},
     {"Port description", &Neighbour::portDescription},
     {"Neighbor Port-Desc", &Neighbour::portDescription},
     {"Remote Port Description", &Neighbour::portDescription},
     {"System capabilities enabled", &Neighbour::capabilities},
     {"Capabilities", &Neighbour::capabilities},
     {"Chassis Capabilities Enabled", &Neighbour::capabilities},
     {"Enabled System Capabilities", &Neighbour::capabilities},
     {"Local Port ID", &Neighbour::localPort}}};

// "400GE1/0/1 has 1 neighbor(s):"
std::optional<std::pair<Chars, int>> countedPortIn(Chars line) {
    Scanner scanner(line);
    const Chars port = scanner.word();
    const std::optional<int> count = scanner.take("has ") ? scanner.number() : std::nullopt;
    return count && scanner.take("neighbor") ? std::optional(std::pair(port, *count)) : std::nullopt;
}

bool isH3cPortLine(Chars line) {
    return line.starts_with("LLDP neighbor-information of port");
}

class BlockReader {
public:
    Survey read(const Passage& passage) {
        for (const Line& line : passage) {
            const Detail detail(line.text);
            if (m_list.checkTotal(line.text) || beginsPort(line.text, detail))
                continue;
            const auto* field =
                std::ranges::find(blockFields, detail.key, [](const auto& one) { return one.first; });
            if (field == blockFields.end())
                continue;
            if (mayBeCut(line, passage) && field->second != &Neighbour::capabilities)
                m_list.survey.skip(line);
            else
                setField(field->second, detail, line);
        }
        endPort();
        if (std::erase_if(m_list.entries, [](const Neighbour& entry) { return entry.localPort.isEmpty(); }) >
            0)
            m_list.survey.cutShort(Text::tr("an entry lacks its local port"));
        return lldpSurvey(std::move(m_list), passage);
    }

private:
    bool beginsPort(Chars line, const Detail& detail) {
        if (const auto counted = countedPortIn(line)) {
            beginPort("huawei-detail", counted->first);
            m_announced = counted->second;
        } else if (isH3cPortLine(line)) {
            const Chars rest = line.substr(std::min(line.find('['), line.size() - 1) + 1);
            beginPort("h3c-detail", rest.substr(0, rest.find(']')));
        } else if (detail.key == "Port") {
            beginPort("aruba-detail", detail.value);
        } else if (detail.key == "Neighbor Entries") {
            m_announced = smallNumberOf(detail.value);
        } else {
            return false;
        }
        return true;
    }

    void beginPort(const char* format, Chars port) {
        endPort();
        m_list.survey.format = format;
        m_port = port;
        m_firstOfPort = m_list.entries.size();
    }

    // More entries than were announced are those of a port whose heading is lost.
    void endPort() {
        const std::optional<int> announced = std::exchange(m_announced, std::nullopt);
        const int found = static_cast<int>(m_list.entries.size() - m_firstOfPort);
        if (announced && found < *announced)
            m_list.survey.cutShort(
                Text::tr("it lacks neighbours that it counts on %1").arg(toString(m_port)));
        for (int extra = announced.value_or(found); extra < found; ++extra)
            m_list.entries[m_firstOfPort + static_cast<std::size_t>(extra)].localPort.clear();
    }

    // An entry begins with its chassis id, or on Aruba with its name.
    [[nodiscard]] bool beginsEntry(QString Neighbour::* field, Chars key) const {
        if (m_list.entries.size() == m_firstOfPort)
            return true;
        const Neighbour& last = m_list.entries.back();
        if (field == &Neighbour::name && key.starts_with("Neighbor"))
            return !last.name.isEmpty() || !last.chassis.isEmpty();
        return field != &Neighbour::capabilities && field != &Neighbour::portDescription &&
               !(last.*field).isEmpty();
    }

    void setField(QString Neighbour::* field, const Detail& detail, const Line& line) {
        if (beginsEntry(field, detail.key))
            m_list.add(line.number, m_port);
        const bool hasSubtype = detail.key.ends_with("/subtype");
        m_list.entries.back().*field =
            toString(detail.value.substr(0, hasSubtype ? detail.value.rfind('/') : Chars::npos));
    }

    NeighbourList m_list{{.format = "dell-detail"}};
    Chars m_port; // Empty on Dell, where each entry names its own.
    std::size_t m_firstOfPort = 0;
    std::optional<int> m_announced;
};

} // namespace

bool isLldpBlocks(Chars line) {
    return line.starts_with("Remote Chassis ID") || line.starts_with("Neighbor Chassis-") ||
           isH3cPortLine(line) || (has(line, " neighbor") && countedPortIn(line));
}

Survey readLldpBlocks(const Passage& passage) {
    return BlockReader().read(passage);
}

} // namespace railyard::captures
