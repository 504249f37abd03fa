#pragma once

#include "core/files/storage/DesignFile.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// Eight servers with four cards of 200G, on one switch whose cages are split.
inline Design splitDesign(const QString& type, const QString& protocol, const QString& parts = {}) {
    return must(parseDesign(QString(R"(format: 1
parts:
  servers:
    - {id: SMALL, protocols: [infiniband, ethernet], height_u: 2, power_w: 900, gpus: 4, plug: {form: OSFP, shell: flat}, port_gbps: 200,
       ports: [{gpu: 0, cage: A, rdma: a}, {gpu: 1, cage: B, rdma: b}, {gpu: 2, cage: C, rdma: c}, {gpu: 3, cage: D, rdma: d}]}
  %3
fabrics:
  - {protocol: %2, topology: leaf-only, rail_groups: [{rails: [0, 1, 2, 3], leaf: %1}], media: [mmf-4x200]}
layout: {nodes: 8, node: SMALL, su_size: 8, nodes_per_rack: 4, rack: RACK-48U, compute_rack_kw: 20, network_rack_kw: 20}
)")
                                .arg(type, protocol, parts),
                            "split.yaml"));
}

} // namespace railyard::test
