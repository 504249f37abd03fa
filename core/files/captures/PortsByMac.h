#pragma once

#include "core/site/field/Capture.h"

#include <span>
#include <unordered_map>

namespace railyard::captures {

// Some tables give a host's port by its MAC address alone. Another capture may have given its name too.
class PortsByMac {
public:
    static bool lacksName(const SeenLink& link);
    static bool tellsName(const SeenLink& link);

    void learn(std::span<const SeenLink> links);
    void name(std::span<SeenLink> links) const;

private:
    std::unordered_map<Guid, QString> m_names;
};

} // namespace railyard::captures
