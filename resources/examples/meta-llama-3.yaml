# From section 3.3.1 of "The Llama 3 Herd of Models" (arXiv 2407.21783): two servers and one switch to a rack, 192 racks
# to a pod at full bisection, and eight pods joined at 1:7. The paper counts no upper switches, so those follow from our parts.
format: 2
name: "Meta Llama 3: 8 pods of 3,072 GPUs, 1:7"

parts:
  switches:
    - id: TOR-32X400G
      description: A top-of-rack switch in the place of the Minipack2
      protocols: [ethernet]
      height_u: 1
      power_w: 1000
      cages: 32
      plug: {form: QSFP112}
      port_gbps: 400
      port_name: "Ethernet{cage}"
      sources:
        - trust: unverified
          from: "Assumed: the paper gives no port counts"
    - id: CHASSIS-256X400G
      description: A chassis switch
      protocols: [ethernet]
      height_u: 16
      power_w: 14000
      cages: 256
      plug: {form: QSFP112}
      port_gbps: 400
      port_name: "Ethernet{cage}"
      sources:
        - trust: unverified
          from: "Assumed: the paper gives no port counts"

fabrics:
  - protocol: ethernet
    rail_groups:
      - {rails: [0, 1, 2, 3, 4, 5, 6, 7], leaf: TOR-32X400G}
    top_of_rack: true
    nodes_per_leaf: 2
    spine: CHASSIS-256X400G
    spine_oversubscription: 7
    group_by: pod
    leaves_per_group: 192
    media: [smf-dr4]

layout:
  nodes: 3072
  node: HGX-H200-BF3
  su_size: 32
  nodes_per_rack: 2
  rack: RACK-48U
  compute_rack_kw: 22
  network_rack_kw: 33
