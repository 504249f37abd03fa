#pragma once

#include "core/base/Progress.h"
#include "core/field/Capture.h"

#include <QByteArray>
#include <QStringList>

namespace railyard {

struct CaptureInput {
    QString name; // A path, or what to call pasted text.
    QByteArray bytes;
    QDateTime modified; // Orders captures that state no time of their own.
    QString device;     // Whose LLDP output this is, where the user says so.
};

// Files, and the files in folders.
Result<std::vector<CaptureInput>> loadCaptureFiles(const QStringList& paths);

// Recognises each input by its content and merges them: the newest sighting of a port wins.
Result<Capture> readCaptures(const std::vector<CaptureInput>& inputs, const Progress& progress = {});

// Whether the bytes are in a capture format that lists links.
bool isCapture(const QByteArray& bytes);

} // namespace railyard
