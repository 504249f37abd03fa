#include "core/analysis/evaluate/Schedule.h"
#include "core/files/exporters/KeptCables.h"
#include "core/files/exporters/Stamp.h"
#include "core/files/exporters/tools/ToolFiles.h"
#include "core/model/design/Design.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace railyard {
namespace {

QByteArray oneLine(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonValue positiveOrNull(int value) {
    return value > 0 ? QJsonValue(value) : QJsonValue();
}

QJsonObject deviceJson(const Fabric& fabric, DeviceIndex index) {
    const Device& device = fabric[index];
    const bool isSwitchOfNetwork = isSwitch(device.role());
    return {{"name", device.name},
            {"key", toText(device.key)},
            {"role", keyword(device.role())},
            {"type", device.type->productName()},
            {"fabric", isSwitchOfNetwork ? QJsonValue(keyword(device.key.fabric)) : QJsonValue()},
            {"plane", isSwitchOfNetwork ? QJsonValue(device.key.plane) : QJsonValue()},
            {"su", positiveOrNull(number(device.key.unit))},
            {"rack", fabric.rackName(index)},
            {"u", positiveOrNull(device.u)},
            {"height_u", device.type->heightU},
            {"gpus", device.type->gpus}};
}

QJsonObject rackJson(const Design& design, RackIndex index) {
    const Rack& rack = design.racks[index];
    if (!rack.isPlaced)
        return {{"name", rack.id.text}};
    return {{"name", rack.id.text},
            {"type", rack.type.text},
            {"x_m", inMetres(rack.centre.x)},
            {"y_m", inMetres(rack.centre.y)},
            {"facing", keyword(rack.facing)},
            {"phase", rack.phase},
            {"height_u", design.typeOf(index).heightU}};
}

} // namespace

// One thing to a line, so that the file streams out and compares well.
Status writeFabricJson(const ExportRequest& request, QIODevice& out) {
    const Result<EvaluationPtr> actual = withKeptCables(request);
    if (!actual)
        return actual.error();
    const Evaluation& evaluation = **actual;
    const Design& design = evaluation.design();
    const Excerpt excerpt(evaluation.fabric, request.links());
    QJsonArray networks;
    for (const FabricSpec& spec : design.fabrics)
        networks += QJsonObject{
            {"fabric", keyword(spec.id)},
            {"protocol", knownProtocol(design, spec.id) ? QJsonValue(keyword(spec.protocol)) : QJsonValue()},
            {"shares", spec.shares ? QJsonValue(keyword(*spec.shares)) : QJsonValue()}};
    out.write(oneLine({{"format", 1},
                       {"name", design.name},
                       {"revision", isIssued(request) ? design.handover.revision : QString()},
                       {"fingerprint", fingerprint(*request.evaluation)},
                       {"networks", networks}})
                  .chopped(1));
    bool isFirst = true;
    const auto open = [&](const char* key) {
        out.write(QByteArray(",\n\"") + key + "\":[");
        isFirst = true;
    };
    const auto add = [&](const QJsonObject& object) {
        out.write((std::exchange(isFirst, false) ? "\n" : ",\n") + oneLine(object));
    };
    std::set<RackIndex> racks;
    open("devices");
    for (const DeviceIndex device : evaluation.fabric.devices().indices()) {
        if (!excerpt.devices.contains(device) &&
            (request.fabric || !request.filter.isEmpty() || !evaluation.fabric[device].isInstalled))
            continue;
        add(deviceJson(evaluation.fabric, device));
        racks.insert(evaluation.fabric[device].rack);
    }
    out.write("]");
    open("racks");
    for (const RackIndex rack : racks)
        add(rackJson(design, rack));
    out.write("]");
    open("links");
    for (int done = 0; const LinkIndex link : excerpt.links) {
        const ScheduleRow row(evaluation, link);
        QJsonObject object;
        for (const ScheduleColumn& column : scheduleColumns()) {
            const QString text = column.text(row);
            bool isNumber = column.isNumber;
            const double value = isNumber ? text.toDouble(&isNumber) : 0;
            if (!text.isEmpty())
                object.insert(QLatin1String(column.id), isNumber ? QJsonValue(value) : QJsonValue(text));
        }
        add(object);
        if (request.isPastPreview(++done))
            break;
        if (done % 1024 == 0 && !request.progress.reached(done, sizeOf(excerpt.links)))
            return cancelled();
    }
    out.write("]}\n");
    return Done{};
}

} // namespace railyard
