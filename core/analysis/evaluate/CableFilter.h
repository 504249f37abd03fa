#pragma once

#include "core/model/fabric/Fabric.h"
#include "core/model/fabric/ObjectRef.h"

namespace railyard {

// A link passes when it meets every part that is set; one end in an SU or a rack is enough.
struct CableFilter {
    std::vector<UnitNumber> units;
    std::vector<RackId> racks;
    std::optional<int> phase; // Also a later one, whose links are not installed yet.
    QStringList cables;       // Ids.

    [[nodiscard]] bool isEmpty() const {
        return units.empty() && racks.empty() && !phase && cables.isEmpty();
    }
};

// Lists with commas between, in which "1..4" and "A01..A08" are ranges. Empty text sets nothing.
Result<CableFilter> parseFilter(const QString& units, const QString& racks, const QString& phase,
                                const QString& cables);

// Refuses a name that the design lacks, and a filter that no link passes.
Status checkFilter(const Fabric& fabric, std::optional<NetworkId> network, const CableFilter& filter);

std::vector<LinkIndex> filteredLinks(const Fabric& fabric, std::optional<NetworkId> network,
                                     const CableFilter& filter);

// Of the selected links, and of those at the selected devices, racks and SUs.
QStringList cableIdsOf(const Fabric& fabric, std::span<const ObjectRef> selection);

// "Storage; SU 2; racks A01, A02"; empty for everything.
QString filterText(std::optional<NetworkId> network, const CableFilter& filter);

} // namespace railyard
