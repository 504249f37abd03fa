#pragma once

#include "core/site/field/Matching.h"

namespace railyard {

// Seen cables and planned links that alternate along their shared ports, in a ring or in a line.
struct Chain {
    struct Step {
        SeenCable cable;
        std::optional<LinkIndex> atA; // The unmatched link that the plan has on that port.
        std::optional<LinkIndex> atB;
    };

    std::vector<Step> steps;
    bool isRing = false;
};

// Whether both of a link's devices are known to be on.
using IsPresent = std::function<bool(LinkIndex)>;

// One fault for each cause, not yet worded. A link that no seen cable can become is in none of them.
std::vector<Fault> diagnose(const Fabric& fabric, const std::vector<Chain>& chains,
                            const IsPresent& isPresent);

// Sets a miswire's kind, severity, words and acceptance from its moves. It is judged as on Ethernet when
// either the plan or the capture says so.
void classifyMiswire(const Fabric& fabric, Fault& fault, bool isSeenOnEthernet);
void wordMiswire(const Fabric& fabric, const Cables& cables, Fault& fault);
QStringList movesText(const Fabric& fabric, const Cables& cables, const std::vector<Move>& moves);
// Such as "C-L02-1-05.2 (dgx-042 OSFP3P2 to leaf-02-1 1/5/2)".
QString plannedText(const Fabric& fabric, LinkIndex link);

// Links below their planned speed or, where they have none, slower than their like.
void checkSpeeds(const Fabric& fabric, Verification& verification);

// Links past the signal limits.
void checkSignals(const Fabric& fabric, const Matching& matching, Verification& verification);

// Says of each fault what its repair takes down.
void addInterruptions(const Fabric& fabric, const Cables& cables, Verification& verification);

// Sorts the faults, and numbers and indexes them.
void rankFaults(const Fabric& fabric, Verification& verification);

// The end of `link` that a move leaves where it is.
inline End keptEnd(const Fabric& fabric, const Move& move) {
    return fabric[move.link].a == move.plug.end() ? fabric[move.link].b : fabric[move.link].a;
}

} // namespace railyard
