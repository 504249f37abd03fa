#pragma once

#include "core/base/Ipv4.h"
#include "core/model/catalog/Catalog.h"

namespace railyard {

constexpr int maxCloudInstances = 4096;

// GPU instances in a cloud, joined by a cluster network. It uses nothing of the design's own fabric.
struct CloudNetwork {
    QString name = "cluster";
    PartId profile;
    PartId instance;
    QString zone;
    int instances = 2;
    int subnets = 8;                             // Also each instance's attachments.
    Prefix space{ipv4(10, 0, 0, 0), 9};          // IBM's default.
    std::optional<int> subnetLength;             // Of each subnet's prefix.
    Prefix vpcSubnet{ipv4(10, 241, 128, 0), 18}; // Which each instance joins too.
    Quotas quotas;                               // Where the account's are not the profile's.
    bool operator==(const CloudNetwork&) const = default;
};

// On the first profile that is not deprecated.
CloudNetwork usualCloudNetwork(const Catalog& catalog);

// Small letters, digits and hyphens, as the cloud's names are.
Result<QString> parseCloudName(const QString& text);

} // namespace railyard
