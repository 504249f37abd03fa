#pragma once

#include "core/files/importers/Captures.h"

namespace railyard::test {

// The texts as files leaf1.txt, leaf2.txt and so on, oldest first.
Capture captured(const QByteArrayList& texts);
Capture capturedFiles(const QStringList& paths);

// "name:port name:port" for each link, with the ends and the links sorted. A port is its number, else its
// label, else its description.
QStringList cablesOf(const Capture& capture);

const SeenNode& seenNode(const Capture& capture, const QString& name);
int countOfKind(const Capture& capture, SeenKind kind);

// The rows of the field samples' manifest; none when the samples are absent.
QList<QMap<QString, QString>> fieldManifest();

} // namespace railyard::test
