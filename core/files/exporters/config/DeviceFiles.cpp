#include "core/files/exporters/config/DeviceFiles.h"

#include "core/files/exporters/Stamp.h"
#include "core/files/exporters/tools/ToolFiles.h"

#include <QRegularExpression>

namespace railyard {

Status checkRouted(const Evaluation& evaluation, std::optional<NetworkId> network) {
    const AddressPlan& plan = evaluation.addresses;
    if (network ? plan.routes(*network) : !plan.pools.empty())
        return Done{};
    if (plan.pools.empty())
        return failure(Text::tr("The design has no routed Ethernet network, so nothing has an address."));
    return failure(
        Text::tr("The %1 fabric is not routed Ethernet, so it has no addresses. Choose the network %2.")
            .arg(keyword(network.value_or(NetworkId::Compute)), keyword(plan.pools.front().network)));
}

Status checkKeepsApart(const Evaluation& evaluation) {
    for (const Finding& finding : evaluation.findings) {
        for (const Rule& rule :
             {rules::gpuTwice, rules::idTwice, rules::portUsedTwice, rules::poolsOverlap}) {
            if (finding.isOpenError() && qstrcmp(finding.rule.id, rule.id) == 0)
                return failure(Text::tr("No configuration is written while %1 is open. %2 %3")
                                   .arg(rule.id, finding.problem, finding.remedy));
        }
    }
    return Done{};
}

QString fileHead(const QString& stamp, const QStringList& sentences, QChar opener) {
    QString text = opener + stamp.mid(1);
    for (const QString& sentence : sentences)
        text += opener + (' ' + sentence.simplified()) + '\n';
    return text + '\n';
}

Status checkInterfaceName(const QString& name, const QString& device) {
    static const QRegularExpression plain(R"(^[A-Za-z][A-Za-z0-9._/:-]{0,14}\z)");
    if (name.contains(plain))
        return Done{};
    return failure(
        Text::tr("A configuration cannot hold the interface name “%1” of %2. In the catalogue, use up "
                 "to 15 Latin letters, digits and . _ / : -, and start with a letter.")
            .arg(name, device));
}

Status writeDeviceFiles(const ExportRequest& request, const Folder& folder, const DeviceFiles& files) {
    constexpr int maxPreviewed = 12;
    const Fabric& fabric = request.evaluation->fabric;
    const NetworkId network = request.fabric.value_or(NetworkId::Compute);
    if (Status routed = checkRouted(*request.evaluation, network); !routed)
        return routed;
    if (Status apart = checkKeepsApart(*request.evaluation); !apart)
        return apart;
    std::set<DeviceIndex> devices;
    for (const LinkIndex link : request.linksOn(network)) {
        if (!fabric[link].isInstalled)
            return failure(Text::tr("Configurations cover only what is installed, and this phase is not. Set "
                                    "the phase as built, and export again."));
        for (const End end : {fabric[link].a, fabric[link].b}) {
            if (fabric[end.device].isInstalled && isSwitch(fabric.roleAt(end)) == files.isOfSwitches)
                devices.insert(end.device);
        }
    }
    const QString stamp = configurationStamp(request);
    std::set<QString> written;
    for (int done = 0; const DeviceIndex device : devices) {
        const QString& name = fabric[device].name;
        const Result<QString> text = files.textOf(device, stamp);
        if (text && text->isEmpty())
            continue;
        if (Status plain = text ? checkHostName(name, files.format) : text.error(); !plain)
            return plain;
        if (!written.insert(name.toLower()).second)
            return failure(Text::tr("Two devices are called %1. Rename one.").arg(name));
        if (Status added = folder.add(name + '.' + files.suffix, text->toUtf8()); !added)
            return added;
        if (!request.progress.reached(++done, sizeOf(devices)))
            return cancelled();
        if (request.maxPages && done == maxPreviewed)
            break;
    }
    if (written.empty())
        return failure(
            Text::tr("No installed device of this Ethernet network has an interface to configure. Give "
                     "the ports a “netdev” in the catalogue."));
    return Done{};
}

} // namespace railyard
