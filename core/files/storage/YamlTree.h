#pragma once

#include "core/base/Result.h"

#include <memory>
#include <vector>

namespace railyard {

constexpr qint64 maxYamlBytes = qint64{4} << 20;

// Thrown inside the readers and caught at their edge; it never leaves this folder.
struct ReadError : std::exception {
    explicit ReadError(Error found) : error(std::move(found)) {}
    Error error;
};

template <typename Read>
auto catchingReadErrors(Read read) -> Result<decltype(read())> {
    try {
        return read();
    } catch (const ReadError& failed) {
        return failed.error;
    }
}

// Scalars stay text, so 010 is never 8 and "no" is never false.
struct YamlNode {
    enum class Kind : std::uint8_t { Null, Scalar, List, Map };

    Kind kind = Kind::Null;
    QString text;
    std::vector<std::shared_ptr<const YamlNode>> children; // Of a map: key, value, key, value.
    SourceLocation where;
    qint64 weight = 1; // Its nodes and characters once aliases are expanded.
    int depth = 1;
};

using YamlPtr = std::shared_ptr<const YamlNode>;

// Refuses repeated keys, several documents, and runaway nesting or aliases.
YamlPtr parseYaml(const QString& text, const QString& fileName);

QString emitYaml(const YamlNode& node);

} // namespace railyard
