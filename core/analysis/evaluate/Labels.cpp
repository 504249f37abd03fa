#include "core/analysis/evaluate/Labels.h"

#include "core/analysis/evaluate/Schedule.h"
#include "core/base/Text.h"
#include "core/model/design/Walls.h"
#include "core/planning/cabling/Bundles.h"
#include "core/planning/cabling/Patching.h"

namespace railyard {
namespace {

LabelSize micrometres(int x, int y) {
    return {{x}, {y}};
}

LabelStock tapeOf(const QString& id, const QString& description, LabelSize size) {
    return {id, description, size, size, {}, size};
}

QString labelEndText(const Fabric& fabric, const LabelPattern& pattern, LinkIndex link, End end) {
    const Device& device = fabric[end.device];
    const Port& port = fabric.port(end);
    // In TIA-606 the slash parts the two ends.
    const QString portName = pattern.isTia606 ? QString(port.name).replace('/', '.') : port.name;
    const QString& site = fabric.design().handover.site;
    const QString& room = roomOf(fabric.design(), device.rack).name;
    const QString text = pattern.ofEnd.expand(
        {room.isEmpty() ? site : room, fabric.rackName(end.device), device.u, device.name, portName,
         port.toolNameOn(fabric.specOf(link).protocol), fabric.cage(end).name, number(device.key.unit)});
    if (pattern.isTia606)
        return text.startsWith('.') ? text.mid(1) : text;
    // Zero-U equipment, and an imported plan, have no rack unit.
    return (device.u > 0 ? text : QString(text).remove("U00 ")).simplified();
}

} // namespace

std::vector<LabelStock> labelStocks() {
    const LabelSize a4 = micrometres(210'000, 297'000);
    const LabelSize letter = micrometres(215'900, 279'400);
    return {{"a4-3x8", Text::tr("A4 sheet, 3 × 8 of 63.5 × 33.9 mm"), a4, micrometres(63'500, 33'900),
             micrometres(7'250, 12'900), micrometres(66'000, 33'900), 3, 8},
            {"a4-4x12", Text::tr("A4 sheet, 4 × 12 of 45.7 × 21.2 mm"), a4, micrometres(45'700, 21'200),
             micrometres(9'850, 21'300), micrometres(48'200, 21'200), 4, 12},
            {"letter-3x10", Text::tr("Letter sheet, 3 × 10 of 2⅝ × 1 in"), letter,
             micrometres(66'675, 25'400), micrometres(4'763, 12'700), micrometres(69'850, 25'400), 3, 10},
            {"letter-4x20", Text::tr("Letter sheet, 4 × 20 of 1¾ × ½ in"), letter,
             micrometres(44'450, 12'700), micrometres(7'620, 12'700), micrometres(52'070, 12'700), 4, 20},
            tapeOf("tape-12", Text::tr("12 mm tape, 60 mm long"), micrometres(60'000, 12'000)),
            tapeOf("tape-18", Text::tr("18 mm tape, 60 mm long"), micrometres(60'000, 18'000)),
            tapeOf("tape-24", Text::tr("24 mm tape, 70 mm long"), micrometres(70'000, 24'000)),
            tapeOf("roll-2x1", Text::tr("Roll, 2 × 1 in"), micrometres(50'800, 25'400))};
}

Result<LabelStock> findLabelStock(const QString& name) {
    QStringList ids;
    for (const LabelStock& stock : labelStocks()) {
        if (name.isEmpty() || name.compare(stock.id, Qt::CaseInsensitive) == 0)
            return stock;
        ids += stock.id;
    }
    const auto side = [&](int which) {
        return fromDecimalText(name.toLower().section('x', which, which).trimmed()).value_or(0);
    };
    if (side(0) >= 20'000 && side(0) <= 200'000 && side(1) >= 8'000 && side(1) <= side(0))
        return tapeOf(name, name, {{side(0)}, {side(1)}});
    return failure(Text::tr("There is no label stock “%1”. Use one of %2, or a size in millimetres such as "
                            "62x29: 20 to 200 wide, and from 8 high to as high as wide.")
                       .arg(name, ids.join(", ")));
}

QString usualLabelPattern() {
    return "{rack} U{u:2} {device} {port}";
}

QStringList labelFields() {
    return {"room", "rack", "u", "device", "port", "tool_port", "cage", "su"};
}

Result<LabelPattern> parseLabelPattern(const QString& text) {
    const bool isTia606 = text.compare("tia-606", Qt::CaseInsensitive) == 0;
    const QString own = text.isEmpty() ? usualLabelPattern() : text;
    const Result<NamePattern> pattern =
        NamePattern::parse(isTia606 ? "{room}.{rack}-{u:2}:{port}" : own, labelFields());
    if (!pattern)
        return pattern.error();
    if (!isTia606 && !own.contains('{'))
        return failure(Text::tr("The label pattern “%1” has no field, so every label would read the same. "
                                "Use tia-606, or fields such as {rack} {device} {port}.")
                           .arg(text));
    return LabelPattern{*pattern, isTia606};
}

Result<std::vector<CableLabel>> labelsOf(const Evaluation& evaluation, std::vector<LinkIndex> links) {
    const Fabric& fabric = evaluation.fabric;
    const Result<LabelPattern> pattern = parseLabelPattern(evaluation.design().handover.labels.pattern);
    if (!pattern)
        return pattern.error();
    const ScheduleColumn& lengths = scheduleColumns()[scheduleColumnOf("length_m")];
    std::vector<CableLabel> labels;
    for (const Bundle& bundle : bundlesOf(fabric, std::move(links))) {
        for (const TrunkRun& run : trunkRunsOf(fabric, evaluation.cables, bundle.links)) {
            labels.push_back({run.name, 'A', run.ends[0], run.ends[1], bundle.name, {}, run.offer.length});
            labels.push_back({run.name, 'B', run.ends[1], run.ends[0], bundle.name, {}, run.offer.length});
        }
        for (const LinkIndex link : bundle.links) {
            const QString id = fabric.cableId(link);
            const std::optional<int> gpu = fabric.rail(link);
            const QString rail = gpu ? QString::number(*gpu) : QString();
            const auto addPiece = [&](const QString& a, const QString& b, Length length) {
                labels.push_back({id, 'A', a, b, bundle.name, rail, length});
                labels.push_back({id, 'B', b, a, bundle.name, rail, length});
            };
            const QString a = labelEndText(fabric, *pattern, link, fabric[link].a);
            const QString b = labelEndText(fabric, *pattern, link, fabric[link].b);
            if (const std::shared_ptr<Patch>& patch = evaluation.cables[link].patch) {
                addPiece(a, panelPortName(fabric, link, *patch, 0), patch->ends[0].cord.length);
                addPiece(panelPortName(fabric, link, *patch, 1), b, patch->ends[1].cord.length);
            } else {
                addPiece(a, b, {fromDecimalText(lengths.text({evaluation, link})).value_or(0)});
            }
        }
    }
    return labels;
}

} // namespace railyard
