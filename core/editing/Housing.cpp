#include "core/editing/Housing.h"

#include "core/base/NameRanges.h"
#include "core/editing/KeptSeats.h"
#include "core/editing/NewRows.h"
#include "core/editing/RackContents.h"
#include "core/editing/StandIns.h"
#include "core/planning/generate/Placement.h"
#include "core/planning/generate/Services.h"

#include <QSet>

namespace railyard {
namespace {

// The racks that a device may stand in, and the list that a new rack for it joins. Both are null for what
// belongs to its rack, such as a PDU.
std::pair<const std::vector<RackId>*, std::vector<RackId>*> racksForKind(Design& design,
                                                                         const DeviceKey& key) {
    FabricSpec& compute = design.compute();
    if (const std::optional<UnitIndex> index = design.findUnit(key.unit)) {
        Unit& unit = design.units[*index];
        return key.role == Role::Node
                   ? std::pair(&std::as_const(unit.racks), static_cast<std::vector<RackId>*>(nullptr))
                   : std::pair(&leafRacksOf(unit), &unit.leafRacks);
    }
    if (servesItsRack(key.role))
        return {};
    if (key.fabric == NetworkId::Compute && key.role == Role::Spine)
        return {&spineRacksOf(design, compute), &compute.spineRacks};
    if (key.fabric == NetworkId::Compute && key.role == Role::Core)
        return {&coreRacksOf(design, compute), &compute.coreRacks};
    return {&serviceRacksOf(design), &design.serviceRacks};
}

class Houser {
public:
    Houser(Design& design, const Fabric& before, const Fabric& after)
        : m_design(design), m_before(before), m_after(after), m_contents(after.design()), m_standIns(after),
          m_reshaped(reshapedNetworks(before.design(), after.design())) {
        std::map<RackId, const Rack*> oldRacks;
        for (const Rack& rack : before.design().racks)
            oldRacks[rack.id] = &rack;
        for (const Rack& rack : after.design().racks) {
            const auto old = oldRacks.find(rack.id);
            m_hasOtherSpace.add(old != oldRacks.end() &&
                                        (old->second->type != rack.type || old->second->free != rack.free)
                                    ? 1
                                    : 0);
        }
    }

    bool run(bool mayAddRacks) {
        std::vector<const Device*> waiting;
        for (const Device& device : m_after.devices()) {
            if (device.isRemoved())
                continue;
            if (isSettled(device))
                occupy(device, device.rack, device.u);
            else
                waiting.push_back(&device);
        }
        // Those whose places are fine go first, so that no other takes one of them.
        std::erase_if(waiting, [&](const Device* device) { return staysWhereItIs(*device); });
        for (const Device* device : waiting)
            findPlace(*device);
        if (mayAddRacks && addRacks())
            return true;
        bool hasMoved = false;
        for (const auto& [device, place] : m_places) {
            hasMoved = hasMoved || place != Place{m_design.racks[device->rack].id, device->u};
            m_design.seats.devices[device->key].place = place;
        }
        return hasMoved;
    }

private:
    // The switches of a network that is planned anew are new, whatever their keys.
    [[nodiscard]] const Device* earlier(const Device& device) const {
        const std::optional<DeviceIndex> index = m_before.findDevice(device.key);
        if (!index || m_before[*index].isRemoved())
            return nullptr;
        const bool isAnother =
            isSwitch(device.role()) && !device.isExplicit && m_reshaped.contains(device.key.fabric);
        return isAnother ? nullptr : &m_before[*index];
    }

    [[nodiscard]] bool isSettled(const Device& device) const {
        if (device.isExplicit || comesWithRack(device.role()) ||
            (device.overriddenBy != nullptr && device.overriddenBy->place))
            return true;
        const auto seat = m_design.seats.devices.find(device.key);
        const Device* old = earlier(device);
        return seat != m_design.seats.devices.end() && seat->second.place &&
               m_hasOtherSpace[device.rack] == 0 &&
               (old == nullptr || old->type->heightU >= device.type->heightU);
    }

    // How many nodes a rack takes is the user's choice, and so is where they have sent a switch that was
    // there.
    [[nodiscard]] bool mindsPower(const Device& device) const {
        return device.role() != Role::Node && device.role() != Role::Pdu && earlier(device) == nullptr;
    }

    // How many more of the switches that back a new one up than `spread` allows it would find in `rack`.
    [[nodiscard]] int crowding(const Device& device, RackIndex rack) const {
        return earlier(device) == nullptr ? m_standIns.excessIn(rack, device) : 0;
    }

    void occupy(const Device& device, RackIndex rack, int u) {
        m_contents.add(rack, u, *device.type);
        m_standIns.put(device, rack);
    }

    void settle(const Device& device, RackIndex rack, int u) {
        occupy(device, rack, u);
        m_places.emplace_back(&device, Place{m_design.racks[rack].id, u});
    }

    // A taller device would push its neighbours of the same change up one by one, so they all go in order.
    bool staysWhereItIs(const Device& device) {
        const Device* old = earlier(device);
        const bool stays = (old == nullptr || old->type->heightU >= device.type->heightU) &&
                           m_contents.isFree(device.rack, device.u, *device.type) &&
                           crowding(device, device.rack) == 0 &&
                           (!mindsPower(device) || m_contents.hasPowerFor(device.rack, *device.type));
        if (stays)
            settle(device, device.rack, device.u);
        return stays;
    }

    void findPlace(const Device& device) {
        const auto [ids, list] = racksForKind(m_design, device.key);
        std::vector<RackIndex> racks{device.rack};
        // UFM stands by the leaves that it is on, and a node that was there stays in its rack.
        if (ids != nullptr && device.role() != Role::Ufm &&
            (device.role() != Role::Node || earlier(device) == nullptr))
            std::ranges::transform(*ids, std::back_inserter(racks),
                                   [&](const RackId& id) { return m_contents.indexOf(id); });
        std::ranges::stable_sort(racks, {}, [&](RackIndex rack) { return crowding(device, rack); });
        for (const RackIndex rack : racks) {
            const bool keepsU = rack == device.rack && m_contents.isFree(rack, device.u, *device.type);
            const std::optional<int> u = keepsU ? device.u : m_contents.freeU(rack, device);
            if (u && (!mindsPower(device) || m_contents.hasPowerFor(rack, *device.type))) {
                // An SU's racks are the user's choice, but a central switch asks for one where it stands
                // apart.
                if (crowding(device, rack) > 0 && device.key.unit == UnitNumber::None)
                    m_unhoused[list].push_back(device.type);
                settle(device, rack, *u);
                return;
            }
        }
        if (list != nullptr && mindsPower(device) && device.role() != Role::Ufm)
            m_unhoused[list].push_back(device.type);
        settle(device, device.rack, m_contents.freeU(device.rack, device).value_or(device.u));
    }

    // For one kind of device at a time, since their PDUs and management links change what the others need.
    bool addRacks() {
        const Power limit = m_design.recipe.networkRackLimit;
        for (std::vector<RackId>* list : rackListsOf(m_design)) {
            if (!m_unhoused.contains(list))
                continue;
            Power power;
            int heightU = 0;
            for (const DeviceType* type : m_unhoused[list]) {
                if (type->power > limit ||
                    type->heightU > m_design.catalog().racks[m_design.recipe.rack].heightU / 2)
                    return false;
                power += type->power;
                heightU += type->heightU;
            }
            const auto byPower =
                static_cast<int>(ceilDiv(power.amount, std::max<std::int64_t>(1, limit.amount)));
            const int count =
                std::max(byPower, ceilDiv(heightU, m_design.catalog().racks[m_design.recipe.rack].heightU));
            const RackId near = list->empty() ? RackId() : list->back();
            // The rest of that power is for its PDUs and its management switch.
            const Power least = std::ranges::max(m_unhoused[list], {}, &DeviceType::power)->power * 2;
            const std::vector<RackId> empty = emptyNetworkRacks(m_design, count, near, least);
            std::ranges::copy(empty.empty() ? addNetworkRacks(m_design, count, near) : empty,
                              std::back_inserter(*list));
            return true;
        }
        return false;
    }

    Design& m_design;
    const Fabric& m_before;
    const Fabric& m_after;
    RackContents m_contents;
    StandIns m_standIns;
    std::set<NetworkId> m_reshaped;
    Table<RackIndex, char> m_hasOtherSpace;
    std::vector<std::pair<const Device*, Place>> m_places;
    std::map<std::vector<RackId>*, std::vector<const DeviceType*>> m_unhoused;
};

} // namespace

bool houseDevices(Design& design, const Fabric& before, const Fabric& after, bool mayAddRacks) {
    return Houser(design, before, after).run(mayAddRacks);
}

bool nameNewDevices(Design& design, const Fabric& before, const Fabric& after) {
    QSet<QString> oldNames;
    QSet<QString> allNames;
    std::vector<const Device*> newcomers;
    for (const Device& device : after.devices()) {
        const std::optional<DeviceIndex> old = before.findDevice(device.key);
        if (device.isRemoved())
            continue;
        allNames += device.name.toCaseFolded();
        if (old && !before[*old].isRemoved())
            oldNames += device.name.toCaseFolded();
        else if (!device.isExplicit &&
                 (device.overriddenBy == nullptr || device.overriddenBy->name.isEmpty()))
            newcomers.push_back(&device);
    }
    bool hasRenamed = false;
    for (const Device* device : newcomers) {
        if (!oldNames.contains(device->name.toCaseFolded()))
            continue;
        const QString name = firstFreeName(device->name, allNames);
        allNames += name.toCaseFolded();
        design.seats.devices[device->key].name = name;
        hasRenamed = true;
    }
    return hasRenamed;
}

} // namespace railyard
