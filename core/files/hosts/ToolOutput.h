#pragma once

#include "core/base/Encoding.h"

#include <QStringList>

namespace railyard {

// What a tool printed, as it was saved.
Result<QString> readToolOutput(const QString& path, qint64 maxBytes, const Encoding& encoding);

// Without colour codes, and cut to a length that no line of these tools has.
QStringList plainLines(const QString& text);

// A folder stands for its files, by name.
Result<QStringList> filesAt(const QStringList& paths);

} // namespace railyard
