#include "core/analysis/evaluate/Fingerprint.h"

#include "core/analysis/evaluate/Schedule.h"

#include <QCryptographicHash>

namespace railyard {

QString fingerprint(const Evaluation& evaluation, IndexRange<LinkIndex> links) {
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

QString fingerprint(const Evaluation& evaluation) {
    return fingerprint(evaluation, evaluation.fabric.installedLinks());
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

} // namespace railyard
