#pragma once

#include <QString>

namespace railyard {

// The text of resources/schema/design.schema.json, made from the tables of keys.
QString designSchema();

} // namespace railyard
