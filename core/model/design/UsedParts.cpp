#include "core/model/design/UsedParts.h"

namespace railyard {
namespace {

// Gathers parts together with those that they bring along.
class PartCollector {
public:
    explicit PartCollector(const Catalog& catalog) : m_catalog(catalog) {}

    // An id that names no part, such as the empty one of an unused setting, adds nothing.
    const Part* add(ShelfKind shelf, const PartId& id) {
        const Part* part = m_catalog.find({shelf, id});
        if (part != nullptr)
            m_keys.insert({shelf, part->id});
        return part;
    }

    void addDevice(const PartId& id) {
        if (!m_devices.insert(id).second)
            return;
        for (const ShelfKind shelf : {ShelfKind::Servers, ShelfKind::Appliances, ShelfKind::Switches}) {
            if (const Part* device = add(shelf, id))
                addAccessoriesOf({device->productName()});
        }
    }

    void addMedium(const PartId& id) {
        if (add(ShelfKind::Media, id) == nullptr)
            return;
        for (const PartId& cable : m_catalog.media[id].cables)
            add(ShelfKind::Cables, cable);
        for (const PartId& module : m_catalog.media[id].modules)
            add(ShelfKind::Modules, module);
    }

    void addRack(const PartId& id) {
        if (m_keys.contains({ShelfKind::Racks, id}) || add(ShelfKind::Racks, id) == nullptr)
            return;
        for (const Fixture& fixture : m_catalog.racks[id].fixtures)
            addDevice(fixture.part);
    }

    void addManagerLicences() {
        for (const LicenceType& licence : m_catalog.licences) {
            if (licence.per == LicenceBasis::ManagedNode)
                add(ShelfKind::Licences, licence.id);
        }
    }

    void addCloud(const CloudNetwork& cloud) {
        add(ShelfKind::CloudInstances, cloud.instance);
        if (add(ShelfKind::CloudProfiles, cloud.profile) == nullptr)
            return;
        for (const PartId& instance : m_catalog.cloudProfiles[cloud.profile].instances)
            add(ShelfKind::CloudInstances, instance);
    }

    [[nodiscard]] const std::set<PartKey>& keys() const { return m_keys; }

private:
    void addAccessoriesOf(const PartId& product) {
        for (const LicenceType& licence : m_catalog.licences) {
            if (std::ranges::find(licence.devices, product) != licence.devices.end())
                add(ShelfKind::Licences, licence.id);
        }
        for (const BreakoutLimit& limit : m_catalog.breakouts) {
            if (std::ranges::find(limit.switches, product) != limit.switches.end())
                add(ShelfKind::Breakouts, limit.id);
        }
    }

    const Catalog& m_catalog;
    std::set<PartId> m_devices;
    std::set<PartKey> m_keys;
};

void collectNetworkParts(PartCollector& parts, const FabricSpec& spec) {
    for (const PartId& id : {spec.leaf, spec.spine, spec.core})
        parts.addDevice(id);
    for (const RailGroup& group : spec.railGroups)
        parts.addDevice(group.leaf);
    for (const Equipment& entry : spec.equipment)
        parts.addDevice(entry.type);
    if (spec.ufm) {
        parts.addDevice(spec.ufm->appliance);
        parts.addManagerLicences();
    }
    for (const PartId& id : spec.media)
        parts.addMedium(id);
    for (const PartId& id : spec.switchMedia)
        parts.addMedium(id);
    for (const PartId& id : spec.patching.panels)
        parts.add(ShelfKind::Panels, id);
    for (const PartId& id : spec.patching.trunks)
        parts.add(ShelfKind::Cables, id);
}

} // namespace

std::set<PartKey> partsUsedBy(const Design& design) {
    PartCollector parts(design.catalog());
    for (const FabricSpec& spec : design.fabrics)
        collectNetworkParts(parts, spec);
    for (const Unit& unit : design.units)
        parts.addDevice(unit.node);
    for (const ExplicitDevice& device : design.wiring->devices) {
        parts.addDevice(device.part);
        if (device.key.role == Role::Ufm)
            parts.addManagerLicences();
    }
    for (const DeviceOverride& entry : design.deviceOverrides)
        parts.addDevice(entry.type);
    for (const Rack& rack : design.racks)
        parts.addRack(rack.type);
    for (const LinkOverride& entry : design.linkOverrides) {
        if (entry.medium)
            parts.addMedium(*entry.medium);
    }
    parts.addDevice(design.recipe.node);
    parts.addRack(design.recipe.rack);
    if (design.recipe.nodeRack)
        parts.addRack(*design.recipe.nodeRack);
    if (design.cloud)
        parts.addCloud(*design.cloud);
    return parts.keys();
}

} // namespace railyard
