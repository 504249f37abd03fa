format: 1

cloud_profiles:
  - id: hopper-1
    description: IBM Cloud cluster network for Hopper HGX instances, RoCEv2 at 8 x 400G
    maker: IBM
    instances: [gx3d-160x1792x8h200, gx3d-160x1792x8h100]
    subnets: [8, 16, 32]
    zones: [us-east-3, eu-de-2, in-che-1]
    kept_first: 4
    kept_last: 1
    quotas: &quotas {gpus: 16, vcpus: 200, memory_gb: 5600, storage_gb: 18000, networks: 5, subnets: 32, reserved_ips: 5000}
    sources:
      - &kept
        figures: [kept_first, kept_last]
        trust: unverified
        from: "Recalled for VPC subnets, and assumed for cluster subnets"
      - &quota-source
        figures: [quotas]
        trust: published
        from: "IBM Cloud VPC documentation, quotas and service limits, February 2026"
      - trust: published
        from: "IBM Cloud VPC documentation, planning considerations for cluster networks, August 2026"

  - id: h100
    description: IBM Cloud's earlier cluster network for H100 instances
    maker: IBM
    replaced_by: hopper-1
    instances: [gx3d-160x1792x8h100]
    subnets: [8, 16, 32]
    zones: [us-east-3]
    kept_first: 4
    kept_last: 1
    quotas: *quotas
    sources:
      - *kept
      - *quota-source
      - trust: published
        from: "IBM Cloud VPC documentation, about cluster networks, December 2025"

cloud_instances:
  - id: gx3d-160x1792x8h200
    description: IBM Cloud instance with eight H200 GPUs
    maker: IBM
    takes: {gpus: 8, vcpus: 160, memory_gb: 1792, storage_gb: 61440}
    sources:
      - &profiles
        trust: published
        from: "IBM Cloud VPC documentation, x86-64 instance profiles"

  - id: gx3d-160x1792x8h100
    description: IBM Cloud instance with eight H100 GPUs
    maker: IBM
    takes: {gpus: 8, vcpus: 160, memory_gb: 1792, storage_gb: 61440}
    zones: [us-east-3, eu-de-2]
    sources:
      - figures: [zones]
        trust: published
        from: "IBM Cloud VPC documentation, planning considerations for cluster networks, August 2026"
      - *profiles
