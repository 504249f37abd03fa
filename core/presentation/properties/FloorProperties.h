#pragma once

#include "core/presentation/properties/Property.h"

namespace railyard {

// Each reads and sets by index, so it suits only the design that it was made for.
Properties rackProperties(const Design& design, RackIndex rack, LengthUnit unit);
Properties trayProperties(TrayIndex tray, LengthUnit unit);
Properties obstacleProperties(ObstacleIndex obstacle, LengthUnit unit);
Properties unitProperties(const Design& design, UnitIndex unit);

Properties roomProperties(const Design& design, RoomIndex room, LengthUnit unit);

// With those of the room, where there is only one.
Properties hallProperties(const Design& design, LengthUnit unit);
Properties defaultsProperties(const Design& design, LengthUnit unit); // Of new racks, trays and SUs.

Result<Length> parseLength(const QString& text, LengthUnit unit, Length least, Length most = metres(10'000));

} // namespace railyard
