#pragma once

#include "core/files/plans/PlanSheet.h"

namespace railyard::plans {

// What one heading says. Meanings of an end are end A's until the end is known.
struct Clue {
    ColumnMeaning meaning = ColumnMeaning::Ignored;
    int end = -1;
    QString owner; // "switch" in "Switch port".
    QString word;  // The rest, without blanks.

    [[nodiscard]] bool isOfEnd() const {
        return meaning != ColumnMeaning::Ignored && meaning < ColumnMeaning::BDevice;
    }
};

Clue clueIn(const QString& heading);

// Lower-case words with single blanks: "StartDevice" is "start device", and "本端端口" is "local port".
QString plainHeading(const QString& heading);

// What a heading says by itself. What is of an end has the meaning of end A's.
ColumnMeaning meaningOfHeading(const QString& heading);

// 0 for a cell such as "A" or "From", 1 for "Z" or "To", and -1 for any other.
int endNamedBy(const QString& cell);

} // namespace railyard::plans
