#include "core/base/Text.h"
#include "core/model/catalog/PortNames.h"
#include "core/site/field/Audit.h"
#include "core/site/field/SeenNames.h"

#include <QHash>
#include <QSet>

namespace railyard {

namespace {

ListedEnd listedEndOf(const Capture& capture, const SeenName& claimed, const SeenPort& port) {
    const SeenName name = claimed.kind == NameKind::Shared ? SeenName() : claimed;
    const SeenNode& node = capture.nodes[port.node];
    const bool isAdapter = node.kind == SeenKind::Adapter;
    const QStringList spellings = spellingsOf(node, name, port);
    ListedEnd end{.device = name.device, .port = spellings.value(0), .model = name.model};
    // LLDP's capabilities call many servers routers, so only InfiniBand's word is taken for it.
    if (node.protocol == Protocol::InfiniBand) {
        end.kind = node.kind == SeenKind::Switch ? "switch" : "host";
        end.toolPort = spellings.value(1);
        end.guid = isAdapter && port.guid != Guid::None ? port.guid : node.guid;
    } else if (end.port.toInt() > 0 && spellings.size() > 1 && !spellings[1].contains(' ')) {
        end.port = spellings[1];
    }
    for (const Guid guid : {node.protocol == Protocol::InfiniBand ? node.guid : Guid::None, port.guid}) {
        if (const auto owner = capture.inventory.find(guid); owner != capture.inventory.end()) {
            end.device = owner->second.host;
            end.port = owner->second.slot.isEmpty() ? end.port : owner->second.slot;
        }
    }
    if (end.port.isEmpty())
        end.port = end.device.isEmpty() ? QString::number(std::max(1, port.number))
                                        : toText(port.guid == Guid::None ? node.guid : port.guid);
    if (end.device.isEmpty())
        end.device = standInName(capture, port.node);
    return end;
}

} // namespace

CableList cablesOf(const Capture& capture) {
    const SeenNames names = readNames(capture);
    CableList list;
    QHash<QString, int> byPort;
    for (const SeenLink& link : capture.links) {
        const Protocol protocol = capture.nodes[link.a.node].protocol;
        if (isInternal(capture, names, link) ||
            (protocol == Protocol::Ethernet && isManagementPort(link.a.label)))
            continue;
        ListedLink listed{.a = listedEndOf(capture, names[link.a.node], link.a),
                          .b = listedEndOf(capture, names[link.b.node], link.b),
                          .speed = link.speed,
                          .protocol = protocol};
        const QString a = listed.a.device + '\n' + listed.a.port;
        const QString b = listed.b.device + '\n' + listed.b.port;
        // The chips of a multi-plane switch each list their share of a cable; LLDP can list several
        // neighbours.
        if (const int earlier = byPort.value(a, byPort.value(b, -1)); earlier >= 0) {
            list.links[earlier].speed += protocol == Protocol::InfiniBand ? link.speed : Bandwidth();
            continue;
        }
        byPort[a] = byPort[b] = sizeOf(list.links);
        list.links.push_back(std::move(listed));
    }
    return list;
}

} // namespace railyard
