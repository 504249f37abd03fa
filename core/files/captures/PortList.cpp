#include "core/files/captures/Formats.h"
#include "core/files/captures/InfiniBand.h"

#include <set>

namespace railyard::captures {
namespace {

struct ListedPort {
    SeenKind kind;
    int lid;
    Chars port;
    Guid guid;
};

// SW 1719 10 0x7cfe9003009ce5b0, where the LID may be blank.
std::optional<ListedPort> takeListedPort(Scanner& scanner) {
    const Chars code = scanner.word();
    const SeenKind kind = code.size() == 2 ? kindNamed(code) : SeenKind::Unknown;
    if (kind == SeenKind::Unknown)
        return std::nullopt;
    const Chars first = scanner.word();
    const bool hasLid = !scanner.rest().starts_with("0x");
    const Chars port = hasLid ? scanner.word() : first;
    const Chars guid = scanner.word();
    if (!guid.starts_with("0x") || guidOf(guid) == Guid::None || (hasLid && !countOf(first)))
        return std::nullopt;
    return ListedPort{kind, hasLid ? smallNumberOf(first) : 0, port, guidOf(guid)};
}

SeenPort addListedPort(Survey& survey, const ListedPort& listed, Chars name) {
    SeenPort port = portNamed(survey.node(listed.guid, listed.kind, name), listed.port);
    port.guid = listed.kind == SeenKind::Switch ? Guid::None : listed.guid;
    survey.nodes[port.node].lid = listed.lid;
    return port;
}

// Gives the port that the line is about.
std::optional<SeenPort> readPortLine(Survey& survey, const Line& line) {
    Scanner scanner(line.text);
    const std::optional<ListedPort> near = takeListedPort(scanner);
    const Chars width = scanner.word();
    const Chars rate = scanner.word();
    if (!near || scanner.rest().empty())
        return std::nullopt;
    const std::optional<Chars> names = quoted(scanner.rest(), '\'');
    if (!scanner.take("-")) {
        survey.downPorts.push_back(addListedPort(survey, *near, names.value_or(scanner.rest())));
        return survey.downPorts.back();
    }
    const std::optional<ListedPort> far = takeListedPort(scanner);
    const Chars between = "' - '";
    if (!far || !names || !has(*names, between))
        return std::nullopt;
    const std::size_t middle = names->find(between);
    SeenLink link{.a = addListedPort(survey, *near, names->substr(0, middle)),
                  .b = addListedPort(survey, *far, names->substr(middle + between.size())),
                  .at = {0, line.number}};
    setSpeed(link, width, rate);
    survey.links.push_back(link);
    return link.a;
}

} // namespace

bool isPortList(Chars line) {
    Scanner scanner(line);
    return takeListedPort(scanner) && !scanner.rest().starts_with(':');
}

Survey readPortList(const Passage& passage) {
    Survey survey{.format = "ibnetdiscover-ports"};
    std::map<SeenIndex, std::set<int>> listed;
    for (const Line& line : passage) {
        if (const std::optional<SeenPort> port = readPortLine(survey, line)) {
            listed[port->node].insert(port->number);
            survey.lastBlock = port->node;
        } else if (!line.text.starts_with('#')) {
            survey.skip(line);
        }
    }
    for (const auto& [index, ports] : listed) {
        SurveyNode& node = survey.nodes[index];
        // A switch has a line for every port, so a gap means that lines were filtered out.
        node.listsAllPorts = node.kind != SeenKind::Switch || *ports.rbegin() == sizeOf(ports);
        node.portCount = node.kind == SeenKind::Switch && node.listsAllPorts ? sizeOf(ports) : 0;
    }
    for (const SeenLink& link : survey.links) {
        const auto peer = listed.find(link.b.node);
        if (peer != listed.end() && peer->second.contains(link.b.number))
            continue;
        survey.nodes[link.b.node].listsAllPorts = false;
        survey.cutShort(peerWithoutBlock(survey.nodes[link.b.node]));
    }
    return survey;
}

} // namespace railyard::captures
