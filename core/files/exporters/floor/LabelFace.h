#pragma once

#include "core/analysis/evaluate/Labels.h"

#include <QImage>

namespace railyard {

// What stands where on one label, in any unit. The PDF and the ZPL follow the same layout.
struct LabelFace {
    struct Line {
        QRectF rect;
        QString text;
        double letters = 1; // Their size, as a share of the height.
        bool isBold = false;
    };
    QRectF code; // Null without a QR code. It includes the code's quiet zone.
    std::vector<Line> lines;
};

LabelFace layOutLabel(const CableLabel& label, const Design& design, QSizeF size);

constexpr int pixelsPerModule = 8; // One byte. Viewers and drivers would blur single pixels.

// Without the quiet zone.
QImage qrCodeOf(const QString& text);
constexpr int quietModules = 3;

} // namespace railyard
