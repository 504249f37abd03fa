#pragma once

#include "core/base/CheckedWrite.h"

namespace railyard {

enum class Readers : std::uint8_t { Usual, OwnerOnly };

// Where the files of one export go.
class Folder {
public:
    using Sink = std::function<Status(const QString& name, const Writer& write, Readers readers)>;

    explicit Folder(Sink sink) : m_sink(std::move(sink)) {}

    // `name` may have folders in it, with "/" between. One that would lead out of this folder is refused.
    Status add(const QString& name, const Writer& write) const;
    Status add(const QString& name, const QByteArray& bytes) const;
    [[nodiscard]] Folder inside(const QString& name) const;
    [[nodiscard]] Folder forReaders(Readers readers) const;

private:
    Sink m_sink;
    Readers m_readers = Readers::Usual;
};

// The folder appears whole or not at all. An earlier export there is kept as PATH.1, PATH.2 and so on, and a
// folder that holds anything else is refused, as is an earlier export with a design or a log in it.
Status writeFolderAtomically(const QString& path, const std::function<Status(const Folder&)>& fill);

} // namespace railyard
