#include "core/files/storage/DesignSections.h"
#include "core/planning/generate/Template.h"

namespace railyard {
namespace {

constexpr int maxLaidOutNodes = 1'000'000'000;

// “layout” and “defaults” have the same keys. In “defaults” the nodes are what filling racks offers.
const KeyTable<HallRecipe>& recipeKeys() {
    static const KeyTable<HallRecipe> table(
        "layout",
        {{"nodes", "Nodes to install now. Required in a design's layout",
          nested(&HallRecipe::target, &ClusterSize::nodes), as::integer(1, maxLaidOutNodes), UnlessUsual},
         {"planned_nodes", "Nodes to grow to without moving a cable",
          nested(&HallRecipe::target, &ClusterSize::plannedNodes), as::integer(1, maxLaidOutNodes),
          UnlessUsual},
         {"other_networks", "Filling racks offers the other networks too", &HallRecipe::wantsOtherNetworks,
          as::flag(), UnlessUsual},
         {"node", "A server id", &HallRecipe::node, as::part(&Catalog::servers), Required},
         {"su_size", "Node positions in an SU", &HallRecipe::unitSize, as::integer(1, maxUnitSize), Required},
         {"nodes_per_rack", "Nodes in one rack", &HallRecipe::nodesPerRack, as::integer(1, 100), Required},
         {"rack", "A rack type", &HallRecipe::rack, as::part(&Catalog::racks), Required},
         {"node_rack", "The rack type for nodes, where it is not rack", &HallRecipe::nodeRack,
          as::part(&Catalog::racks)},
         {"compute_rack_kw", "The power limit of a rack of nodes", &HallRecipe::computeRackLimit,
          as::kilowatts(), Required},
         {"network_rack_kw", "The power limit of a rack of switches", &HallRecipe::networkRackLimit,
          as::kilowatts(), Required},
         {"compute_rack_feeds", "The power feeds of a rack of nodes", &HallRecipe::computeRackFeeds,
          feedsKind(), UnlessUsual},
         {"network_rack_feeds", "The power feeds of a rack of switches", &HallRecipe::networkRackFeeds,
          feedsKind(), UnlessUsual},
         {"compute_feed_kw", "What one feed can carry in a rack of nodes", &HallRecipe::computeFeedLimit,
          as::kilowatts(), UnlessUsual},
         {"network_feed_kw", "What one feed can carry in a rack of switches", &HallRecipe::networkFeedLimit,
          as::kilowatts(), UnlessUsual},
         {"size_trays", "Trays are made large enough for their cables", &HallRecipe::sizesTrays, as::flag(),
          UnlessUsual},
         {"aisle_m", "The space between rows", &HallRecipe::aisle, as::length()},
         {"tray_height_m", "The height of the trays", &HallRecipe::trayHeight, as::length()}});
    return table;
}

} // namespace

ValueKind<HallRecipe> recipeSection() {
    return as::block(recipeKeys());
}

void readLayout(const YamlValue& layout, Design& design, ReadContext& context) {
    HallRecipe recipe = recipeKeys().read(layout, context);
    recipe.target = {};
    const YamlFields fields = recipeKeys().fields(layout);
    const YamlValue nodes = fields["nodes"];
    const YamlValue planned = fields.find("planned_nodes").value_or(nodes);
    const ClusterSize size{nodes.integer(1, maxLaidOutNodes), planned.integer(1, maxLaidOutNodes)};
    design = planned.orFail(layOutHall(std::move(design), recipe, size));
}

HallRecipe recipeLike(const Design& design) {
    const Power limit = design.racks.empty() ? Power{40'000} : design.racks.front().powerLimit;
    HallRecipe recipe{.node = design.catalog().servers.begin()->id,
                      .rack = design.racks.empty() ? design.catalog().racks.begin()->id
                                                   : design.racks.front().type,
                      .computeRackLimit = limit,
                      .networkRackLimit = limit};
    if (const Unit* unit = design.firstGeneratedUnit()) {
        recipe.node = unit->node;
        recipe.unitSize = unit->size;
        recipe.nodesPerRack = unit->nodesPerRack;
    }
    return recipe;
}

} // namespace railyard
