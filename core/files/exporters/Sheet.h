#pragma once

#include "core/files/exporters/Exporters.h"

#include <QIODevice>

#include <functional>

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
Result<Sheet> tenantsSheet(const ExportRequest& request, const Theme& theme);
Result<Sheet> floorSheet(const ExportRequest& request, const Theme& theme);
Result<Sheet> racksSheet(const ExportRequest& request, const Theme& theme);

Status writeSvg(const Sheet& sheet, const Theme& theme, QIODevice& out);
Status writePdf(const Sheet& sheet, const Theme& theme, QIODevice& out);
// A3 pages, made one at a time so that a large hall takes little memory.
Status writePdfPages(int count, const std::function<Result<Sheet>(int page)>& sheetOf, const Theme& theme,
                     QIODevice& out);
Status writeRacksPdf(const ExportRequest& request, QIODevice& out);
Status writePng(const Sheet& sheet, const Theme& theme, QIODevice& out);

} // namespace railyard
