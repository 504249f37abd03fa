#pragma once

#include "core/base/Result.h"

#include <functional>

class QIODevice;

namespace railyard {

// Where the files of one export go.
class Folder {
public:
    using Writer = std::function<Status(QIODevice&)>;
    using Sink = std::function<Status(const QString& name, const Writer& write)>;

    explicit Folder(Sink sink) : m_sink(std::move(sink)) {}

    // `name` may have folders in it, with "/" between. One that would lead out of this folder is refused.
    Status add(const QString& name, const Writer& write) const;
    Status add(const QString& name, const QByteArray& bytes) const;
    [[nodiscard]] Folder inside(const QString& name) const;

private:
    Sink m_sink;
};

// The folder appears whole or not at all. An earlier export there is kept as PATH.1, PATH.2 and so on, and a
// folder that holds anything else is refused.
Status writeFolderAtomically(const QString& path, const std::function<Status(const Folder&)>& fill);

} // namespace railyard
