#include "core/files/papers/ProgressDrawings.h"

#include "core/base/Text.h"
#include "core/model/catalog/Placeholder.h"
#include "core/presentation/drawing/Faceplate.h"
#include "core/site/log/EndMarks.h"

namespace railyard {
namespace {

// From the bottom of a chart up, and from the left of a bar.
constexpr std::array stackedStages{Stage::Verified, Stage::Patched, Stage::Pulled, Stage::Labelled,
                                   Stage::Received, Stage::Faulty,  Stage::Planned};

// A line that holds each height until the next moment, closed along the foot of `frame`.
QPolygonF stepsOver(const std::vector<double>& xs, const std::vector<int>& heights, int most,
                    const QRectF& frame) {
    QPolygonF points{QPointF(xs.front(), frame.bottom())};
    for (std::size_t point = 0; point < heights.size(); ++point) {
        const double y = frame.bottom() - (frame.height() * heights[point] / std::max(1, most));
        points << QPointF(xs[point], y) << QPointF(point + 1 < xs.size() ? xs[point + 1] : frame.right(), y);
    }
    return points << frame.bottomRight();
}

void addChartFrame(Drawing& drawing, const QRectF& frame, int most, const Theme& theme) {
    drawing.push_back({Box{frame, 0, {.stroke = theme.border}}});
    for (const auto& [y, value] : {std::pair(frame.top() - 4, most), std::pair(frame.bottom() - 11, 0)})
        drawing.push_back({Label{{frame.left() - 56, y, 50, 15},
                                 grouped(value),
                                 {11, theme.muted, Qt::AlignRight | Qt::AlignVCenter}}});
}

void addChartKey(Drawing& drawing, QPointF at, Stage stage, int count, const Theme& theme) {
    drawing.push_back(
        {Box{{at + QPointF(0, 2), QSizeF(12, 12)}, 2, {stageColour(stage, theme), theme.border}}});
    drawing.push_back({Label{{at + QPointF(18, 0), QSizeF(86, 16)},
                             glyph(stage) + ' ' + display(stage),
                             {12, theme.ink, Qt::AlignLeft | Qt::AlignVCenter}}});
    drawing.push_back({Label{{at + QPointF(100, 0), QSizeF(54, 16)},
                             grouped(count),
                             {12, theme.ink, Qt::AlignRight | Qt::AlignVCenter}}});
}

// A revision has one type for all devices without a part, so those are drawn with the ports that they use.
DeviceType faceWithPorts(const DeviceType& type, QStringList names) {
    if (std::ranges::all_of(names, [&](const QString& name) { return type.findPort(name).has_value(); }))
        return type;
    std::ranges::sort(names, naturalLess);
    std::vector<PlaceholderPort> ports;
    for (const QString& name : names)
        ports.push_back({{.name = name}});
    return placeholderType({}, false, ports);
}

} // namespace

QColor stageColour(Stage stage, const Theme& theme) {
    return std::array{theme.panel,
                      blend(theme.paper, theme.accent, 0.2),
                      blend(theme.paper, theme.accent, 0.4),
                      blend(theme.paper, theme.accent, 0.65),
                      theme.accent,
                      theme.good,
                      theme.error}
        .at(number(stage));
}

Drawing drawProgressChart(const std::vector<ProgressPoint>& series, int chosen, const QRectF& area,
                          const Theme& theme) {
    if (series.empty())
        return {{Label{area, Text::tr("No cable has been marked yet."), {13, theme.muted}}}};
    const QRectF plots = area.adjusted(58, 6, -172, -20);
    const double faultsHeight = std::clamp(plots.height() / 4, 26.0, 80.0);
    const QRectF upper = plots.adjusted(0, 0, 0, -faultsHeight - 10);
    const QRectF lower = plots.adjusted(0, plots.height() - faultsHeight, 0, 0);
    const auto span = static_cast<double>(series.front().at.msecsTo(series.back().at));
    std::vector<double> xs;
    std::vector<int> faults;
    for (const ProgressPoint& point : series) {
        // The last twentieth is the present, which would otherwise have no width.
        xs.push_back(plots.left() +
                     (plots.width() * 0.95 * static_cast<double>(series.front().at.msecsTo(point.at)) /
                      std::max(1.0, span)));
        faults.push_back(point.counts.of(Stage::Faulty));
    }
    const int total = series.back().counts.total();
    const StageCounts& read = series[chosen].counts;
    Drawing drawing;
    std::vector<int> heights(series.size(), total);
    const double pitch = std::min(20.0, (upper.height() + 8) / (stageCount - 1));
    double keyTop = upper.top() - 2;
    auto layers = stackedStages;
    std::ranges::reverse(layers);
    for (const Stage stage : layers) {
        QPolygonF band = stepsOver(xs, heights, total, upper);
        for (std::size_t place = 0; const ProgressPoint& point : series)
            heights[place++] -= point.counts.of(stage);
        std::ranges::reverse_copy(stepsOver(xs, heights, total, upper), std::back_inserter(band));
        drawing.push_back({Outline{band, {stageColour(stage, theme)}}});
        if (stage != Stage::Faulty)
            addChartKey(drawing, {plots.right() + 12, std::exchange(keyTop, keyTop + pitch)}, stage,
                        read.of(stage), theme);
    }
    const int maxFaults = std::max(1, std::ranges::max(faults));
    drawing.push_back({Outline{stepsOver(xs, faults, maxFaults, lower), {theme.error}}});
    addChartKey(drawing, {plots.right() + 12, lower.center().y() - 8}, Stage::Faulty, read.of(Stage::Faulty),
                theme);
    addChartFrame(drawing, upper, total, theme);
    addChartFrame(drawing, lower, maxFaults, theme);
    const QRectF times(plots.left(), plots.bottom() + 3, plots.width(), 15);
    if (constexpr int twoTimesWide = 220; times.width() >= twoTimesWide)
        drawing.push_back({Label{times, timeText(series.front().at), {11, theme.muted, Qt::AlignLeft}}});
    drawing.push_back({Label{times, timeText(series.back().at), {11, theme.muted, Qt::AlignRight}}});
    if (chosen + 1 < sizeOf(series))
        drawing.push_back({Outline{{{QPointF(xs[chosen], plots.top()), QPointF(xs[chosen], plots.bottom())}},
                                   {.stroke = theme.ink, .width = 2}}});
    return drawing;
}

void markRackProgress(Sketch& sketch, const QRectF& rack, const StageCounts& counts) {
    const Theme& theme = sketch.theme();
    if (!sketch.shows(rack) || counts.total() == 0)
        return;
    const QRectF pixels = sketch.view().toPixels(rack);
    const double height = pixels.height() * 0.4;
    const QRectF bar(pixels.left() + 1, pixels.bottom() - height, pixels.width() - 2, height);
    // On paper of its own, since trays and a wiring check's marks lie there too.
    if (pixels.width() >= 16)
        sketch.add({Box{bar.adjusted(-1, 0, 1, 16), 0, {theme.paper}}});
    double left = bar.left();
    for (const Stage stage : stackedStages) {
        const double width = bar.width() * counts.of(stage) / counts.total();
        if (width > 0)
            sketch.add({Box{{std::exchange(left, left + width), bar.top(), width, height},
                            0,
                            {stageColour(stage, theme)}}});
    }
    sketch.add({Box{bar, 0, {.stroke = theme.muted, .width = 0.7}}});
    const int faults = counts.of(Stage::Faulty);
    const QPointF below(bar.center().x(), bar.bottom() + 8);
    if (faults > 0)
        sketch.badge(below, {},
                     glyph(Stage::Faulty) + (pixels.width() >= 26 ? QString::number(faults) : QString()),
                     theme.error, {}, 9);
    else if (pixels.width() >= 16)
        sketch.add(
            {Label{{below - QPointF(pixels.width() / 2, 7), QSizeF(pixels.width(), 14)},
                   counts.of(Stage::Verified) == counts.total() ? glyph(Stage::Verified)
                                                                : Text::tr("%1%").arg(counts.percentDone()),
                   {std::min(11.0, pixels.width() * 0.38), theme.ink}}});
}

Drawing drawIssuedFloor(const LogState& state, const CableGroups& groups, QSizeF& size, const Theme& theme) {
    QRectF bounds;
    for (const auto& [name, rect] : state.revision->racks)
        bounds |= rect;
    if (bounds.isNull())
        return {};
    bounds.adjust(-10, -10, 10, 30);
    const double scale = std::min(1.2, size.width() / bounds.width());
    size.setHeight(bounds.height() * scale);
    Sketch sketch({bounds.topLeft(), scale, size}, theme);
    for (const auto& [name, rect] : state.revision->racks) {
        sketch.box(rect, 1, {theme.card, theme.muted});
        sketch.label(rect.adjusted(0, 0, 0, -rect.height() * 0.4), name, {10, theme.ink});
    }
    for (const CableGroup& rack : groups.racks) {
        if (const auto found = state.revision->racks.find(rack.name); found != state.revision->racks.end())
            markRackProgress(sketch, found->second, countStages(state.stages, rack));
    }
    return sketch.take();
}

IssuedFace drawIssuedFace(const LogState& state, RackEnd end, const std::vector<RackEnd>& ends,
                          const QRectF& area, const Theme& theme) {
    const Revision& revision = *state.revision;
    const CableTable& cables = revision.cables;
    const FrozenDevice* device = revision.findDevice(cables.cell(end.row, Heading::Device, end.side));
    const auto found = device != nullptr ? revision.types.find(device->type) : revision.types.end();
    if (found == revision.types.end() || found->second.cages.empty())
        return {};
    QHash<QString, RackEnd> rows{{cables.cell(end.row, Heading::Port, end.side), end}};
    for (const RackEnd& other : ends) {
        if (cables.cell(other.row, Heading::Device, other.side) == device->name)
            rows.insert(cables.cell(other.row, Heading::Port, other.side), other);
    }
    const DeviceType type = faceWithPorts(found->second, rows.keys());
    const std::vector<QRectF> sockets = socketsOf(type, area);
    IssuedFace face{{{Box{area, 6, {theme.chassis}}}}};
    QRectF ring;
    for (const PortIndex port : type.ports.indices()) {
        const QRectF& rect = sockets[number(port)];
        const auto row = rows.constFind(type.ports[port].name);
        const bool isUsed = row != rows.cend();
        const Stage stage = isUsed ? stageAtEnd(state, *row) : Stage::Planned;
        const QColor fill = isUsed ? stageColour(stage, theme) : blend(theme.chassis, Qt::black, 0.45);
        face.drawing.push_back({Box{rect, 2, {fill}}});
        const double size = std::min(14.0, rect.height() * 0.42);
        face.drawing.push_back({Label{isUsed ? rect.adjusted(0, 0, 0, -rect.height() / 2) : rect,
                                      type.ports[port].name,
                                      {std::min(size, rect.width() * 1.45 / sizeOf(type.ports[port].name)),
                                       isUsed ? inkOn(fill) : QColor(0x9AA6B8)}}});
        if (!isUsed)
            continue;
        face.drawing.push_back(
            {Label{rect.adjusted(0, rect.height() / 2, 0, 0), glyph(stage), {size, inkOn(fill)}}});
        face.ports.push_back({rect, row->row});
        ring = row->row == end.row ? rect : ring;
    }
    if (!ring.isNull())
        face.drawing.push_back(
            {Box{ring.adjusted(-3, -3, 3, 3), 4, {.stroke = QColor(0xFFD400), .width = 5}}});
    return face;
}

} // namespace railyard
