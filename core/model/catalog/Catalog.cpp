#include "core/model/catalog/Catalog.h"

namespace railyard {
namespace {

// Calls `use` with the member of Catalog that is the shelf of this kind.
template <typename Use>
auto withShelf(ShelfKind kind, Use use) {
    switch (kind) {
    case ShelfKind::Servers: return use(&Catalog::servers);
    case ShelfKind::Appliances: return use(&Catalog::appliances);
    case ShelfKind::Switches: return use(&Catalog::switches);
    case ShelfKind::Modules: return use(&Catalog::modules);
    case ShelfKind::Cables: return use(&Catalog::cables);
    case ShelfKind::Media: return use(&Catalog::media);
    case ShelfKind::Racks: return use(&Catalog::racks);
    case ShelfKind::Panels: return use(&Catalog::panels);
    case ShelfKind::Licences: return use(&Catalog::licences);
    case ShelfKind::Breakouts: return use(&Catalog::breakouts);
    case ShelfKind::CloudInstances: return use(&Catalog::cloudInstances);
    case ShelfKind::CloudProfiles: break;
    }
    return use(&Catalog::cloudProfiles);
}

} // namespace

const Part* Catalog::find(const PartKey& key) const {
    return withShelf(key.shelf, [&](auto shelf) -> const Part* { return (this->*shelf).find(key.id); });
}

void Catalog::copyPart(const PartKey& key, const Catalog& other) {
    Q_ASSERT(other.find(key) != nullptr);
    withShelf(key.shelf, [&](auto shelf) { (this->*shelf).put((other.*shelf)[key.id]); });
}

} // namespace railyard
