format: 1

licences:
  - id: UFM-LICENCE
    description: NVIDIA UFM licence for one node
    per: managed-node
    sources:
      - trust: second-hand
        from: "The article GPU Cluster Networking 101, which prices UFM per node"
