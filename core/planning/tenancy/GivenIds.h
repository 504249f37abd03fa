#pragma once

#include "core/model/design/Tenancy.h"

namespace railyard {

// A switch or a subnet manager may hold a VRF, a VNI or a key long after its GPU network is gone, so none is
// ever given to another tenant. Those that follow from a network's id are covered by Tenancy::lastId, and
// those that were set by hand by Tenancy::given.

using NetworkIds = std::array<GivenId, 3>;
NetworkIds idsOfNetwork(const GpuNetwork& network, const QString& tenant = {});

QString display(const GivenId& id); // "the VNI 104001"

// Notes those ids of `network` that were set by hand.
void noteGivenIds(Tenancy& tenancy, const Tenant& tenant, const GpuNetwork& network);

// The ids of `network` that are on record as another tenant's.
std::vector<GivenId> idsOfOtherTenants(const Tenancy& tenancy, const Tenant& tenant,
                                       const GpuNetwork& network);

// Refuses a change of a network's ids to one that another tenant has or had.
Status checkIdsAreFree(const Tenancy& tenancy, const Tenant& tenant, const GpuNetwork& before,
                       const GpuNetwork& after);

// Refuses an id that `own` has given since `base`, if `other`, which has also come from `base`, gave it to
// another tenant.
Status checkNoIdWasGivenTwice(const Tenancy& base, const Tenancy& own, const Tenancy& other);

// Adds to `tenancy` the record of what `other` has given, as after an undo. Gives whether that changed it.
bool addGivenIds(Tenancy& tenancy, const Tenancy& other);

// An edit of a file that is older than the issued `edition` leaves it older, however many more follow.
void keepOutdatedEdition(Tenancy& edited, const Tenancy& before, int edition);

// By "tenant/network", in lower case.
using NetworkNumbers = std::map<QString, GpuNetworkId>;
NetworkNumbers networkNumbersOf(const Tenancy& tenancy);

// A script that builds a design again creates the same GPU networks again. Where an edit of `before` has just
// created one of those in `known`, it gets the id that switches have for it.
void giveBackIds(Tenancy& edited, const Tenancy& before, const NetworkNumbers& known);

// Whether `tenancy` has given an id of which `known` has no record.
bool hasNewIds(const Tenancy& tenancy, Tenancy known);

// The refusal to give a new id while the field log, which knows those that were issued, cannot be read.
Error unknownIssuedIds(const Error& ofLog);

// Every VRF that a switch may hold from this design, now or from an earlier export.
QStringList vrfsEverGiven(const Tenancy& tenancy);

} // namespace railyard
