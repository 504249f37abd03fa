#include "core/files/exporters/config/ConfigFiles.h"
#include "core/files/exporters/config/DeviceFiles.h"

namespace railyard {
namespace {

// Each port has a table of its own, so that what it sends leaves by it whatever rail the receiver is on.
QString netplanPort(const QString& name, Ipv4 address, const std::vector<Prefix>& reach, int ordinal) {
    constexpr int firstTable = 1001; // Clear of the kernel's own, 253 to 255.
    const QString leaf = toText(partnerOf(address));
    QString text = QString("    \"%1\":\n      addresses: [%2]\n      mtu: 9000\n      routes:\n")
                       .arg(name, toText(address, 31));
    for (const Prefix prefix : reach)
        text +=
            QString("        - {to: %1, via: %2, metric: %3}\n").arg(toText(prefix), leaf).arg(100 + ordinal);
    return text +
           QString("        - {to: %1, via: %2, table: %3}\n      routing-policy:\n        - {from: %4, "
                   "table: %3}\n")
               .arg(toText(reach.back()), leaf, QString::number(firstTable + ordinal), toText(address));
}

std::vector<Prefix> reachOf(const Evaluation& evaluation, LinkIndex link, Ipv4 address) {
    const AddressPlan& plan = evaluation.addresses;
    if (!plan.hosts || !evaluation.fabric.rail(link))
        return {std::get<Prefix>(plan.findPool(evaluation.fabric[link].fabric, PoolKind::Links)->range)};
    std::vector<Prefix> reach{plan.hosts->railOf(address), plan.hosts->planeOf(address)};
    reach.erase(std::unique(reach.begin(), reach.end()), reach.end());
    return reach;
}

Result<QString> netplanText(const Evaluation& evaluation, NetworkId network, DeviceIndex host,
                            const QString& stamp) {
    const Fabric& fabric = evaluation.fabric;
    QStringList sentences{Text::tr("For netplan 0.106 with systemd-networkd, as /etc/netplan/60-%1.yaml.")
                              .arg(keyword(network)),
                          Text::tr("Left out: RoCE and congestion-control tuning, SuperNIC enforcement, and "
                                   "the host's other networks.")};
    QString ports;
    std::set<const Holding*> owners;
    for (const LinkIndex link : fabric.linksOf(host)) {
        const End end = fabric.endAt(link, host);
        const Port& port = fabric.port(end);
        const std::optional<Ipv4> address = evaluation.addresses.addressAt(fabric, link, end);
        if (fabric[link].fabric != network || isSwitch(fabric.roleAt(end)))
            continue;
        if (!address || port.netdev.isEmpty()) {
            sentences += Text::tr("%1 has no address or no interface name, and is left out.").arg(port.name);
            continue;
        }
        const Holding* owner = evaluation.occupancy.ownerAt(fabric, end);
        if (port.gpu && owner == nullptr && evaluation.design().tenancy.isolatesGpus()) {
            sentences += Text::tr("%1 is in no GPU network, and is left out.").arg(port.netdev);
            continue;
        }
        owners.insert(owner);
        if (const Status plain = checkInterfaceName(port.netdev, fabric[host].name); !plain)
            return plain.error();
        if (owner != nullptr)
            ports += "    # " + owner->name() + '\n';
        ports += netplanPort(port.netdev, *address, reachOf(evaluation, link, *address), number(end.port));
    }
    if (fabric[host].type->isUnverified("netdev"))
        sentences += Text::tr("Nobody verified these interface names. Compare them with: ip link");
    if (owners.size() > 1)
        sentences += Text::tr(
            "These ports are in several GPU networks. Give each network's to its own virtual machine "
            "or namespace: in one routing table, one could send through another's.");
    // A free node's file takes away what an earlier one set.
    if (ports.isEmpty() && (network != NetworkId::Compute || !evaluation.design().tenancy.isolatesGpus()))
        return QString();
    return fileHead(stamp, sentences) + "network:\n  version: 2\n  renderer: networkd\n" +
           (ports.isEmpty() ? ports : "  ethernets:\n" + ports);
}

} // namespace

Status writeNetplan(const ExportRequest& request, const Folder& folder) {
    const NetworkId network = request.fabric.value_or(NetworkId::Compute);
    return writeDeviceFiles(request, folder,
                            {"netplan", "yaml", false, [&](DeviceIndex host, const QString& stamp) {
                                 return netplanText(*request.evaluation, network, host, stamp);
                             }});
}

} // namespace railyard
