#pragma once

#include "core/analysis/evaluate/CableFilter.h"
#include "core/site/field/CheckOutcome.h"
#include "core/site/install/InstallFindings.h"
#include "core/site/install/KeptResults.h"

namespace railyard {

// A part of the site. It is the whole site when nothing is set.
struct SiteScope {
    std::optional<NetworkId> network;
    CableFilter filter; // Its SUs and racks.
};

// What keeps a design from its sign-off, whatever was done to its cables.
struct DesignGaps {
    // The design's errors that nobody has waived.
    int errors = 0;
    int unissuedCables = 0;        // Of the installed phase, but not in the newest revision.
    QString whyOutOfDate;          // Empty unless its tenants are older than the revision's.
    AcceptanceStanding acceptance; // Only a failed test stands in the way.

    [[nodiscard]] bool isEmpty() const {
        return errors == 0 && unissuedCables == 0 && whyOutOfDate.isEmpty() && acceptance.failed.empty();
    }
};

// How far the newest revision is from its sign-off.
struct Readiness {
    bool isOfWholeSite = true;
    int cables = 0;                   // In scope, as are the next two.
    std::vector<RowIndex> unfinished; // Neither verified nor covered by a deviation.
    std::vector<RowIndex> byHandOnly; // Verified by a tech's mark, and by no capture.
    int openFindings = 0;             // Of the whole site, since an error counts wherever it is.
    bool hasOpenError = false;
    int withoutSpeed = 0; // Verified by a capture that gave no speed, or had nothing to hold it against.
    int byLikeLinks = 0;  // Their speed was held only against that of others.
    int withSignal = 0;   // Verified by a capture that gave a figure of the signal.
    // Verified by a capture from a log of version 1, which recorded neither speed nor signal.
    int byVersion1 = 0;
    DesignGaps designGaps; // Only for the whole site.

    [[nodiscard]] bool isReady() const {
        return cables > 0 && unfinished.empty() && openFindings == 0 && designGaps.isEmpty();
    }
    [[nodiscard]] CheckOutcome outcome() const;
    [[nodiscard]] QString text() const; // "Ready for sign-off", or what stands in the way.
};

Readiness readinessOf(const LogState& state, const std::vector<InstallFinding>& findings,
                      const DesignGaps& designGaps, const SiteScope& scope = {});

} // namespace railyard
