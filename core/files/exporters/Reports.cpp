#include "core/files/exporters/Reports.h"

#include "core/base/TextLayout.h"
#include "core/model/design/Design.h"
#include "core/presentation/descriptions/Description.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace railyard {

QByteArray summaryJson(const Evaluation& evaluation) {
    const Summary summary = summarise(evaluation);
    const auto inGbps = [&](Bandwidth bandwidth) {
        return summary.hasSpeeds ? QJsonValue(static_cast<qint64>(bandwidth.amount)) : QJsonValue();
    };
    const auto ifKnown = [&](int count) { return summary.knowsCables ? QJsonValue(count) : QJsonValue(); };
    const QJsonObject injection{{"node", inGbps(summary.nodeInjection)},
                                {"su", inGbps(summary.unitInjection)},
                                {"cluster", inGbps(summary.injection)}};
    const QJsonValue ratio =
        summary.worstLeafRatio ? QJsonValue(std::round(*summary.worstLeafRatio * 1e4) / 1e4) : QJsonValue();
    QJsonArray networks;
    for (const NetworkCounts& network : summary.networks) {
        const FabricSpec& spec = *evaluation.design().findFabric(network.id);
        QJsonObject entry{{"fabric", keyword(network.id)},
                          {"protocol", knownProtocol(evaluation.design(), spec.id)
                                           ? QJsonValue(keyword(spec.protocol))
                                           : QJsonValue()},
                          {"leaves", network.leaves},
                          {"spines", network.spines},
                          {"cores", network.cores},
                          {"node_links", network.nodeLinks},
                          {"links", network.links}};
        if (&spec == evaluation.design().firstFabricFor(Purpose::Storage)) {
            entry["shares"] = spec.shares ? QJsonValue(keyword(*spec.shares)) : QJsonValue();
            entry["node_target_gbps"] = inGbps(spec.nodeTarget);
            entry["node_gbps"] = inGbps(summary.storage.nodePeak);
            entry["aggregate_target_gbps"] = inGbps(spec.nodeTarget * summary.storage.nodes);
            entry["aggregate_gbps"] = inGbps(summary.storage.aggregate);
        }
        networks += entry;
    }
    const QJsonObject object{{"networks", networks},
                             {"name", evaluation.design().name},
                             {"nodes", summary.nodes},
                             {"planned_nodes", evaluation.design().plannedNodes()},
                             {"gpus", summary.gpus},
                             {"sus", summary.units},
                             {"racks", summary.racks},
                             {"tiers", summary.tiers()},
                             {"ufm", summary.ufm},
                             {"leaves", summary.leaves},
                             {"spines", summary.spines},
                             {"cores", summary.cores},
                             {"switches", summary.switches()},
                             {"endpoint_links", summary.endpointLinks},
                             {"leaf_spine_links", summary.leafSpineLinks},
                             {"spine_core_links", summary.spineCoreLinks},
                             {"links", summary.links},
                             {"imported", !evaluation.design().compute().hasRules()},
                             {"cables", ifKnown(summary.cables)},
                             {"modules", ifKnown(summary.modules)},
                             {"injection_gbps", injection},
                             {"worst_leaf_ratio", ratio},
                             {"errors", summary.errors},
                             {"warnings", summary.warnings}};
    return QJsonDocument(object).toJson();
}

QByteArray findingsJson(const Evaluation& evaluation) {
    QJsonArray open;
    QJsonArray waived;
    for (const Finding& finding : evaluation.findings) {
        QJsonArray subjects;
        for (const ObjectRef& subject : finding.subjects)
            subjects += nameOf(evaluation.fabric, subject);
        QJsonObject entry{{"rule", finding.rule.id},
                          {"severity", keyword(finding.rule.severity)},
                          {"message", finding.problem + ' ' + finding.remedy},
                          {"remedy", finding.remedy},
                          {"location", finding.location},
                          {"subjects", subjects}};
        if (finding.waiver != nullptr)
            entry["reason"] = finding.waiver->reason;
        (finding.waiver != nullptr ? waived : open) += entry;
    }
    return QJsonDocument(QJsonObject{{"findings", open}, {"waived", waived}}).toJson();
}

QString summaryText(const Evaluation& evaluation) {
    const Description description = describeDesign(evaluation.design(), summarise(evaluation));
    std::vector<QStringList> rows{{description.title}};
    for (const Section& section : description.sections) {
        if (!section.heading.isEmpty())
            rows.push_back({section.heading});
        for (const Fact& fact : section.facts)
            rows.push_back({fact.label, fact.value});
    }
    return alignedText(rows, {1}, "  ");
}

QString findingText(const Finding& finding) {
    const bool isWaived = finding.waiver != nullptr;
    return QString("%1 [%2] %3\n  %4\n  %5\n")
        .arg(isWaived ? Text::tr("waived") : keyword(finding.rule.severity), finding.rule.id,
             finding.location, finding.problem,
             isWaived ? Text::tr("Reason: %1").arg(finding.waiver->reason) : finding.remedy);
}

QString findingsText(const Evaluation& evaluation) {
    QString text;
    for (const Finding& finding : evaluation.findings)
        text += findingText(finding);
    return text.isEmpty() ? Text::tr("No findings.") + '\n' : text;
}

} // namespace railyard
