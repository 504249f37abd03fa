#include "core/files/exporters/Typesetter.h"

#include "core/base/Text.h"
#include "core/base/TextLayout.h"

#include <QPainter>

namespace railyard {

const Typesetter::Face& Typesetter::faceOf(Style style) {
    if (const auto known = m_faces.find(style); known != m_faces.end())
        return known->second;
    QFont font("sans-serif");
    font.setPixelSize(std::max(style.size, 1));
    font.setBold(style.isBold);
    font.setKerning(false);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Ligatures would keep a search of the file from finding "leaf-1" or "fi".
    font.setLetterSpacing(QFont::PercentageSpacing, 100.01);
    return m_faces.emplace(style, Face{font, QFontMetricsF(font, m_painter.device())}).first->second;
}

double Typesetter::width(const QString& text, Style style) {
    return faceOf(style).metrics.horizontalAdvance(text);
}

QStringList Typesetter::wrap(const QString& text, Style style, double most) {
    if (!text.contains('\n') && width(text, style) <= most)
        return {text};
    QStringList lines;
    for (const QString& paragraph : text.split('\n')) {
        lines += QString();
        for (QString word : unbrokenPieces(paragraph)) {
            if (!lines.back().isEmpty() && width(lines.back() + word.trimmed(), style) > most)
                lines += QString();
            while (word.trimmed().size() > 2 && width(word.trimmed(), style) > most) {
                qsizetype letters =
                    std::max<qsizetype>(1, static_cast<qsizetype>(static_cast<double>(word.size()) * 0.9 *
                                                                  most / width(word, style)));
                letters += word[letters].isLowSurrogate() ? 1 : 0;
                lines.back() = word.left(letters);
                lines += QString();
                word.remove(0, letters);
            }
            lines.back() += word;
        }
    }
    for (QString& own : lines)
        own = own.trimmed();
    return lines;
}

void Typesetter::line(QPointF topLeft, const QString& text, Style style, QColor colour) {
    if (text.isEmpty())
        return;
    const Face& face = faceOf(style);
    if (std::ranges::any_of(text, [](QChar letter) { return letter.unicode() > 0x7f; }) &&
        !std::ranges::all_of(text.toUcs4(), [&](uint letter) { return face.metrics.inFontUcs4(letter); }))
        m_unprintable = text;
    m_painter.setFont(face.font);
    m_painter.setPen(colour);
    m_painter.drawText(topLeft + QPointF(0, style.size), text);
}

void Typesetter::fittedLine(const QRectF& rect, const QString& text, Style style, QColor colour) {
    if (const double natural = width(text, style); natural > rect.width())
        style.size = static_cast<int>(style.size * rect.width() / natural);
    line({rect.left(), rect.center().y() - (style.lineHeight() / 2)}, text, style, colour);
}

Status Typesetter::status() const {
    if (m_unprintable.isEmpty())
        return Done{};
    return failure(
        Text::tr("No installed font has all the letters of “%1”. Install one that has, or change the name.")
            .arg(m_unprintable));
}

} // namespace railyard
