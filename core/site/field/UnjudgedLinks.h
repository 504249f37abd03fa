#pragma once

#include "core/site/field/Matching.h"

namespace railyard {

// Sorts the links that could not be judged by their reason, and says what would settle each.
class UnjudgedLinks {
public:
    UnjudgedLinks(const Fabric& fabric, const Matching& matching) : m_fabric(fabric), m_matching(matching) {}

    void addUnidentified(LinkIndex link, const QString& example);
    void addNotObserved(LinkIndex link, bool isInSeenNetwork);

    [[nodiscard]] int unidentifiedCount() const { return sizeOf(m_unidentified); }
    [[nodiscard]] std::vector<Gap> gaps() const;

private:
    [[nodiscard]] QString namesOf(const std::set<DeviceIndex>& devices) const;

    const Fabric& m_fabric;
    const Matching& m_matching;
    std::vector<LinkIndex> m_unidentified;
    std::vector<LinkIndex> m_ofUnseenDevices;
    std::vector<LinkIndex> m_ofUnlistedDevices;
    std::vector<LinkIndex> m_ofSilentPorts;
    std::vector<LinkIndex> m_ofOtherNetworks;
    QStringList m_examples;
    std::set<DeviceIndex> m_unseen;
    std::set<DeviceIndex> m_unlisted;
    std::set<DeviceIndex> m_silent;
    std::set<DeviceIndex> m_renamed;
};

} // namespace railyard
