#include "core/base/Text.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/InfiniBand.h"
#include "core/files/captures/LidLinks.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace railyard::captures {
namespace {

// [0xGUID] ["description"] [LID] port[external port]
struct LinkEnd {
    Guid guid = Guid::None;
    LidPort place;
    Chars external;

    [[nodiscard]] SeenPort port(SeenIndex node) const {
        SeenPort seen = portNamed(node, place.port);
        if (!external.empty())
            seen.label = "ext " + toString(external);
        return seen;
    }
};

std::optional<LinkEnd> takeLinkEnd(Scanner& scanner) {
    LinkEnd end;
    if (scanner.rest().starts_with("0x"))
        end.guid = scanner.guid();
    if (const std::optional<Chars> name = quoted(scanner.rest()); name && scanner.rest().starts_with('"')) {
        end.place.description = trimmed(*name);
        scanner = Scanner(scanner.rest().substr(name->size() + 2));
    }
    const std::optional<Chars> numbers = scanner.until("[");
    const std::optional<Chars> external = scanner.until("]");
    if (!numbers || !external)
        return std::nullopt;
    Scanner words(*numbers);
    const Chars first = words.word();
    end.place.lid = words.rest().empty() ? 0 : smallNumberOf(first);
    end.place.port = words.rest().empty() ? first : words.rest();
    end.external = trimmed(*external);
    return end;
}

// "4X 106.25 Gbps Active/ LinkUp", and the peer's tail "( Could be 4X Could be 212.5 Gbps)".
void readRates(Chars state, Chars tail, SeenLink& link) {
    Scanner words(state);
    const Chars width = words.word();
    const Chars rate = words.word();
    setSpeed(link, width, rate);
    int lanes = link.lanes;
    double laneRate = laneRateOf(rate);
    for (Scanner scanner(tail); scanner.until("Could be");) {
        const Chars word = scanner.word();
        const Chars figure = word.substr(0, word.find(')'));
        lanes = std::max(lanes, lanesOf(figure));
        laneRate = std::max(laneRate, laneRateOf(figure));
    }
    if (speedOf(lanes, laneRate) > link.speed)
        link.couldBe = speedOf(lanes, laneRate);
}

class LinkInfoReader {
public:
    Survey read(const Passage& passage) {
        for (const Line& line : passage) {
            if (!readRow(line) && !readHeading(line.text) && !line.text.starts_with('#'))
                m_survey.skip(line);
        }
        if (m_kind == SeenKind::Unknown && m_firstOrphanRow > 0)
            m_survey.refusal = Error{
                {{}, m_firstOrphanRow},
                Text::tr("These rows of iblinkinfo lack the headings that say whose ports they are. Give the "
                         "output unfiltered, or filter that of “iblinkinfo -l”.")};
        addLidLinks(m_survey, m_rows);
        settleNodes();
        checkWhole(passage.command);
        return std::move(m_survey);
    }

private:
    // "CA: description:" or "Switch: 0xGUID description:". Old versions have no colon after "Switch".
    bool readHeading(Chars line) {
        Scanner scanner(line);
        if (scanner.take("Switch"))
            m_kind = SeenKind::Switch;
        else if (scanner.take("CA:"))
            m_kind = SeenKind::Adapter;
        else if (scanner.take("Router:"))
            m_kind = SeenKind::Router;
        else
            return false;
        m_block.reset();
        scanner.take(":");
        const Guid guid = m_kind == SeenKind::Switch ? scanner.guid() : Guid::None;
        if (!scanner.rest().ends_with(':'))
            return false;
        m_description = trimmed(scanner.rest().substr(0, scanner.rest().size() - 1));
        if (guid != Guid::None)
            m_block = m_survey.node(guid, m_kind, m_description);
        return true;
    }

    // Only the first row of an adapter's block makes a node, since each of its ports has a GUID.
    std::optional<SeenIndex> ownerOf(LinkEnd& near, bool isOneLine) {
        if (isOneLine && near.guid != Guid::None) {
            m_survey.format = "iblinkinfo-line";
            return m_survey.node(near.guid, SeenKind::Unknown, near.place.description);
        }
        if (m_kind == SeenKind::Unknown)
            return std::nullopt;
        if (near.guid != Guid::None && (!m_block || m_kind == SeenKind::Switch))
            m_block = m_survey.node(near.guid, m_kind == SeenKind::Router ? m_kind : SeenKind::Adapter,
                                    m_kind == SeenKind::Switch ? Chars() : m_description);
        near.place.description = m_description;
        return m_block;
    }

    bool readRow(const Line& line) {
        Scanner scanner(line.text);
        const std::optional<Chars> left = scanner.until("==(");
        const std::optional<Chars> state = scanner.until("==>");
        if (!left || !state)
            return false;
        Scanner leftScanner(*left);
        std::optional<LinkEnd> near = takeLinkEnd(leftScanner);
        const std::optional<Chars> peerName = quoted(scanner.rest());
        const std::optional<SeenIndex> owner =
            near && peerName ? ownerOf(*near, has(*left, "\"")) : std::nullopt;
        if (near && peerName && !owner && m_firstOrphanRow == 0)
            m_firstOrphanRow = line.number;
        if (!near || !peerName || !owner)
            return false;
        SeenLink link{.a = near->port(*owner), .at = {0, line.number}};
        link.a.guid = near->guid;
        m_survey.nodes[*owner].lid = near->place.lid;
        m_survey.lastBlock = owner;
        const std::optional<LinkEnd> far = takeLinkEnd(scanner);
        if (!far || far->place.port.empty()) {
            // A port that is up, but whose peer did not answer, is neither a link nor down.
            if (has(*state, "Down/")) {
                m_survey.downPorts.push_back(link.a);
                ++m_rowsOf[*owner];
            }
            return true;
        }
        ++m_rowsOf[*owner];
        readRates(*state, line.text.substr(line.text.rfind('"')), link);
        link.b = far->port({});
        if (far->guid == Guid::None) {
            m_rows.push_back({link, near->place, {far->place.lid, far->place.port, trimmed(*peerName)}});
        } else {
            link.b.node = m_survey.node(far->guid, SeenKind::Unknown, *peerName);
            link.b.guid = far->guid;
            m_survey.links.push_back(link);
        }
        return true;
    }

    void settleNodes() {
        std::vector<int> highest(m_survey.nodes.size());
        const auto note = [&](const SeenPort& port) {
            highest[number(port.node)] = std::max(highest[number(port.node)], port.number);
        };
        std::ranges::for_each(m_survey.downPorts, note);
        for (const SeenLink& link : m_survey.links) {
            note(link.a);
            note(link.b);
        }
        for (const SeenIndex index : m_survey.nodes.indices()) {
            SurveyNode& node = m_survey.nodes[index];
            const int rows = m_rowsOf.contains(index) ? m_rowsOf.at(index) : 0;
            if (node.kind == SeenKind::Unknown)
                node.kind = guessKind(node.description, std::max(rows, highest[number(index)]),
                                      rows > 0 ? SeenKind::Adapter : SeenKind::Unknown);
            // A switch has a row for every port, unless --down or a filter left some out.
            const bool isSwitch = node.kind == SeenKind::Switch;
            node.listsAllPorts =
                rows > 0 && !m_survey.links.empty() && (!isSwitch || rows >= highest[number(index)]);
            node.portCount = isSwitch && node.listsAllPorts ? highest[number(index)] : 0;
        }
    }

    void checkWhole(const QString& command) {
        static const QRegularExpression partial(
            R"( -[SGDn]| --(?:switch|port-guid|Direct|hops|cas-only)|\|)");
        const auto unlisted = std::ranges::find_if(
            m_survey.links, [&](const SeenLink& link) { return !m_rowsOf.contains(link.b.node); });
        if (unlisted == m_survey.links.end() || command.contains(partial))
            return;
        // Switches alone are what -S, --switches-only and old versions print.
        if (std::ranges::any_of(m_rowsOf, [&](const auto& rows) {
                return m_survey.nodes[rows.first].kind != SeenKind::Switch;
            }))
            m_survey.cutShort(peerWithoutBlock(m_survey.nodes[unlisted->b.node]));
        else if (m_survey.lastBlock)
            m_survey.nodes[*m_survey.lastBlock].listsAllPorts = false;
    }

    Survey m_survey{.format = "iblinkinfo"};
    std::vector<LidRow> m_rows;
    std::map<SeenIndex, int> m_rowsOf;
    std::optional<SeenIndex> m_block;
    SeenKind m_kind = SeenKind::Unknown;
    Chars m_description;
    int m_firstOrphanRow = 0; // The line of a row that no heading stands above.
};

} // namespace

bool isIblinkinfo(Chars line) {
    return has(line, "==(") && has(line, ")==>") && has(line, "[");
}

Survey readIblinkinfo(const Passage& passage) {
    return LinkInfoReader().read(passage);
}

} // namespace railyard::captures
