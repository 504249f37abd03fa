#pragma once

#include "core/site/field/Matching.h"

namespace railyard {

// Collects the links that could not be judged, each with its reason, and sums them up by reason.
class UnjudgedLinks {
public:
    UnjudgedLinks(const Fabric& fabric, const Matching& matching);

    // `far` is what the cable in the link's port `known` leads to.
    void addUnidentified(LinkIndex link, End known, const FieldPort& far);
    void addInDoubt(LinkIndex link); // Its cable may be one that ends on something unidentified.
    void addNotObserved(LinkIndex link, bool isInSeenNetwork);
    void addIfAssumed(LinkIndex link); // For a matched link.

    [[nodiscard]] int unidentifiedCount() const { return sizeOf(m_examples); }
    [[nodiscard]] const std::vector<UnjudgedLink>& links() const { return m_links; }
    [[nodiscard]] std::vector<Gap> gaps() const;

private:
    [[nodiscard]] Gap gapOf(UnjudgedReason first, UnjudgedReason last) const;
    [[nodiscard]] QString namesOf(UnjudgedReason reason) const;
    [[nodiscard]] QString unidentifiedText() const;
    [[nodiscard]] QString unseenText(int links) const;

    const Fabric& m_fabric;
    const Matching& m_matching;
    std::set<DeviceIndex> m_assumedSwitches;
    std::vector<UnjudgedLink> m_links;
    QStringList m_examples; // One for each unidentified link.
};

QString display(UnjudgedReason reason);
QString remedyOf(const Fabric& fabric, const UnjudgedLink& unjudged); // What would settle it.

} // namespace railyard
