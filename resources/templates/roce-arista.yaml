format: 2
name: RoCE on Tomahawk 5, Arista port names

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
      - {rails: [0], leaf: TH5-EOS}
      - {rails: [1], leaf: TH5-EOS}
      - {rails: [2], leaf: TH5-EOS}
      - {rails: [3], leaf: TH5-EOS}
      - {rails: [4], leaf: TH5-EOS}
      - {rails: [5], leaf: TH5-EOS}
      - {rails: [6], leaf: TH5-EOS}
      - {rails: [7], leaf: TH5-EOS}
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
    leaf: TH5-EOS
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
  node: HGX-H200-BF3
  su_size: 64
  nodes_per_rack: 4
  rack: RACK-48U
  compute_rack_kw: 43
  network_rack_kw: 33
  compute_rack_feeds: [A, B, C]
  compute_feed_kw: 21.8
  network_rack_feeds: [A, B]
  network_feed_kw: 33
  size_trays: true
  aisle_m: 1.8
  tray_height_m: 2.7
