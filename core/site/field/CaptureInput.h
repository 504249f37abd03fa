#pragma once

#include "core/base/Encoding.h"

#include <QDateTime>

namespace railyard {

struct CaptureInput {
    QString name; // A path; "-" or empty for pasted text, which then names no device.
    QByteArray bytes;
    QDateTime modified; // Orders captures that state no time of their own.
    QString device;     // Whose LLDP output this is, where the user says so.
    // A file that was found in a folder is skipped when it is no capture, where a named one is refused.
    bool isFromFolder = false;
    Encoding encoding;
    QDateTime givenTime; // When it was taken, where the user says so.
};

} // namespace railyard
