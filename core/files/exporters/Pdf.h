#pragma once

#include "core/base/Result.h"

#include <QPdfWriter>

#include <functional>

namespace railyard {

// Has `draw` fill a PDF, and leaves out the time of writing, so that the same input gives the same bytes.
Status writePdfWith(QIODevice& out, const std::function<Status(QPdfWriter&)>& draw);

} // namespace railyard
