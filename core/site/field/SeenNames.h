#pragma once

#include "core/site/field/Capture.h"

namespace railyard {

enum class NameKind : std::uint8_t {
    Own,
    Weak,   // A default or a file's name. It says nothing unless the plan has it.
    Shared, // Several adapters claim it, so at most one of them is right.
};

// What a node's description says about it.
struct SeenName {
    QString device;  // Empty for factory text, and for a name that several switches claim.
    QString adapter; // "mlx5_4", "HCA-5".
    QString chip;    // Inside a chassis: "L16/U2", "S01/U1", "U3".
    QString model;
    NameKind kind = NameKind::Own;
};

using SeenNames = Table<SeenIndex, SeenName>;

SeenNames readNames(const Capture& capture);

// A factory or default name, which many devices share.
bool isCommonName(const QString& name);

// What a plan that is adopted from the capture calls a node without a name.
QString standInName(const Capture& capture, SeenIndex node);

// A link between two chips of one chassis, or to a router inside one: nobody cables it.
bool isInternal(const Capture& capture, const SeenNames& names, const SeenLink& link);

// The ways in which a plan may spell this port, the surest first.
QStringList spellingsOf(const SeenNode& node, const SeenName& name, const SeenPort& port);

} // namespace railyard
