#include "core/base/NameRanges.h"
#include "core/base/Text.h"
#include "core/files/storage/DesignSections.h"

namespace railyard {
namespace {

constexpr int maxUnitNumber = 999'999;

constexpr unsigned ofGeneratedUnit = keyGroup(0);
constexpr unsigned ofExplicitUnit = keyGroup(1);

// A number of nodes, which the SU's size limits.
KeyRow<Unit> nodeCountRow(const char* key, const char* help, int Unit::* count) {
    return {key,
            help,
            as::integer(0, maxUnitSize),
            [count](const YamlValue& value, Unit& unit) { unit.*count = value.integer(0, unit.size); },
            [count](const Unit& unit) { return yaml::number(unit.*count); },
            ofGeneratedUnit};
}

void finishUnit(Unit& unit, const YamlFields& fields) {
    if (!unit.isGenerated())
        return;
    if (!fields.has("nodes"))
        unit.nodes = unit.size;
    if (!fields.has("planned"))
        unit.planned = unit.nodes;
    if (unit.planned < unit.nodes)
        fields["planned"].fail(Text::tr("“planned” is less than “nodes”. Raise it, or leave it out."));
}

const KeyTable<Unit>& unitKeys() {
    static const KeyTable<Unit> table(
        "unit",
        {{"su", "Its number", &Unit::number, as::typedInteger<UnitNumber>(1, maxUnitNumber), Required},
         {"explicit", "Its nodes and leaves are explicit devices", as::flag(), nullptr,
          [](const Unit& unit) { return QString(unit.isGenerated() ? "" : "true"); }},
         {"node", "A server id", &Unit::node, as::part(&Catalog::servers), ofGeneratedUnit | Required},
         {"size", "Node positions", &Unit::size, as::integer(1, maxUnitSize), ofGeneratedUnit | Required},
         {"size", "", &Unit::size, as::integer(0, maxGpus).withLimits(R"("not": {"type": "null"})"),
          ofExplicitUnit},
         nodeCountRow("nodes", "Installed nodes; size when left out", &Unit::nodes),
         nodeCountRow("planned", "Planned nodes; nodes when left out", &Unit::planned),
         {"nodes_per_rack", "Nodes in one rack", &Unit::nodesPerRack, as::integer(1, 100),
          ofGeneratedUnit | Required},
         {"racks", "The racks of its nodes, such as [A01..A04, A06]", &Unit::racks, as::racks(),
          ofGeneratedUnit},
         {"leaf_racks", "The racks of its leaves; racks when left out", &Unit::leafRacks, as::racks(),
          ofGeneratedUnit},
         {"pod", "Its pod", &Unit::pod, as::integer(0, 9999), UnlessUsual},
         {"name", "Its name", &Unit::name, as::text()}},
        finishUnit,
        {R"("if": {"required": ["explicit"]}, "then": %1, "else": {"required": ["racks"], "allOf": [%2]})",
         {ofExplicitUnit, ofGeneratedUnit}});
    return table;
}

Unit readUnit(const YamlValue& entry, ReadContext& context) {
    const YamlFields fields = unitKeys().fields(entry);
    if (fields.has("explicit") && fields["explicit"].flag())
        return unitKeys().read(entry, context, ofExplicitUnit);
    Unit unit;
    unitKeys().readInto(unit, fields, context, ofGeneratedUnit);
    return unit;
}

void readUnits(const YamlValue& list, Design& design, ReadContext& context) {
    std::set<UnitNumber> seen;
    std::int64_t gpus = 0;
    for (const YamlValue& entry : list.items()) {
        Unit unit = readUnit(entry, context);
        if (!seen.insert(unit.number).second)
            entry.fail(
                Text::tr("There is already an SU %1. Give each SU its own number.").arg(number(unit.number)));
        gpus += std::int64_t{unit.size} * (unit.isGenerated() ? design.catalog().servers[unit.node].gpus : 1);
        if (unit.isGenerated() && !design.compute().hasRules())
            entry.fail(Text::tr("The compute fabric is explicit, so it has no switches for a generated SU. "
                                "Give it rail groups."));
        entry.check(checkGpuLimit(gpus));
        design.units.add(std::move(unit));
    }
    std::ranges::sort(design.units, {}, &Unit::number);
}

QStringList unitRows(const Design& design, const WriteContext& context) {
    QStringList rows;
    for (const Unit& unit : design.units)
        rows += unitKeys().write(unit, context, unit.isGenerated() ? ofGeneratedUnit : ofExplicitUnit).flow();
    return rows;
}

} // namespace

ListSection unitsSection() {
    return {as::rowsForm(unitKeys()), readUnits, unitRows};
}

ValueForm savedUnitsForm() {
    return as::listForm(as::text());
}

void readSavedUnits(const YamlValue& list, Design& design) {
    int previous = 0;
    for (const YamlValue& run : list.items()) {
        for (const QString& text : run.orFail(expandRange(run.text(), maxRacks))) {
            if (text.toInt() <= std::exchange(previous, text.toInt()) || text.toInt() > maxUnitNumber)
                run.fail(Text::tr(
                    "Write the numbers of SUs in rising order, such as [1..4], or delete “saved_sus”."));
            const UnitNumber unit{text.toInt()};
            if (design.findUnit(unit) || design.units.empty())
                continue;
            if (unit < design.units.back().number)
                run.fail(
                    Text::tr(
                        "SU %1 was taken out of “units”, which would give its host names and spine ports to "
                        "the SUs after it. To keep those as they are, put its line back and delete it in "
                        "the window or with “railyard-cli edit --delete su%1”. To name and wire them "
                        "anew, delete “saved_sus”.")
                        .arg(number(unit)));
            design.seats.lastUnit = std::max(design.seats.lastUnit, unit);
        }
    }
}

QString savedUnitsPiece(const Design& design) {
    QStringList numbers;
    for (const Unit& unit : design.units) {
        if (unit.isGenerated())
            numbers += QString::number(number(unit.number));
    }
    return numbers.size() < 2 ? QString() : yaml::texts(compressRanges(numbers));
}

void checkUnits(const Design& design, const YamlFields& top) {
    for (const YamlValue& entry : top.list("units")) {
        const UnitNumber unit{unitKeys().fields(entry)["su"].integer(1, maxUnitNumber)};
        entry.check(checkUnit(design, *std::ranges::lower_bound(design.units, unit, {}, &Unit::number)));
    }
}

} // namespace railyard
