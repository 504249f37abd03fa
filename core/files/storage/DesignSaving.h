#pragma once

#include "core/model/design/Design.h"

namespace railyard {

// Tells one content of a file from another.
struct FileVersion {
    QByteArray digest; // Empty where there is no file.

    bool operator==(const FileVersion&) const = default;
};

FileVersion versionOf(const QString& path);

struct SaveRequest {
    QString path;
    FileVersion replaces; // What was at `path` before the design was read. Anything else there is refused.
    QString source;       // The file that the design was read from. A new file gets no other readers than it.
};

struct SavedDesign {
    FileVersion version;
    QString backup;   // Where the replaced file is kept; empty when none was replaced.
    QString original; // Where it is also kept for good, when it had comments or was not the source.
    Tenancy tenancy;  // As it was saved: with the ids that were on record at that path.
};

// Keeps a file that it replaces as PATH.bak, and the ids in its IdRecord. After a failure, every file is as
// it was.
Result<SavedDesign> saveKeepingOld(const Design& design, const SaveRequest& request);

// Before an export of the design at `path`, whose ids no save has recorded if it was written by hand.
Status recordExportedIds(const Tenancy& tenancy, const QString& path, bool reachesSwitches);

} // namespace railyard
