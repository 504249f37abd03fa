#include "core/presentation/drawing/ScreenPainter.h"

#include <QCoreApplication>
#include <QGlyphRun>
#include <QRawFont>
#include <QStaticText>
#include <QThread>

#include <cmath>

namespace railyard {
namespace {

// Laying a text out costs far more than painting it, so plain letters are simply set in a row.
struct SetText {
    QGlyphRun run;
    std::optional<QStaticText> laidOut; // For other scripts, and letters that the font lacks.
    QSizeF size;
};

class ScreenFace {
public:
    explicit ScreenFace(const QFont& font) : m_font(font), m_raw(QRawFont::fromFont(font)), m_metrics(font) {}

    [[nodiscard]] const QFont& font() const { return m_font; }
    [[nodiscard]] const QFontMetricsF& metrics() const { return m_metrics; }

    const SetText& set(const QString& text) {
        constexpr int maxKept = 4000;
        if (const auto found = m_texts.constFind(text); found != m_texts.cend())
            return *found;
        if (m_texts.size() >= maxKept)
            m_texts.clear();
        SetText& made = m_texts[text];
        const bool isPlain =
            std::ranges::all_of(text, [](QChar letter) { return letter >= ' ' && letter.unicode() < 0x300; });
        const QList<quint32> glyphs = isPlain ? m_raw.glyphIndexesForString(text) : QList<quint32>();
        if (glyphs.isEmpty() || glyphs.contains(0)) {
            QStaticText& laidOut = made.laidOut.emplace(text);
            laidOut.setTextFormat(Qt::PlainText);
            laidOut.prepare({}, m_font);
            made.size = laidOut.size();
            return made;
        }
        QList<QPointF> places =
            m_raw.advancesForGlyphIndexes(glyphs, QRawFont::KernedAdvances | QRawFont::UseDesignMetrics);
        double width = 0;
        for (QPointF& place : places)
            width += std::exchange(place, QPointF(width, std::round(m_metrics.ascent()))).x();
        made.run.setRawFont(m_raw);
        made.run.setGlyphIndexes(glyphs);
        made.run.setPositions(places);
        made.size = {width, std::ceil(m_metrics.height())};
        return made;
    }

private:
    QFont m_font;
    QRawFont m_raw;
    QFontMetricsF m_metrics;
    QHash<QString, SetText> m_texts;
};

// Kept from frame to frame. Fonts must go before the application does, and belong to one thread.
ScreenFace& screenFace(const QFont& base, const QString& key, int size, bool isBold) {
    thread_local std::map<std::tuple<int, bool, QString>, ScreenFace> faces;
    const auto found = faces.find({size, isBold, key});
    if (found != faces.end())
        return found->second;
    if (faces.empty() && QThread::currentThread() == QCoreApplication::instance()->thread())
        qAddPostRoutine([] { faces.clear(); });
    QFont font = base;
    font.setPixelSize(size);
    font.setBold(isBold);
    return faces.try_emplace({size, isBold, key}, font).first->second;
}

} // namespace

bool ScreenPainter::paint(const Label& label) {
    constexpr int minSize = 7;
    if (label.text.isEmpty())
        return true;
    int size = std::max(1, static_cast<int>(std::lround(label.lettering.size)));
    ScreenFace* face = &screenFace(m_font, m_fontKey, size, label.lettering.isBold);
    const SetText* text = &face->set(label.text);
    if (const double room = label.rect.width(); text->size.width() > room) {
        size = std::max(std::min(size, minSize), static_cast<int>(size * room / text->size.width()));
        face = &screenFace(m_font, m_fontKey, size, label.lettering.isBold);
        text = &face->set(label.text);
        if (size <= minSize && text->size.width() > room + 1)
            text = &face->set(face->metrics().elidedText(label.text, Qt::ElideLeft, room + 1));
    }
    const QSizeF spare = label.rect.size() - text->size;
    const Qt::Alignment align = label.lettering.align;
    const double share = align.testFlag(Qt::AlignLeft) ? 0 : (align.testFlag(Qt::AlignRight) ? 1 : 0.5);
    const QPoint corner =
        (label.rect.topLeft() + QPointF(spare.width() * share, spare.height() / 2)).toPoint();
    m_painter.setPen(label.lettering.colour);
    if (text->laidOut) {
        m_painter.setFont(face->font());
        m_painter.drawStaticText(corner, *text->laidOut);
    } else {
        m_painter.drawGlyphRun(corner, text->run);
    }
    return true;
}

} // namespace railyard
