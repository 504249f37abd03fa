#pragma once

#include "core/base/Result.h"

#include <cstdint>

namespace railyard {

enum class Ipv4 : std::uint32_t {};

constexpr Ipv4 ipv4(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    return Ipv4{(a << 24) | (b << 16) | (c << 8) | d};
}

// The other address of its /31.
constexpr Ipv4 partnerOf(Ipv4 address) {
    return Ipv4{static_cast<std::uint32_t>(address) ^ 1U};
}

struct Prefix {
    Ipv4 first{};
    int length = 32;

    static Prefix around(Ipv4 address, int length);

    [[nodiscard]] std::int64_t size() const { return std::int64_t{1} << (32 - length); }
    [[nodiscard]] Ipv4 at(std::int64_t offset) const {
        return static_cast<Ipv4>(static_cast<std::int64_t>(first) + offset);
    }
    [[nodiscard]] bool overlaps(Prefix other) const {
        const int shorter = std::min(length, other.length);
        return around(first, shorter) == around(other.first, shorter);
    }
    bool operator==(const Prefix&) const = default;
};

// The bits that it takes to number `count` things from 0.
int bitsFor(std::int64_t count);

QString toText(Ipv4 address);
QString toText(Ipv4 address, int length); // "172.16.0.1/31"
QString toText(Prefix prefix);

// Whether all of it is kept for use inside a site: by RFC 1918, RFC 6598 or RFC 2544.
bool isPrivate(Prefix prefix);
Status checkPrivate(Prefix prefix);

// "10.0.0.0/8". Refuses host bits, and addresses that no interface may have.
Result<Prefix> parsePrefix(const QString& text);

} // namespace railyard
