#pragma once

#include "core/base/Encoding.h"
#include "core/base/Id.h"
#include "core/base/Keywords.h"
#include "core/base/Units.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace railyard {

enum class PatchScope : std::uint8_t { None, SwitchLinks, All };
template <>
struct Keywords<PatchScope> {
    static constexpr std::array words{"none", "switch-links", "all"};
};

// Which of a network's fibre links between racks run over panels and trunks.
struct Patching {
    PatchScope scope = PatchScope::None;
    std::vector<PartId> panels; // Of each list, a link takes the first that suits its fibre.
    std::vector<PartId> trunks;
    std::optional<Loss> budget; // The trunk's own when unset.
    Loss allowance;             // For dirt, ageing and repairs.

    bool operator==(const Patching&) const = default;
};

using Percentage = Quantity<struct ThousandthsOfAPercent>;

// No vendor publishes a rate; these are starting points.
struct SparePolicy {
    Percentage switches;
    Percentage modules{2000};
    Percentage cables{2000}; // Also trunks.
    int least = 0;           // Of each part and length whose rate is above zero.

    bool operator==(const SparePolicy&) const = default;
};

struct PriceSource {
    QString file; // An absolute path; empty for none.
    Encoding encoding;
    bool usesExamples = false;

    bool operator==(const PriceSource&) const = default;
};

// What the building can take. An unset limit is not checked.
struct SiteLimits {
    std::optional<Mass> rackMass;
    std::optional<Power> rackHeat;
    std::optional<Power> rackAirHeat;
    std::optional<Mass> trayMassPerMetre;
    int rackCopperCables = 128; // The most passive and active ones that the optimiser lets end in a rack.

    bool operator==(const SiteLimits&) const = default;
};

struct MaterialSettings {
    SparePolicy spares;
    PriceSource prices;
    SiteLimits limits;

    bool operator==(const MaterialSettings&) const = default;
};

} // namespace railyard
