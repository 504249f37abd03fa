#pragma once

#include "core/analysis/evaluate/Evaluation.h"

namespace railyard {

struct SearchHit {
    ObjectRef object;
    QString name;
    QString detail;
};

// Devices, SUs, racks and cables whose name holds `text`, exact matches first. "leaf-02-1 1/5" finds ports.
std::vector<SearchHit> search(const Fabric& fabric, const QString& text, int most,
                              const Progress& progress = {});

} // namespace railyard
