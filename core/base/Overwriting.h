#pragma once

#include "core/base/Result.h"

#include <QStringList>

#include <cstdint>

namespace railyard {

// What people keep their work in. No export or report may take its place.
enum class StoredWork : std::uint8_t { None, Design, Catalog, FieldLog, IdRecord };

// The first line of the record of a design's VRFs, VNIs and keys.
inline constexpr const char* idRecordHeadings = "given,value,tenant";

// By the file's content. A name that only a log's files have counts even before the file is there.
StoredWork storedWorkAt(const QString& path);
bool startsLikeDesignOrCatalog(QStringView text);

// Refuses a file that is stored work, and a folder that holds some.
Status checkNoStoredWork(const QString& path);

// Refuses an output that is an input, or lies in a folder of inputs, or is a folder that holds one; and one
// that is named twice. Empty names are passed over.
Status checkApart(const QStringList& outputs, const QStringList& inputs);

} // namespace railyard
