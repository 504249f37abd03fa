#include "app/canvas/TopologyCanvas.h"

namespace railyard {

TopologyCanvas::TopologyCanvas(Document& document) : Canvas(document) {
    setObjectName("topology");
    setAccessibleName(tr("Topology"));
}

Drawing TopologyCanvas::draw(const View& view) const {
    const Outage& outage = document().outage();
    return drawTopology(scene(), {outage.failures, outage.capacity, document().selection()}, view,
                        detailAt(view.scale), Theme());
}

} // namespace railyard
