#include "core/presentation/drawing/Elevations.h"
#include "core/presentation/drawing/FailureMarks.h"
#include "core/presentation/drawing/FieldMarks.h"
#include "core/presentation/drawing/TenantMarks.h"

namespace railyard {
namespace {

// Writes entries along one line, and leaves out those that do not fit.
class LegendLine {
public:
    LegendLine(const QRectF& area, const Theme& theme)
        : m_area(area), m_theme(theme), m_size(area.height() * 0.44), m_x(area.left()) {}

    void word(const QString& text, QColor colour, double spaceAfter) {
        const double width = roughWidth(text, m_size * 0.9);
        if (m_x + width <= m_area.right())
            m_drawing.push_back({Label{{m_x, m_area.top(), width + m_size, m_area.height()},
                                       text,
                                       {m_size, colour, Qt::AlignLeft}}});
        m_x += width + (spaceAfter * m_size);
    }

    void swatch(const Paint& paint, const QString& inside = {}) {
        const QRectF rect(m_x, m_area.center().y() - (m_size * 0.7), m_size * 1.4, m_size * 1.4);
        m_drawing.push_back({Box{rect, m_size / 4, paint}});
        if (!inside.isEmpty())
            m_drawing.push_back(
                {Label{rect, inside, {m_size * 0.9, inkOn(paint.fill), Qt::AlignCenter, true}}});
        m_x += m_size * (inside.isEmpty() ? 1.8 : 1.65);
    }

    void mark(const QString& symbol, QColor colour, const QString& meaning) {
        if (!fits(symbol + meaning))
            return;
        word(symbol, colour, 0.45);
        word(meaning, m_theme.muted, 1.4);
    }

    void look(const Paint& paint, const QString& meaning) {
        if (!fits("mm" + meaning))
            return;
        swatch(paint);
        word(meaning, m_theme.muted, 1.2);
    }

    Drawing take() { return std::move(m_drawing); }

    [[nodiscard]] bool fits(const QString& text) const {
        return m_x + roughWidth(text, m_size) <= m_area.right();
    }

private:
    QRectF m_area;
    const Theme& m_theme;
    double m_size;
    double m_x;
    Drawing m_drawing;
};

void addTopologyMarks(LegendLine& line, int rails, const Theme& theme) {
    constexpr int maxRails = 8; // The colours repeat after these.
    line.word(rails > 0 ? Text::tr("Rail") : QString(), theme.muted, 0.4);
    for (int rail = 0; rail < std::min(rails, maxRails); ++rail)
        line.swatch({railColour(rail)}, QString::number(rail));
    line.word(" ", theme.muted, 0.7);
    line.mark(glyph(Mark::Miswired), theme.error, Text::tr("miswired"));
    line.mark(glyph(Mark::Reach), theme.warning, Text::tr("reach fault"));
    line.mark(downGlyph() + " - -", theme.error, Text::tr("down"));
    line.mark(glyph(Mark::Other), theme.error, Text::tr("other error"));
    line.mark(overrideGlyph(), theme.ink, Text::tr("overridden"));
}

void addHeatScale(LegendLine& line, const Theme& theme) {
    line.look({ratioWash(theme, theme.card, 1.05)}, Text::tr("1.05"));
    line.look({ratioWash(theme, theme.card, 2)}, Text::tr("2 or more, down over up"));
}

} // namespace

Drawing drawLegend(int rails, const QRectF& area, const Theme& theme) {
    LegendLine line(area, theme);
    addTopologyMarks(line, rails, theme);
    line.mark("1.00", theme.ink, Text::tr("down over up"));
    return line.take();
}

Drawing drawTenantLegend(const Tenancy& tenancy, const QRectF& area, const Theme& theme) {
    LegendLine line(area, theme);
    line.look({theme.cable}, Text::tr("free"));
    for (int tenantNumber = 1; const Tenant& tenant : tenancy.tenants) {
        if (!line.fits("mmmm" + tenant.name)) {
            line.word("…", theme.muted, 0);
            break;
        }
        line.swatch({tenantColour(tenantNumber)}, QString::number(tenantNumber));
        line.word(tenant.name, theme.muted, 1.2);
        ++tenantNumber;
    }
    return line.take();
}

Drawing drawFloorLegend(const Design& design, OverlayKind kind, const QRectF& area, const Theme& theme) {
    LegendLine line(area, theme);
    const std::vector<PartId>& media = design.compute().media;
    if (kind == OverlayKind::None) {
        line.look({blend(theme.paper, theme.muted, 0.28)}, Text::tr("nodes"));
        line.look({theme.chassis}, Text::tr("switches"));
        line.look({theme.paper, theme.muted}, Text::tr("empty"));
        line.look({theme.card, theme.muted, 1, true}, Text::tr("later phase"));
        line.look({theme.tray}, Text::tr("tray"));
        line.mark("▬", theme.ink, Text::tr("rack front"));
    } else if (kind == OverlayKind::Reach) {
        line.word(Text::tr("Reach from the selected rack:"), theme.ink, 0);
        for (int i = 0; i < sizeOf(media); ++i)
            line.look({mediumColour(theme, i)}, media[i].text);
    } else {
        const std::array<std::pair<QString, QString>, 3> ends{
            {{Text::tr("empty tray"), Text::tr("half full")},
             {Text::tr("no power"), Text::tr("kW at its limit")},
             {Text::tr("short routes"), Text::tr("the longest route")}}};
        line.look({heatColour(theme, kind == OverlayKind::TrayFill ? 0.25 : 0)},
                  ends.at(number(kind) - 1).first);
        line.look({heatColour(theme, 1)}, ends.at(number(kind) - 1).second);
        if (kind != OverlayKind::LongestCable)
            line.look({theme.error}, Text::tr("over"));
    }
    line.mark(glyph(Severity::Error), theme.error, Text::tr("error"));
    return line.take();
}

Drawing drawElevationLegend(const QRectF& area, const Theme& theme) {
    LegendLine line(area, theme);
    line.look({blend(theme.paper, theme.muted, 0.28)}, Text::tr("server"));
    line.look({theme.chassis}, Text::tr("switch"));
    line.look({theme.accentWash, theme.accent}, Text::tr("built in"));
    line.look({theme.card, theme.muted, 1, true}, Text::tr("later phase"));
    line.look({theme.cable}, Text::tr("taken by other equipment"));
    line.mark(overrideGlyph(), theme.ink, Text::tr("overridden"));
    line.mark(glyph(Severity::Error), theme.error, Text::tr("error"));
    line.mark("▦", theme.muted, Text::tr("ports are schematic"));
    return line.take();
}

Drawing drawFieldLegend(const QRectF& area, const Theme& theme) {
    LegendLine line(area, theme);
    line.mark("- - -", theme.good, Text::tr("planned"));
    line.mark("——", theme.error, Text::tr("seen"));
    line.mark("✔", theme.good, Text::tr("all match"));
    line.mark(glyph(Severity::Error), theme.error, Text::tr("error"));
    line.mark(glyph(Severity::Note), theme.of(Severity::Note), Text::tr("note"));
    line.mark("?", theme.muted, Text::tr("not judged"));
    return line.take();
}

Drawing drawOutageLegend(bool isOfFloor, const QRectF& area, const Theme& theme) {
    LegendLine line(area, theme);
    line.mark(isOfFloor ? downGlyph() : downGlyph() + " - -", theme.error, Text::tr("down"));
    if (isOfFloor)
        line.mark("−8", theme.ink, Text::tr("GPUs cut off"));
    else
        line.mark(cutGlyph(), cutColour(theme), Text::tr("limiting cut"));
    line.mark(isolatedGlyph(), theme.error, Text::tr("nodes isolated"));
    if (isOfFloor)
        line.mark("!", theme.error, Text::tr("feed overloaded"));
    addHeatScale(line, theme);
    return line.take();
}

Drawing drawOutageSheetLegend(int rails, const QRectF& area, const Theme& theme) {
    LegendLine line(area, theme);
    addTopologyMarks(line, rails, theme);
    line.mark(cutGlyph(), cutColour(theme), Text::tr("limiting cut"));
    line.mark(isolatedGlyph(), theme.error, Text::tr("nodes isolated"));
    addHeatScale(line, theme);
    return line.take();
}

Drawing drawLoadLegend(const QRectF& area, const Theme& theme) {
    LegendLine line(area, theme);
    line.mark(Text::tr("%1 %").arg(50) + " ", theme.ink, Text::tr("load of the fullest uplink"));
    line.mark("——", loadColour(theme, fullLoad), Text::tr("full"));
    line.mark("- - -", loadColour(theme, busyLoad), Text::tr("busy"));
    line.mark(downGlyph(), theme.error, Text::tr("down"));
    return line.take();
}

Drawing drawMatrixLegend(const QRectF& area, const Theme& theme) {
    LegendLine line(area, theme);
    line.look({theme.accentWash}, Text::tr("as healthy"));
    line.look({ratioWash(theme, theme.card, 1 / 0.95)}, Text::tr("95 %"));
    line.look({ratioWash(theme, theme.card, 2)}, Text::tr("half or less"));
    line.look({theme.error}, Text::tr("no path"));
    return line.take();
}

} // namespace railyard
