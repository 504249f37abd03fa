#pragma once

#include "core/base/Result.h"

#include <QStringList>

namespace railyard {

// What a tool printed, as it was saved. Bytes that are not text are no reason to refuse a log.
Result<QString> readToolOutput(const QString& path, qint64 mostBytes);

// Without colour codes, and cut to a length that no line of these tools has.
QStringList plainLines(const QString& text);

// A folder stands for its files, by name.
Result<QStringList> filesAt(const QStringList& paths);

} // namespace railyard
