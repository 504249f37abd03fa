#pragma once

#include "core/files/captures/Survey.h"

namespace railyard::captures {

// One file or pasted text, read. The format is empty when it is no capture.
struct ReadSource {
    CaptureSource source;
    std::vector<Survey> surveys;
};

// `text` is from plainText(). `device` is whose LLDP output it is, where the user says so.
ReadSource readSource(const QByteArray& text, const QString& name, const QString& device,
                      const Progress& progress);

} // namespace railyard::captures
