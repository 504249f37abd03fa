#pragma once

#include "core/site/field/Verification.h"

namespace railyard {

// The repairs that checks have listed, so that each keeps its number until it is closed.
struct RepairRegister {
    struct Entry {
        int number = 0;
        QString aspect;       // What is wrong with its subjects: "wiring", "dead", or the kind of fault.
        QStringList subjects; // The ids of its cables, or else its ports or devices.
        QString problem;
        SignalSet pastLimits = 0; // What must be measured again to close it.
        QDateTime since;
        int openedInRound = 0;
        bool isClosed = false; // In this round. It is dropped with the next.

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> entries;
    int lastNumber = 0;
    int round = 0;    // Goes up whenever the captures are others than before.
    QString captures; // A digest of those of this round.

    bool operator==(const RepairRegister&) const = default;
};

// Gives each fault the number that it had, or the next, and lists in `verification` what is fixed and what is
// gone but not confirmed. A repair that shares a cable with an open one is that one, even if it is half done.
RepairRegister numberRepairs(const Fabric& fabric, Verification& verification, RepairRegister earlier);

// For when captures are forgotten or get another time: the new check takes the place of the last one, so that
// what only they raised is neither fixed nor open, and what they closed has its number again.
RepairRegister inSameRound(RepairRegister repairs, const Capture& corrected);

} // namespace railyard
