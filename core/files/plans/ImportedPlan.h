#pragma once

#include "core/base/Result.h"
#include "core/model/design/CableList.h"

#include <vector>

namespace railyard {

// What the user says of a plan that does not say it itself.
struct ImportOptions {
    std::optional<Protocol> protocol;
    QString lengthUnit;       // "m" or "ft"; empty when lengths without a unit are left out.
    bool takesHidden = false; // Rows and sheets that are hidden, and rows that are struck out.

    bool operator==(const ImportOptions&) const = default;
};

struct ImportedPlan {
    CableList list;
    QString format;             // An id, such as "ndt", "netbox", "dot" or "sheet".
    std::vector<Error> remarks; // Rows that were left out or repaired, each with its place.
    std::vector<Error> notes;   // What holds for whole columns, or for many rows alike.
    int unreadRows = 0;         // Those that may be cables, and were left out for a fault.

    // The notes come first, so that no long list of rows hides them.
    [[nodiscard]] std::vector<Error> notesAndRemarks() const {
        std::vector<Error> all = notes;
        all.insert(all.end(), remarks.begin(), remarks.end());
        return all;
    }
};

// Gives `protocol` to the links that state none, but for those of the networks that are always Ethernet.
inline void fillInProtocol(CableList& list, std::optional<Protocol> protocol) {
    for (ListedLink& link : list.links) {
        if (!link.protocol && link.fabric < FabricKind::Inband)
            link.protocol = protocol;
    }
}

} // namespace railyard
