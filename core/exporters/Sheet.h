#pragma once

#include "core/exporters/Exporters.h"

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

Result<Sheet> topologySheet(const ExportRequest& request, const Theme& theme);
Result<Sheet> floorSheet(const ExportRequest& request, const Theme& theme);
Result<Sheet> racksSheet(const ExportRequest& request, const Theme& theme);

Status writeSvg(const Sheet& sheet, const Theme& theme, QIODevice& out);
Status writePdf(const Sheet& sheet, const Theme& theme, QIODevice& out);
Status writePng(const Sheet& sheet, const Theme& theme, QIODevice& out);

} // namespace railyard
