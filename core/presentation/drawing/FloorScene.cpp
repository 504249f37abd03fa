#include "core/model/design/Floor.h"
#include "core/model/design/Walls.h"
#include "core/presentation/drawing/FloorPlan.h"

namespace railyard {
namespace {

RackView viewOf(const Evaluation& evaluation, RackIndex index) {
    const Fabric& fabric = evaluation.fabric;
    const Rack& rack = fabric.design().racks[index];
    RackView view{.rect = toWorld(footprint(fabric.design().catalog(), rack)), .load = loadOf(fabric, index)};
    bool hasInstalled = false;
    for (const DeviceIndex device : fabric.devicesIn(index)) {
        hasInstalled = hasInstalled || fabric[device].isInstalled;
        if (isSwitch(fabric[device].role()) && fabric[device].key.fabric != NetworkId::Compute) {
            view.holds.insert(Role::Server);
            continue;
        }
        view.nodes += fabric[device].role() == Role::Node ? 1 : 0;
        view.installedNodes += fabric[device].role() == Role::Node && fabric[device].isInstalled ? 1 : 0;
        view.holds.insert(fabric[device].role());
    }
    view.isGhost = rack.phase > fabric.design().phase || (!view.holds.empty() && !hasInstalled);
    return view;
}

void markErrors(FloorScene& scene) {
    const Fabric& fabric = scene.evaluation->fabric;
    for (const auto& [subject, finding] : scene.evaluation->findingsBySubject) {
        if (!finding->isOpenError())
            continue;
        if (const auto* rack = std::get_if<RackIndex>(&subject))
            scene.racks[*rack].hasError = true;
        if (const auto* device = std::get_if<DeviceIndex>(&subject))
            scene.racks[fabric[*device].rack].hasError = true;
        if (const auto* link = std::get_if<LinkIndex>(&subject))
            scene.racks[fabric[fabric[*link].a.device].rack].hasError = true;
    }
}

} // namespace

FloorScene::FloorScene(EvaluationPtr source)
    : evaluation(std::move(source)), bounds(toWorld(boundsOfRooms(design()))) {
    const Fabric& fabric = evaluation->fabric;
    std::map<RackId, RackIndex> byId;
    for (const RackIndex rack : design().racks.indices()) {
        byId[design().racks[rack].id] = racks.add(viewOf(*evaluation, rack));
        bounds |= racks.back().rect;
        tallestRack = std::max(tallestRack, design().typeOf(rack).heightU);
    }
    for (const LinkIndex link : fabric.plannedLinks()) {
        for (const End end : {fabric[link].a, fabric[link].b}) {
            Length& longest = racks[fabric[end.device].rack].longestRoute;
            longest = std::max(longest, evaluation->cables[link].route.value_or(Route()).total());
        }
    }
    markErrors(*this);
    std::map<UnitNumber, QRectF> ofExplicit;
    for (const Device& device : fabric.devices()) {
        if (device.isExplicit && device.key.unit != UnitNumber::None && design().racks[device.rack].isPlaced)
            ofExplicit[device.key.unit] |= racks[device.rack].rect;
    }
    std::map<int, QRectF> podAreas;
    for (const UnitIndex index : design().units.indices()) {
        const Unit& unit = design().units[index];
        QRectF rect = unit.isGenerated() ? QRectF() : ofExplicit[unit.number];
        for (const auto* list : {&unit.racks, &unit.leafRacks}) {
            for (const RackId& id : *list)
                rect |= racks[byId.at(id)].rect;
        }
        units.push_back({rect.isNull() ? rect : rect.adjusted(-6, -24, 6, 6), nameOf(fabric, index), index});
        podAreas[unit.pod] |= units.back().rect;
    }
    podAreas.erase(0);
    for (const auto& [pod, rect] : podAreas)
        pods.push_back({rect.adjusted(-8, -24, 8, 8), Text::tr("Pod %1").arg(pod)});
    const double margin = std::max(bounds.width(), bounds.height()) * 0.06;
    bounds.adjust(-margin, -margin, margin / 2, margin / 2);
}

QRectF FloorScene::areaOf(const ObjectRef& object) const {
    const Fabric& fabric = evaluation->fabric;
    if (const auto* rack = std::get_if<RackIndex>(&object))
        return racks[*rack].rect;
    if (const auto* device = std::get_if<DeviceIndex>(&object))
        return racks[fabric[*device].rack].rect;
    if (const auto* link = std::get_if<LinkIndex>(&object))
        return areaOf(fabric[*link].a.device) | areaOf(fabric[*link].b.device);
    if (const auto* unit = std::get_if<UnitIndex>(&object))
        return units[number(*unit)].rect;
    if (const auto* tray = std::get_if<TrayIndex>(&object))
        return toWorld(boundsOf(design().trays[*tray])).adjusted(-5, -5, 5, 5);
    if (const auto* room = std::get_if<RoomIndex>(&object))
        return toWorld(design().rooms[*room].bounds());
    const auto* obstacle = std::get_if<ObstacleIndex>(&object);
    return obstacle != nullptr ? toWorld(design().obstacles[*obstacle].area) : QRectF();
}

FloorOverlay computeOverlay(const Evaluation& evaluation, OverlayKind kind,
                            std::span<const ObjectRef> selection, const Progress& progress) {
    constexpr int maxRoutes = 200;
    const Fabric& fabric = evaluation.fabric;

    std::vector<LinkIndex> links = allOf<LinkIndex>(selection);
    links.resize(std::min(sizeOf(links), maxRoutes));
    FloorOverlay overlay{.kind = kind, .routes = routePaths(fabric, links)};
    if (kind == OverlayKind::TrayFill)
        overlay.fill = trayFill(fabric, evaluation.cables, progress);
    std::vector<RackIndex> racks = allOf<RackIndex>(selection);
    for (const DeviceIndex device : allOf<DeviceIndex>(selection))
        racks.push_back(fabric[device].rack);
    if (kind == OverlayKind::Reach && !racks.empty())
        overlay.reach = reachFrom(fabric.design(), racks.front(), fabric.design().compute().media);
    return overlay;
}

} // namespace railyard
