#pragma once

#include "core/base/Result.h"
#include "core/model/catalog/Parts.h"

namespace railyard {

// Names a network of a design: "storage", "san-b". The first network of each purpose is usually called after
// it. Any other id is its text, packed into the number, so that keys stay small and need no table.
enum class NetworkId : qint64 { Compute, Storage, Inband, Oob };

constexpr int maxNetworks = 16;

constexpr NetworkId usualIdFor(Purpose purpose) {
    return static_cast<NetworkId>(purpose);
}

// Unset for an id of the user's own.
constexpr std::optional<Purpose> purposeNamedBy(NetworkId id) {
    return id <= NetworkId::Oob ? std::optional(static_cast<Purpose>(id)) : std::nullopt;
}

int number(NetworkId id) = delete; // It would not fit.

Result<NetworkId> parseNetworkId(QStringView text);
QString keyword(NetworkId id); // As files and the command line spell it.
QString display(NetworkId id);

} // namespace railyard
