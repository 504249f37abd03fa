#include "core/base/Text.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/InfiniBand.h"

#include <algorithm>
#include <set>
#include <utility>

namespace railyard::captures {
namespace {

Scanner after(Chars text, Chars key) {
    Scanner scanner(text);
    return scanner.until(key) ? scanner : Scanner({});
}

struct LstEnd {
    Chars figures; // CA Ports:01 SystemGUID:... NodeGUID:... PortGUID:...
    Chars description;
    int lid;
    int port;
};

// { figures {description} LID:00b5 PN:0c }, with every number in hexadecimal.
std::optional<LstEnd> takeLstEnd(Scanner& scanner) {
    const std::optional<Chars> figures = scanner.take("{") ? scanner.until("{") : std::nullopt;
    const std::optional<Chars> description = scanner.until("} LID:");
    const int lid = scanner.number(16).value_or(0);
    const std::optional<int> port = scanner.take("PN:") ? scanner.number(16) : std::nullopt;
    if (!figures || !description || !port || !scanner.until("}") ||
        after(*figures, "NodeGUID:").guid() == Guid::None)
        return std::nullopt;
    return LstEnd{*figures, *description, lid, *port};
}

SeenPort addLstEnd(Survey& survey, const LstEnd& end) {
    const SeenIndex index =
        survey.node(after(end.figures, "NodeGUID:").guid(), kindNamed(end.figures), end.description);
    SurveyNode& node = survey.nodes[index];
    node.hasNodeGuid = true;
    node.lid = end.lid;
    node.system = after(end.figures, "SystemGUID:").guid();
    node.portCount = after(end.figures, "Ports:").number(16).value_or(0);
    return {.node = index,
            .number = end.port,
            .guid = node.kind == SeenKind::Switch ? Guid::None : after(end.figures, "PortGUID:").guid()};
}

// OpenSM lists every link from both ends, and ibdiagnet from one.
bool lacksSecondListings(const std::vector<SeenLink>& links) {
    std::set<std::pair<SeenIndex, int>> listed;
    for (const SeenLink& link : links)
        listed.emplace(link.a.node, link.a.number);
    const auto answered = std::ranges::count_if(
        links, [&](const SeenLink& link) { return listed.contains({link.b.node, link.b.number}); });
    return answered > 0 && answered < sizeOf(links);
}

} // namespace

bool isLst(Chars line) {
    return line.starts_with('{') && has(line, " Ports:") && has(line, "NodeGUID:");
}

Survey readLst(const Passage& passage) {
    Survey survey{.format = "ibdiagnet-lst"};
    bool hasBrokenLine = false;
    bool isOpen = false;
    for (const Line& line : passage) {
        isOpen =
            (isOpen || line.text.starts_with("# File created")) && !line.text.starts_with("# File closed");
        Scanner scanner(line.text);
        const std::optional<LstEnd> a = takeLstEnd(scanner);
        const std::optional<LstEnd> b = takeLstEnd(scanner);
        if (a && b && has(scanner.rest(), "LOG=")) {
            SeenLink link{.a = addLstEnd(survey, *a), .b = addLstEnd(survey, *b), .at = {0, line.number}};
            setSpeed(link, after(scanner.rest(), "PHY=").word(), after(scanner.rest(), "SPD=").word());
            survey.links.push_back(std::move(link));
        } else if (!line.text.starts_with('#')) {
            survey.skip(line);
            hasBrokenLine = hasBrokenLine || line.text.starts_with('{');
        }
    }
    if (lacksSecondListings(survey.links))
        survey.cutShort(Text::tr("only some of its links are listed from both ends"));
    // There are no blocks: a lost line could have been any node's.
    for (SurveyNode& node : survey.nodes)
        node.listsAllPorts = !hasBrokenLine && !isOpen && survey.truncation.isEmpty();
    return survey;
}

} // namespace railyard::captures
