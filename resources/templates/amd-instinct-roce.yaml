format: 2
name: AMD Instinct MI300X on RoCE

naming:
  node: "gpu-{number:3}"

policies:
  keep_reach_margin: true

fabrics:
  - kind: compute
    protocol: ethernet
    routing: ecmp
    queue_pairs: 4
    rail_groups:
      - {rails: [0], leaf: QFX5240-64OD}
      - {rails: [1], leaf: QFX5240-64OD}
      - {rails: [2], leaf: QFX5240-64OD}
      - {rails: [3], leaf: QFX5240-64OD}
      - {rails: [4], leaf: QFX5240-64OD}
      - {rails: [5], leaf: QFX5240-64OD}
      - {rails: [6], leaf: QFX5240-64OD}
      - {rails: [7], leaf: QFX5240-64OD}
    group_by: rail
    fewest_switches: true
    spread: true
    media: [smf-dr4]
  - kind: storage
    protocol: ethernet
    shares: inband
    node_target_gbytes: 40
    equipment:
      - {role: storage, type: ARRAY-400G, count: 6, per: su}
  - kind: inband
    protocol: ethernet
    leaf: QFX5240-64OD
    oversubscription: "4:3"
    least_spines: 2
    fewest_switches: true
    spread: true
    media: [smf-dr4]
    equipment:
      - {role: server, type: SERVER-400G, count: 4, per: cluster}
      - {role: border, type: FIREWALL-400G, count: 2, per: cluster}
  - kind: oob
    protocol: ethernet
    leaf: SWITCH-48X1G
    spine: SWITCH-64X100G
    least_spines: 2
    fewest_switches: true
    spread: true
    media: [cat, aoc-100g, smf-2km]
    equipment:
      - {role: pdu, type: PDU-0U, count: 3, per: node-rack}
      - {role: pdu, type: PDU-0U, count: 2, per: network-rack}

layout:
  node: MI300X-400G
  su_size: 64
  nodes_per_rack: 4
  rack: RACK-48U
  compute_rack_kw: 45
  network_rack_kw: 33
  compute_rack_feeds: [A, B, C]
  compute_feed_kw: 23
  network_rack_feeds: [A, B]
  network_feed_kw: 33
  size_trays: true
  aisle_m: 1.8
  tray_height_m: 2.7
