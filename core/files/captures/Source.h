#pragma once

#include "core/files/captures/Survey.h"

#include <QSet>

namespace railyard::captures {

// One file or pasted text, read. The format is empty when it is no capture.
struct ReadSource {
    CaptureSource source;
    std::vector<Survey> surveys;
    QSet<QString> answered; // The hostKey() of each host whose output it holds.
    std::optional<Error> refusal;
    QDateTime givenTime; // When it was taken, where the user says so.
};

struct SourceNames {
    QString file;
    QString device;     // Whose output it is, where the user says so.
    QString hostInPath; // Whose it seems to be, by the name of its file or folder.
    bool isOneOfMany =
        false; // Then `device` may be meant for another file, and gives way to a name in this one.
};

// `text` is from plainText().
ReadSource readSource(const QByteArray& text, const SourceNames& names, const Progress& progress);

// Names the hosts that gave no output, unless another source of the same round or a later one has theirs.
void reportUnanswered(std::vector<ReadSource>& sources);

} // namespace railyard::captures
