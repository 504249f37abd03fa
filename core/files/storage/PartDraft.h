#pragma once

#include "core/model/design/Edits.h"

namespace railyard {

// A catalogue entry as a form: its plain figures, and its list of ports or lengths as a table.
struct PartDraft {
    struct Field {
        QString key; // "plug.shell" is the key "shell" under "plug".
        QString value;
        bool isList = false;

        bool operator==(const Field&) const = default;
    };

    QString shelf; // As a catalogue file names it.
    std::vector<Field> fields;
    QString tableKey;
    QStringList columns;
    QList<QStringList> rows;
    bool isOwn = false; // It is already in the design.
};

Result<PartDraft> draftOf(const Design& design, const PartId& id);

// Stores the part inside the design. A changed figure loses its source and so reads as unverified, and a new
// cable gets a medium of its own name. The figures of `added` get that source.
Edit storePart(PartDraft original, PartDraft changed, Source added = {});

} // namespace railyard
