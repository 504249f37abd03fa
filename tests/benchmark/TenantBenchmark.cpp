#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "core/planning/generate/Generate.h"
#include "core/planning/tenancy/TenantEdits.h"
#include "tests/benchmark/Timing.h"

#include <QDir>

namespace railyard {

void measureTenants(const QString& folder) {
    constexpr int tenants = 200;
    constexpr int nodes = 2048;
    Design design = *designFromTemplate(**findTemplate("hgx-spectrum-x"), {nodes, nodes});
    const Result<Fabric> fabric = generateFabric(std::make_shared<const Design>(design), {});
    const double placing = millisecondsOf([&] {
        for (int tenant = 0; tenant < tenants; ++tenant) {
            const TenantPath path{"tenant-" + QString::number(tenant + 1), "training"};
            if (!createInTenancy(path).change(design) ||
                !attachFreeGpus(*fabric, design.tenancy, path, 16 + (tenant % 16 * 8))->change(design))
                qFatal("Cannot place a tenant.");
        }
    });
    const QString path = folder + "/tenants.yaml";
    if (!saveDesign(design, path))
        qFatal("Cannot write the design.");
    std::printf("hgx-spectrum-x: 16,384 GPUs with %d tenants\n", tenants);
    report("Create and place all tenants", inMs(placing));
    for (const char* format : {"addresses-csv", "nvue", "frr", "netplan"})
        measureProgram(QString("File to ") + format,
                       {"export", path, "--format", format, "-o", folder + '/' + format});
}

} // namespace railyard
