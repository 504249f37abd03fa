#include "core/files/exporters/FieldReports.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/files/exporters/FieldLists.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace railyard {

namespace {

QJsonObject spotJson(const FieldPort& spot) {
    return {{"device", spot.deviceName}, {"port", spot.portName}};
}

QJsonArray movesJson(const Fabric& fabric, const std::vector<Move>& moves) {
    QJsonArray list;
    for (const Move& move : moves)
        list += QJsonObject{{"unplug", spotJson(move.unplug)},
                            {"plug", spotJson(move.plug)},
                            {"cable", fabric.cableId(move.link)}};
    return list;
}

QJsonArray cablesJson(const std::vector<SeenCable>& cables) {
    QJsonArray list;
    for (const SeenCable& cable : cables)
        list += QJsonObject{{"a", spotJson(cable.a)}, {"b", spotJson(cable.b)}};
    return list;
}

QStringList cableIdsOf(const Fabric& fabric, const std::vector<LinkIndex>& links) {
    QStringList ids;
    for (const LinkIndex link : links)
        ids += fabric.cableId(link);
    return ids;
}

QJsonObject faultJson(const Fabric& fabric, const Fault& fault) {
    QJsonArray devices;
    for (const DeviceIndex device : fault.devices)
        devices += fabric[device].name;
    return {{"number", fault.number},
            {"kind", keyword(fault.kind)},
            {"severity", keyword(fault.severity)},
            {"cause", keyword(fault.cause)},
            {"breach", !fault.breached.empty()},
            {"message", fault.message()},
            {"interrupts", fault.interruption},
            {"cables", QJsonArray::fromStringList(cableIdsOf(fabric, fault.links))},
            {"devices", devices},
            {"moves", movesJson(fabric, fault.moves)},
            {"far_end_moves", movesJson(fabric, fault.otherMoves)},
            {"remove", cablesJson(fault.removals)},
            {"seen", cablesJson(fault.seen)}};
}

QJsonObject captureJson(const Capture& capture) {
    QJsonArray sources;
    for (const CaptureSource& source : capture.sources) {
        static constexpr std::array states{"whole", "truncated", "errors-only", "hosts-missing"};
        sources += QJsonObject{
            {"file", source.name},     {"format", source.format}, {"state", states.at(number(source.state))},
            {"remark", source.remark}, {"links", source.links},   {"unread_lines", source.unreadCount}};
    }
    const auto count = [&](SeenKind kind) {
        return static_cast<qint64>(std::ranges::count(capture.nodes, kind, &SeenNode::kind));
    };
    return {{"captures", sources},
            {"switches", count(SeenKind::Switch)},
            {"adapters", count(SeenKind::Adapter)},
            {"links", sizeOf(capture.links)},
            {"complete", false},
            {"faults", QJsonArray()}};
}

} // namespace

QStringList remarksOf(const Verification& verification) {
    constexpr int maxListed = 100;
    QStringList lines;
    for (const QString& problem : verification.fixed.mid(0, maxListed))
        lines += Text::tr("✔ Fixed or accepted: %1").arg(problem);
    for (const QString& problem : verification.unconfirmed.mid(0, maxListed))
        lines += Text::tr("? Not confirmed: %1").arg(problem);
    for (const Gap& gap : verification.gaps)
        lines += gap.message;
    return lines + verification.assumptions;
}

QByteArray countsJson(const Capture& capture) {
    return QJsonDocument(captureJson(capture)).toJson();
}

QByteArray verificationJson(const Fabric& fabric, const Verification& verification) {
    QJsonObject object = captureJson(*verification.capture);
    QJsonArray faults;
    for (const Fault& fault : verification.faults)
        faults += faultJson(fabric, fault);
    object["faults"] = faults;
    object["measured_links"] = verification.measured;
    object["complete"] = isComplete(verification);
    QJsonArray gaps;
    for (const Gap& gap : verification.gaps)
        gaps += QJsonObject{{"reason", gap.isUnidentified ? "unidentified" : "not-observed"},
                            {"message", gap.message},
                            {"cables", QJsonArray::fromStringList(cableIdsOf(fabric, gap.links))}};
    object["gaps"] = gaps;
    if (verification.isAudit)
        return QJsonDocument(object).toJson();
    const Tally& tally = verification.tally;
    object["links"] = QJsonObject{{"planned", tally.planned()},
                                  {"matched", tally.of(LinkState::Matched)},
                                  {"wrong", tally.of(LinkState::Wrong)},
                                  {"missing", tally.of(LinkState::Missing)},
                                  {"not_observed", tally.of(LinkState::NotObserved)},
                                  {"unidentified", verification.unidentified},
                                  {"unexpected", verification.unexpected},
                                  {"outside_plan", verification.outsidePlan}};
    object["scope"] =
        QJsonObject{{"links", sizeOf(verification.scope)}, {"judged", judgedLinks(verification)}};
    object["assumptions"] = QJsonArray::fromStringList(verification.assumptions);
    object["identified"] = QJsonArray::fromStringList(identifiedTexts(fabric, verification.identification));
    object["adapter_names"] = namingsJson(fabric, verification.identification);
    return QJsonDocument(object).toJson();
}

QString verificationText(const Fabric& fabric, const Verification& verification) {
    QString text = headline(verification) + '\n';
    for (const Fault& fault : verification.faults) {
        text +=
            QString("\n%1. %2 [%3] %4\n   %5\n")
                .arg(QString::number(fault.number), keyword(fault.severity), keyword(fault.kind),
                     whereText(fabric, fault.devices.front()), (fault.problem + ' ' + fault.cost).trimmed());
        if (!fault.interruption.isEmpty())
            text += "   " + fault.interruption + '\n';
        for (const QString& step : fault.steps)
            text += "   - " + step + '\n';
        const auto list = [&](const std::vector<Move>& moves, const QString& line) {
            if (moves.size() <= 2)
                return;
            for (const Move& move : moves)
                text += "     " + line.arg(fabric.cableId(move.link), move.unplug.text(), move.plug.text()) +
                        '\n';
        };
        list(fault.moves, Text::tr("%1: from %2 to %3"));
        if (fault.cause != Cause::Exchange)
            list(fault.otherMoves, Text::tr("Or the far end of %1: from %2 to %3"));
    }
    text += '\n';
    for (const QString& remark : remarksOf(verification))
        text += remark + '\n';
    if (const QStringList identified = identifiedTexts(fabric, verification.identification);
        !identified.isEmpty())
        text += Text::tr("Known by their neighbours: %1.").arg(shortList(identified)) + '\n';
    return text + qualityText(verification) + '\n' + outcomeText(verification) + '\n';
}

// One row for each move, and one for a fault without any. The words stand in a fault's first row.
QByteArray repairsCsv(const Fabric& fabric, const Verification& verification) {
    QString text = "fault,severity,kind,rack,u,device,cable_id,unplug_device,unplug_port,plug_device,plug_"
                   "port,problem,cost,repair,interrupts,since\n";
    for (const Fault& fault : verification.faults) {
        const DeviceIndex device = fault.devices.front();
        const QStringList head{QString::number(fault.number),
                               keyword(fault.severity),
                               keyword(fault.kind),
                               fabric.rackName(device),
                               fabric[device].u > 0 ? QString::number(fabric[device].u) : QString(),
                               fabric[device].name};
        for (std::size_t row = 0; row < std::max<std::size_t>(1, fault.moves.size()); ++row) {
            const Move move = fault.moves.empty() ? Move() : fault.moves[row];
            const QStringList own{
                fault.moves.empty() ? cableIdsOf(fabric, fault.links).join(' ') : fabric.cableId(move.link),
                move.unplug.deviceName, move.unplug.portName, move.plug.deviceName, move.plug.portName};
            for (const QString& cell :
                 head + own +
                     (row == 0 ? QStringList{fault.problem, fault.cost, fault.steps.join(' '),
                                             fault.interruption, fault.since.toUTC().toString(Qt::ISODate)}
                               : QStringList(5))) {
                appendCell(text, cell);
                text += ',';
            }
            text.back() = '\n';
        }
    }
    return text.toUtf8();
}

Status exportRepairs(const EvaluationPtr& plan, const Verification& verification, const QString& path) {
    if (path.endsWith(".pdf", Qt::CaseInsensitive))
        return writeAtomically(path,
                               [&](QIODevice& out) { return writeRepairsPdf(plan, verification, out); });
    return writeAtomically(path, repairsCsv(plan->fabric, verification));
}

} // namespace railyard
