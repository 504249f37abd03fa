#pragma once

#include "core/files/captures/Survey.h"

namespace railyard::captures {

// A port as the formats that name peers by LID write it.
struct LidPort {
    int lid = 0;
    Chars port;
    Chars description; // Empty at both ends where the format gives none for the peer.

    auto operator<=>(const LidPort&) const = default;
};

struct LidRow {
    // Everything is filled in except the node of `b`.
    SeenLink link;
    LidPort near;
    LidPort far;
};

// Adds the rows' links. A peer without rows of its own becomes a node without a GUID.
void addLidLinks(Survey& survey, const std::vector<LidRow>& rows);

} // namespace railyard::captures
