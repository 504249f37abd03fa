#pragma once

#include "core/base/Result.h"

#include <QColor>
#include <QFontMetricsF>
#include <QSet>

#include <map>

class QPainter;
class QPdfWriter;

namespace railyard {

// Plain text on paper. Lengths are tenths of a point, so that whole font sizes are fine enough.
class Typesetter {
public:
    static constexpr int dotsPerInch = 720;
    struct Style {
        int size = 90;
        bool isBold = false;

        [[nodiscard]] double lineHeight() const { return size * 1.3; }
        auto operator<=>(const Style&) const = default;
    };

    explicit Typesetter(QPainter& painter) : m_painter(painter) {}

    double width(const QString& text, Style style);
    QStringList wrap(const QString& text, Style style, double most);
    void line(QPointF topLeft, const QString& text, Style style, QColor colour = Qt::black);
    // Sets the text in a smaller size if it would not fit.
    void fittedLine(const QRectF& rect, const QString& text, Style style, QColor colour = Qt::black);

    // An error once a text had a letter that no installed font has.
    [[nodiscard]] Status status() const;

private:
    struct Face {
        QFont font;
        QFontMetricsF metrics;
    };
    const Face& faceOf(Style style);

    QPainter& m_painter;
    std::map<Style, Face> m_faces;
    QString m_unprintable;
};

} // namespace railyard
