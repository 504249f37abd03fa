#include "core/presentation/drawing/ChangeMarks.h"

namespace railyard {
namespace {

QColor changeColour(ChangeKind kind, const Theme& theme) {
    return std::array{theme.good, theme.error, theme.warning, theme.accent}.at(number(kind));
}

void drawChangedCable(Sketch& sketch, const QRectF& a, const QRectF& b, const Paint& paint) {
    // The old and the new often join the same two things, so each bows to its own side.
    const double shift = paint.isDashed ? -0.15 : 0.15;
    const QPointF from = a.center() + QPointF(a.width() * shift, 0);
    const QPointF to = b.center() + QPointF(b.width() * shift, 0);
    if (std::abs(from.y() - to.y()) < 1)
        sketch.outline({from, ((from + to) / 2) + QPointF(0, paint.isDashed ? 44 : 60), to}, paint);
    else
        sketch.curve(from, to, paint);
}

} // namespace

ChangeScene::ChangeScene(std::shared_ptr<const Changes> changes, const Fabric& fabric)
    : m_changes(std::move(changes)) {
    QHash<QString, DeviceIndex> devices;
    QHash<QString, RackIndex> racks;
    for (const DeviceIndex device : fabric.devices().indices())
        devices.insert(fabric[device].name, device);
    for (const RackIndex rack : fabric.design().racks.indices())
        racks.insert(fabric.design().racks[rack].id.text, rack);
    // An old name may be another device's by now. What is gone is drawn at its rack.
    QHash<QString, QString> laterNames;
    for (const DeviceChange& change : m_changes->devices) {
        if (change.before != nullptr)
            laterNames.insert(change.before->name, change.after != nullptr ? change.after->name : QString());
    }
    for (const CableChange& change : m_changes->cables) {
        std::array<ObjectRef, 4>& ends = m_ends.emplace_back();
        std::set<RackIndex> touched;
        for (int end = 0; end < sizeOf(ends); ++end) {
            const std::optional<RowIndex> row = end < 2 ? change.before : change.after;
            if (!row)
                continue;
            const CableTable& table = (end < 2 ? m_changes->before : m_changes->after)->cables;
            if (const auto rack = racks.constFind(table.cell(*row, Heading::Rack, end % 2));
                rack != racks.cend())
                ends.at(end) = *touched.insert(*rack).first;
            const QString name = table.cell(*row, Heading::Device, end % 2);
            if (const auto device = devices.constFind(end < 2 ? laterNames.value(name, name) : name);
                device != devices.cend())
                ends.at(end) = *device;
        }
        for (const RackIndex rack : touched)
            ++m_counts[rack].at(number(change.kind));
    }
}

std::vector<ObjectRef> ChangeScene::endsOf(int position) const {
    const std::set<ObjectRef> ends(m_ends.at(position).begin(), m_ends.at(position).end());
    return {ends.begin(), ends.end()};
}

Drawing ChangeScene::draw(const AreaOf& areaOf, int chosen, bool countsRacks, const View& view,
                          const Theme& theme) const {
    constexpr int maxDrawn = 300; // More would hide the drawing; the racks still count them.
    Sketch sketch(view, theme);
    std::set<std::tuple<double, double, double, double, ChangeKind, bool>> drawn;
    const int last = chosen >= 0 ? chosen + 1 : sizeOf(m_ends);
    for (int position = std::max(chosen, 0); position < last && sizeOf(drawn) < maxDrawn; ++position) {
        const ChangeKind kind = m_changes->cables[position].kind;
        const std::array<ObjectRef, 4>& ends = m_ends[position];
        for (const int first : {0, 2}) {
            if (first == 0 && kind == ChangeKind::Changed)
                continue;
            const QRectF a = areaOf(ends.at(first));
            const QRectF b = areaOf(ends.at(first + 1));
            if (a.isNull() || b.isNull() ||
                !drawn.emplace(a.x(), a.y(), b.x(), b.y(), kind, first == 0).second)
                continue;
            const QColor colour = changeColour(kind, theme);
            drawChangedCable(sketch, a, b,
                             {.stroke = colour, .width = chosen >= 0 ? 3 : 1.5, .isDashed = first == 0});
            if (chosen >= 0 || (!countsRacks && sizeOf(m_ends) <= 60))
                sketch.badge(view.toPixels(a.center()), {}, glyph(kind), colour);
        }
    }
    for (const auto& [rack, counts] : m_counts) {
        const QRectF area = countsRacks && chosen < 0 ? view.toPixels(areaOf(rack)) : QRectF();
        // Two abreast where there are more than two, so that they stay in the aisle.
        const bool isCrowded = std::ranges::count_if(counts, [](int count) { return count > 0; }) > 2;
        for (int kind = 0, place = 0; kind < sizeOf(counts) && !area.isNull(); ++kind) {
            if (counts.at(kind) == 0)
                continue;
            constexpr double pitch = 14.4; // A badge's height.
            const QString mark = glyph(static_cast<ChangeKind>(kind));
            const QString text = mark + QString::number(counts.at(kind));
            const bool fits = roughWidth(text, 9) + 10 <= area.width() * (isCrowded ? 0.55 : 1.1);
            const int row = isCrowded ? place / 2 : place;
            const Qt::Alignment side = place++ % 2 == 0 ? Qt::AlignRight : Qt::AlignLeft;
            sketch.badge({area.center().x(), area.bottom() + 10 + (row * pitch)},
                         isCrowded ? side : Qt::Alignment(), fits ? text : mark,
                         changeColour(static_cast<ChangeKind>(kind), theme), {}, 9);
        }
    }
    return sketch.take();
}

} // namespace railyard
