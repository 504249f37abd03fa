#pragma once

#include "core/files/plans/PlanBuilder.h"

#include <QSet>

namespace railyard::plans {

// Reads the ranges and lists of ports in one sheet. "1-2" is a range on most devices, and a name on one that
// has a port "1-1".
class PortRanges {
public:
    void notePort(const QString& device, const QString& port); // For every end of the sheet, before any link.

    // Adds a link for each port when both ends list as many, such as "33-36" and "swp1,2,7-8", or one end
    // lists as many devices. False when they do not.
    bool addLinks(PlanBuilder& builder, const ListedLink& link, int line) const;

private:
    [[nodiscard]] bool mayBeName(const ListedEnd& end) const;
    [[nodiscard]] bool isSurelyName(const ListedEnd& end) const;

    // By device in lower case: what stands before the hyphen in its ports that can be no ranges, such as
    // "2-1".
    QHash<QString, QSet<QString>> m_stems;
};

// One of the links that a row stands for, counted from 0, with a cable id of its own.
ListedLink legOf(ListedLink link, qsizetype leg);

} // namespace railyard::plans
