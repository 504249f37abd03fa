#pragma once

#include "core/field/Capture.h"

namespace railyard {

// What a node's description says about it.
struct SeenName {
    QString device;  // Empty for factory text, and for a name that several nodes claim.
    QString adapter; // "mlx5_4", "HCA-5".
    QString chip;    // Inside a chassis: "L16/U2", "S01/U1", "U3".
    QString model;
};

using SeenNames = Table<SeenIndex, SeenName>;

SeenNames readNames(const Capture& capture);

// A link between two chips of one chassis, or to a router inside one: nobody cables it.
bool isInternal(const Capture& capture, const SeenNames& names, const SeenLink& link);

// The ways in which a plan may spell this port, the surest first.
QStringList spellingsOf(const SeenNode& node, const SeenName& name, const SeenPort& port);

} // namespace railyard
