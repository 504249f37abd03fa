#pragma once

#include "core/model/design/Design.h"

namespace railyard {

struct QuotaUse {
    Quota quota = Quota::Gpus;
    std::int64_t needed = 0;
    std::optional<int> limit;

    [[nodiscard]] bool isOver() const { return limit && needed > *limit; }
};

QString display(Quota quota);

// What follows from a cloud network. It points into the design.
struct CloudPlan {
    CloudPlan(const CloudNetwork& source, const Catalog& catalog);

    [[nodiscard]] QString subnetName(int subnet) const; // Both count from 0.
    [[nodiscard]] QString instanceName(int instance) const;
    [[nodiscard]] std::int64_t roomIn(Prefix subnet) const;
    [[nodiscard]] std::optional<Ipv4> addressIn(Prefix subnet, int instance) const;

    const CloudNetwork& network;
    const CloudProfile& profile;
    const CloudInstanceType& instanceType;
    int subnetLength;
    std::vector<Prefix> subnets; // Those that the space has room for.
    std::vector<QuotaUse> quotas;
};

Result<CloudPlan> cloudPlanOf(const Design& design); // An error says how to make one.

} // namespace railyard
