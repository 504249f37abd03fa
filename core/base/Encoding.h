#pragma once

#include "core/base/Result.h"

#include <QByteArray>

namespace railyard {

// How the bytes of a file spell its text, as the user names it. It is never guessed.
struct Encoding {
    QString name; // Such as "windows-1251"; empty for UTF-8.

    bool operator==(const Encoding&) const = default;
};

// Refuses a name that Qt does not know.
Result<Encoding> encodingNamed(const QString& name);

// A byte order mark decides, and `encoding` without one. Bytes that are not text in it are an error.
Result<QString> decodeBytes(const QByteArray& bytes, const QString& fileName, const Encoding& encoding = {});

// The same, with every line end made "\n".
Result<QString> decodeText(const QByteArray& bytes, const QString& fileName, const Encoding& encoding = {});

// For readers that work on UTF-8. Bytes that are such already are only checked, and not copied.
Result<QByteArray> decodeToUtf8(const QByteArray& bytes, const QString& fileName,
                                const Encoding& encoding = {});

// With a placeholder for what does not decode. Only for a preview, or to recognise a format by its keywords.
QString previewText(const QByteArray& bytes, const Encoding& encoding = {});

} // namespace railyard
