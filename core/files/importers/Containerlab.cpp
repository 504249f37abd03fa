#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/files/importers/WiringFiles.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace railyard::wiring_files {
namespace {

struct LabNode {
    QString kind; // Containerlab's, such as "linux".
    QString role; // As ListedEnd::kind.
};

// A node takes what it does not state from its YAML anchor, its group, and then the defaults.
QString labSetting(const YamlNode& topology, const YamlNode& node, const QString& key) {
    const YamlNode& group = valueAt(topology, "groups/" + valueAt(node, "group").text);
    for (const YamlNode* source : {&node, &valueAt(node, "<<"), &group, &valueAt(topology, "defaults")}) {
        if (const QString& text = valueAt(*source, key).text; !text.isEmpty())
            return text;
    }
    return {};
}

// A plain container may be a host or run a routing daemon, so its name and its links decide. A switch's
// system often stands in for a host too.
QString roleOfLabNode(const YamlNode& topology, const QString& name, const YamlNode& node,
                      const QString& kind) {
    static const QRegularExpression role("^(super-?spine|spine|leaf|leaves|tor|server|host|client)s?$");
    for (const QString key : {"labels/role", "group"}) {
        const QString word = role.match(labSetting(topology, node, key).toLower()).captured(1);
        if (!word.isEmpty())
            return word == "leaves" ? "leaf" : (word == "client" ? "host" : word);
    }
    static const QStringList plain{"", "linux", "ext-container", "k8s-kind", "host", "generic_vm"};
    static const QRegularExpression hostName("(?<![a-z])(host|server|client)",
                                             QRegularExpression::CaseInsensitiveOption);
    return plain.contains(kind) || name.contains(hostName) ? QString() : "switch";
}

// A link may have the container's name of a port, whereas LLDP gives the name that its system uses.
QString systemNameOf(const QString& kind, const QString& port) {
    static const QRegularExpression dashed(R"(^e(\d+(?:-\d+){1,2})$)");
    static const QRegularExpression underscored(R"(^eth?(\d+(?:_\d+){1,2})$)");
    if (const auto match = dashed.match(port); match.hasMatch() && kind.contains("srl"))
        return "ethernet-" + match.captured(1).replace('-', '/');
    if (const auto match = underscored.match(port); match.hasMatch() && kind.contains("ceos"))
        return "Ethernet" + match.captured(1).replace('_', '/');
    return {};
}

// An endpoint is "node:interface", or a map with those two keys.
ListedEnd labEndOf(const YamlNode& endpoint, const QHash<QString, LabNode>& nodes) {
    const bool isBrief = endpoint.kind == YamlNode::Kind::Scalar;
    const QString name =
        isBrief ? endpoint.text.section(':', 0, 0).trimmed() : valueAt(endpoint, "node").text;
    const QString port =
        isBrief ? endpoint.text.section(':', 1).trimmed() : valueAt(endpoint, "interface").text;
    const LabNode node = nodes.value(name);
    return {.device = name, .port = port, .toolPort = systemNameOf(node.kind, port), .kind = node.role};
}

void addLabLink(plans::PlanBuilder& builder, const YamlNode& link, const QHash<QString, LabNode>& nodes) {
    static const QStringList outside{"host", "mgmt-net", "macvlan"};
    std::vector<ListedEnd> ends;
    for (const YamlPtr& endpoint : itemsOf(valueAt(link, "endpoints")))
        ends.push_back(labEndOf(*endpoint, nodes));
    const auto leadsOutside = std::erase_if(ends, [&](const ListedEnd& end) {
        return outside.contains(end.device) && !nodes.contains(end.device);
    });
    if (const YamlNode& only = valueAt(link, "endpoint"); only.kind != YamlNode::Kind::Null)
        noteLooseEnd(builder, labEndOf(only, nodes), link.where.line);
    else if (leadsOutside > 0 && ends.size() == 1)
        noteLooseEnd(builder, ends.front(), link.where.line);
    else
        addWiredLink(builder, ends, link.where.line);
}

} // namespace

Status readContainerlab(plans::PlanBuilder& builder, const QString& text, const QString& fileName) {
    static const QRegularExpression loop(R"(^\s*\{\{-?\s*(range|if|\$))",
                                         QRegularExpression::MultilineOption);
    if (text.size() > maxYamlBytes)
        return tooLarge(fileName, maxYamlBytes);
    if (const qsizetype at = text.indexOf(loop); at >= 0)
        return Error{{fileName, static_cast<int>(text.left(text.indexOf('{', at)).count('\n')) + 1, 1},
                     Text::tr("This is a template, whose links are not written out. Import the topology that "
                              "containerlab renders from it.")};
    const Result<YamlPtr> root = catchingReadErrors([&] { return parseYaml(text, fileName); });
    if (!root)
        return root.error();
    const YamlNode& topology = valueAt(**root, "topology");
    QHash<QString, LabNode> nodes;
    for (const auto& [name, node] : entriesOf(valueAt(topology, "nodes"))) {
        const QString kind = labSetting(topology, *node, "kind");
        nodes[name] = {kind, roleOfLabNode(topology, name, *node, kind)};
    }
    for (const YamlPtr& link : itemsOf(valueAt(topology, "links")))
        addLabLink(builder, *link, nodes);
    return Done{};
}

} // namespace railyard::wiring_files
