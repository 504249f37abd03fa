#include "core/presentation/drawing/VerdictPlot.h"

#include "core/base/Text.h"

namespace railyard {

Drawing drawVerdict(const Verdict& verdict, const QRectF& area, const Theme& theme) {
    const std::vector<NcclRow>& rows = verdict.run.rows;
    if (rows.empty())
        return {};
    const QRectF frame = area.adjusted(48, 26, -34, -42);
    const ByteRate most =
        std::max({std::ranges::max(rows, {}, &NcclRow::busBandwidth).busBandwidth,
                  verdict.ceiling.value_or(ByteRate()), verdict.threshold.value_or(ByteRate{10})});
    std::int64_t step = 1;
    for (int turn = 0; step * 6 < most.amount; ++turn)
        step = turn % 3 == 1 ? step * 5 / 2 : step * 2;
    const std::int64_t top = roundUp(most.amount + (most.amount / 12), step);
    const int first = static_cast<int>(std::floor(std::log2(rows.front().bytes)));
    const int last = std::max(first + 1, static_cast<int>(std::ceil(std::log2(rows.back().bytes))));
    const auto xOf = [&](double power) {
        return frame.left() + (frame.width() * (power - first) / (last - first));
    };
    const auto yOf = [&](ByteRate rate) {
        return frame.bottom() - (frame.height() * (rate / ByteRate{top}));
    };

    Drawing drawing;
    const auto level = [&](ByteRate rate, const Paint& look) {
        drawing.push_back(
            {Outline{QList<QPointF>{{frame.left(), yOf(rate)}, {frame.right(), yOf(rate)}}, look}});
    };
    const auto write = [&](const QRectF& rect, const QString& text, QColor colour, Qt::Alignment align) {
        drawing.push_back({Label{rect, text, {12, colour, align}}});
    };
    for (std::int64_t amount = 0; amount <= top; amount += step) {
        level({amount}, {.stroke = theme.border});
        write({area.left(), yOf({amount}) - 8, 42, 16}, decimalText(amount), theme.muted, Qt::AlignRight);
    }
    for (int power = last; power >= first;
         power -= ceilDiv((last - first) * 70, std::max(70, static_cast<int>(frame.width()))))
        write({xOf(power) - 32, frame.bottom() + 4, 64, 16}, sizeText(qint64{1} << power), theme.muted,
              Qt::AlignCenter);
    write({area.left() + 4, area.top(), area.width(), 16}, Text::tr("Bus bandwidth, GB/s"), theme.ink,
          Qt::AlignLeft);
    write({frame.left(), area.bottom() - 18, frame.width(), 16}, Text::tr("Message size"), theme.ink,
          Qt::AlignCenter);
    if (verdict.ceiling) {
        level(*verdict.ceiling, {.stroke = theme.ink, .width = 1.5});
        write({frame.left() + 4, yOf(*verdict.ceiling) - 17, 220, 16},
              Text::tr("Ceiling, %1").arg(display(*verdict.ceiling)), theme.ink, Qt::AlignLeft);
    }
    if (verdict.threshold) {
        level(*verdict.threshold, {.stroke = theme.warning, .width = 1.5, .isDashed = true});
        write({frame.left() + 4, yOf(*verdict.threshold) + 1, 220, 16},
              Text::tr("Threshold, %1").arg(display(*verdict.threshold)), theme.warning, Qt::AlignLeft);
    }
    QPolygonF curve;
    for (const NcclRow& row : rows) {
        curve += QPointF(xOf(std::log2(row.bytes)), yOf(row.busBandwidth));
        drawing.push_back({Box{{curve.back() - QPointF(3, 3), QSizeF(6, 6)}, 3, {theme.accent}}});
    }
    drawing.push_back({Outline{curve, {.stroke = theme.accent, .width = 2}}});
    return drawing;
}

} // namespace railyard
