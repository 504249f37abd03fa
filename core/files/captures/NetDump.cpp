#include "core/files/captures/Columns.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/InfiniBand.h"

#include <algorithm>
#include <utility>

namespace railyard::captures {
namespace {

// "description", Mellanox, 0xGUID, LID 24
Guid dumpedSwitch(Chars line) {
    if (!line.starts_with('"'))
        return Guid::None;
    Scanner scanner(line.substr(line.rfind('"')));
    const Guid guid = scanner.until(", 0x") ? scanner.guid() : Guid::None;
    return scanner.take(",") && scanner.take("LID") ? guid : Guid::None;
}

class DumpReader {
public:
    Survey read(const Passage& passage) {
        for (const Line& line : passage) {
            if (const Guid guid = dumpedSwitch(line.text); guid != Guid::None) {
                m_survey.lastBlock =
                    m_survey.node(guid, SeenKind::Switch, quoted(line.text).value_or(Chars()));
                m_survey.nodes[*m_survey.lastBlock].listsAllPorts = true;
            } else if (has(line.text, "Neighbor Guid")) {
                m_columns = Columns(cellsOf(line.text, ':'));
            } else if (!line.text.starts_with('#') && !readRow(line)) {
                m_survey.skip(line);
                if (m_survey.lastBlock && has(line.text, " : "))
                    m_survey.nodes[*m_survey.lastBlock].listsAllPorts = false;
            }
        }
        settlePeers();
        return std::move(m_survey);
    }

private:
    bool readRow(const Line& line) {
        const std::vector<Chars> row = cellsOf(line.text, ':', m_columns.size());
        if (!m_survey.lastBlock || row.size() != m_columns.size())
            return false;
        SeenLink link{.a = portNamed(*m_survey.lastBlock, row.front()), .at = {0, line.number}};
        if (const int stated = smallNumberOf(m_columns.cell(row, "ib#")); stated > 0)
            link.a.number = stated;
        m_numbers[{link.a.node, row.front()}] = link.a.number;
        int& ports = m_survey.nodes[link.a.node].portCount;
        ports = std::max(ports, link.a.number);
        const Guid peer = guidOf(m_columns.cell(row, "neighborguid"));
        if (peer == Guid::None) {
            if (m_columns.cell(row, "sta") == "DOWN")
                m_survey.downPorts.push_back(link.a);
            return true;
        }
        const std::optional<Chars> description = quoted(row.back());
        if (!description && row.back().starts_with('"'))
            return false;
        m_peerPorts.push_back(m_columns.cell(row, "n#"));
        link.b = portNamed(m_survey.node(peer, SeenKind::Unknown, description.value_or(row.back())),
                           m_peerPorts.back());
        m_survey.nodes[link.b.node].lid = smallNumberOf(m_columns.cell(row, "nlid"));
        setSpeed(link, m_columns.cell(row, "lwa"), m_columns.cell(row, "lsa"));
        m_survey.links.push_back(std::move(link));
        return true;
    }

    // Only switches have blocks, and only a port's own row gives its number.
    void settlePeers() {
        std::map<std::pair<SeenIndex, Chars>, int> uses;
        for (std::size_t i = 0; i < m_peerPorts.size(); ++i)
            ++uses[{m_survey.links[i].b.node, m_peerPorts[i]}];
        for (std::size_t i = 0; i < m_peerPorts.size(); ++i) {
            SeenPort& port = m_survey.links[i].b;
            SurveyNode& peer = m_survey.nodes[port.node];
            if (const auto own = m_numbers.find({port.node, m_peerPorts[i]}); own != m_numbers.end())
                port.number = own->second;
            else if (uses.at({port.node, m_peerPorts[i]}) > 1 && !port.label.isEmpty())
                port.number = 0; // The planes of an XDR port share one label.
            if (peer.kind != SeenKind::Unknown)
                continue;
            const bool hasCage = port.label.startsWith("1/") || port.label.startsWith("sw");
            peer.kind =
                hasCage ? SeenKind::Switch : guessKind(peer.description, port.number, SeenKind::Adapter);
            if (peer.kind == SeenKind::Switch)
                m_survey.cutShort(peerWithoutBlock(peer));
        }
    }

    Survey m_survey{.format = "ibdiagnet-net_dump"};
    Columns m_columns{
        cellsOf("#:IB#:Sta:PhysSta:MTU:LWA:LSA:FEC:Retran:Neighbor Guid:N#:NLID:Description", ':')};
    std::map<std::pair<SeenIndex, Chars>, int> m_numbers;
    std::vector<Chars> m_peerPorts; // Of each link.
};

} // namespace

bool isNetDump(Chars line) {
    return dumpedSwitch(line) != Guid::None;
}

Survey readNetDump(const Passage& passage) {
    return DumpReader().read(passage);
}

} // namespace railyard::captures
