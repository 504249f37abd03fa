#include "core/drawing/Topology.h"

#include "core/base/Text.h"

namespace railyard {

Drawing drawLegend(int rails, const QRectF& area, const Theme& theme) {
    constexpr int mostRails = 8; // The colours repeat after these.
    const double size = area.height() * 0.44;
    Drawing drawing;
    double x = area.left();
    const auto write = [&](const QString& text, QColor colour, double spaceAfter) {
        const double width = roughWidth(text, size * 0.9);
        if (x + width <= area.right())
            drawing.push_back(
                {Label{{x, area.top(), width + size, area.height()}, text, {size, colour, Qt::AlignLeft}}});
        x += width + (spaceAfter * size);
    };
    write(Text::tr("Rail"), theme.muted, 0.4);
    for (int rail = 0; rail < std::min(rails, mostRails); ++rail) {
        const QRectF swatch(x, area.center().y() - (size * 0.7), size * 1.4, size * 1.4);
        drawing.push_back({Box{swatch, size / 4, {railColour(rail)}}});
        drawing.push_back({Label{
            swatch, QString::number(rail), {size * 0.9, inkOn(railColour(rail)), Qt::AlignCenter, true}}});
        x += size * 1.65;
    }
    x += size;
    const auto explain = [&](const QString& mark, QColor colour, const QString& meaning) {
        if (x + roughWidth(mark + meaning, size) > area.right())
            return;
        write(mark, colour, 0.45);
        write(meaning, theme.muted, 1.5);
    };
    explain(glyph(Mark::Miswired), theme.error, Text::tr("miswired"));
    explain(glyph(Mark::Reach), theme.warning, Text::tr("reach fault"));
    explain(downGlyph() + " - -", theme.error, Text::tr("down"));
    explain(glyph(Mark::Other), theme.error, Text::tr("other error"));
    explain("1.00", theme.ink, Text::tr("a leaf's bandwidth down over up"));
    return drawing;
}

} // namespace railyard
