#include "core/files/exporters/Exporters.h"

namespace railyard {
namespace {

// The simulator knows adapters, not servers: each port of a server is an adapter with one port.
QByteArray nameOf(const Fabric& fabric, End end) {
    const Device& device = fabric[end.device];
    return (isSwitch(fabric.roleAt(end)) ? device.name : device.name + ' ' + fabric.port(end).toolName)
        .toUtf8();
}

QByteArray portOf(const Fabric& fabric, End end) {
    return '[' + QByteArray::number(isSwitch(fabric.roleAt(end)) ? number(end.port) + 1 : 1) + ']';
}

// The format has no escapes, and InfiniBand's node description holds 64 bytes.
Status checkName(const QByteArray& name) {
    constexpr qsizetype maxBytes = 63;
    if (name.size() <= maxBytes && std::ranges::none_of(name, [](char letter) {
            return letter == '"' || letter == '#' || letter == '@';
        }))
        return Done{};
    return failure(Text::tr("ibsim cannot hold the name “%1”. Use at most %2 bytes, without quotes, # or @.")
                       .arg(QString::fromUtf8(name), grouped(maxBytes)));
}

Result<QByteArray> blocksOf(const Fabric& fabric, DeviceIndex index, NetworkId kind) {
    const Device& device = fabric[index];
    QByteArray text;
    for (const LinkIndex link : fabric.linksOf(index)) {
        if (fabric[link].fabric != kind)
            continue;
        const End near = fabric.endAt(link, index);
        const End far = fabric[link].farFrom(index);
        if (text.isEmpty() || !isSwitch(fabric.roleAt(near))) {
            const QByteArray name = nameOf(fabric, near);
            if (const Status holds = checkName(name); !holds)
                return holds.error();
            text += text.isEmpty() ? "" : "\n";
            text += isSwitch(fabric.roleAt(near)) ? "Switch " + QByteArray::number(device.type->dataPorts())
                                                  : "Hca 1";
            text += " \"" + name + "\"\n";
        }
        text += portOf(fabric, near) + "\t\"" + nameOf(fabric, far) + '"' + portOf(fabric, far) + '\n';
    }
    return text.isEmpty() ? text : text + '\n';
}

} // namespace

Status writeIbsim(const ExportRequest& request, QIODevice& out) {
    const Fabric& fabric = request.evaluation->fabric;
    for (const DeviceIndex device : fabric.devices().indices()) {
        if (constexpr int maxPorts = 254; sizeOf(fabric[device].type->ports) > maxPorts)
            return failure(Text::tr("%1 has more than the %2 ports that ibsim gives a switch. Export a plan "
                                    "without chassis switches.")
                               .arg(fabric[device].name, grouped(maxPorts)));
        const Result<QByteArray> blocks =
            blocksOf(fabric, device, request.fabric.value_or(NetworkId::Compute));
        if (!blocks)
            return blocks.error();
        out.write(*blocks);
        if (!request.progress.reached(number(device), sizeOf(fabric.devices())))
            return cancelled();
    }
    return Done{};
}

} // namespace railyard
