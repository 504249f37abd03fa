#pragma once

#include "core/files/storage/YamlValue.h"

#include <functional>

namespace railyard {

constexpr int catalogFormat = 1;

// Is given each part with its entry, and may change the part before it goes on its shelf.
using PartVisitor = std::function<void(ShelfKind shelf, const YamlValue& entry, Part& part)>;

// Adds the parts under `map`, which is a catalogue file or a design's "parts" or "built_in_parts".
void readParts(Catalog& catalog, const YamlValue& map, const PartVisitor& visit = {});
void readCatalogText(Catalog& catalog, const QString& text, const QString& fileName);

// For the readers of each kind of part.
YamlFields partFields(const YamlValue& entry, const QStringList& figures);
void readPart(Part& part, const YamlFields& fields);
Plug readPlug(const YamlValue& value);
std::vector<Protocol> readProtocols(const YamlValue& value);
Bandwidth readPortSpeed(const YamlFields& fields);

DeviceType readHost(const YamlValue& entry, DeviceClass deviceClass);
DeviceType readSwitch(const YamlValue& entry);
ModuleType readModule(const YamlValue& entry);
CableType readCable(const YamlValue& entry);
Medium readMedium(const YamlValue& entry, const Catalog& catalog);

} // namespace railyard
