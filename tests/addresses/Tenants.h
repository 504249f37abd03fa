#pragma once

#include "core/editing/Apply.h"
#include "core/files/storage/DesignFile.h"
#include "core/planning/tenancy/TenantEdits.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// Eight leaves and four spines of eight ports each, with two tenants, its own pools and a cloud network.
inline Design smallLetDesign() {
    return must(loadDesign(SOURCE_DIR "/tests/fixtures/format-1/tenants.yaml"));
}

// Makes a GPU network of the named GPUs, or of so many free ones.
inline Design withGpuNetwork(const Design& design, const QString& name, const QString& gpus) {
    const TenantPath path = TenantPath::of(name);
    const EvaluationPtr made = evaluated(must(applyEdit(design, createInTenancy(path))));
    const Edit edit = gpus.toInt() > 0
                          ? must(attachFreeGpus(made->fabric, made->design().tenancy, path, gpus.toInt()))
                          : attachGpus(made->fabric, path, must(findGpus(made->fabric, gpus.split(' '))));
    return must(applyEdit(made->design(), edit));
}

} // namespace railyard::test
