#pragma once

#include "core/files/storage/RackNames.h"

#include <functional>

namespace railyard {

class AnyKeyTable;
struct NodeNames;

// What reading a value may need besides its text.
struct ReadContext {
    const Design& design; // As far as it has been read.
    QString folder;       // Paths start here.
    RackNames racks;      // Empty until the hall has been read.
    // These are set only while an entry of “fabrics” is read, and while “tenancy” is.
    const FabricSpec* fabric = nullptr;
    NodeNames* nodes = nullptr;
};

struct WriteContext {
    const Design& design;
    QString folder;
    const NodeNames* nodes = nullptr; // Set only while “tenancy” is written.
};

// How a value looks in a file.
struct ValueForm {
    QString schema;                         // The members of a JSON Schema, without its braces.
    std::vector<const AnyKeyTable*> tables; // Of the maps that the schema refers to.
    bool isBlock = false;                   // It stands on the lines below its key.
};

// A value's form, and how it is read and written. ValueKinds.h has the common kinds.
template <typename Value>
struct ValueKind : ValueForm {
    std::function<Value(const YamlValue&, ReadContext&)> read; // Throws ReadError.
    // Gives a piece of YAML. An empty piece leaves the key out.
    std::function<QString(const Value&, const WriteContext&)> write;

    [[nodiscard]] ValueKind withSchema(const QString& members) const {
        ValueKind kind = *this;
        kind.schema = members;
        return kind;
    }

    [[nodiscard]] ValueKind withLimits(const QString& members) const {
        return withSchema(schema + ", " + members);
    }

    [[nodiscard]] ValueKind readBy(Value (*reader)(const YamlValue&, ReadContext&)) const {
        ValueKind kind = *this;
        kind.read = reader;
        return kind;
    }
};

} // namespace railyard
