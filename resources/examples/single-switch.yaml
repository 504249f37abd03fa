# Every rail of eight nodes on one leaf, and no spine.
format: 2
name: "64 GPUs on a single switch"

fabrics:
  - protocol: infiniband
    rail_groups:
      - {rails: [0, 1, 2, 3, 4, 5, 6, 7], leaf: QM9700}
    topology: leaf-only
    media: [mmf]

layout:
  nodes: 8
  node: DGX-H100
  su_size: 8
  nodes_per_rack: 4
  rack: RACK-48U
  compute_rack_kw: 43
  network_rack_kw: 22
