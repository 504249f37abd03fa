#include "core/files/papers/PartUpdateReports.h"

#include "core/base/Text.h"
#include "core/files/papers/WorkOrder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace railyard {

QString partsAreCurrentText() {
    return Text::tr("The design's parts are those of the built-in catalogue. There is nothing to update.");
}

Listing correctionsListing(const PartSources& parts) {
    Listing listing{
        Text::tr("Corrected figures"),
        {Text::tr("Part"), Text::tr("Key"), Text::tr("In the design"), Text::tr("In the catalogue")}};
    const auto shown = [](const QString& value) { return value.isEmpty() ? Text::tr("none") : value; };
    for (const HeldPart& part : parts.held) {
        for (const FigureCorrection& figure : part.corrections)
            listing.rows.push_back(
                {part.key.id.text, figure.path.join('/'), shown(figure.held), shown(figure.builtIn)});
    }
    return listing;
}

QString partUpdateSummary(const PartUpdate& update) {
    QStringList lines{update.changes.headline()};
    lines += update.movedDevices.isEmpty()
                 ? Text::tr("No device moves.")
                 : Text::tr("Devices that move: %1.").arg(shortList(update.movedDevices));
    if (!update.newErrors.isEmpty())
        lines += Text::tr("New errors: %1. The first: %2")
                     .arg(grouped(update.newErrors.size()), update.newErrors.front());
    return lines.join('\n');
}

QString partUpdateText(const PartSources& parts, const PartUpdate& update) {
    if (!parts.hasCorrections())
        return partsAreCurrentText() + '\n';
    QString text = partUpdateSummary(update) + '\n' + toText(correctionsListing(parts));
    for (const Listing& listing : workOrderListings(update.changes))
        text += toText(listing);
    return text;
}

QByteArray partUpdateJson(const PartSources& parts, const PartUpdate& update, bool isWritten) {
    const auto valueOrNull = [](const QString& value) {
        return value.isEmpty() ? QJsonValue() : QJsonValue(value);
    };
    QJsonArray corrections;
    for (const HeldPart& part : parts.held) {
        for (const FigureCorrection& figure : part.corrections)
            corrections += QJsonObject{{"list", keyword(part.key.shelf)},
                                       {"part", part.key.id.text},
                                       {"key", figure.path.join('/')},
                                       {"held", valueOrNull(figure.held)},
                                       {"built_in", valueOrNull(figure.builtIn)}};
    }
    QJsonObject json = QJsonDocument::fromJson(changesJson(update.changes)).object();
    json["corrections"] = corrections;
    json["moved_devices"] = QJsonArray::fromStringList(update.movedDevices);
    json["new_errors"] = QJsonArray::fromStringList(update.newErrors);
    json["written"] = isWritten;
    return QJsonDocument(json).toJson();
}

} // namespace railyard
