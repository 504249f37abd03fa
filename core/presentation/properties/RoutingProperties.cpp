#include "core/presentation/properties/RoutingProperties.h"

#include "core/analysis/traffic/Prediction.h"
#include "core/presentation/properties/ShapeProperties.h"

namespace railyard {

Properties routingProperties(const Design& design, NetworkId network) {
    const auto field = [network](auto member) {
        return [=](auto& shown) -> auto& { return networkOf(shown, network).routing.*member; };
    };
    const QString prefix = keyword(network) + '_';
    Properties properties{
        enumProperty(prefix + "routing", Text::tr("Routing"),
                     {display(Routing::Static), display(Routing::Ecmp), display(Routing::Adaptive)},
                     field(&RoutingSettings::kind))};
    if (network != NetworkId::Compute)
        return properties;
    if (networkOf(design, network).routing.kind == Routing::Ecmp)
        properties.push_back(wholeProperty(prefix + "queue_pairs", Text::tr("Queue pairs"),
                                           {1, maxQueuePairs}, field(&RoutingSettings::queuePairs)));
    properties.push_back(
        enumProperty(prefix + "pxn", Text::tr("All-to-all"), {Text::tr("Without PXN"), Text::tr("With PXN")},
                     field(&RoutingSettings::usesPxn))
            .explained(Text::tr("With PXN it first crosses NVLink to the receiver's rail.")));
    return properties;
}

} // namespace railyard
