#pragma once

#include "core/design/Design.h"

namespace railyard {

// `path` names the text in messages, and its folder is where catalogue files are looked for.
Result<Design> parseDesign(const QString& text, const QString& path);
Result<Design> loadDesign(const QString& path);

// Every setting is written out, so a later change of a default cannot change the cables.
QString designToYaml(const Design& design, const QString& folder);
Status saveDesign(const Design& design, const QString& path);

// Whether the file at `path` holds YAML comments, which saving over it would drop.
bool hasComments(const QString& path);

} // namespace railyard
