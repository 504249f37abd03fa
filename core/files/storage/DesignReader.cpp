#include "core/files/storage/DesignReader.h"

#include "core/base/Text.h"
#include "core/files/adopt/Adopt.h"
#include "core/files/plans/Plans.h"
#include "core/files/storage/DesignKeys.h"
#include "core/files/storage/DesignSections.h"
#include "core/files/storage/ExplicitTables.h"
#include "core/files/storage/HeldParts.h"
#include "core/files/storage/PartsSection.h"

#include <QFileInfo>

namespace railyard {
namespace {

YamlFields topFields(const YamlNode& root, unsigned groups) {
    checkFormat(YamlValue(root), designFormat);
    return designKeys().fields(YamlValue(root), groups);
}

// Everything that does not depend on the hall.
void readSettings(Design& design, const YamlFields& top, ReadContext& context) {
    design.name = Text::tr("Untitled");
    designKeys().readInto(design, top, context, top_level::versions);
    design.parts = readPartSources(top, context.folder);
    designKeys().readInto(design, top, context, top_level::settings);
}

// A hall is either drawn or laid out.
void checkHallKeys(const YamlFields& top) {
    if (!top.has("layout")) {
        if (!top.has("rooms"))
            top.require("room");
        else if (top.has("room"))
            top["rooms"].fail(Text::tr("Give either “room” or “rooms”."));
        return;
    }
    for (const char* drawn : {"units", "room", "rooms", "racks", "trays"}) {
        if (const std::optional<YamlValue> value = top.find(drawn))
            value->fail(
                Text::tr("“layout” already makes the units, room, racks and trays. Remove either it or “%1”.")
                    .arg(drawn));
    }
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
    const YamlFields top = topFields(root, top_level::imported);
    Design design = top.whole().orFail(adoptStoredList(cables, top.textOr("name", Text::tr("Untitled"))));
    ReadContext context{design, {}, RackNames(design)};
    designKeys().readInto(design, top, context, top_level::changes | top_level::onTop);
    refreshExplicitFacts(design);
    releaseUnusedFormat1Parts(design, top);
    return design;
}

Design readDesignTree(const YamlNode& root, const QString& folder, const DesignTables& tables) {
    const YamlFields top = topFields(root, top_level::everyPass);
    Design design;
    ReadContext context{design, folder};
    readSettings(design, top, context);
    checkHallKeys(top);
    designKeys().readInto(design, top, context, top_level::hall);
    context.racks = RackNames(design);
    designKeys().readInto(design, top, context, top_level::contents);
    readFabricRacks(top["fabrics"], design, context);
    readExplicitTables(design, tables);
    designKeys().readInto(design, top, context, top_level::changes);
    checkUnits(design, top);
    if (!top.has("layout") && !top.has("defaults"))
        design.recipe = recipeLike(design);
    refreshExplicitFacts(design);
    designKeys().readInto(design, top, context, top_level::onTop);
    checkFabrics(top["fabrics"], design, context);
    releaseUnusedFormat1Parts(design, top);
    return design;
}

Template readTemplateTree(const YamlNode& root) {
    const YamlFields top = topFields(root, top_level::everyPass);
    Design settings;
    ReadContext context{settings};
    readSettings(settings, top, context);
    HallRecipe recipe = recipeSection().read(top["layout"], context);
    return {QFileInfo(root.where.file).completeBaseName(), std::move(settings), std::move(recipe)};
}

} // namespace railyard
