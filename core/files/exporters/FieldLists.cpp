#include "core/files/exporters/FieldLists.h"

#include "core/base/Text.h"
#include "core/site/field/UnjudgedLinks.h"

#include <QJsonObject>

namespace railyard {
namespace {

QString unitCell(const Device& device) {
    return device.u > 0 ? QString::number(device.u) : QString();
}

} // namespace

QByteArray unjudgedCsv(const Fabric& fabric, const Verification& verification) {
    QString text =
        "cable_id,fabric,a_rack,a_u,a_device,a_port,b_rack,b_u,b_device,b_port,reason,seen,remedy\n";
    for (const UnjudgedLink& unjudged : verification.unjudged) {
        const Link& link = fabric[unjudged.link];
        QStringList cells{fabric.cableId(unjudged.link), keyword(link.fabric)};
        for (const End end : {link.a, link.b})
            cells += {fabric.rackName(end.device), unitCell(fabric[end.device]), fabric[end.device].name,
                      fabric.port(end).name};
        appendCsvRow(
            text, cells + QStringList{keyword(unjudged.reason), unjudged.seen, remedyOf(fabric, unjudged)});
    }
    return text.toUtf8();
}

QByteArray switchInventoryCsv(const Fabric& fabric, const Identification& identification) {
    QString text = "device,guid,rack,u,calls_itself,known_by,may_be\n";
    for (const SwitchIdentity& identity : identification.switches) {
        const std::optional<DeviceIndex> device = identity.device;
        for (const Guid guid : identity.guids)
            appendCsvRow(text,
                         {device ? fabric[*device].name : QString(), toText(guid),
                          device ? fabric.rackName(*device) : QString(),
                          device ? unitCell(fabric[*device]) : QString(), identity.ownName,
                          keyword(identity.knownBy), deviceNames(fabric, identity.candidates).join(' ')});
    }
    return text.toUtf8();
}

QJsonArray switchesJson(const Fabric& fabric, const Identification& identification) {
    QJsonArray switches;
    for (const SwitchIdentity& identity : identification.switches) {
        QJsonArray guids;
        for (const Guid guid : identity.guids)
            guids += toText(guid);
        switches += QJsonObject{
            {"guids", guids},
            {"calls_itself", identity.ownName},
            {"device", identity.device ? QJsonValue(fabric[*identity.device].name) : QJsonValue()},
            {"known_by", keyword(identity.knownBy)},
            {"assumed", identity.isAssumed()},
            {"may_be", QJsonArray::fromStringList(deviceNames(fabric, identity.candidates))}};
    }
    return switches;
}

QJsonArray namingsJson(const Fabric& fabric, const Identification& identification) {
    QJsonArray namings;
    for (const LearnedNames& learned : identification.namings) {
        QJsonObject ports;
        for (const Alias& alias : learned.names)
            ports[alias.seen] = alias.planned;
        namings +=
            QJsonObject{{"fabric", keyword(learned.network)},
                        {"ports", ports},
                        {"hosts", learned.hosts},
                        {"follows_rails", learned.followsRails},
                        {"deviating", QJsonArray::fromStringList(deviceNames(fabric, learned.deviating))}};
    }
    return namings;
}

QString identificationText(const Fabric& fabric, const Identification& identification) {
    QString text;
    for (const SwitchIdentity& identity : identification.switches)
        text += QStringList{identity.seenAs(), display(identity.knownBy), plannedAs(fabric, identity),
                            identity.device ? placeText(fabric, *identity.device) : QString()}
                    .join("  ")
                    .trimmed() +
                '\n';
    for (const QString& assumption : assumptionsOf(fabric, identification))
        text += assumption + '\n';
    return text.isEmpty() ? Text::tr("There is no switch to identify, and no naming to confirm.") + '\n'
                          : text;
}

QStringList identifiedTexts(const Fabric& fabric, const Identification& identification) {
    QStringList texts;
    for (const SwitchIdentity& identity : identification.switches) {
        if (identity.knownBy == KnownBy::Neighbours || identity.knownBy == KnownBy::Place)
            texts += Text::tr("%1 is %2")
                         .arg(identity.ownName.isEmpty() ? identity.seenAs() : identity.ownName,
                              plannedAs(fabric, identity));
    }
    return texts;
}

} // namespace railyard
