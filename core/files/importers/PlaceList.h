#pragma once

#include "core/base/Encoding.h"
#include "core/editing/DevicePlaces.h"

namespace railyard {

struct PlaceList {
    std::vector<DevicePlacement> rows;
    QString remark; // Names the columns that were passed over.
};

// Reads devices' names, racks and U from CSV with any usual separator.
Result<PlaceList> parsePlaceList(const QString& text, const QString& fileName);
Result<PlaceList> loadPlaceList(const QString& path, const Encoding& encoding = {});

} // namespace railyard
