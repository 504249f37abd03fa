#include "core/presentation/drawing/PixelFill.h"

#include <algorithm>

namespace railyard {

void fillPixels(QImage& image, const QRect& rect, QColor colour) {
    const QRect seen = rect & image.rect();
    const QRgb ink = qPremultiply(colour.rgba());
    const quint32 left = 255 - qAlpha(ink); // Of what is underneath, in 255ths.
    // Two channels at a time, rounded.
    const auto dimmed = [left](quint32 pair) {
        const quint32 product = ((pair & 0x00ff00ffU) * left) + 0x00800080U;
        return ((product + ((product >> 8U) & 0x00ff00ffU)) >> 8U) & 0x00ff00ffU;
    };
    const qsizetype pitch = image.bytesPerLine() / 4;
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const int width = seen.width();
    for (int y = seen.top(); y <= seen.bottom(); ++y) {
        QRgb* const row = pixels + (y * pitch) + seen.left();
        if (left == 0)
            std::fill_n(row, width, ink);
        else
            std::transform(row, row + width, row,
                           [&](QRgb under) { return ink + dimmed(under) + (dimmed(under >> 8U) << 8U); });
    }
}

} // namespace railyard
