#pragma once

#include "core/files/storage/YamlValue.h"
#include "core/model/design/Design.h"

#include <set>

namespace railyard {

// Resolves the rack names of one file. An unknown name throws ReadError.
class RackNames {
public:
    RackNames() = default;
    explicit RackNames(const Design& design);

    [[nodiscard]] RackId one(const YamlValue& value, const QString& name) const;
    std::vector<RackId> list(const YamlValue& value);

private:
    std::set<RackId> m_known;
    int m_budget = 8 * maxRacks; // Keeps a short file of long ranges from filling memory.
};

} // namespace railyard
