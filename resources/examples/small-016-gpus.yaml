# Three switches of at least 16 ports. One 64-port switch would do as well: see single-switch.yaml.
format: 2
name: "16 GPUs on 3 switches (QM9700)"

fabrics:
  - protocol: infiniband
    rail_groups:
      - {rails: [0, 1, 2, 3], leaf: QM9700}
      - {rails: [4, 5, 6, 7], leaf: QM9700}
    media: [mmf]

layout:
  nodes: 2
  node: DGX-H100
  su_size: 2
  nodes_per_rack: 2
  rack: RACK-48U
  compute_rack_kw: 43
  network_rack_kw: 22
