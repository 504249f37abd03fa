#include "core/presentation/descriptions/ForecastDescription.h"

#include "core/base/Text.h"

#include <cmath>

namespace railyard {
namespace {

QString fillText(double fill) {
    return Text::tr("%1 %").arg(std::lround(fill * 100));
}

QString rateCell(const Fabric& fabric, const JobPrediction& job, std::optional<ByteRate> rate) {
    if (!rate)
        return job.isMisrouted ? Text::tr("not known") : Text::tr("NVLink only");
    if (rate->isZero())
        return Text::tr("cannot run");
    return fabric.hasSpeeds()
               ? display(*rate)
               : Text::tr("%1 × a link's speed").arg(decimalText((rate->amount + 5) / 10 * 10));
}

bool isCutOff(const Forecast& forecast, Gpu gpu) {
    return std::ranges::all_of(forecast.predictor->graph().uplinksOf(gpu),
                               [](Arc arc) { return arc == Arc::None; });
}

int cutOffHosts(const Forecast& forecast, const Job& job) {
    return static_cast<int>(std::ranges::count_if(job.hosts, [&](const JobHost& host) {
        return std::ranges::any_of(host.gpus, [&](int gpu) { return isCutOff(forecast, {host.node, gpu}); });
    }));
}

// The tables are static routes, so the healthy plan beside them has those too.
QString healthyHeading(const Forecast& forecast) {
    return forecast.now.usesTables ? Text::tr("Healthy plan, static model") : Text::tr("Healthy plan");
}

QString stoppedText(const Forecast& forecast, const JobPrediction& predicted) {
    const Fabric& fabric = forecast.fabric();
    const auto rail = std::ranges::find_if(predicted.rails,
                                           [](const RailPrediction& one) { return one.blocked.has_value(); });
    const GpuPair pair = rail->blocked.value_or(GpuPair());
    for (const Gpu gpu : {pair.from, pair.to}) {
        if (isCutOff(forecast, gpu))
            return Text::tr("It cannot run: %1 has no working link.").arg(gpuName(fabric, gpu));
    }
    return Text::tr("It cannot run: no path leads from %1 to %2.")
        .arg(gpuName(fabric, pair.from), gpuName(fabric, pair.to));
}

QString limitText(const Forecast& forecast, const JobPrediction& predicted) {
    if (predicted.isBlocked())
        return stoppedText(forecast, predicted);
    if (predicted.isMisrouted)
        return Text::tr("The forwarding tables lose some of its traffic, so it has no prediction.");
    if (!predicted.slowestRail)
        return Text::tr("NVLink carries all of it, and the model does not judge NVLink.");
    const LinkGraph& graph = forecast.predictor->graph();
    std::array<QStringList, 2> ids; // Of the GPUs' links, and of those between switches.
    for (const LinkIndex link : predicted.limiting)
        ids.at(graph.joinsSwitches(upwards(link)) ? 1 : 0) += graph.fabric().cableId(link);
    QStringList sentences;
    if (!ids[0].isEmpty())
        sentences += Text::tr("It is limited by the GPUs' own links: %1.").arg(shortList(ids[0]));
    if (!ids[1].isEmpty())
        sentences += (ids[0].isEmpty() ? Text::tr("It is limited by links between switches: %1.")
                                       : Text::tr("Links between switches are full too: %1."))
                         .arg(shortList(ids[1]));
    return sentences.join(' ');
}

QString jobRemark(const Forecast& forecast, int position) {
    const Job& job = forecast.request.jobs[position];
    const JobPrediction& predicted = forecast.now.jobs[position];
    if (job.isSplitByTenants)
        return jobText(job) + ". " +
               Text::tr("It cannot run: its GPUs are not all in one GPU network, and the tenants are "
                        "isolated. Choose a tenant, or hosts of one.");
    QStringList sentences{jobText(job) + '.', limitText(forecast, predicted)};
    if (const int count = predicted.isBlocked() ? cutOffHosts(forecast, job) : 0; count > 1)
        sentences += Text::tr("Hosts with such a GPU: %1.").arg(grouped(count));
    if (const HostOrder& order = forecast.orders[position];
        job.isRing() && order.crossings < order.crossingsBefore)
        sentences += Text::tr("Hops that leave their leaf: %1, and %2 in the best order of its hosts.")
                         .arg(grouped(order.crossingsBefore), grouped(order.crossings));
    if (job.isRing() && predicted.slowestRail &&
        forecast.fabric()[job.hosts.front().node].type->domainNodes > 1)
        sentences +=
            Text::tr("Each ring leaves an NVLink domain through one NIC. NCCL can add rings through the "
                     "domain's other NICs, which the job's figure does not count.");

    return sentences.join(' ');
}

} // namespace

QString routingText(const Prediction& prediction) {
    if (prediction.usesTables)
        return Text::tr("Routing: the forwarding tables");
    if (prediction.routing.kind != Routing::Ecmp)
        return Text::tr("Routing: %1").arg(display(prediction.routing.kind));
    const QString ecmp = Text::tr("Routing: ECMP, queue pairs: %1").arg(prediction.routing.queuePairs);
    return prediction.hashings == 0
               ? ecmp
               : Text::tr("%1, the mean of %2 hashings").arg(ecmp).arg(prediction.hashings);
}

QString jobText(const Job& job) {
    return Text::tr("%1: %2 on %3").arg(job.name, display(job.collective), nodeCount(sizeOf(job.hosts)));
}

Listing rateListing(const Forecast& forecast) {
    Listing listing{Text::tr("Bandwidth"), {Text::tr("Job"), healthyHeading(forecast)}, {1, 2}};
    if (forecast.healthy)
        listing.headings += Text::tr("This state");
    for (int job = 0; job < sizeOf(forecast.request.jobs); ++job) {
        const auto add = [&](const QString& label, const auto& rateOfJob) {
            QStringList& row = listing.rows.emplace_back(QStringList{label});
            for (const Prediction* one : {&forecast.ofPlan(), &forecast.now})
                row += rateCell(forecast.fabric(), one->jobs[job], rateOfJob(one->jobs[job]));
            row.resize(listing.headings.size());
        };
        using One = const JobPrediction&;
        add(Text::tr("%1, each node").arg(forecast.request.jobs[job].name),
            [](One one) { return one.rate(); });
        add(Text::tr("Slowest rail"), [](One one) { return one.slowestRail; });
        if (forecast.ofPlan().jobs[job].badRail)
            add(Text::tr("In the worst %1 % of hashings").arg(badPercentile),
                [](One one) { return one.badRail ? one.badRail : one.slowestRail; });
        const auto railsDiffer = [job](const Prediction& one) {
            return std::ranges::any_of(one.jobs[job].rails, [&](const RailPrediction& rail) {
                return rail.rate != one.jobs[job].slowestRail;
            });
        };
        // Several jobs stay in sight together where their rails have nothing more to say.
        if (forecast.request.jobs.size() > 1 && !railsDiffer(forecast.now) && !railsDiffer(forecast.ofPlan()))
            continue;
        for (int rail = 0; rail < sizeOf(forecast.now.jobs[job].rails); ++rail)
            add(Text::tr("Rail %1").arg(forecast.now.jobs[job].rails[rail].rail),
                [rail](One one) { return one.rails[rail].rate; });
    }
    return listing;
}

Listing hotLinkListing(const Forecast& forecast, int maxRows) {
    const Fabric& fabric = forecast.fabric();
    Listing listing{Text::tr("Hottest links"), {Text::tr("Cable"), Text::tr("Load")}};
    if (forecast.healthy)
        listing.headings += healthyHeading(forecast);
    if (forecast.now.worstLinkFlows)
        listing.headings += Text::tr("Flows");
    for (int column = 1; column < listing.headings.size(); ++column)
        listing.numbers.insert(column);
    listing.headings += {Text::tr("From"), Text::tr("To")};
    Table<LinkIndex, double> healthy(fabric.installedLinks().size());
    for (const LinkLoad& load : forecast.ofPlan().links)
        healthy[load.link] = load.fill;
    for (const LinkLoad& load :
         std::span(forecast.now.links).first(std::min(maxRows, sizeOf(forecast.now.links)))) {
        QStringList& row =
            listing.rows.emplace_back(QStringList{fabric.cableId(load.link), fillText(load.fill)});
        if (forecast.healthy)
            row += fillText(healthy[load.link]);
        if (forecast.now.worstLinkFlows)
            row += grouped(load.flows.value_or(0));
        row += {endText(fabric, load.from), endText(fabric, load.to)};
    }
    return listing;
}

Listing hopListing(const Forecast& forecast) {
    const Fabric& fabric = forecast.fabric();
    Listing listing{Text::tr("Hops"),
                    {Text::tr("Rail"), Text::tr("From"), Text::tr("To"), Text::tr("Passes")}};
    for (const std::vector<Hop>& hops : forecast.hops) {
        for (const Hop& hop : hops)
            listing.rows.push_back({QString::number(hop.rail), fabric[hop.from.node].name,
                                    fabric[hop.to.node].name,
                                    hop.switches ? switchCount(*hop.switches) : Text::tr("no path")});
    }
    return listing;
}

QStringList forecastRemarks(const Forecast& forecast) {
    constexpr int maxFaults = 20;
    const Prediction& now = forecast.now;
    QStringList remarks;
    for (const TableFault& fault :
         std::span(now.tableFaults).first(std::min(maxFaults, sizeOf(now.tableFaults))))
        remarks += describe(forecast.fabric(), fault);
    if (sizeOf(now.tableFaults) > maxFaults)
        remarks += Text::tr("And %1 more.").arg(grouped(sizeOf(now.tableFaults) - maxFaults));
    if (std::ranges::count(now.tableFaults, TableFaultKind::NoTable, &TableFault::kind) > 0)
        remarks += Text::tr("Where tables are missing, the dump may be cut short.");
    if (!now.tableFaults.empty())
        remarks += Text::tr("Tables fit only the state in which they were dumped. Take them and the capture "
                            "together, and fail nothing more.");
    for (int job = 0; job < sizeOf(now.jobs); ++job)
        remarks += jobRemark(forecast, job);
    if (now.usesTables && now.routing.kind == Routing::Adaptive)
        remarks += Text::tr("The tables hold one path to each destination. Adaptive routing, where it is on, "
                            "also uses others.");
    if (!now.usesTables && now.routing.kind == Routing::Static)
        remarks += Text::tr("These static routes are a model. A real subnet manager may deal worse ones, so "
                            "give its tables if you have them.");
    if (now.misaddressedLinks > 0)
        remarks += Text::tr("Taken as down, since addresses belong to the planned ports: %1.")
                       .arg(linkCount(now.misaddressedLinks));
    if (const int unseen = forecast.outage->study->unseenComputeLinks; unseen > 0)
        remarks +=
            Text::tr("Not in the capture, and so taken to work as planned: %1.").arg(linkCount(unseen));
    return remarks;
}

QString modelLimitsText() {
    return Text::tr(
        "This is a steady-state flow model of large messages at line rate. It leaves out latency, "
        "packet headers, congestion control, in-network reduction, storage traffic, and the speed of "
        "NVLink and PCIe. It was not compared with real GPUs.");
}

} // namespace railyard
