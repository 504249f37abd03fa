#pragma once

#include "core/drawing/Drawing.h"
#include "core/drawing/Theme.h"

#include <QIODevice>

namespace railyard {

// A drawing with a legend and a title block below it.
struct Sheet {
    QSizeF size; // Of the drawing, in pixels.
    Drawing drawing;
    std::function<Drawing(const QRectF& area)> legend;
    QString title;
    QString subject;
    QStringList notes;
};

Status writeSvg(const Sheet& sheet, const Theme& theme, QIODevice& out);

} // namespace railyard
