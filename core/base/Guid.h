#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace railyard {

// An InfiniBand GUID, or a MAC address in the low 48 bits.
enum class Guid : std::uint64_t { None = 0 };

// Hexadecimal, with or without "0x", leading zeros, and colons, dots or hyphens between groups.
std::optional<Guid> parseGuid(QStringView text);
QString toText(Guid guid); // "0x0002c90300fed670"

} // namespace railyard
