#pragma once

#include "core/model/catalog/Parts.h"

namespace railyard {

enum class Quota : std::uint8_t { Gpus, Vcpus, Memory, Storage, ClusterNetworks, Subnets, ReservedAddresses };

template <>
struct Keywords<Quota> {
    static constexpr std::array words{"gpus",     "vcpus",   "memory_gb",   "storage_gb",
                                      "networks", "subnets", "reserved_ips"};
};

constexpr int maxQuota = 2'000'000'000;
constexpr int maxCloudSubnets = 64;

using Quotas = std::map<Quota, int>;

struct CloudInstanceType : Part {
    Quotas takes;      // Of an account's quotas, for one instance.
    QStringList zones; // Where it can join a cluster network; empty for every zone of a profile.
};

// A kind of cluster network that a cloud offers.
struct CloudProfile : Part {
    std::vector<PartId> instances;
    std::vector<int> subnetCounts;
    QStringList zones;
    PartId replacedBy; // Set when it is deprecated.
    int keptFirst = 0; // Addresses that the cloud keeps at each subnet's start, and at its end.
    int keptLast = 0;
    Quotas quotas; // Of a new account.
};

} // namespace railyard
