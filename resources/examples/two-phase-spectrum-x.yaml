# A short design, whose hall comes from a rule. The second phase (nodes: 512) moves no cable of the first.
format: 2
name: Spectrum-X, 256 of 512 planned nodes

naming:
  node: "hgx-{number:3}"

fabrics:
  - protocol: ethernet
    rail_groups:
      - {rails: [0, 1], leaf: SN5600}
      - {rails: [2, 3], leaf: SN5600}
      - {rails: [4, 5], leaf: SN5600}
      - {rails: [6, 7], leaf: SN5600}
    media: [dac, mmf, smf-100m]

layout:
  nodes: 256
  planned_nodes: 512
  node: HGX-H200-BF3
  su_size: 32
  nodes_per_rack: 4
  rack: RACK-48U
  compute_rack_kw: 43
  network_rack_kw: 33
