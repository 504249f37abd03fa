#include "core/files/exporters/ForecastReports.h"

#include "core/files/exporters/PageFlow.h"
#include "core/files/exporters/tools/ToolFiles.h"
#include "core/presentation/descriptions/ForecastDescription.h"
#include "core/presentation/descriptions/OutageDescription.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace railyard {
namespace {

QJsonValue rateJson(const Fabric& fabric, std::optional<ByteRate> rate) {
    return rate && (fabric.hasSpeeds() || rate->isZero()) ? QJsonValue(*rate / ByteRate{1000}) : QJsonValue();
}

QJsonObject jobFiguresJson(const Fabric& fabric, const JobPrediction& job) {
    QJsonArray limiting;
    for (const LinkIndex link : job.limiting)
        limiting += fabric.cableId(link);
    QJsonArray rails;
    for (const RailPrediction& rail : job.rails)
        rails += QJsonObject{{"rail", rail.rail}, {"gbytes", rateJson(fabric, rail.rate)}};
    return {{"rail_gbytes", rateJson(fabric, job.slowestRail)},
            {"bad_rail_gbytes", rateJson(fabric, job.badRail)},
            {"job_gbytes", rateJson(fabric, job.rate())},
            {"rails", rails},
            {"limiting", limiting}};
}

// At the top stand the figures of the slowest job. One that is not known counts as the slowest.
QJsonObject predictionJson(const Forecast& forecast, const Prediction& prediction) {
    const Fabric& fabric = forecast.fabric();
    QJsonObject json =
        jobFiguresJson(fabric, *std::ranges::min_element(prediction.jobs, {}, [](const JobPrediction& job) {
                           return std::tuple(!job.isMisrouted, !job.slowestRail, job.slowestRail);
                       }));
    QJsonArray jobs;
    for (const Job& job : forecast.request.jobs) {
        QJsonObject one = jobFiguresJson(fabric, prediction.jobs[jobs.size()]);
        one["name"] = job.name;
        one["collective"] = keyword(job.collective);
        one["hosts"] = sizeOf(job.hosts);
        jobs += one;
    }
    json["jobs"] = jobs;
    json["routing"] = prediction.usesTables ? "tables" : keyword(prediction.routing.kind);
    json["queue_pairs"] = prediction.routing.queuePairs;
    json["hashings"] = prediction.hashings;
    json["worst_link_flows"] =
        prediction.worstLinkFlows ? QJsonValue(*prediction.worstLinkFlows) : QJsonValue();
    return json;
}

} // namespace

QString forecastText(const Forecast& forecast) {
    constexpr int hottest = 8;
    QStringList head{routingText(forecast.now)};
    if (forecast.outage->differsFromPlan())
        head.prepend(stateText(*forecast.outage));
    return head.join('\n') + '\n' + toText(rateListing(forecast)) + '\n' +
           forecastRemarks(forecast).join('\n') + '\n' + toText(hotLinkListing(forecast, hottest)) + '\n' +
           modelLimitsText() + '\n';
}

Status writeForecastPdf(const Forecast& forecast, QIODevice& out, const Progress& progress) {
    constexpr int hottest = 16;
    const QString title = Text::tr("What the jobs get");
    return writeFlow({.evaluation = forecast.outage->study->evaluation, .progress = progress}, title,
                     QPageLayout::Portrait, out, [&](PageFlow& flow) -> Status {
                         flow.title(title);
                         if (forecast.outage->differsFromPlan())
                             flow.paragraph(stateText(*forecast.outage));
                         flow.paragraph(routingText(forecast.now));
                         for (const QString& remark : forecastRemarks(forecast))
                             flow.paragraph(remark);
                         flow.paragraph(modelLimitsText());
                         setListing(flow, rateListing(forecast));
                         setListing(flow, hotLinkListing(forecast, hottest));
                         return Done{};
                     });
}

QByteArray forecastJson(const Forecast& forecast) {
    const Fabric& fabric = forecast.fabric();
    QJsonObject json = predictionJson(forecast, forecast.now);
    json["healthy"] =
        forecast.healthy ? QJsonValue(predictionJson(forecast, *forecast.healthy)) : QJsonValue();
    QJsonArray links;
    for (const LinkLoad& load : forecast.now.links)
        links += QJsonObject{{"cable", fabric.cableId(load.link)},
                             {"from", fabric[load.from.device].name},
                             {"to", fabric[load.to.device].name},
                             {"load", std::round(load.fill * 1e4) / 1e4},
                             {"flows", load.flows ? QJsonValue(*load.flows) : QJsonValue()}};
    json["links"] = links;
    QJsonArray faults;
    for (const TableFault& fault : forecast.now.tableFaults)
        faults += QJsonObject{{"kind", keyword(fault.kind)},
                              {"switch", fabric[fault.at].name},
                              {"destination", endText(fabric, fault.destination)},
                              {"lid", number(fault.lid)},
                              {"destinations", fault.destinations},
                              {"message", describe(fabric, fault)}};
    json["table_faults"] = faults;
    json["notes"] = QJsonArray::fromStringList(forecastRemarks(forecast) << modelLimitsText());
    return QJsonDocument(json).toJson();
}

Result<QByteArray> hostFileOf(const Fabric& fabric, const Job& job) {
    QByteArray text;
    for (const JobHost& host : job.hosts) {
        if (const Status holds = checkHostName(fabric[host.node].name, "mpirun"); !holds)
            return holds.error();
        text += fabric[host.node].name.toUtf8() + '\n';
    }
    return text;
}

} // namespace railyard
