#include "core/files/exporters/Stamp.h"
#include "core/files/exporters/config/ConfigFiles.h"
#include "core/files/exporters/config/DeviceFiles.h"
#include "core/files/exporters/tools/ToolFiles.h"
#include "core/site/field/Guids.h"
#include "core/site/field/TenantHealth.h"
#include "core/site/field/Verification.h"

#include <QRegularExpression>

namespace railyard {
namespace {

Result<Guids> capturedGuids(const ExportRequest& request) {
    const Design& design = request.evaluation->design();
    const NetworkId network = request.fabric.value_or(NetworkId::Compute);
    if (design.findFabric(network)->protocol != Protocol::InfiniBand)
        return failure(
            Text::tr("This format is for InfiniBand, and the %1 fabric is Ethernet.").arg(keyword(network)));
    if (!request.verification)
        return failure(
            Text::tr("A design holds no GUIDs. Add a capture of ibnetdiscover under Wiring check, or name "
                     "one with --capture."));
    Guids guids = guidsOf(request.evaluation->fabric, *request.verification->capture);
    if (guids.names.empty())
        return failure(
            Text::tr("The capture shows no GUID of a device of this design. Add one of ibnetdiscover, or "
                     "set aliases for its names."));
    return guids;
}

// The host ports that are in no partition, by the reason.
struct LeftOut {
    int withoutGuid = 0;
    QStringList disputed;
};

QString partitionRule(const Fabric& fabric, const Holding& holding, const Guids& guids, LeftOut& leftOut) {
    QString text = "\n# " + holding.name() + '\n';
    QStringList members;
    for (const Gpu gpu : holding.gpus) {
        for (const LinkIndex link : linksOf(fabric, gpu)) {
            if (const auto guid = guids.ofPorts.find(fabric[link].a); guid != guids.ofPorts.end()) {
                members += toText(guid->second);
                continue;
            }
            const QString port = endText(fabric, fabric[link].a);
            const bool isDisputed = guids.disputed.contains(fabric[link].a);
            if (isDisputed)
                leftOut.disputed += port;
            else
                ++leftOut.withoutGuid;
            const QString reason =
                isDisputed
                    ? Text::tr("The adapter that calls itself %1 is not on a switch port of this network.")
                    : Text::tr("No GUID was captured for %1.");
            text += "# " + reason.arg(port).simplified() + '\n';
        }
    }
    if (members.isEmpty())
        return text;
    // At index 0 the key is the one that programs use unless they are told another.
    return text + QString("%1=%2, ipoib, indx0, defmember=full :\n    %3 ;\n")
                      .arg(holding.network->vrf, toText(holding.network->key), members.join(",\n    "));
}

} // namespace

Status writePartitions(const ExportRequest& request, QIODevice& out) {
    const Evaluation& evaluation = *request.evaluation;
    if (request.fabric.value_or(NetworkId::Compute) != NetworkId::Compute)
        return failure(Text::tr("GPU networks are on the compute fabric. Export that one."));
    // Once the last tenant has left, a file is needed to take the partitions away.
    const Tenancy& tenancy = evaluation.design().tenancy;
    if (Status let = tenancy.lastId > 0 ? Done{} : checkHasGpuNetworks(evaluation); !let)
        return let;
    if (Status apart = checkKeepsApart(evaluation); !apart)
        return apart;
    const Result<Guids> guids = capturedGuids(request);
    if (!guids)
        return guids.error();
    QString text = fileHead(
        configurationStamp(request),
        {Text::tr(
             "For OpenSM 3.3, as /etc/opensm/partitions.conf. Export it again when an adapter is replaced."),
         Text::tr(
             "Left out: the management keys that stop a host from changing its own partitions, rates and MTU "
             "for IPoIB, and congestion-control tuning."),
         tenancy.isolatesGpus()
             ? Text::tr("Ports that are in no GPU network reach only the subnet manager and the switches.")
             : Text::tr("The ports are open: all of them reach one another.")});
    text += QString("Default=0x7fff, ipoib : ALL=%1, ALL_SWITCHES=full, SELF=full ;\n")
                .arg(tenancy.isolatesGpus() ? "limited" : "full");
    LeftOut leftOut;
    for (const Holding& holding : evaluation.occupancy.holdings())
        text += partitionRule(evaluation.fabric, holding, *guids, leftOut);
    if (!leftOut.disputed.isEmpty() && request.remark)
        request.remark(
            Text::tr("These are in no partition, since their switch ports do not agree with the names that "
                     "they give: %1. Check the wiring, or confirm their GUIDs with an inventory.")
                .arg(shortList(leftOut.disputed)));
    if (leftOut.withoutGuid > 0 && request.remark)
        request.remark(
            Text::tr("The capture has no port GUID for %Ln host port(s), so they are in no partition.",
                     nullptr, leftOut.withoutGuid));
    out.write(text.toUtf8());
    return Done{};
}

Status writeNodeNameMap(const ExportRequest& request, QIODevice& out) {
    static const QRegularExpression breaking(R"(["#\\])");
    const Result<Guids> guids = capturedGuids(request);
    if (!guids)
        return guids.error();
    QString text =
        fileHead(QString::fromUtf8(stampComment(request)),
                 {Text::tr("For --node-name-map of OpenSM 3.3 and infiniband-diags 44."),
                  Text::tr("Left out: devices that the capture does not show, or that the plan lacks.")});
    for (const auto& [guid, name] : guids->names) {
        if (name.contains(breaking))
            return failure(
                Text::tr("A node-name map cannot hold the name “%1”. Rename it without quotes, # and "
                         "backslashes.")
                    .arg(name));
        text += toText(guid) + " \"" + name + "\"\n";
    }
    out.write(text.toUtf8());
    return Done{};
}

} // namespace railyard
