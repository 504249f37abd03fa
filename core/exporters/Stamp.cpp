#include "core/exporters/Stamp.h"

#include "core/evaluate/Schedule.h"

#include <QCryptographicHash>

namespace railyard {
namespace {

QString digitsOf(const Evaluation& evaluation, IndexRange<LinkIndex> links) {
    std::vector<const ScheduleColumn*> columns;
    for (const char* id :
         {"cable_id", "a_device", "a_rack", "a_u", "a_port", "b_device", "b_rack", "b_u", "b_port",
          "a_tool_port", "b_tool_port", "length_m", "part", "a_module", "b_module"})
        columns.push_back(&scheduleColumns()[scheduleColumnOf(id)]);
    QCryptographicHash hash(QCryptographicHash::Md5);
    QString line;
    for (const LinkIndex link : links) {
        const ScheduleRow row(evaluation, link);
        line.resize(0);
        for (const ScheduleColumn* column : columns)
            line.append(column->text(row)).append('\t');
        hash.addData(line.toUtf8());
    }
    return hash.result().toHex().left(8);
}

} // namespace

QString fingerprint(const Evaluation& evaluation) {
    return digitsOf(evaluation, evaluation.fabric.installedLinks());
}

QString revisionText(const ExportRequest& request) {
    const Evaluation& evaluation = *request.evaluation;
    // A revision holds only what is installed, and so says nothing of a later phase.
    if (request.filter.phase > evaluation.design().phase)
        return Text::tr("Planned, not issued (%1)")
            .arg(digitsOf(evaluation, evaluation.fabric.plannedLinks()));
    const Handover& handover = evaluation.design().handover;
    const QString digits = fingerprint(evaluation);
    if (handover.revision.isEmpty())
        return Text::tr("Draft (%1)").arg(digits);
    const auto issue = request.issued.find(handover.revision.toCaseFolded());
    if (issue == request.issued.end())
        return Text::tr("Draft for revision %1 (%2)").arg(handover.revision, digits);
    return (issue->second == digits ? Text::tr("Revision %1 (%2)") : Text::tr("Draft after revision %1 (%2)"))
        .arg(handover.revision, digits);
}

bool isIssued(const ExportRequest& request) {
    const Design& design = request.evaluation->design();
    const auto issue = request.issued.find(design.handover.revision.toCaseFolded());
    return issue != request.issued.end() && request.filter.phase <= design.phase &&
           issue->second == fingerprint(*request.evaluation);
}

QString configurationFingerprint(const Evaluation& evaluation) {
    const Fabric& fabric = evaluation.fabric;
    QCryptographicHash hash(QCryptographicHash::Md5);
    const auto add = [&](const QStringList& cells) { hash.addData((cells.join('\t') + '\n').toUtf8()); };
    for (const LinkIndex link : fabric.installedLinks()) {
        if (const std::optional<Ipv4> address = evaluation.addresses.links[link])
            add({endText(fabric, fabric[link].a), toText(*address)});
    }
    for (const DeviceIndex device : fabric.devices().indices()) {
        if (const auto& [loopback, asn] = evaluation.addresses.routers[device];
            fabric[device].isInstalled && (loopback || asn))
            add({fabric[device].name, loopback ? toText(*loopback) : QString(),
                 asn ? toText(*asn) : QString()});
    }
    add({evaluation.design().tenancy.isolatesGpus() ? "shut" : "open"});
    for (const Holding& holding : evaluation.occupancy.holdings()) {
        const GpuNetwork& network = *holding.network;
        add(QStringList{holding.name(), QString::number(number(network.id)), network.vrf,
                        QString::number(number(network.vni)), toText(network.key)} +
            gpuPhrases(fabric, holding.gpus));
    }
    return hash.result().toHex().left(8);
}

QString configurationText(const ExportRequest& request) {
    const QString digits = configurationFingerprint(*request.evaluation);
    const auto issue =
        request.issuedConfigurations.find(request.evaluation->design().handover.revision.toCaseFolded());
    const bool differs = issue != request.issuedConfigurations.end() && issue->second != digits;
    return (differs ? Text::tr("Addresses and tenants (%1), not as issued")
                    : Text::tr("Addresses and tenants (%1)"))
        .arg(digits);
}

QString configurationStamp(const ExportRequest& request) {
    // A backslash at the end would join the next line to the comment.
    return "# " + stampOf(request).simplified().replace('\\', '/') + " · " + configurationText(request) +
           '\n';
}

QString stampOf(const ExportRequest& request) {
    QStringList parts{request.evaluation->design().name, revisionText(request),
                      filterText(request.fabric, request.filter)};
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

} // namespace railyard
