#include "core/base/Encoding.h"

#include "core/base/Text.h"

#include <QStringDecoder>

#include <algorithm>

namespace railyard {
namespace {

QStringDecoder decoderFor(const QByteArray& bytes, const Encoding& encoding) {
    const auto marked = QStringConverter::encodingForData(bytes);
    return marked || encoding.name.isEmpty()
               ? QStringDecoder(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless)
               : QStringDecoder(qPrintable(encoding.name), QStringConverter::Flag::Stateless);
}

// From the first line that is not plain ASCII, since only such lines tell one encoding from another.
QByteArray sampleOf(const QByteArray& bytes) {
    constexpr qsizetype sampleBytes = 2000;
    const auto* const first =
        std::ranges::find_if(bytes, [](char byte) { return static_cast<signed char>(byte) <= 0; });
    const qsizetype position = first - bytes.begin();
    return bytes.mid(std::max(bytes.left(position).lastIndexOf('\n') + 1, position - sampleBytes / 2),
                     sampleBytes);
}

} // namespace

Result<Encoding> encodingNamed(const QString& name) {
    if (Encoding encoding{name.trimmed()}; decoderFor({}, encoding).isValid())
        return encoding;
    return failure(Text::tr("There is no encoding “%1”. Name one such as windows-1252, windows-1251, "
                            "Shift_JIS, GB18030 or UTF-16LE.")
                       .arg(name.left(40)));
}

Result<QString> decodeBytes(const QByteArray& bytes, const QString& fileName, const Encoding& encoding) {
    QStringDecoder decoder = decoderFor(bytes, encoding);
    if (!decoder.isValid())
        return Error{{fileName}, encodingNamed(encoding.name).error().message};
    QString text = decoder(bytes);
    // No text holds a zero. It comes from a binary file, or from UTF-16 that is read as something else.
    if (!decoder.hasError() && !text.contains(QChar::Null))
        return text;
    // ICU writes the control character SUB for a stray byte of some East Asian encodings.
    const auto* const bad = std::ranges::find_if(std::as_const(text), [](QChar letter) {
        return letter.isNull() || letter == QChar::ReplacementCharacter || letter == u'\x1a';
    });
    const QStringView before(text.cbegin(), bad);
    return Error{{fileName, static_cast<int>(before.count('\n')) + 1,
                  static_cast<int>(before.size() - before.lastIndexOf('\n'))},
                 Text::tr("This is not %1 text. Check that it is the right file. Save it as UTF-8, or name "
                          "its encoding: with --encoding, such as --encoding windows-1252, or from the list "
                          "that the window offers when you choose the file.")
                     .arg(QString::fromUtf8(decoder.name())),
                 QStringConverter::encodingForData(bytes) ? QByteArray() : sampleOf(bytes)};
}

Result<QString> decodeText(const QByteArray& bytes, const QString& fileName, const Encoding& encoding) {
    Result<QString> text = decodeBytes(bytes, fileName, encoding);
    if (text && text->contains('\r'))
        text->replace("\r\n", "\n").replace('\r', '\n');
    return text;
}

Result<QByteArray> decodeToUtf8(const QByteArray& bytes, const QString& fileName, const Encoding& encoding) {
    if (encoding == Encoding() && bytes.isValidUtf8() && !bytes.contains('\0'))
        return bytes;
    const Result<QString> text = decodeBytes(bytes, fileName, encoding);
    return text ? Result(text->toUtf8()) : text.error();
}

QString previewText(const QByteArray& bytes, const Encoding& encoding) {
    QStringDecoder decoder = decoderFor(bytes, encoding);
    return decoder.isValid() ? QString(decoder(bytes)) : QString();
}

} // namespace railyard
