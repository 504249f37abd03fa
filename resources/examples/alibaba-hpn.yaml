# One pod of "Alibaba HPN" (SIGCOMM 2024): 15 segments of 1,024 GPUs, each NIC on two ToRs, and two planes of 60
# aggregation switches. The spare hosts and the 15:1 core between pods are left out.
format: 2
name: "Alibaba HPN: one dual-plane pod of 15,360 GPUs"

parts:
  servers:
    - id: HPN-HOST
      description: Eight GPUs, each with a NIC of two 200G ports
      protocols: [ethernet]
      height_u: 8
      power_w: 10000
      gpus: 8
      plug: {form: QSFP56}
      port_gbps: 200
      ports:
        - {gpu: 0, plane: 0, cage: NIC0P1, rdma: eth1}
        - {gpu: 0, plane: 1, cage: NIC0P2, rdma: eth2}
        - {gpu: 1, plane: 0, cage: NIC1P1, rdma: eth3}
        - {gpu: 1, plane: 1, cage: NIC1P2, rdma: eth4}
        - {gpu: 2, plane: 0, cage: NIC2P1, rdma: eth5}
        - {gpu: 2, plane: 1, cage: NIC2P2, rdma: eth6}
        - {gpu: 3, plane: 0, cage: NIC3P1, rdma: eth7}
        - {gpu: 3, plane: 1, cage: NIC3P2, rdma: eth8}
        - {gpu: 4, plane: 0, cage: NIC4P1, rdma: eth9}
        - {gpu: 4, plane: 1, cage: NIC4P2, rdma: eth10}
        - {gpu: 5, plane: 0, cage: NIC5P1, rdma: eth11}
        - {gpu: 5, plane: 1, cage: NIC5P2, rdma: eth12}
        - {gpu: 6, plane: 0, cage: NIC6P1, rdma: eth13}
        - {gpu: 6, plane: 1, cage: NIC6P2, rdma: eth14}
        - {gpu: 7, plane: 0, cage: NIC7P1, rdma: eth15}
        - {gpu: 7, plane: 1, cage: NIC7P2, rdma: eth16}
      sources:
        - trust: unverified
          from: "Third-party notes on the HPN paper give the port counts; the rest is assumed"
  switches:
    - id: HPN-TOR
      description: 128 ports down and 8 spare at 200G, and 60 up at 400G
      protocols: [ethernet]
      height_u: 2
      power_w: 2200
      cages: 136
      plug: {form: QSFP56}
      port_gbps: 200
      port_name: "Ethernet{cage}"
      uplinks: {cages: 60, form: QSFP112, port_gbps: 400}
      sources:
        - trust: unverified
          from: "Third-party notes on the HPN paper give the port counts; the rest is assumed"
    - id: HPN-AGGREGATION
      description: 128 ports of 400G
      protocols: [ethernet]
      height_u: 2
      power_w: 2200
      cages: 128
      plug: {form: QSFP112}
      port_gbps: 400
      port_name: "Ethernet{cage}"
      sources:
        - trust: unverified
          from: "Third-party notes on the HPN paper give the port counts; the rest is assumed"

fabrics:
  - protocol: ethernet
    rail_groups:
      - {rails: [0], leaf: HPN-TOR}
      - {rails: [1], leaf: HPN-TOR}
      - {rails: [2], leaf: HPN-TOR}
      - {rails: [3], leaf: HPN-TOR}
      - {rails: [4], leaf: HPN-TOR}
      - {rails: [5], leaf: HPN-TOR}
      - {rails: [6], leaf: HPN-TOR}
      - {rails: [7], leaf: HPN-TOR}
    spine: HPN-AGGREGATION
    oversubscription: "16:15"
    media: [aoc, smf-dr4]

layout:
  nodes: 1920
  node: HPN-HOST
  su_size: 128
  nodes_per_rack: 4
  rack: RACK-48U
  compute_rack_kw: 43
  network_rack_kw: 33
