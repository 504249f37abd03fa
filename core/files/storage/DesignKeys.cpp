#include "core/files/storage/DesignKeys.h"

#include "core/base/Text.h"
#include "core/files/storage/DesignReader.h"
#include "core/files/storage/DesignSections.h"

namespace railyard {
namespace {

void checkWiringRules(const YamlValue& value, Design& /*design*/) {
    if (const int rules = value.integer(1, 1'000'000); rules > 1)
        value.fail(Text::tr("This design uses wiring rules %1, and this release knows up to "
                            "%2. Open it with a newer Railyard.")
                       .arg(rules)
                       .arg(1));
}

KeyRow<Design> listRow(const char* key, const char* help, const ListSection& list, unsigned options) {
    return {key, help, list.form, list.read, list.write, options};
}

SchemaRules topLevelRules() {
    return {R"("if": {"required": ["cables"]}, "then": %1, "else": {"allOf": [%2, {
               "if": {"required": ["layout"], "properties": {"layout": {"not": {"type": "null"}}}},
               "then": {"properties": {"units": {"type": "null"}, "room": {"type": "null"}, "rooms": {"type": "null"},
                                       "racks": {"type": "null"}, "trays": {"type": "null"}}},
               "else": {"oneOf": [{"required": ["room"]}, {"required": ["rooms"]}]}}]})",
            {top_level::imported | top_level::importedTable, top_level::everyPass | top_level::tables}};
}

} // namespace

// The keys of parts are read together, by readPartSources(). The tables and “built_in_parts” are written by
// designToYaml().
const KeyTable<Design>& designKeys() {
    using namespace top_level;
    static const ValueForm parts{R"("$ref": "catalog.schema.json#/definitions/parts")", {}, true};
    static const ValueForm csv{R"("type": "string")"};
    static const KeyTable<Design> table(
        "design",
        {{"format", "The version of the file format", as::integer(1, designFormat), nullptr,
          [](const Design&) { return yaml::number(designFormat); }, versions | imported | Required},
         {"wiring_rules", "Of format 1, and no longer needed", as::integer(1, 1), checkWiringRules, nullptr,
          versions},
         {"name", "The title on diagrams", &Design::name, as::text(), settings | imported | SameParagraph},
         {"catalogs", "Catalogue files, by their paths from the design's folder",
          as::list(as::path()).withLimits(R"("maxItems": 16)"), nullptr,
          [](const Design& design, const WriteContext& context) {
              return as::list(as::path()).write(design.parts.files, context);
          },
          settings},
         {"parts", "Your own parts", parts, nullptr,
          [](const Design& design) { return design.parts.inlineYaml; }, settings | SameParagraph},
         {"naming", "Name patterns", &Design::naming, namingSection(), settings},
         {"policies", "Allowances for routes and racks", &Design::policies, policiesSection(), settings},
         listRow("fabrics", "One entry for each network; compute is required", fabricsSection(),
                 settings | Required),
         {"layout", "The hall by rule, in place of units, room, racks and trays", recipeSection(), readLayout,
          nullptr, hall},
         listRow("units", "Scalable units", unitsSection(), contents),
         {"saved_sus", "The SUs that the file was saved with. Railyard writes it", savedUnitsForm(),
          readSavedUnits, savedUnitsPiece, onTop | SameParagraph},
         {"service_racks", "Racks for the other networks' central devices", &Design::serviceRacks,
          as::racks(), contents | SameParagraph},
         {"room", "The room", roomForm(), readOnlyRoom, onlyRoomPiece, hall},
         listRow("rooms", "Several rooms, in place of room", roomsSection(), hall),
         {"phase", "The last phase of racks that is built", &Design::phase, as::integer(1, 99),
          contents | UnlessUsual | SameParagraph},
         {"underlay", "A picture under the floor plan", &Design::underlay, underlaySection(),
          contents | SameParagraph},
         listRow("obstacles", "Walls, columns, keep-outs and openings", obstaclesSection(),
                 contents | SameParagraph),
         listRow("racks", "Racks, or rows of them", racksSection(), hall),
         listRow("trays", "Cable trays", traysSection(), hall),
         {"unwired", "Devices that take space and have no links", unwiredForm(), readUnwired, nullptr,
          contents},
         {"materials", "The bill, and the loads that the site can take", &Design::materials,
          materialsSection(), settings},
         {"defaults", "What the editor gives new things", &Design::recipe, recipeSection(), changes},
         listRow("overrides", "Changes to what the rules generate", overridesSection(), changes | imported),
         {"waivers", "Findings that you accept", &Design::waivers, waiversSection(), onTop | imported},
         {"failures", "Scenarios, maintenance and policies", &Design::resilience, failuresSection(),
          onTop | imported},
         {"field", "How captures are compared with the design", &Design::field, fieldSection(),
          onTop | imported},
         {"handover", "What the exported files need besides the wiring", &Design::handover, handoverSection(),
          onTop | imported},
         {"addresses", "Address pools", &Design::addresses, addressesSection(), onTop | imported},
         {"tenancy", "Tenants and their GPU networks", &Design::tenancy, tenancySection(), onTop | imported},
         {"cloud", "A cloud cluster network", &Design::cloud, cloudSection(), onTop | imported},
         {"seats", "What edits have kept in place. Railyard writes it", &Design::seats, seatsSection(),
          changes},
         {"devices", "Explicit devices, as a block of CSV", csv, nullptr, nullptr, tables},
         {"ports", "The ports of devices without a part, as a block of CSV", csv, nullptr, nullptr, tables},
         {"links", "Explicit links, as a block of CSV", csv, nullptr, nullptr, tables},
         {"cables", "The imported list, as one block of CSV", csv, nullptr, nullptr, importedTable},
         {"built_in_parts",
          "The built-in parts that the design uses, as they were when it took them. Saving writes them",
          parts, nullptr, nullptr, settings}},
        nullptr, topLevelRules());
    return table;
}

} // namespace railyard
