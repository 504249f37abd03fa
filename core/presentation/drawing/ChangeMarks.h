#pragma once

#include "core/presentation/drawing/Sketch.h"
#include "core/site/revisions/Changes.h"

namespace railyard {

// Changes, found in the fabric that a view shows. An end at a device that it lacks falls back on its rack.
class ChangeScene {
public:
    using AreaOf = std::function<QRectF(const ObjectRef&)>;

    ChangeScene(std::shared_ptr<const Changes> changes, const Fabric& fabric);

    [[nodiscard]] const Changes& changes() const { return *m_changes; }
    [[nodiscard]] std::vector<ObjectRef> endsOf(int position) const;

    // Old cables are dashed and new ones solid. Each rack counts its changes, unless one is `chosen`.
    [[nodiscard]] Drawing draw(const AreaOf& areaOf, int chosen, bool countsRacks, const View& view,
                               const Theme& theme) const;

private:
    std::shared_ptr<const Changes> m_changes;
    std::vector<std::array<ObjectRef, 4>> m_ends; // Of each change: A and B before, then A and B after.
    std::map<RackIndex, std::array<int, 4>> m_counts;
};

} // namespace railyard
