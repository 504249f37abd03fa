#pragma once

#include "core/site/field/Verification.h"
#include "core/site/log/CaptureDating.h"
#include "core/site/revisions/Revision.h"

namespace railyard {

// The name of each file, with that of its folder where several are alike, since the folder then names the
// host.
QStringList keptNamesOf(const std::vector<CaptureInput>& inputs);

// The files that were added from `firstAdded` on, with the earlier inventories and name maps that they need.
// When only such a file was added, the capture is judged again as a whole.
std::vector<CaptureInput> inputsOfLastCapture(const Capture& all, const std::vector<CaptureInput>& inputs,
                                              int firstAdded);

// What a capture shows of each cable, and what it measured there. A cable that the design has elsewhere than
// the revision is left alone. A valid `taken` replaces the files' own times.
LogAction captureAction(const Revision& revision, const Fabric& fabric, const Verification& verification,
                        const std::vector<CaptureInput>& inputs, const Signature& by,
                        const QDateTime& taken = {});

} // namespace railyard
