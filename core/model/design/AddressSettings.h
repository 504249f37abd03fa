#pragma once

#include "core/base/Ipv4.h"
#include "core/model/catalog/Parts.h"
#include "core/model/design/NetworkId.h"

#include <map>

namespace railyard {

enum class Asn : std::uint32_t {};

// Both ends included.
struct AsnRange {
    Asn first{};
    Asn last{};

    [[nodiscard]] std::int64_t size() const {
        return static_cast<std::int64_t>(last) - static_cast<std::int64_t>(first) + 1;
    }
    [[nodiscard]] Asn at(std::int64_t offset) const {
        return static_cast<Asn>(static_cast<std::int64_t>(first) + offset);
    }
    [[nodiscard]] bool overlaps(AsnRange other) const { return first <= other.last && other.first <= last; }
    bool operator==(const AsnRange&) const = default;
};

QString toText(Asn asn);
QString toText(AsnRange range);
Result<AsnRange> parseAsnRange(const QString& text); // "64512..65534"

enum class HostLayout : std::uint8_t { Auto, Rail, Packed };
enum class CumulusRelease : std::uint8_t { V510, V511, V512, V513, V514, V515, V516, V517, V518 };

template <>
struct Keywords<HostLayout> {
    static constexpr std::array words{"auto", "rail", "packed"};
};

template <>
struct Keywords<CumulusRelease> {
    static constexpr std::array words{"5.10", "5.11", "5.12", "5.13", "5.14", "5.15", "5.16", "5.17", "5.18"};
};

// Of one Ethernet network. An unset pool is the default one.
struct PoolChoices {
    bool isRouted = true;
    std::optional<Prefix> links;
    std::optional<Prefix> loopbacks;
    std::optional<AsnRange> asns;
    bool operator==(const PoolChoices&) const = default;
};

struct AddressSettings {
    std::optional<Prefix> hosts; // Of the GPUs' links.
    HostLayout hostLayout = HostLayout::Auto;
    CumulusRelease release = CumulusRelease::V518;
    std::map<NetworkId, PoolChoices> networks; // One that is absent has the default choices.

    PoolChoices& of(NetworkId network) { return networks[network]; }
    [[nodiscard]] const PoolChoices& of(NetworkId network) const;
    bool operator==(const AddressSettings& other) const;
};

} // namespace railyard
