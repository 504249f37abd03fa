#include "core/files/captures/LidLinks.h"

#include "core/base/Text.h"
#include "core/files/captures/InfiniBand.h"

#include <utility>

namespace railyard::captures {

void addLidLinks(Survey& survey, const std::vector<LidRow>& rows) {
    // Many ports can share a LID, so a row is paired with the one that names it in return.
    std::map<std::pair<LidPort, LidPort>, std::vector<const LidRow*>> byEnds;
    for (const LidRow& row : rows) {
        std::vector<const LidRow*>& same = byEnds[{row.near, row.far}];
        if (same.empty() || same.back()->link.a.node != row.link.a.node)
            same.push_back(&row);
    }
    std::map<std::pair<int, QString>, SeenIndex> byLid;
    for (const SeenIndex index : survey.nodes.indices())
        byLid[{survey.nodes[index].lid, survey.nodes[index].description}] = index;
    std::map<int, SeenIndex> ownerOfLid;
    for (const LidRow& row : rows) {
        if (isAssigned(row.near.lid))
            ownerOfLid[row.near.lid] = row.link.a.node;
    }
    const auto peerOf = [&](const LidPort& far) {
        if (ownerOfLid.contains(far.lid))
            return ownerOfLid.at(far.lid);
        const QString description = toString(far.description);
        const auto [place, isNew] = byLid.try_emplace({far.lid, description});
        if (isNew || (!isAssigned(far.lid) && isCommonName(description)))
            place->second = survey.nodes.add({{.description = description, .lid = far.lid}});
        return place->second;
    };
    for (const LidRow& row : rows) {
        SeenLink link = row.link;
        const auto answers = byEnds.find({row.far, row.near});
        const bool isAnswered = answers != byEnds.end();
        if (isAnswered && answers->second.size() == 1 && byEnds.at({row.near, row.far}).size() == 1) {
            link.b = answers->second.front()->link.a;
        } else {
            if (isAnswered)
                survey.remark =
                    Text::tr("Some ports share their LID and name, so their neighbours cannot be told "
                             "apart. Start the subnet manager, or capture with ibnetdiscover.");
            // The cable is kept from one of its ends: the switch's, or else the first in order.
            const auto rank = [&](const LidRow& one) {
                return std::pair(survey.nodes[one.link.a.node].kind != SeenKind::Switch, one.near);
            };
            if (isAnswered && rank(*answers->second.front()) < rank(row))
                continue;
            link.b.node = peerOf(row.far);
        }
        survey.links.push_back(std::move(link));
    }
}

} // namespace railyard::captures
