#pragma once

#include "core/base/Encoding.h"
#include "core/base/Progress.h"
#include "core/site/field/Capture.h"
#include "core/site/field/CaptureInput.h"

#include <QByteArray>
#include <QStringList>

namespace railyard {

constexpr qint64 maxCaptureBytes = qint64{256} << 20; // Of one file.
constexpr qint64 maxCaptureBytesInAll = qint64{1024} << 20;
constexpr qsizetype maxCaptureFiles = 100'000;
constexpr qint64 captureSampleBytes = qint64{4} << 20; // What isCapture() looks at.

// Files, and the files in folders and archives.
Result<std::vector<CaptureInput>> loadCaptureFiles(const QStringList& paths, const Encoding& encoding = {});

// Recognises each input by its content and merges them: the newest sighting of a port wins.
Result<Capture> readCaptures(const std::vector<CaptureInput>& inputs, const Progress& progress = {});

std::vector<CaptureInput> withoutSources(std::vector<CaptureInput> inputs,
                                         const std::vector<CaptureSource>& sources);
std::vector<CaptureInput> withTimeOf(std::vector<CaptureInput> inputs,
                                     const std::vector<CaptureSource>& sources, const QDateTime& taken);

// Without the files of a folder that were skipped.
QStringList filesRead(const Capture& capture);

// Whether a file that starts so is in a capture format that lists links.
bool isCapture(const QString& start);

} // namespace railyard
