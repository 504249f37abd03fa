#pragma once

#include "core/base/Progress.h"
#include "core/field/Capture.h"

#include <QByteArray>
#include <QStringList>

namespace railyard {

constexpr qint64 mostCaptureBytes = qint64{256} << 20; // Of one file.
constexpr qint64 mostCaptureBytesInAll = qint64{1024} << 20;
constexpr qint64 captureSampleBytes = qint64{4} << 20; // What isCapture() looks at.

struct CaptureInput {
    QString name; // A path; "-" or empty for pasted text, which then names no device.
    QByteArray bytes;
    QDateTime modified;        // Orders captures that state no time of their own.
    QString device;            // Whose LLDP output this is, where the user says so.
    bool isFromFolder = false; // So it is skipped, not refused, when it is no capture.
};

// Files, and the files in folders.
Result<std::vector<CaptureInput>> loadCaptureFiles(const QStringList& paths);

// Recognises each input by its content and merges them: the newest sighting of a port wins.
Result<Capture> readCaptures(const std::vector<CaptureInput>& inputs, const Progress& progress = {});

// Whether the bytes are in a capture format that lists links.
bool isCapture(const QByteArray& bytes);

} // namespace railyard
