#pragma once

#include "core/files/logstore/FieldLog.h"

namespace railyard {

struct Scanned {
    QString subject;
    std::vector<Recorded> history;
};

// A cable, the legs that share a stem, a device, or a cable that only an earlier revision had.
// `revision` is the newest.
Result<std::vector<Scanned>> scan(FieldLog& log, const Revision& revision, const QString& label,
                                  Bearer bearer = Bearer::Present);

// The entries of a cable and of a device that it is in, the oldest first.
Result<std::vector<Recorded>> historyAtEnd(FieldLog& log, const QString& cable, const QString& device);

} // namespace railyard
