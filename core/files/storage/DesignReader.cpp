#include "core/files/storage/DesignReader.h"

#include "core/base/Text.h"
#include "core/files/adopt/Adopt.h"
#include "core/files/plans/Plans.h"
#include "core/files/storage/AddressesSection.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/CloudSection.h"
#include "core/files/storage/ExplicitTables.h"
#include "core/files/storage/FailuresSection.h"
#include "core/files/storage/FieldSection.h"
#include "core/files/storage/HandoverSection.h"
#include "core/files/storage/HeldParts.h"
#include "core/files/storage/MaterialsSection.h"
#include "core/files/storage/PartsSection.h"
#include "core/files/storage/SeatsSection.h"
#include "core/files/storage/TenancySection.h"

#include <QFileInfo>

namespace railyard {
namespace {

YamlFields topFields(const YamlNode& root) {
    checkFormat(YamlValue(root), designFormat);
    return {YamlValue(root),
            {"format", "wiring_rules", "name", "catalogs", "parts", "naming", "policies", "fabrics", "layout",
             "units", "room", "racks", "trays", "obstacles", "underlay", "phase", "defaults", "unwired",
             "service_racks", "overrides", "waivers", "field", "failures", "materials", "handover",
             "addresses", "tenancy", "cloud", "seats",
             // Last, as in a saved file.
             "built_in_parts"}};
}

YamlFields layoutFields(const YamlValue& value) {
    return {value,
            {"nodes", "planned_nodes", "node", "su_size", "nodes_per_rack", "rack", "compute_rack_kw",
             "network_rack_kw", "aisle_m", "tray_height_m", "node_rack"}};
}

Naming readNaming(const YamlValue& value) {
    const YamlFields fields(value, allKeywords<Role>() + QStringList{"cable"});
    Naming naming;
    for (std::size_t role = 0; role < naming.devices.size(); ++role) {
        if (const std::optional<YamlValue> pattern = fields.find(Keywords<Role>::words.at(role)))
            naming.devices.at(role) = pattern->orFail(parseDevicePattern(pattern->text()));
    }
    if (const std::optional<YamlValue> pattern = fields.find("cable"))
        naming.cable = pattern->orFail(parseCablePattern(pattern->text()));
    return naming;
}

Policies readPolicies(const YamlValue& value) {
    const YamlFields fields(value, {"port_to_side_m", "service_loop_m", "in_rack_loop_m", "rack_base_m",
                                    "tray_reach_m", "reach_margin_percent", "first_node_u"});
    const Policies usual;
    return {fields.lengthOr("port_to_side_m", usual.portToSide),
            fields.lengthOr("service_loop_m", usual.serviceLoop),
            fields.lengthOr("in_rack_loop_m", usual.inRackLoop),
            fields.lengthOr("rack_base_m", usual.rackBase),
            fields.lengthOr("tray_reach_m", usual.trayReach),
            fields.integerOr("reach_margin_percent", 0, 100, usual.reachMarginPercent),
            fields.integerOr("first_node_u", 1, 100, usual.firstNodeU)};
}

// Everything that does not depend on the hall.
Design readSettings(const YamlFields& top, const QString& folder) {
    Design design{.name = top.textOr("name", Text::tr("Untitled"))};
    if (const int rules = top.integerOr("wiring_rules", 1, 1'000'000, 1); rules > 1)
        top["wiring_rules"].fail(Text::tr("This design uses wiring rules %1, and this release knows up to "
                                          "%2. Open it with a newer Railyard.")
                                     .arg(rules)
                                     .arg(1));
    design.parts = readPartSources(top, folder);
    if (const std::optional<YamlValue> naming = top.find("naming"))
        design.naming = readNaming(*naming);
    if (const std::optional<YamlValue> policies = top.find("policies"))
        design.policies = readPolicies(*policies);
    if (const std::optional<YamlValue> materials = top.find("materials"))
        design.materials = readMaterials(*materials, folder);
    readFabrics(design, top);
    return design;
}

Design layOut(Design settings, const YamlFields& top) {
    for (const char* drawn : {"units", "room", "racks", "trays"}) {
        if (const std::optional<YamlValue> value = top.find(drawn))
            value->fail(
                Text::tr("“layout” already makes the units, room, racks and trays. Remove either it or “%1”.")
                    .arg(drawn));
    }
    const YamlFields layout = layoutFields(top["layout"]);
    const HallRecipe recipe = readRecipe(layout, settings.catalog());
    const int nodes = layout["nodes"].integer(1, 1'000'000'000);
    const ClusterSize size{nodes, layout.integerOr("planned_nodes", 1, 1'000'000'000, nodes)};
    return layout.find("planned_nodes")
        .value_or(layout["nodes"])
        .orFail(layOutHall(std::move(settings), recipe, size));
}

void readCommonSections(Design& design, const YamlFields& top) {
    if (const std::optional<YamlValue> field = top.find("field"))
        design.field = readFieldSettings(*field);
    if (const std::optional<YamlValue> failures = top.find("failures"))
        design.resilience = readResilience(*failures);
    if (const std::optional<YamlValue> handover = top.find("handover"))
        design.handover = readHandover(*handover);
    if (const std::optional<YamlValue> addresses = top.find("addresses"))
        design.addresses = readAddressSettings(*addresses, design);
    if (const std::optional<YamlValue> tenancy = top.find("tenancy"))
        design.tenancy = readTenancy(*tenancy, *design.wiring);
    if (const std::optional<YamlValue> cloud = top.find("cloud"))
        design.cloud = readCloudNetwork(*cloud, design.catalog());
}

// Format 1 numbered the cables without an id by their rows. They keep those ids, which no other plan shares.
Result<Design> adoptStoredList(const TableBlock& block, const QString& name) {
    Result<ImportedPlan> plan = readPlan(block.csv.toUtf8(), block.where.file);
    if (!plan || !plan->remarks.empty()) {
        const Error& error = plan ? plan->remarks.front() : plan.error();
        throw ReadError({block.placeOfLine(error.where.line), error.message});
    }
    const int digits = std::max(4, sizeOf(QString::number(plan->list.links.size())));
    const auto idOfRow = [&](int row) { return "R" + QString::number(row).rightJustified(digits, '0'); };
    for (int row = 1; ListedLink & link : plan->list.links) {
        link.cableId = link.cableId.isEmpty() ? idOfRow(row) : link.cableId;
        ++row;
    }
    Result<Design> design = adoptPlan(std::move(plan->list), name, format1Parts().catalog);
    if (design) {
        design->parts = format1Parts();
        for (int row = 1; ExplicitLink & link : design->wiring.toChange().links)
            link.isIdMadeUp = link.id == idOfRow(row++);
    }
    return design;
}

} // namespace

Design readImportedTree(const YamlNode& root, const TableBlock& cables) {
    checkFormat(YamlValue(root), designFormat);
    const YamlFields top(YamlValue(root), {"format", "name", "overrides", "waivers", "field", "failures",
                                           "handover", "addresses", "tenancy", "cloud"});
    Design design = top.whole().orFail(adoptStoredList(cables, top.textOr("name", Text::tr("Untitled"))));
    readOverrides(design, top, RackNames(design));
    readWaivers(design, top);
    readCommonSections(design, top);
    refreshExplicitFacts(design);
    releaseUnusedFormat1Parts(design, top);
    return design;
}

Design readDesignTree(const YamlNode& root, const QString& folder, const DesignTables& tables) {
    const YamlFields top = topFields(root);
    Design design = readSettings(top, folder);
    const bool isLaidOut = top.has("layout");
    if (isLaidOut)
        design = layOut(std::move(design), top);
    else
        readHall(design, top);
    RackNames racks(design);
    if (!isLaidOut)
        readUnits(design, top, racks);
    readFabricRacks(design, top, racks);
    readSurroundings(design, top, folder);
    readUnwired(design, top, racks);
    readExplicitTables(design, tables);
    readOverrides(design, top, racks);
    if (const std::optional<YamlValue> seats = top.find("seats"))
        design.seats = readSeats(*seats, racks);
    if (!isLaidOut)
        checkUnits(design, top);
    if (const std::optional<YamlValue> defaults = top.find("defaults"))
        design.recipe = readRecipe(layoutFields(*defaults), design.catalog());
    else if (!isLaidOut)
        design.recipe = recipeLike(design);
    refreshExplicitFacts(design);
    readWaivers(design, top);
    readCommonSections(design, top);
    checkFabrics(design, top);
    releaseUnusedFormat1Parts(design, top);
    return design;
}

Template readTemplateTree(const YamlNode& root) {
    const YamlFields top = topFields(root);
    Design settings = readSettings(top, {});
    HallRecipe recipe = readRecipe(layoutFields(top["layout"]), settings.catalog());
    return {QFileInfo(root.where.file).completeBaseName(), std::move(settings), std::move(recipe)};
}

} // namespace railyard
