#pragma once

#include "core/files/storage/YamlValue.h"
#include "core/model/design/Design.h"

namespace railyard {

// Reads “built_in_parts”, “catalogs” and “parts”. `folder` is where catalogue files are looked for.
PartSources readPartSources(const YamlFields& top, const QString& folder);

// A file of format 1 is read with every part of its time. Once it is read, it holds only those that it uses.
void releaseUnusedFormat1Parts(Design& design, const YamlFields& top);

} // namespace railyard
