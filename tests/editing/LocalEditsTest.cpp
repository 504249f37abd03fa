#include "app/document/Document.h"
#include "core/editing/Apply.h"
#include "core/editing/DeviceEdits.h"
#include "core/editing/FloorEdits.h"
#include "core/editing/HandCabling.h"
#include "core/editing/NewUnits.h"
#include "core/editing/UnitEdits.h"
#include "core/editing/WiringEdits.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "core/model/design/ResilienceEdits.h"
#include "core/planning/cabling/TrayLaying.h"
#include "core/planning/tenancy/TenantEdits.h"
#include "tests/support/RandomDesigns.h"
#include "tests/support/Sheets.h"

namespace railyard::test {
namespace {

struct DeviceFacts {
    QString name;
    QString rack;
    int u = 0;
    QString type;
    QString loopback;

    bool operator==(const DeviceFacts&) const = default;
};

struct CableFacts {
    PortKey a;
    PortKey b;
    QString address;

    bool operator==(const CableFacts&) const = default;
};

// All that a user could have printed, ordered or configured.
struct SiteFacts {
    std::map<DeviceKey, DeviceFacts> devices;
    std::map<QString, CableFacts> cables;

    explicit SiteFacts(const Evaluation& evaluation) {
        const Fabric& fabric = evaluation.fabric;
        for (const DeviceIndex index : fabric.devices().indices()) {
            const std::optional<Ipv4> loopback = evaluation.addresses.routers[index].loopback;
            if (const Device& device = fabric[index]; device.isInstalled)
                devices[device.key] = {device.name, fabric.rackName(index), device.u, device.type->id.text,
                                       loopback ? toText(*loopback) : QString()};
        }
        for (const LinkIndex link : fabric.installedLinks()) {
            // One that is stuck on a dead port takes the next port that comes free.
            if (fabric.blockedPorts().contains(fabric[link].a) ||
                fabric.blockedPorts().contains(fabric[link].b))
                continue;
            const std::optional<Ipv4> address = evaluation.addresses.links[link];
            cables[fabric.cableId(link)] = {fabric.keyOf(fabric[link].a), fabric.keyOf(fabric[link].b),
                                            address ? toText(*address) : QString()};
        }
    }

    bool operator==(const SiteFacts&) const = default;
};

// An edit, and all that it may change.
struct NamingEdit {
    Edit edit = combine("nothing", {});
    std::set<DeviceKey> deleted;
    std::set<DeviceKey> changed; // In name or place.
    std::set<DeviceKey> retyped; // Also in their ports.
    std::set<QString> cables;
    std::pair<QString, QString> renamedRack;
    bool isGrowth = false;
};

template <typename Index>
Index anyIndexIn(IndexRange<Index> range) {
    return static_cast<Index>(pick(range.first, range.last - 1));
}

NamingEdit deletionOf(const Fabric& fabric, const ObjectRef& object) {
    NamingEdit named{deleteObjects(fabric, {&object, 1})};
    const Design& design = fabric.design();
    std::set<RackId> racks;
    UnitNumber unit = UnitNumber::None;
    if (const auto* rack = std::get_if<RackIndex>(&object))
        racks.insert(design.racks[*rack].id);
    for (const UnitIndex index : design.units.indices()) {
        // An SU goes with its last rack.
        const Unit& own = design.units[index];
        if (object == ObjectRef(index) || (own.racks.size() == 1 && racks.contains(own.racks.front())))
            unit = own.number;
    }
    for (const DeviceIndex index : fabric.devices().indices()) {
        const Device& device = fabric[index];
        const bool isInside = racks.contains(design.racks[device.rack].id);
        const bool belongsToRack = device.role() == Role::Pdu || comesWithRack(device.role());
        const bool goesWithUnit =
            unit != UnitNumber::None &&
            (device.key.unit == unit ||
             (belongsToRack && roleOf(design, design.racks[device.rack].id).unit == unit));
        if (object == ObjectRef(index) || goesWithUnit ||
            (isInside && (device.isExplicit || device.role() == Role::Node || belongsToRack)))
            named.deleted.insert(device.key);
        else if (isInside)
            named.changed.insert(device.key);
    }
    if (const auto* link = std::get_if<LinkIndex>(&object))
        named.cables.insert(fabric.cableId(*link));
    return named;
}

NamingEdit changeOfDevice(const Fabric& fabric, int serial) {
    const DeviceIndex index = anyIndexIn(fabric.devices().indices());
    const Device& device = fabric[index];
    const RackIndex rack = anyIndexIn(fabric.design().racks.indices());
    if (!device.isInstalled)
        return {};
    const int kind = pick(0, 2);
    if (kind == 0) {
        return {.edit = {"rename",
                         [key = device.key, serial](Design& design) {
                             return renameDevice(design, key, QString("own-%1").arg(serial));
                         }},
                .changed = {device.key}};
    }
    if (kind == 1) {
        const Result<Edit> move =
            placeDevice(fabric, index, rack, freeSlot(fabric, rack, device.type->heightU).value_or(999));
        return move ? NamingEdit{.edit = *move, .changed = {device.key}} : NamingEdit();
    }
    const QStringList parts = isSwitch(device.role())
                                  ? QStringList{"QM9700", "SN5600", "TH5-EOS"}
                                  : QStringList{"DGX-H200", "DGX-B200", "HGX-H200-CX7", "HGX-H200-BF3"};
    return {.edit = assignPart({device.key}, {parts[pick(0, sizeOf(parts) - 1)]}),
            .changed = {device.key},
            .retyped = {device.key}};
}

NamingEdit changeOfRack(const Fabric& fabric, int serial) {
    const RackIndex index = anyIndexIn(fabric.design().racks.indices());
    const RackId id = fabric.design().racks[index].id;
    const Selection rack{index};
    const QString name = QString("OWN%1").arg(serial);
    switch (id.isEmpty() ? -1 : pick(0, 3)) {
    case 0:
        return {.edit = {"rename a rack", [=](Design& design) { return renameRack(design, id, name); }},
                .renamedRack = {id.text, name}};
    case 1: return {moveItems({fabric.design(), rack}, {metres(pick(-30, 30)), metres(pick(-30, 30))})};
    case 2: return {layTrays()};
    case 3: {
        const QStringList parts{"QM9700", "SERVER-400G", "DGX-H200", "ARRAY-400G"};
        const Result<Edit> added =
            placeNewDevice(fabric, {parts[pick(0, 3)]}, index, freeSlot(fabric, index, 10).value_or(999));
        return added ? NamingEdit{*added} : NamingEdit();
    }
    default: return {};
    }
}

// Planned links keep their ports too.
std::vector<End> portsToCable(const Fabric& fabric, bool wantsExplicit) {
    std::set<End> used;
    for (const LinkIndex link : fabric.plannedLinks())
        used.insert({fabric[link].a, fabric[link].b, fabric[link].origin, fabric[link].generatedB});
    std::vector<End> ports;
    for (const DeviceIndex index : fabric.devices().indices()) {
        const Device& device = fabric[index];
        if (!device.isInstalled || (wantsExplicit ? !device.isExplicit : device.role() < Role::Spine))
            continue;
        for (const PortIndex port : IndexRange<PortIndex>{0, device.type->dataPorts()}) {
            if (!used.contains({index, port}) && !fabric.blockedPorts().contains({index, port}))
                ports.push_back({index, port});
        }
    }
    return ports;
}

NamingEdit changeOfCable(const Fabric& fabric) {
    const LinkIndex link = anyIndexIn(fabric.installedLinks());
    const std::vector<End> own = portsToCable(fabric, true);
    const std::vector<End> free = portsToCable(fabric, false);
    if (pick(0, 2) == 0 || free.empty())
        return {.edit = setPortState(fabric.keyOf(fabric[link].b), PortState::Dead),
                .cables = {fabric.cableId(link)}};
    const End to = free[pick(0, sizeOf(free) - 1)];
    const End from = own.empty() ? fabric[link].a : own[pick(0, sizeOf(own) - 1)];
    const Result<Rewiring> drag = planRewiring(fabric, {from, to.device, to.port});
    if (!drag)
        return {};
    if (own.empty())
        return {.edit = drag->edit, .cables = {fabric.cableId(link)}};
    // An unwired device gets its role, and so another key.
    return {.edit = drag->edit,
            .deleted = fabric[from.device].role() == Role::Unwired ? std::set{fabric[from.device].key}
                                                                   : std::set<DeviceKey>()};
}

NamingEdit anyNamingEdit(const Fabric& fabric, int serial) {
    const Design& design = fabric.design();
    const UnitIndex unit = anyIndexIn(design.units.indices());
    switch (pick(0, 11)) {
    case 0: return deletionOf(fabric, anyIndexIn(fabric.devices().indices()));
    case 1: return deletionOf(fabric, anyIndexIn(design.racks.indices()));
    case 2: return deletionOf(fabric, unit);
    case 3: return deletionOf(fabric, anyIndexIn(fabric.installedLinks()));
    case 4:
    case 5: return changeOfDevice(fabric, serial);
    case 6:
    case 7: return changeOfRack(fabric, serial);
    case 8: return changeOfCable(fabric);
    case 9: return {addNode(design.units[unit].number)};
    case 10: return {.edit = pick(0, 3) == 0 ? addSpines() : addUnit(), .isGrowth = true};
    default: return {.edit = addUnit(), .isGrowth = true};
    }
}

// UFM's cables take the ports of a node that has not come, so they give way when it does.
bool givesWay(const DeviceKey& key, const SiteFacts& before, const SiteFacts& after) {
    return key.role == Role::Ufm && std::ranges::any_of(after.devices, [&](const auto& entry) {
               return entry.first.role == Role::Node && !before.devices.contains(entry.first) &&
                      before.devices.contains({.role = Role::Leaf, .unit = entry.first.unit});
           });
}

void requireDevicesStay(const SiteFacts& before, const SiteFacts& after, const NamingEdit& named) {
    for (const auto& [key, facts] : before.devices) {
        if (named.deleted.contains(key))
            continue;
        require(after.devices.contains(key), facts.name + " is gone");
        DeviceFacts expected = facts;
        expected.rack = !facts.rack.isEmpty() && facts.rack == named.renamedRack.first
                            ? named.renamedRack.second
                            : facts.rack;
        const DeviceFacts& now = after.devices.at(key);
        require(named.changed.contains(key) ? now.loopback == facts.loopback : now == expected,
                QString("%1 in %2 U%3 %4 is %5 in %6 U%7 %8")
                    .arg(facts.name, facts.rack)
                    .arg(facts.u)
                    .arg(facts.loopback, now.name, now.rack)
                    .arg(now.u)
                    .arg(now.loopback));
    }
}

// Gives the count of the cables that growth moved.
int requireCablesStay(const SiteFacts& before, const SiteFacts& after, const NamingEdit& named) {
    int moved = 0;
    for (const auto& [id, cable] : before.cables) {
        const auto touches = [&](const std::set<DeviceKey>& keys) {
            return keys.contains(cable.a.device) || keys.contains(cable.b.device);
        };
        if (named.cables.contains(id) || touches(named.deleted) || touches(named.retyped) ||
            givesWay(cable.a.device, before, after))
            continue;
        if (named.isGrowth && cable.a.device.role == Role::Spine && !after.cables.contains(id)) {
            ++moved;
            continue;
        }
        require(after.cables.contains(id), id + " is gone");
        const CableFacts& now = after.cables.at(id);
        if (now == cable)
            continue;
        require(named.isGrowth && isSwitch(cable.a.device.role) && now.a == cable.a && now.b != cable.b &&
                    now.address == cable.address,
                QString("%1 from %2 to %3 %4 is from %5 to %6 %7")
                    .arg(id, toText(cable.a), toText(cable.b), cable.address, toText(now.a), toText(now.b),
                         now.address));
        ++moved;
    }
    return moved;
}

Design anyStartingDesign() {
    static const QStringList templates{"dgx-h100", "hgx-spectrum-x", "dgx-b300-spectrum-x", "roce-sonic"};
    switch (pick(0, 7)) {
    case 6: return randomlyShapedDesign().make();
    case 7:
        return pick(0, 1) == 0 ? example("enterprise-one-pair") : wholeDesignOf("gb300-spectrum-x", 36, 54);
    case 0: return designOfSheet(fourColumnSheet(pick(1, 3), pick(2, 6), 2));
    case 1: return completedSheet(pick(1, 3), pick(2, 6), 2);
    case 2:
    case 3: {
        Template source = *must(findTemplate(templates[pick(0, sizeOf(templates) - 1)]));
        source.recipe.unitSize = pick(3, 8);
        const int planned = pick(4, 24);
        return RandomDesign{source, {pick(planned / 2, planned), planned}}.make();
    }
    default: return randomDesign().make();
    }
}

} // namespace

class LocalEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingThatAnEditDoesNotNameChanges() {
        const int cases = qEnvironmentVariableIsSet("RAILYARD_CASES")
                              ? qEnvironmentVariableIntValue("RAILYARD_CASES")
                              : 120;
        int applied = 0;
        QVERIFY(forAll(cases, [&] {
            EvaluationPtr before = evaluated(anyStartingDesign());
            std::set<UnitNumber> goneUnits;
            for (int step = 0, steps = pick(1, 10);
                 step < steps && before->fabric.installedLinks().size() > 0; ++step) {
                const NamingEdit named = anyNamingEdit(before->fabric, step);
                const Result<EditOutcome> outcome = tryEdit(before->design(), named.edit);
                if (!outcome)
                    continue;
                if (outcome->design.installedNodes() == 0)
                    return;
                ++applied;
                const EvaluationPtr after = evaluated(outcome->design);
                const SiteFacts old(*before);
                const SiteFacts now(*after);
                const QString text = designToYaml(outcome->design, {});
                try {
                    requireDevicesStay(old, now, named);
                    const int moved = requireCablesStay(old, now, named);
                    require(!named.isGrowth || moved <= outcome->rewiredCables, "the count of moved cables");
                    for (const char* rule : {"port.used-twice", "name.duplicate", "override.unused"})
                        require(!openRules(*after).contains(rule) || openRules(*before).contains(rule), rule);
                    const Result<Design> reopened = parseDesign(text, "test.yaml");
                    require(reopened && *reopened == outcome->design,
                            reopened ? "opens otherwise" : reopened.error().text());
                } catch (...) {
                    m_lastFailure = named.edit.name + '\n' +
                                    designToYaml(before->design(), {}).section("built_in_parts", 0, 0);
                    throw;
                }
                for (const Unit& unit : before->design().units) {
                    if (!outcome->design.findUnit(unit.number))
                        goneUnits.insert(unit.number);
                }
                require(
                    std::ranges::none_of(outcome->design.units,
                                         [&](const Unit& unit) { return goneUnits.contains(unit.number); }),
                    "an SU's number came back");
                before = after;
            }
        }));
        m_lastFailure.clear();
        QVERIFY(applied > cases * 2);
    }

    void cleanup() {
        if (!m_lastFailure.isEmpty())
            qInfo().noquote() << "The edit, and the design before it:" << m_lastFailure;
    }

private:
    QString m_lastFailure;
};

RAILYARD_TEST(LocalEditsTest);

} // namespace railyard::test

#include "LocalEditsTest.moc"
