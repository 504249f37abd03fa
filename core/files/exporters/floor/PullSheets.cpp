#include "core/analysis/evaluate/Schedule.h"
#include "core/analysis/materials/PickList.h"
#include "core/files/exporters/KeptCables.h"
#include "core/files/exporters/PageFlow.h"
#include "core/files/exporters/Stamp.h"
#include "core/files/exporters/floor/FloorFiles.h"
#include "core/planning/cabling/Bundles.h"
#include "core/planning/cabling/Patching.h"
#include "core/presentation/drawing/Faceplate.h"
#include "core/presentation/drawing/Sketch.h"

#include <QRegularExpression>

namespace railyard {
namespace {

constexpr QChar tickBox = u'☐';

QString pullLength(const Design& design, Length length) {
    return length.isZero() ? QString() : display(length, design.handover.schedule.unit);
}

TextTable pickTable(const Design& design, const std::vector<Picker::Line>& lines) {
    TextTable table{
        {Text::tr("Picked"), Text::tr("Kind"), Text::tr("Part"), Text::tr("Length"), Text::tr("Quantity")},
        {3, 4}};
    for (const Picker::Line& line : lines)
        table.rows.push_back({tickBox, display(line.category),
                              line.part.isEmpty() ? Text::tr("No part is known") : line.part,
                              pullLength(design, line.length), grouped(line.quantity)});
    return table;
}

// Above a cage of the upper row and below one of the lower. Where a column is narrow, "swp12" reads "12".
Label cageLabel(const DeviceType& type, int cage, const std::vector<QRectF>& sockets, const QRectF& panel) {
    constexpr double size = 10;
    static const QRegularExpression prefix(R"(^\D+(?=\d))");
    QRectF opening;
    for (const PortIndex port : type.ports.indices())
        opening |= type.ports[port].cage == cage ? sockets[number(port)] : QRectF();
    const double width = opening.width() * 1.2;
    QString name = type.cages[cage].name;
    if (roughWidth(name, size) > width)
        name.remove(prefix);
    const double top = opening.top() < panel.center().y() - (opening.height() / 4) ? panel.top() - size - 3
                                                                                   : panel.bottom() + 1;
    return {{opening.center().x() - (width / 2), top, width, size + 2}, name, {size, Theme().ink}};
}

// The devices at one end of a bundle, from the top down, with each cable's number in its port.
void addFaceplates(PageFlow& flow, const Fabric& fabric, const Bundle& bundle, End Link::* side) {
    constexpr QSizeF cell(500, 130);
    const Theme theme;
    std::map<std::pair<int, DeviceIndex>, std::map<PortIndex, int>> plugs;
    for (int position = 0; const LinkIndex link : bundle.links) {
        const End end = fabric[link].*side;
        plugs[{-fabric[end.device].u, end.device}][end.port] = ++position;
    }
    Drawing row;
    for (int count = 0; const auto& [key, numbers] : plugs) {
        const Device& device = fabric[key.second];
        const QRectF area((count % 2) * cell.width(), 31, cell.width() - 14, cell.height() - 48);
        row.push_back({Label{{area.left(), 0, area.width(), 17},
                             Text::tr("%1, %2 (schematic)").arg(placeText(fabric, key.second), device.name),
                             {13, theme.ink, Qt::AlignLeft, true}}});
        row.push_back({Box{area, 3, {theme.paper, theme.ink}}});
        const std::vector<QRectF> sockets = socketsOf(*device.type, area.adjusted(-3, -4, 3, 4));
        for (const PortIndex port : device.type->ports.indices()) {
            const QRectF& socket = sockets[number(port)];
            const auto plug = numbers.find(port);
            row.push_back({Box{socket, 0,
                               plug == numbers.end() ? Paint{.stroke = theme.cable, .width = 0.6}
                                                     : Paint{theme.accentWash, theme.accent, 0.6}}});
            if (plug != numbers.end())
                row.push_back(
                    {Label{socket,
                           QString::number(plug->second),
                           {std::min(15.0, socket.height() * 0.95), theme.ink, Qt::AlignCenter, true}}});
        }
        std::set<int> cages;
        for (const auto& [port, position] : numbers)
            cages.insert(device.type->ports[port].cage);
        for (const int cage : cages)
            row.push_back({cageLabel(*device.type, cage, sockets, area)});
        ++count;
        if (count % 2 == 0 || count == sizeOf(plugs))
            flow.picture({2 * cell.width(), cell.height()}, std::exchange(row, {}));
    }
}

// Where the sheets list a physical cable first. Its other legs may be in other bundles.
struct FirstLeg {
    const Bundle* bundle = nullptr;
    int row = 0;
};

QString pulledWith(const FirstLeg& first, const Bundle& bundle) {
    return first.bundle == &bundle ? Text::tr("with %1").arg(first.row)
                                   : Text::tr("with %1 of bundle %2").arg(first.row).arg(first.bundle->name);
}

void addBundle(PageFlow& flow, const Evaluation& evaluation, const Bundle& bundle,
               std::map<LinkIndex, FirstLeg>& cables) {
    const Fabric& fabric = evaluation.fabric;
    const ScheduleColumn& parts = scheduleColumns()[scheduleColumnOf("part")];
    const ScheduleColumn& lengths = scheduleColumns()[scheduleColumnOf("length_m")];
    flow.startSection(Text::tr("Bundle %1").arg(bundle.name),
                      Text::tr("Bundle %1: %2").arg(bundle.name, linkCount(sizeOf(bundle.links))), 1600);
    TextTable trunks{{Text::tr("Trunk"), Text::tr("End A"), Text::tr("End B"), Text::tr("Part"),
                      Text::tr("Length"), Text::tr("Pulled")},
                     {4},
                     {},
                     70};
    for (const TrunkRun& run : trunkRunsOf(fabric, evaluation.cables, bundle.links))
        trunks.rows.push_back({run.name, run.ends[0], run.ends[1], run.offer.stock->partNumber,
                               pullLength(fabric.design(), run.offer.length), tickBox});
    flow.table(trunks);
    addFaceplates(flow, fabric, bundle, &Link::a);
    addFaceplates(flow, fabric, bundle, &Link::b);
    TextTable table{{Text::tr("No."), Text::tr("Cable"), Text::tr("End A"), Text::tr("End B"),
                     Text::tr("Part"), Text::tr("Length"), Text::tr("Pulled"), Text::tr("A in"),
                     Text::tr("B in")},
                    {0, 5},
                    {},
                    70};
    for (const LinkIndex link : bundle.links) {
        const ScheduleRow row(evaluation, link);
        const auto [cable, isFirst] =
            cables.try_emplace(row.cable.assembly, FirstLeg{&bundle, sizeOf(table.rows) + 1});
        QStringList ends{endText(fabric, row.link.a), endText(fabric, row.link.b)};
        QString length = pullLength(fabric.design(), {fromDecimalText(lengths.text(row)).value_or(0)});
        if (const Patch* patch = row.cable.patch.get()) {
            for (const int side : {0, 1})
                ends[side] = Text::tr("%1 to %2").arg(ends[side], panelPortName(fabric, link, *patch, side));
            length = Text::tr("%1 and %2")
                         .arg(pullLength(fabric.design(), patch->ends[0].cord.length),
                              pullLength(fabric.design(), patch->ends[1].cord.length));
        }
        table.rows.push_back({QString::number(table.rows.size() + 1), fabric.cableId(link), ends[0], ends[1],
                              parts.text(row), length,
                              isFirst || row.cable.patch ? tickBox : pulledWith(cable->second, bundle),
                              tickBox, tickBox});
    }
    flow.table(table);
}

} // namespace

Status writePullSheets(const ExportRequest& request, QIODevice& out) {
    const Result<EvaluationPtr> actual = withKeptCables(request);
    if (!actual)
        return actual.error();
    const Evaluation& evaluation = **actual;
    const Design& design = evaluation.design();
    const std::vector<LinkIndex> links = request.links();
    const std::vector<Bundle> bundles = bundlesOf(evaluation.fabric, links);
    return writeFlow(
        request, Text::tr("Pull sheets"), QPageLayout::Portrait, out, [&](PageFlow& flow) -> Status {
            flow.title(Text::tr("Pick list"));
            flow.paragraph(
                Text::tr(
                    "For %1, without spares. Each rack's sheets follow, with the cables whose end A is in "
                    "it, in the order of the labels. A link that is pulled with another is a leg of its "
                    "cable. "
                    "A faceplate shows the order of the ports, not the real panel: go by the port's name.")
                    .arg(linkCount(sizeOf(links))));
            if (evaluation.hasOpenError())
                flow.paragraph(Text::tr("The design has open errors. Have them mended before you pull."),
                               Theme().error);
            flow.paragraph(borrowedPortsText(request), Theme().error);
            flow.table(pickTable(design, Picker(evaluation, request.filter.phase).pick(links)));
            Picker picker(evaluation, request.filter.phase);
            std::map<LinkIndex, FirstLeg> cables;
            for (auto first = bundles.begin(); first != bundles.end();) {
                const auto last = std::ranges::find_if(
                    first, bundles.end(), [&](const Bundle& bundle) { return bundle.from != first->from; });
                std::vector<LinkIndex> own;
                for (const Bundle& bundle : std::span(first, last))
                    own.insert(own.end(), bundle.links.begin(), bundle.links.end());
                const QString& rack = design.racks[first->from].id.text;
                flow.title(rack.isEmpty() ? Text::tr("No rack") : Text::tr("Rack %1").arg(rack));
                flow.table(pickTable(design, picker.pick(own)));
                for (; first != last; ++first) {
                    if (!flow.reached(first - bundles.begin(), sizeOf(bundles)))
                        return Done{};
                    addBundle(flow, evaluation, *first, cables);
                }
                flow.paragraph(Text::tr("Pulled by ______________________    Checked by "
                                        "______________________    Date ____________"));
            }
            return Done{};
        });
}

Status writePickListCsv(const ExportRequest& request, QIODevice& out) {
    const Result<EvaluationPtr> actual = withKeptCables(request);
    if (!actual)
        return actual.error();
    const Evaluation& evaluation = **actual;
    const QString revision = revisionText(request);
    QString text = "category,part,length_m,quantity,revision\n";
    for (const Picker::Line& line : Picker(evaluation, request.filter.phase).pick(request.links()))
        appendCsvRow(text, {keyword(line.category), line.part,
                            line.length.isZero() ? QString() : decimalText(line.length.amount),
                            QString::number(line.quantity), revision});
    out.write(text.toUtf8());
    return Done{};
}

} // namespace railyard
