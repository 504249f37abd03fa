#pragma once

#include <QString>

namespace railyard {

// A name that a file uses to refer to something. Letter case does not tell two apart.
template <typename Kind>
struct Id {
    QString text;

    [[nodiscard]] bool isEmpty() const { return text.isEmpty(); }
    bool operator==(const Id& other) const { return text.compare(other.text, Qt::CaseInsensitive) == 0; }
    bool operator<(const Id& other) const { return text.compare(other.text, Qt::CaseInsensitive) < 0; }
};

using PartId = Id<struct PartKind>;
using RackId = Id<struct RackKind>;
using RuleId = Id<struct RuleKind>;

} // namespace railyard
