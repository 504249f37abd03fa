format: 2
name: Two rooms

fabrics:
  - protocol: infiniband
    rail_groups:
      - {rails: [0], leaf: QM9700}
      - {rails: [1], leaf: QM9700}
      - {rails: [2], leaf: QM9700}
      - {rails: [3], leaf: QM9700}
      - {rails: [4], leaf: QM9700}
      - {rails: [5], leaf: QM9700}
      - {rails: [6], leaf: QM9700}
      - {rails: [7], leaf: QM9700}
    media: [mmf, smf-100m]
    spine_racks: [C01..C04]

policies: {keep_reach_margin: true}

units:
  - {su: 1, node: DGX-H100, size: 32, nodes_per_rack: 4, racks: [A01..A04, A06..A09], leaf_racks: [A05]}
  - {su: 2, node: DGX-H100, size: 32, nodes_per_rack: 4, racks: [A10..A13, A15..A18], leaf_racks: [A14]}
  - {su: 3, node: DGX-H100, size: 32, nodes_per_rack: 4, racks: [B01..B04, B06..B09], leaf_racks: [B05]}
  - {su: 4, node: DGX-H100, size: 32, nodes: 24, nodes_per_rack: 4, racks: [D01..D03, D05..D07], leaf_racks: [D04]}

rooms:
  - {name: Hall, outline: [[0, 0], [15.6, 0], [15.6, 7.2], [8.4, 7.2], [8.4, 10.8], [0, 10.8]]}
  - {name: Annex, origin: [19.8, 0], outline: [[19.8, 0], [28.2, 0], [28.2, 4.2], [25.8, 7.2], [19.8, 7.2]]}

obstacles:
  - {name: pillar, kind: column, from: [7.5, 2.1], to: [8.1, 2.7]}

racks:
  - {name: A01..A09, at: [1.8, 2.4], type: RACK-48U, power_kw: 43}
  - {name: A10..A18, at: [9, 2.4], type: RACK-48U, power_kw: 43}
  - {name: B01..B09, at: [1.8, 5.4], facing: north, type: RACK-48U, power_kw: 43}
  - {name: B10..B13, at: [9, 5.4], facing: north, type: RACK-48U, power_kw: 22}
  - {name: C01..C04, at: [1.8, 8.4], type: RACK-48U, power_kw: 22}
  - {name: D01..D07, at: [21.6, 2.4], type: RACK-48U, power_kw: 43}

trays:
  - {name: row-A, height_m: 2.7, path: [[1.8, 2.4], [7.2, 2.4], [7.2, 1.8], [8.4, 1.8], [8.4, 2.4], [15.3, 2.4]]}
  - {name: row-B, height_m: 2.7, path: [[1.8, 5.4], [10.8, 5.4]]}
  - {name: row-C, height_m: 2.7, path: [[1.8, 8.4], [4.2, 8.4]]}
  - {name: row-D, height_m: 2.7, path: [[20.1, 2.4], [25.2, 2.4]]}
  - {name: cross-1, height_m: 2.7, path: [[4.2, 2.4], [4.2, 8.4]]}
  - {name: cross-2, height_m: 2.7, path: [[10.8, 2.4], [10.8, 5.4]]}
  - {name: corridor, height_m: 2.7, length_m: 28, path: [[15.3, 2.4], [20.1, 2.4]]}
