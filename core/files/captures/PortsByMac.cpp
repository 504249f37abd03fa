#include "core/files/captures/PortsByMac.h"

namespace railyard::captures {
namespace {

// An InfiniBand port has a number.
bool goesByMac(const SeenPort& port) {
    return port.guid != Guid::None && port.number == 0 && port.label.isEmpty();
}

} // namespace

bool PortsByMac::lacksName(const SeenLink& link) {
    return goesByMac(link.b) && link.b.description.isEmpty();
}

bool PortsByMac::tellsName(const SeenLink& link) {
    return link.b.guid != Guid::None && link.b.number == 0 && !lacksName(link);
}

void PortsByMac::learn(std::span<const SeenLink> links) {
    for (const SeenLink& link : links) {
        if (!tellsName(link))
            continue;
        // The members of a bond share one address, which then names none.
        const QString& name = goesByMac(link.b) ? link.b.description : link.b.label;
        if (const auto [known, isNew] = m_names.try_emplace(link.b.guid, name);
            !isNew && known->second != name)
            known->second.clear();
    }
}

void PortsByMac::name(std::span<SeenLink> links) const {
    for (SeenLink& link : links) {
        if (const auto known = lacksName(link) ? m_names.find(link.b.guid) : m_names.end();
            known != m_names.end())
            link.b.description = known->second;
    }
}

} // namespace railyard::captures
