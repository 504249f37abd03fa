#pragma once

#include "core/files/exporters/Exporters.h"

namespace railyard {

Status writeAddressesCsv(const ExportRequest& request, QIODevice& out);
Status writeRoutersCsv(const ExportRequest& request, QIODevice& out);
Status writeTenantsCsv(const ExportRequest& request, QIODevice& out);

// A file for each device that the request's links touch, always with all of that device's ports.
Status writeNvue(const ExportRequest& request, const Folder& folder);
Status writeFrr(const ExportRequest& request, const Folder& folder);
Status writeNetplan(const ExportRequest& request, const Folder& folder);

// These take GUIDs from the request's capture.
Status writePartitions(const ExportRequest& request, QIODevice& out);
Status writeNodeNameMap(const ExportRequest& request, QIODevice& out);

Status writeCloudAddressesCsv(const ExportRequest& request, QIODevice& out);
Status writeTerraform(const ExportRequest& request, QIODevice& out);

} // namespace railyard
