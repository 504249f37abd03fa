#pragma once

#include "app/document/Document.h"
#include "core/planning/tenancy/TenantEdits.h"

namespace railyard {

// Each makes one step of the history, and stays open while the edit is refused.
std::optional<TenantPath> askForGpuNetwork(Document& document, const QString& tenant, QWidget* parent);
void askForGpus(Document& document, const TenantPath& path, QWidget* parent);
TenantPath editInDialog(Document& document, const TenantPath& path, QWidget* parent); // Gives its new name.

} // namespace railyard
