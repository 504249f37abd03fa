#pragma once

#include "core/base/CheckedWrite.h"
#include "core/base/Encoding.h"

#include <QIODevice>

#include <vector>

namespace railyard {

Error tooLarge(const QString& fileName, qint64 maxBytes);

Result<QByteArray> readFile(const QString& path, qint64 maxBytes);
Result<QByteArray> readStandardInput(qint64 maxBytes);
Result<QString> readTextFile(const QString& path, qint64 maxBytes, const Encoding& encoding = {});

// For exports and reports. The file appears whole, or stays as it was when `write` or the disk fails. It
// never takes the place of a design, a catalogue or a field log.
Status writeAtomically(const QString& path, const Writer& write);
Status writeAtomically(const QString& path, const QByteArray& bytes);

struct Replacement {
    QString path;
    Writer write;
    QString readersFrom; // Nobody may read the new file who may not read this one. May be empty.
};

// For Railyard's own stores, whatever is there. No file is replaced until all are safely on the disk.
Status replaceFiles(const std::vector<Replacement>& files);

bool isSameFile(const QString& a, const QString& b);

// The file of the same name with another suffix: pod.fieldlog for pod.yaml.
QString besideFile(const QString& path, const char* suffix);

} // namespace railyard
