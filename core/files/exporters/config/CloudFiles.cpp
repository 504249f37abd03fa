#include "core/base/Files.h"
#include "core/files/exporters/config/ConfigFiles.h"
#include "core/files/exporters/config/DeviceFiles.h"
#include "core/files/exporters/tools/ToolFiles.h"
#include "core/planning/addressing/CloudPlan.h"

#include <QFile>

namespace railyard {
namespace {

Result<CloudPlan> wholeCloudPlan(const Design& design) {
    Result<CloudPlan> plan = cloudPlanOf(design);
    if (!plan)
        return plan;
    for (const Prefix range : {plan->network.space, plan->network.vpcSubnet}) {
        if (const Status allowed = checkPrivate(range); !allowed)
            return allowed.error();
    }
    if (sizeOf(plan->subnets) < plan->network.subnets ||
        std::min(plan->roomIn(plan->subnets.front()), plan->roomIn(plan->network.vpcSubnet)) <
            plan->network.instances)
        return failure(
            Text::tr("The cloud cluster network's subnets have no room for its instances. Mend the finding "
                     "cloud.subnet-size first."));
    return plan;
}

QString hclText(const QString& text) {
    return '"' + text + '"';
}

// Names are lower-case words and addresses are numbers, so nothing here needs escaping.
QString terraformLocals(const CloudPlan& plan) {
    const CloudNetwork& network = plan.network;
    QString text = "locals {\n";
    for (const auto& [key, value] :
         {std::pair("name", network.name), std::pair("region", network.zone.section('-', 0, -2)),
          std::pair("zone", network.zone), std::pair("profile", network.profile.text),
          std::pair("instance_profile", network.instance.text), std::pair("space", toText(network.space)),
          std::pair("vpc_subnet", toText(network.vpcSubnet))})
        text += QString("  %1 = %2\n").arg(QString(key).leftJustified(16), hclText(value));
    text += "\n  subnets = [\n";
    for (int subnet = 0; subnet < network.subnets; ++subnet)
        text += QString("    { name = %1, cidr = %2 },\n")
                    .arg(hclText(plan.subnetName(subnet)), hclText(toText(plan.subnets[subnet])));
    text += "  ]\n\n  instances = {\n";
    for (int instance = 0; instance < network.instances; ++instance) {
        const auto addressIn = [&](Prefix subnet) {
            return hclText(toText(plan.addressIn(subnet, instance).value_or(Ipv4{})));
        };
        QStringList addresses;
        std::ranges::transform(plan.subnets, std::back_inserter(addresses), addressIn);
        text += QString("    %1 = { vpc = %2, cluster = [%3] }\n")
                    .arg(hclText(plan.instanceName(instance)), addressIn(network.vpcSubnet),
                         addresses.join(", "));
    }
    return text + "  }\n}\n\n";
}

} // namespace

Status writeCloudAddressesCsv(const ExportRequest& request, QIODevice& out) {
    const Result<CloudPlan> plan = wholeCloudPlan(request.evaluation->design());
    if (!plan)
        return plan.error();
    QString text;
    appendCsvRow(text, {"instance", "network", "attachment", "subnet", "cidr", "address"});
    for (int instance = 0; instance < plan->network.instances; ++instance) {
        const auto addRow = [&](const char* network, const QString& attachment, const QString& name,
                                Prefix subnet) {
            appendCsvRow(text, {plan->instanceName(instance), network, attachment, name, toText(subnet),
                                toText(plan->addressIn(subnet, instance).value_or(Ipv4{}))});
        };
        addRow("vpc", {}, plan->network.name + "-vpc-subnet", plan->network.vpcSubnet);
        for (int subnet = 0; subnet < plan->network.subnets; ++subnet)
            addRow("cluster", QString::number(subnet + 1), plan->subnetName(subnet), plan->subnets[subnet]);
    }
    out.write(text.toUtf8());
    return Done{};
}

Status writeTerraform(const ExportRequest& request, QIODevice& out) {
    const Result<CloudPlan> plan = wholeCloudPlan(request.evaluation->design());
    if (!plan)
        return plan.error();
    const Result<QByteArray> resources = readFile(":/handover/cluster-network.tf", 1 << 20);
    if (!resources)
        return resources.error();
    const QString head = fileHead(
        QString::fromUtf8(stampComment(request)),
        {Text::tr("For Terraform 1 with the provider IBM-Cloud/ibm 1.87 or later. Written from the "
                  "provider's documentation, and never applied to a real account."),
         Text::tr(
             "Left out: security groups, gateways, storage, quota requests and the set-up of the guests.")});
    out.write((head + terraformLocals(*plan)).toUtf8() + *resources);
    return Done{};
}

} // namespace railyard
