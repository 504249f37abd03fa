#include "core/analysis/checks/Rules.h"

namespace railyard {
namespace {

QString poolTitle(const Pool& pool) {
    return Text::tr("%1, %2").arg(display(pool.network), display(pool.kind));
}

void reportExhausted(const Pool& pool, const AddressPlan& plan, Findings& findings) {
    const int lacking = sizeOf(pool.unserved);
    const bool isByRail =
        pool.kind == PoolKind::Hosts && plan.hosts && plan.hosts->layout() == HostLayout::Rail;
    findings.push_back(
        {.rule = rules::poolExhausted,
         .subjects = pool.unserved,
         .problem = Text::tr("The pool %1 (%2) has no room for %3 of the complete design.")
                        .arg(pool.rangeText(), poolTitle(pool),
                             pool.kind <= PoolKind::Links ? linkCount(lacking) : switchCount(lacking)),
         .remedy = isByRail
                       ? Text::tr("Choose a larger pool or the packed layout, under Tenants > Addresses.")
                       : Text::tr("Choose a larger pool under Tenants > Addresses."),
         .location = Text::tr("Addresses"),
         .tag = Text::tr("no address"),
         .measure = std::int64_t{lacking} * 1000});
}

bool isPrivatePool(const Pool& pool) {
    if (const auto* prefix = std::get_if<Prefix>(&pool.range))
        return isPrivate(*prefix);
    const AsnRange range = std::get<AsnRange>(pool.range);
    // RFC 6996.
    return (range.first >= Asn{64'512} && range.last <= Asn{65'534}) || range.first >= Asn{4'200'000'000};
}

} // namespace

void checkAddresses(const CheckInput& input, Findings& findings) {
    const std::vector<Pool>& pools = input.addresses.pools;
    for (auto pool = pools.begin(); pool != pools.end(); ++pool) {
        if (!pool->unserved.empty())
            reportExhausted(*pool, input.addresses, findings);
        if (!isPrivatePool(*pool))
            findings.push_back(
                {.rule = rules::publicPool,
                 .problem =
                     Text::tr("The pool %1 (%2) is not private, so it may collide with others' networks.")
                         .arg(pool->rangeText(), poolTitle(*pool)),
                 .remedy = Text::tr("Choose a private range under Tenants > Addresses, or waive this if the "
                                    "range is yours."),
                 .location = Text::tr("Addresses")});
        for (const Pool& earlier : std::span(pools.begin(), pool)) {
            if (pool->overlaps(earlier))
                findings.push_back({.rule = rules::poolsOverlap,
                                    .problem = Text::tr("The pools %1 (%2) and %3 (%4) overlap.")
                                                   .arg(earlier.rangeText(), poolTitle(earlier),
                                                        pool->rangeText(), poolTitle(*pool)),
                                    .remedy = Text::tr("Move one of them under Tenants > Addresses."),
                                    .location = Text::tr("Addresses")});
        }
    }
}

} // namespace railyard
