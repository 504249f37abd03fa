#include "app/log/TechPlace.h"

#include <QCryptographicHash>
#include <QSettings>

namespace railyard {
namespace {

// An address has slashes, which a key of the settings cannot have.
QString techPlaceKey(const LogAddress& log) {
    return "techPlaces/" +
           QCryptographicHash::hash(log.text().toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace

TechPlace lastTechPlace(const LogAddress& log) {
    const QStringList kept = QSettings().value(techPlaceKey(log)).toStringList();
    return {kept.value(0), kept.value(1), kept.value(2) == "b" ? 1 : 0, kept.value(3),
            kept.value(4) == "both"};
}

void keepTechPlace(const LogAddress& log, const TechPlace& place) {
    QSettings().setValue(techPlaceKey(log),
                         QStringList{place.rack, place.cable, place.side == 0 ? "a" : "b", place.scanMarks,
                                     place.patchesBothEnds ? "both" : "each"});
}

} // namespace railyard
