#pragma once

#include <cstdint>

namespace railyard {

// The finaliser of SplitMix64. It stands in for a switch's hash, and is the same on every machine.
constexpr std::uint64_t mixed(std::uint64_t key, std::uint64_t more) {
    key += (more + 1) * 0x9e3779b97f4a7c15;
    key = (key ^ (key >> 30U)) * 0xbf58476d1ce4e5b9;
    key = (key ^ (key >> 27U)) * 0x94d049bb133111eb;
    return key ^ (key >> 31U);
}

} // namespace railyard
