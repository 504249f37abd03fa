#pragma once

#include "core/files/exporters/Exporters.h"

namespace railyard {

// What the people who pull the cables take with them.
Status writeScheduleXlsx(const ExportRequest& request, QIODevice& out);
Status writeLabelsPdf(const ExportRequest& request, QIODevice& out);
Status writeLabelsCsv(const ExportRequest& request, QIODevice& out);
Status writeLabelsZpl(const ExportRequest& request, QIODevice& out);
Status writePullSheets(const ExportRequest& request, QIODevice& out);
Status writePickListCsv(const ExportRequest& request, QIODevice& out);
Status writeFloorDxf(const ExportRequest& request, QIODevice& out);
Status writeFinderHtml(const ExportRequest& request, QIODevice& out);

} // namespace railyard
