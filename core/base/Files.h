#pragma once

#include "core/base/Result.h"

#include <QIODevice>

#include <functional>

namespace railyard {

// Decodes UTF-8, UTF-16 or UTF-32, with or without a byte order mark, and makes every line end "\n".
Result<QString> decodeText(const QByteArray& bytes, const QString& fileName);

Error tooLarge(const QString& fileName, qint64 mostBytes);

Result<QByteArray> readFile(const QString& path, qint64 mostBytes);
Result<QByteArray> readStandardInput(qint64 mostBytes);
Result<QString> readTextFile(const QString& path, qint64 mostBytes);

// The file appears whole, or stays as it was when `write` or the disk fails.
Status writeAtomically(const QString& path, const std::function<Status(QIODevice&)>& write);
Status writeAtomically(const QString& path, const QByteArray& bytes);

bool isSameFile(const QString& a, const QString& b);

} // namespace railyard
