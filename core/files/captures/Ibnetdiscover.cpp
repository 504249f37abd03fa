#include "core/base/Text.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/InfiniBand.h"

#include <algorithm>
#include <utility>

namespace railyard::captures {
namespace {

struct BlockHeading {
    SeenKind kind;
    int ports;
    Chars id;
    Chars comment;
};

// Switch 65 "S-b0cf0e0300d33fc0" # "description" enhanced port 0 lid 180 lmc 0
std::optional<BlockHeading> blockHeading(Chars line) {
    Scanner scanner(line);
    SeenKind kind = SeenKind::Adapter;
    if (scanner.take("Switch"))
        kind = SeenKind::Switch;
    else if (scanner.take("Rt"))
        kind = SeenKind::Router;
    else if (!scanner.take("Ca") && !scanner.take("Hca"))
        return std::nullopt;
    const std::optional<int> ports = scanner.number();
    const std::optional<Chars> id = ports && scanner.take("\"") ? scanner.until("\"") : std::nullopt;
    if (!ports || !id)
        return std::nullopt;
    return BlockHeading{kind, *ports, *id, scanner.rest()};
}

// [7], then any of [ext 6], (1/4/1) and (port GUID).
bool takePort(Scanner& scanner, SeenPort& port, bool isOnSwitch) {
    const std::optional<int> number = scanner.take("[") ? scanner.number() : std::nullopt;
    if (!number || !scanner.take("]"))
        return false;
    port.number = *number;
    while (scanner.rest().starts_with('[') || scanner.rest().starts_with('(')) {
        const bool isRound = scanner.take("(");
        scanner.take("[");
        const std::optional<Chars> text = scanner.until(isRound ? ")" : "]");
        if (!text)
            return false;
        // A label may be a plain number, which is shorter than any GUID.
        const Guid guid = isRound && !isOnSwitch && text->size() > 3 ? guidOf(*text) : Guid::None;
        if (guid != Guid::None)
            port.guid = guid;
        else
            port.label = toString(*text);
    }
    return true;
}

bool isDecoration(Chars line) {
    return line.starts_with('#') || line.starts_with("vendid=") || line.starts_with("devid=") ||
           line.starts_with("Chassis ") || line.starts_with("Hostname:") || line == "Non-Chassis Nodes" ||
           line.starts_with("do ");
}

class TopologyReader {
public:
    Survey read(const Passage& passage) {
        m_survey.links.reserve(std::ranges::count_if(
            passage.lines, [](const Line& line) { return line.text.starts_with('['); }));
        for (const Line& line : passage) {
            m_isCut = passage.endsMidLine && &line == &passage.lines.back();
            if (line.text.starts_with('[') ? readPort(line) : readOther(line.text))
                continue;
            m_survey.skip(line);
            if (line.text.starts_with('[') && m_block)
                m_survey.nodes[*m_block].listsAllPorts = false;
        }
        checkWhole();
        m_survey.format = m_byName.empty() ? "ibnetdiscover" : "ibsim";
        return std::move(m_survey);
    }

private:
    // The id is a letter and a GUID, or any name in the simulator's form.
    SeenIndex nodeWithId(Chars id) {
        const Guid guid = id.size() == 18 && id[1] == '-' ? guidOf(id.substr(2)) : Guid::None;
        const std::size_t letter = guid == Guid::None ? Chars::npos : Chars("SHR").find(id[0]);
        if (letter != Chars::npos) {
            const SeenIndex index = m_survey.node(guid, static_cast<SeenKind>(letter), {});
            m_survey.nodes[index].hasNodeGuid = true;
            return index;
        }
        const auto [place, isNew] = m_byName.try_emplace(id);
        if (isNew)
            place->second = m_survey.nodes.add({{.description = toString(id)}});
        return place->second;
    }

    bool readOther(Chars line) {
        Scanner scanner(line);
        if (scanner.take("sysimgguid="))
            m_system = scanner.guid();
        else if (scanner.take("switchguid=") || scanner.take("caguid=") || scanner.take("rtguid=") ||
                 scanner.take("hcaguid="))
            m_guid = scanner.guid();
        else if (const std::optional<BlockHeading> heading = blockHeading(line))
            beginBlock(*heading);
        else if (!isDecoration(line))
            return false;
        // Should the next heading be garbled, its ports must not go to this node.
        if (line.starts_with("vendid="))
            m_block.reset();
        return true;
    }

    void beginBlock(const BlockHeading& heading) {
        m_block = m_survey.lastBlock = nodeWithId(heading.id);
        m_blocks.push_back(*m_block);
        SurveyNode& node = m_survey.nodes[*m_block];
        const QString description = toString(quoted(heading.comment).value_or(Chars()));
        // With --node-name-map, the tool renames an adapter everywhere but in its own heading.
        if (node.hasNodeGuid && heading.kind == SeenKind::Adapter && !description.isEmpty() &&
            description != node.description)
            node.mappedName = node.description;
        if (!description.isEmpty())
            node.description = description;
        node.kind = heading.kind;
        node.portCount = heading.ports;
        node.listsAllPorts = true;
        node.system = std::exchange(m_system, Guid::None);
        if (const Guid stated = std::exchange(m_guid, Guid::None); node.guid == Guid::None)
            node.guid = stated;
    }

    bool readPort(const Line& line) {
        Scanner scanner(line.text);
        SeenLink link{.at = {0, line.number}};
        if (!m_block || !takePort(scanner, link.a, m_survey.nodes[*m_block].kind == SeenKind::Switch))
            return false;
        const std::optional<Chars> id = scanner.take("\"") ? scanner.until("\"") : std::nullopt;
        if (!id || !takePort(scanner, link.b, id->starts_with("S-")))
            return false;
        link.a.node = *m_block;
        link.b.node = nodeWithId(*id);
        readComment(scanner.rest(), link);
        if (m_isCut && link.speed.isZero() && !m_survey.links.empty() &&
            !m_survey.links.back().speed.isZero())
            m_survey.cutShort(Text::tr("its last line is cut short"));
        m_survey.links.push_back(std::move(link));
        return true;
    }

    // # "description" lid 9 4xQDR s=4 w=2 v=4
    void readComment(Chars comment, SeenLink& link) {
        SurveyNode& peer = m_survey.nodes[link.b.node];
        if (peer.description.isEmpty())
            peer.description = toString(quoted(comment).value_or(Chars()));
        for (Scanner tail(comment.substr(comment.rfind('"') + 1)); !tail.rest().empty();) {
            const Chars word = tail.word();
            if (word == "lid")
                peer.lid = tail.number().value_or(0);
            else if (const std::size_t rate = word.find('x') + 1; rate > 0 && isDigit(word.front()))
                setSpeed(link, word.substr(0, rate), word.substr(rate));
        }
    }

    void checkWhole() {
        std::vector<bool> hasBlock(m_survey.nodes.size());
        for (const SeenIndex block : m_blocks)
            hasBlock[number(block)] = true;
        int unanswered = 0;
        for (const SeenLink& link : m_survey.links) {
            if (!hasBlock[number(link.b.node)] && m_survey.truncation.isEmpty())
                m_survey.cutShort(peerWithoutBlock(m_survey.nodes[link.b.node]));
            unanswered +=
                (link.b.node == m_survey.lastBlock ? 1 : 0) - (link.a.node == m_survey.lastBlock ? 1 : 0);
        }
        if (unanswered > 0)
            m_survey.cutShort(Text::tr("its last node lacks ports that its neighbours name"));
    }

    Survey m_survey;
    std::unordered_map<Chars, SeenIndex> m_byName;
    std::vector<SeenIndex> m_blocks;
    std::optional<SeenIndex> m_block;
    Guid m_system = Guid::None;
    Guid m_guid = Guid::None;
    bool m_isCut = false;
};

} // namespace

bool isIbnetdiscover(Chars line) {
    return line.starts_with("# Topology file: generated") || blockHeading(line);
}

Survey readIbnetdiscover(const Passage& passage) {
    return TopologyReader().read(passage);
}

} // namespace railyard::captures
