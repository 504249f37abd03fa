#include "core/presentation/drawing/FloorPlan.h"

#include "core/model/design/Floor.h"
#include "core/presentation/drawing/Building.h"

namespace railyard {
namespace {

constexpr double figureLetters = 9;
constexpr double figureScale = 0.73; // From here on a rack has room for a figure under its name.

QString percentText(double share) {
    return Text::tr("%1%").arg(std::ceil(share * 100));
}

// A line for the nodes and one for each tier of switches. UFM is named only where it stands alone.
QString contentsText(const RackView& view) {
    const QString nodes = view.isGhost || view.installedNodes == view.nodes
                              ? Text::tr("×%1").arg(view.nodes)
                              : Text::tr("%1 of %2").arg(view.installedNodes).arg(view.nodes);
    QStringList lines;
    for (const auto& [role, word] :
         {std::pair(Role::Node, nodes), std::pair(Role::Leaf, Text::tr("leaf")),
          std::pair(Role::Spine, Text::tr("spine")), std::pair(Role::Core, Text::tr("core"))}) {
        if (view.holds.contains(role))
            lines += word;
    }
    if (lines.isEmpty() && (view.holds.contains(Role::Storage) || view.holds.contains(Role::Server)))
        return view.holds.contains(Role::Storage) ? Text::tr("stor.", "storage")
                                                  : Text::tr("mgmt", "management");
    return lines.isEmpty() && view.holds.contains(Role::Ufm) ? Text::tr("UFM") : lines.join('\n');
}

// A level or upright band is a plain box, which paints many times quicker than a wide line.
void drawBand(Sketch& sketch, Point from, Point to, double width, QColor colour,
              const ObjectRef& object = {}) {
    const double half = std::max(width, 1 / sketch.view().scale) / 2;
    const QRectF line = QRectF(toWorld(from), toWorld(to)).normalized();
    if (from.y == to.y || from.x == to.x)
        sketch.box(from.y == to.y ? line.adjusted(0, -half, 0, half) : line.adjusted(-half, 0, half, 0), 0,
                   {colour}, object);
    else
        sketch.outline({toWorld(from), toWorld(to)},
                       {.stroke = colour, .width = 2 * half * sketch.view().scale}, object);
}

class FloorPainter {
public:
    FloorPainter(const FloorScene& scene, const FloorState& state, Sketch& sketch)
        : m_scene(scene), m_design(scene.design()), m_state(state), m_sketch(sketch), m_theme(sketch.theme()),
          m_scale(sketch.view().scale) {
        for (const RackView& rack : scene.racks)
            m_longest = std::max(m_longest, rack.longestRoute);
    }

    void reach() {
        if (m_state.overlay.kind != OverlayKind::Reach)
            return;
        for (const ReachedStretch& stretch : m_state.overlay.reach)
            drawBand(m_sketch, stretch.from, stretch.to, 2 * toWorld(m_design.policies.trayReach),
                     mediumColour(m_theme, stretch.medium));
    }

    void groups() {
        for (const auto* groups : {&m_scene.pods, &m_scene.units}) {
            for (const FloorGroup& group : *groups) {
                const bool isPod = groups == &m_scene.pods;
                if (group.rect.isNull() || !m_sketch.shows(group.rect) || (!isPod && m_scale < 0.15))
                    continue;
                m_sketch.box(group.rect, m_scale > 0.5 ? 5 : 0,
                             {isPod ? QColor() : translucent(m_theme.accent, 18),
                              isPod ? m_theme.muted : translucent(m_theme.accent, 110), 1, isPod},
                             group.object);
                m_sketch.label({group.rect.left() + 6, group.rect.top() + 2, group.rect.width() - 12, 20},
                               group.title,
                               {std::clamp(9 / m_scale, 13.0, 24.0), isPod ? m_theme.muted : m_theme.accent,
                                Qt::AlignLeft, true});
            }
        }
    }

    // Trays are painted under the racks, so that names stay readable, and again as a thin line over them.
    void trays(bool isOverRacks) {
        for (const TrayIndex index : m_design.trays.indices()) {
            const Tray& tray = m_design.trays[index];
            if (tray.statedLength && isOverRacks)
                drawPathwayLength(m_sketch, tray, m_state.unit);
            for (std::size_t i = 1; i < tray.path.size(); ++i) {
                if (isOverRacks)
                    drawBand(m_sketch, tray.path[i - 1], tray.path[i], std::min(3.0, 4 / m_scale),
                             m_theme.tray, index);
                else
                    drawBand(m_sketch, tray.path[i - 1], tray.path[i], toWorld(tray.width),
                             translucent(m_theme.tray, 70), index);
            }
        }
    }

    void rack(RackIndex index) {
        const RackView& view = m_scene.racks[index];
        if (!m_sketch.shows(view.rect))
            return;
        const Rack& rack = m_design.racks[index];
        const auto [fill, figure] = lookOf(rack, view);
        const bool isFine = m_scale * std::min(view.rect.width(), view.rect.height()) >= 7;
        m_sketch.box(view.rect, 0, {fill, isFine ? m_theme.muted : QColor(), 1, view.isGhost && isFine},
                     index);
        if (!isFine)
            return;
        const QRectF& r = view.rect;
        const std::array<QRectF, 4> fronts{
            QRectF(r.left(), r.bottom() - 3, r.width(), 3), QRectF(r.left(), r.top(), 3, r.height()),
            QRectF(r.left(), r.top(), r.width(), 3), QRectF(r.right() - 3, r.top(), 3, r.height())};
        m_sketch.box(fronts.at(number(rack.facing)), 0, {view.isGhost ? m_theme.cable : m_theme.ink});
        // A tray runs over the middle, so the name goes to one side of it and the figure to the other.
        const bool isTall = r.height() >= r.width();
        const QRectF first =
            isTall ? r.adjusted(1, 3, -1, (-r.height() / 2) - 2) : r.adjusted(3, 0, (-r.width() / 2) - 2, 0);
        const QColor ink = view.isGhost ? m_theme.muted : inkOn(fill);
        const bool isNameAlone = !isTall && m_scale < 0.58; // Half of the rack is too narrow for it.
        const double size = std::clamp(7.5 / m_scale, 10.0, isNameAlone ? 20.0 : 12.5);
        // Where only one line fits, an overlay's number matters more than the name.
        const bool isMeasured = m_state.overlay.kind == OverlayKind::RackPower ||
                                m_state.overlay.kind == OverlayKind::LongestCable;
        if (isMeasured && m_scale < figureScale) {
            m_sketch.label(r, QString(figure).removeIf([](QChar letter) { return !letter.isDigit(); }),
                           {std::min(22.0, 10 / m_scale), ink, Qt::AlignCenter, true});
            return;
        }
        m_sketch.label(isNameAlone ? r.adjusted(3, 0, -3, 0) : first,
                       rack.id.isEmpty() ? Text::tr("None", "rack") : rack.id.text,
                       {size, ink, Qt::AlignCenter, true});
        if (!m_sketch.isLegible(figureLetters))
            return;
        const QRectF second =
            first.translated(isTall ? QPointF(0, (r.height() / 2) - 1) : QPointF((r.width() / 2) - 1, 0));
        const QStringList lines = figure.split('\n');
        const double pitch = std::min(11.0, second.height() / sizeOf(lines));
        for (int i = 0; i < sizeOf(lines); ++i)
            m_sketch.label({second.left(), second.center().y() + (pitch * (i - (sizeOf(lines) / 2.0))),
                            second.width(), pitch},
                           lines[i], {std::min(figureLetters, pitch), ink});
    }

    // The racks without a position stand south of the room.
    void waitingRacks() {
        const auto first = std::ranges::find(m_design.racks, false, &Rack::isPlaced);
        if (first == m_design.racks.end())
            return;
        const QRectF rack = toWorld(footprint(m_design.catalog(), *first));
        const double size = std::clamp(13 / m_scale, 8.0, 26.0);
        m_sketch.label({rack.left(), rack.top() - (size * 1.6), size * 40, size * 1.4},
                       Text::tr("These racks have no position yet. Drag them into the room."),
                       {size, m_theme.muted, Qt::AlignLeft});
    }

    void fill() {
        if (m_state.overlay.kind != OverlayKind::TrayFill)
            return;
        std::map<TrayIndex, FilledStretch> fullest;
        for (const FilledStretch& stretch : m_state.overlay.fill) {
            if (number(stretch.tray) >= sizeOf(m_design.trays))
                continue;
            drawBand(m_sketch, stretch.from, stretch.to, 11,
                     stretch.share > maxTrayFill
                         ? m_theme.error
                         : heatColour(m_theme, 0.25 + (0.75 * stretch.share / maxTrayFill)),
                     stretch.tray);
            fullest[stretch.tray] =
                stretch.share >= fullest[stretch.tray].share ? stretch : fullest[stretch.tray];
        }
        for (const auto& [tray, stretch] : fullest) {
            const bool isOver = stretch.share > maxTrayFill;
            const Point end = m_design.trays[tray].path.back();
            if (m_scale > 0.25)
                m_sketch.badge(
                    m_sketch.view().toPixels(toWorld(end) + (end.y == m_design.trays[tray].path.front().y
                                                                 ? QPointF(26, 0)
                                                                 : QPointF(0, 50))),
                    Qt::AlignLeft,
                    (isOver ? glyph(Severity::Error) + ' ' : QString()) + percentText(stretch.share),
                    isOver ? m_theme.error : m_theme.chassis, tray, 10);
        }
    }

    void highlights() {
        for (const RackIndex index : m_scene.racks.indices()) {
            const RackView& view = m_scene.racks[index];
            if (!view.hasError || !m_sketch.shows(view.rect))
                continue;
            m_sketch.box(view.rect, 0, {m_scale < 0.25 ? m_theme.error : QColor(), m_theme.error, 2});
            // In the aisle, where it hides no neighbour.
            const QPointF edge = standsInUprightRow(m_design.racks[index])
                                     ? QPointF(view.rect.right() + (4 / m_scale), view.rect.center().y())
                                     : QPointF(view.rect.center().x(), view.rect.bottom() + (4 / m_scale));
            if (m_scale >= 0.25)
                m_sketch.badge(m_sketch.view().toPixels(edge), Qt::AlignCenter, glyph(Severity::Error),
                               m_theme.error, index, 8);
        }
        for (const std::vector<Point>& route : m_state.overlay.routes) {
            for (std::size_t i = 1; i < route.size(); ++i)
                drawBand(m_sketch, route[i - 1], route[i], 4 / m_scale, m_theme.accent);
        }
        for (const ObjectRef& object :
             m_state.selection.first(std::min<std::size_t>(m_state.selection.size(), 2000)))
            selected(object);
    }

private:
    [[nodiscard]] std::pair<QColor, QString> lookOf(const Rack& rack, const RackView& view) const {
        if (m_state.overlay.kind == OverlayKind::RackPower && !view.holds.empty()) {
            if (!rack.hasPowerLimit || view.load.partless > 0)
                return {heatColour(m_theme, 0), "?"};
            const bool isOver = view.load.power > rack.powerLimit;
            return {isOver ? m_theme.error
                           : heatColour(m_theme, view.load.power / std::max(rack.powerLimit, Power{1})),
                    Text::tr("%1kW").arg(std::ceil(view.load.power / Power{1000}))};
        }
        if (m_state.overlay.kind == OverlayKind::LongestCable && !view.longestRoute.isZero())
            return {heatColour(m_theme, view.longestRoute / m_longest),
                    QString::number(std::ceil(static_cast<double>(view.longestRoute.amount) /
                                              millimetresIn(m_state.unit))) +
                        symbolOf(m_state.unit)};
        if (m_state.overlay.kind == OverlayKind::Reach && !m_state.overlay.reach.empty() &&
            m_scale >= figureScale)
            return reachLook(rack);
        const QString contents = m_sketch.isLegible(figureLetters) ? contentsText(view) : QString();
        if (view.isGhost || view.holds.empty())
            return {view.isGhost ? m_theme.card : m_theme.paper, contents};
        return {isSwitch(*view.holds.rbegin()) ? m_theme.chassis : blend(m_theme.paper, m_theme.muted, 0.28),
                contents};
    }

    // Names the medium on each rack, so that the bands' colours are not the only sign of it.
    [[nodiscard]] std::pair<QColor, QString> reachLook(const Rack& rack) const {
        const std::vector<PartId>& media = m_design.compute().media;
        const Length sideways = m_design.policies.trayReach;
        int best = sizeOf(media);
        for (const ReachedStretch& stretch : m_state.overlay.reach) {
            const Point margin = stretch.from.y == stretch.to.y ? Point{{}, sideways} : Point{sideways, {}};
            const Area line = Area::between(stretch.from, stretch.to);
            if (Area{line.least - margin, line.most + margin}.contains({rack.centre, rack.centre}))
                best = std::min(best, stretch.medium);
        }
        if (best == sizeOf(media))
            return {m_theme.paper, Text::tr("none")};
        return {mediumColour(m_theme, best), media[best].text};
    }

    void selected(const ObjectRef& object) {
        const Paint ring{.stroke = m_theme.accent, .width = 2};
        if (const auto* link = std::get_if<LinkIndex>(&object)) {
            for (const End end : {m_scene.evaluation->fabric[*link].a, m_scene.evaluation->fabric[*link].b})
                m_sketch.ring(m_scene.areaOf(end.device), ring);
        } else if (const auto* tray = std::get_if<TrayIndex>(&object)) {
            const std::vector<Point>& path = m_design.trays[*tray].path;
            for (std::size_t i = 1; i < path.size(); ++i)
                drawBand(m_sketch, path[i - 1], path[i], 3 / m_scale, m_theme.accent);
            // Only a tray that is selected alone can be reshaped.
            if (m_state.selection.size() > 1)
                return;
            for (std::size_t i = 1; i < path.size(); ++i)
                m_sketch.badge(
                    m_sketch.view().toPixels(toWorld(Area::between(path[i - 1], path[i]).centre())),
                    Qt::AlignCenter, "+", m_theme.accent, object, 8);
            for (const Point point : path)
                m_sketch.ring({toWorld(point), QSizeF()}, {m_theme.paper, m_theme.accent, 2});
        } else if (const auto* room = std::get_if<RoomIndex>(&object)) {
            m_sketch.outline(wallsOf(m_design.rooms[*room]), {.stroke = m_theme.accent, .width = 4});
        } else {
            m_sketch.box(m_scene.areaOf(object), 0, {translucent(m_theme.accent, 36), m_theme.accent, 2});
        }
    }

    const FloorScene& m_scene;
    const Design& m_design;
    const FloorState& m_state;
    Sketch& m_sketch;
    const Theme& m_theme;
    double m_scale;
    Length m_longest = millimetres(1);
};

} // namespace

QColor heatColour(const Theme& theme, double share) {
    return blend(blend(theme.paper, theme.accent, 0.1), QColor(0x123C8C), std::clamp(share, 0.0, 1.0));
}

QColor mediumColour(const Theme& theme, int position) {
    return blend(theme.card, railColour(std::array{2, 1, 3, 6, 0}.at(position % 5)), 0.45);
}

void drawRulers(Sketch& sketch, LengthUnit unit) {
    constexpr double thickness = 20;
    const View& view = sketch.view();
    const Theme& theme = sketch.theme();
    const double pixelsPerUnit = view.scale * millimetresIn(unit) / millimetresPerUnit;
    double step = 0.1;
    for (int i = 0; step * pixelsPerUnit < 46; ++i)
        step *= i % 3 == 1 ? 2.5 : 2;
    const QPointF zero = view.toPixels(QPointF());
    const double pitch = step * pixelsPerUnit;
    sketch.add({Box{{0, 0, view.size.width(), thickness}, 0, {theme.panel, theme.border}}});
    sketch.add({Box{{0, 0, thickness + 8, view.size.height()}, 0, {theme.panel, theme.border}}});
    for (int i = static_cast<int>(std::ceil((thickness + 10 - zero.x()) / pitch));
         zero.x() + ((i + 0.6) * pitch) < view.size.width(); ++i) {
        sketch.add({Box{{zero.x() + (i * pitch), 8, 1, thickness - 8}, 0, {theme.muted}}});
        sketch.add({Label{{zero.x() + (i * pitch) + 3, 2, 40, 14},
                          QString::number(i * step),
                          {10, theme.muted, Qt::AlignLeft}}});
    }
    for (int i = static_cast<int>(std::ceil((thickness - zero.y()) / pitch));
         zero.y() + (i * pitch) + 14 < view.size.height(); ++i) {
        sketch.add({Box{{14, zero.y() + (i * pitch), thickness - 6, 1}, 0, {theme.muted}}});
        sketch.add({Label{{1, zero.y() + (i * pitch) + 1, thickness + 4, 13},
                          QString::number(i * step),
                          {10, theme.muted, Qt::AlignRight}}});
    }
    sketch.add(
        {Label{{0, 0, thickness + 8, thickness}, symbolOf(unit), {10, theme.ink, Qt::AlignCenter, true}}});
}

Drawing drawFloor(const FloorScene& scene, const FloorState& state, const View& view, const Theme& theme) {
    Sketch sketch(view, theme);
    FloorPainter painter(scene, state, sketch);
    drawRooms(sketch, scene.design(), state.overlay.picture);
    painter.reach();
    drawObstacles(sketch, scene.design());
    painter.waitingRacks();
    painter.groups();
    painter.trays(false);
    for (const RackIndex rack : scene.racks.indices())
        painter.rack(rack);
    const std::size_t beforeLines = sketch.size();
    painter.trays(true);
    // A click on a rack means the rack, also where a tray runs over it.
    sketch.unpickFrom(beforeLines);
    painter.fill();
    sketch.raiseLabels(beforeLines);
    painter.highlights();
    drawRulers(sketch, state.unit);
    return sketch.take();
}

} // namespace railyard
