#pragma once

#include "core/base/Result.h"
#include "core/files/captures/Transcript.h"

#include <QStringList>

#include <deque>

namespace railyard::captures {

// A text that may hold the output of many hosts, as a passage for each host and command.
struct Fleet {
    std::vector<Passage> passages;
    QStringList asked;            // The hosts that have a heading or a prefix, or whose command failed.
    QStringList unreachable;      // Whatever output these have may be cut short.
    std::deque<QByteArray> texts; // Output that was taken out of JSON, into which passages point.
    std::optional<Error> refusal; // It has a line but no file.
};

// `fileHost` is the host that the file is named after, as each file of "ansible --tree" is.
Fleet splitByHost(std::vector<Passage> passages, const QString& fileHost);

} // namespace railyard::captures
