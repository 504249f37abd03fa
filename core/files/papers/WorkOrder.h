#pragma once

#include "core/base/Listing.h"
#include "core/files/exporters/Exporters.h"
#include "core/site/revisions/Changes.h"

namespace railyard {

// JSON keys and CSV columns are public names: add to them, and never rename one.
QByteArray changesJson(const Changes& changes);
QString changesText(const Changes& changes);

// The cables, what is reused, what to buy, what is left over, the labels to print, the tenants and
// addresses, and the devices.
std::vector<Listing> workOrderListings(const Changes& changes);

// By the suffix of `path`: .pdf, which needs a QGuiApplication, .xlsx or .csv.
Status exportWorkOrder(const Changes& changes, const QString& path, const Progress& progress = {});

// `request` is of the evaluation that the newer side was frozen from.
Status exportChangedLabels(const Changes& changes, ExportRequest request, const QString& path);

} // namespace railyard
