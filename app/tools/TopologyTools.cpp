#include "app/tools/TopologyTools.h"

#include "app/tools/FailTool.h"
#include "core/editing/WiringEdits.h"

namespace railyard {
namespace {

// Both tools start on a device.
class DeviceTool : public Tool {
public:
    using Tool::Tool;

protected:
    [[nodiscard]] const TopologyScene& scene() const { return document().topology(); }
    [[nodiscard]] const Fabric& fabric() const { return document().fabric(); }
    [[nodiscard]] QRectF rectOf(End end) const { return portRect(scene().layout, fabric(), end); }

    [[nodiscard]] std::optional<End> portUnder(const Pointer& pointer) const {
        const std::optional<DeviceIndex> device = scene().deviceAt(pointer.world);
        const std::optional<PortIndex> port =
            device ? scene().portAt(*device, pointer.world, detailAt(pointer.scale)) : std::nullopt;
        return device && port ? std::optional(End{*device, *port}) : std::nullopt;
    }
};

class CableTool : public DeviceTool {
public:
    using DeviceTool::DeviceTool;

protected:
    bool takes(const Pointer& pointer) override { return portUnder(pointer).has_value(); }

    void finish(const Pointer& start, const Pointer& end) override {
        const std::optional<End> from = portUnder(start);
        const std::optional<LinkIndex> link = from ? fabric().linkAt(*from) : std::nullopt;
        if (!isDrag(start, end))
            document().select({link ? ObjectRef(*link) : start.object});
        else if (const Result<Rewiring> plan = planFor(start, end); plan)
            document().submit(plan->edit);
        else if (scene().deviceAt(end.world))
            document().refuse(plan.error().message);
    }

    void show(Sketch& sketch, const std::optional<Pointer>& start, const Pointer& now) const override {
        if (const std::optional<End> port = portUnder(now)) {
            sketch.ring(rectOf(*port), {.stroke = sketch.theme().accent, .width = 2});
            if (!start)
                tell(sketch, now, endText(fabric(), *port));
        }
        if (!start || !isDrag(*start, now))
            return;
        const Result<Rewiring> plan = planFor(*start, now);
        const bool isOnDevice = scene().deviceAt(now.world).has_value();
        const bool isProblem = plan ? plan->isOffRail : isOnDevice;
        sketch.curve(start->world, now.world,
                     {.stroke = isProblem ? sketch.theme().error : sketch.theme().accent, .width = 3});
        if (plan)
            tell(sketch, now,
                 plan->isOffRail ? TopologyToolText::tr("Wrong rail or SU. %1").arg(plan->summary)
                                 : plan->summary,
                 isProblem);
        else if (isOnDevice)
            tell(sketch, now, plan.error().message, true);
    }

private:
    [[nodiscard]] Result<Rewiring> planFor(const Pointer& start, const Pointer& end) const {
        const std::optional<End> from = portUnder(start);
        const std::optional<DeviceIndex> device = scene().deviceAt(end.world);
        if (!from || !device)
            return cancelled();
        return planRewiring(fabric(),
                            {*from, *device, scene().portAt(*device, end.world, detailAt(end.scale))});
    }
};

class RailGroupTool : public DeviceTool {
public:
    using DeviceTool::DeviceTool;

protected:
    bool takes(const Pointer& pointer) override { return railUnder(pointer).has_value(); }

    void finish(const Pointer& start, const Pointer& end) override {
        if (const std::vector<int> rails = railsBetween(start, end); !rails.empty())
            document().submit(groupRails(rails));
    }

    void show(Sketch& sketch, const std::optional<Pointer>& start, const Pointer& now) const override {
        const std::vector<int> rails = railsBetween(start.value_or(now), now);
        if (rails.empty())
            return;
        const QPointF from = start.value_or(now).world;
        sketch.box(QRectF(from, QPointF(now.world.x(), from.y())).normalized().adjusted(-3, -7, 3, 7), 2,
                   ghost(sketch.theme()));
        tell(sketch, now,
             rails.size() == 1
                 ? TopologyToolText::tr("Rail %1 alone").arg(rails.front())
                 : TopologyToolText::tr("Rails %1 to %2 on one leaf").arg(rails.front()).arg(rails.back()));
    }

private:
    // A node's port, or that part of a leaf's width which stands for one of its rails.
    [[nodiscard]] std::optional<int> railUnder(const Pointer& pointer) const {
        const std::optional<DeviceIndex> device = scene().deviceAt(pointer.world);
        if (device && fabric()[*device].role() == Role::Leaf) {
            const QRectF rect = scene().areaOf(*device);
            const std::vector<int>& rails = fabric().railsOf(*device);
            if (rails.empty()) // A leaf of another network.
                return std::nullopt;
            return rails[std::clamp(
                static_cast<int>((pointer.world.x() - rect.left()) / rect.width() * sizeOf(rails)), 0,
                sizeOf(rails) - 1)];
        }
        const std::optional<End> port = portUnder(pointer);
        return port ? fabric().port(*port).gpu : std::nullopt;
    }

    [[nodiscard]] std::vector<int> railsBetween(const Pointer& start, Pointer end) const {
        end.world.setY(start.world.y());
        const std::optional<int> first = railUnder(start);
        const std::optional<int> last = railUnder(end);
        std::vector<int> rails;
        if (first && last) {
            rails.resize(std::abs(*last - *first) + 1);
            std::iota(rails.begin(), rails.end(), std::min(*first, *last));
        }
        return rails;
    }
};

} // namespace

std::vector<ToolEntry> topologyTools(Document& document) {
    return {
        {"select", TopologyToolText::tr("Select"),
         TopologyToolText::tr("Click to select, drag to pan. Right-click a switch or a cable to fail it."),
         Qt::Key_V, nullptr},
        {"rails", TopologyToolText::tr("Rail group"),
         TopologyToolText::tr("Drag across leaves or ports to group rails in every SU; click to split."),
         Qt::Key_G, std::make_shared<RailGroupTool>(document)},
        {"cable", TopologyToolText::tr("Cable"),
         TopologyToolText::tr("Drag from a port to a switch or a port. Zoom in for switch ports."), Qt::Key_C,
         std::make_shared<CableTool>(document)},
        failTool(document)};
}

} // namespace railyard
