#pragma once

#include "core/files/captures/Survey.h"

#include <QJsonDocument>

namespace railyard::captures {

// The JSON documents among a passage's lines. One that is cut short is closed after its last whole part.
// Other lines, and truncation, are noted in `survey`.
std::vector<QJsonDocument> jsonIn(const Passage& passage, Survey& survey);

} // namespace railyard::captures
