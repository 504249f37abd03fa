#pragma once

#include "core/site/field/Verification.h"

#include <QJsonArray>

// Lists that go with a wiring check. Their columns and keys are public names.
namespace railyard {

// Every link that was not judged, or only on an assumption, with what would settle it.
QByteArray unjudgedCsv(const Fabric& fabric, const Verification& verification);

// The switches that no name identifies, each with what it is taken for. It reads back as an inventory.
QByteArray switchInventoryCsv(const Fabric& fabric, const Identification& identification);

QJsonArray switchesJson(const Fabric& fabric, const Identification& identification);
QJsonArray namingsJson(const Fabric& fabric, const Identification& identification);
QString identificationText(const Fabric& fabric, const Identification& identification);

// "0x0002c90300fed670 is leaf-01-0", for each switch that its neighbours or its place identify.
QStringList identifiedTexts(const Fabric& fabric, const Identification& identification);

} // namespace railyard
