#pragma once

#include "core/base/Encoding.h"
#include "core/model/design/Design.h"

namespace railyard {

// `path` names the text in messages, and its folder is where catalogue files are looked for.
Result<Design> parseDesign(const QString& text, const QString& path);
// Railyard saves designs as UTF-8, and `encoding` is mostly named for the files that are read beside one. So
// it applies only to a design that an editor saved otherwise. The design also learns the ids of its IdRecord.
Result<Design> loadDesign(const QString& path, const Encoding& encoding = {});

// Every setting is written out, so a later change of a default cannot change the cables.
QString designToYaml(const Design& design, const QString& folder);
// The text to save at `path`. Refuses a design that would not open again.
Result<QByteArray> designFileBytes(const Design& design, const QString& path);
// Replaces whatever is there, so it is for Railyard's own copies. A user's file goes through
// saveKeepingOld().
Status saveDesign(const Design& design, const QString& path);

// Its catalogues, price list and picture.
QStringList filesUsedBy(const Design& design);

// Whether the file at `path` holds YAML comments, which saving over it would drop.
bool hasComments(const QString& path);

} // namespace railyard
