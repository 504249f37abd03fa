#include "app/design/NetworksPicture.h"

#include "app/document/Appearance.h"
#include "core/base/Index.h"

#include <QPainter>

namespace railyard {

namespace {

constexpr int maxPicturedPlanes = 4;

struct PicturedBox {
    QRectF area;
    int plane = 0;
    int place = 0; // In its plane.
};

// As many boxes of a tier as fit in `row`, each plane's in a part of its own.
std::vector<PicturedBox> boxesInRow(const QRectF& row, int count, int planes) {
    const double partWidth = row.width() / planes;
    const int shown =
        std::clamp(count / planes, 1, std::clamp(static_cast<int>(partWidth / row.height()) - 1, 1, 8));
    const double pitch = std::min(partWidth * 0.9 / shown, row.height() * 3.5);
    const double width = std::min(pitch * 0.75, row.height() * 2.2);
    std::vector<PicturedBox> boxes;
    for (int plane = 0; plane < planes; ++plane) {
        for (int place = 0; place < shown; ++place) {
            const double middle =
                row.left() + (partWidth * (plane + 0.5)) + (pitch * (place - ((shown - 1) / 2.0)));
            boxes.push_back({{middle - (width / 2), row.top(), width, row.height()}, plane, place});
        }
    }
    return boxes;
}

// `rows` go from the top down, and the last is the hosts', which reach every plane.
void paintPicturedRows(QPainter& painter, const std::vector<std::vector<PicturedBox>>& rows, int rails) {
    const Theme& theme = currentTheme();
    const int hosts = sizeOf(rows) - 1;
    const auto colourOf = [&](int row, const PicturedBox& box, QColor otherwise) {
        return row == hosts - 1 && rails > 1 ? railColour(box.place % rails) : otherwise;
    };
    for (int row = 0; row < hosts; ++row) {
        for (const PicturedBox& upper : rows[row]) {
            painter.setPen(QPen(blend(colourOf(row, upper, theme.cable), theme.card, 0.35), 0.8));
            for (const PicturedBox& lower : rows[row + 1]) {
                if (row + 1 == hosts || lower.plane == upper.plane)
                    painter.drawLine(QPointF(upper.area.center().x(), upper.area.bottom()),
                                     QPointF(lower.area.center().x(), lower.area.top()));
            }
        }
    }
    for (int row = 0; row <= hosts; ++row) {
        for (const PicturedBox& box : rows[row]) {
            painter.setPen(row == hosts ? QPen(theme.muted) : QPen(Qt::NoPen));
            painter.setBrush(row == hosts ? theme.paper : colourOf(row, box, theme.muted));
            painter.drawRoundedRect(box.area, 2, 2);
        }
    }
}

} // namespace

NetworksPicture::NetworksPicture() {
    setObjectName("networksPicture");
    setAccessibleName(tr("The plan's networks"));
    setFixedHeight(fontMetrics().height() * 11);
}

void NetworksPicture::showNetworks(std::vector<NetworkOutline> networks) {
    m_networks = std::move(networks);
    QStringList lines;
    for (const NetworkOutline& network : m_networks) {
        QStringList parts{headingOf(network), figuresOf(network)};
        for (const Tier& tier : tiersOf(network))
            parts += tier.label.split('\n');
        lines += parts.join(" · ");
    }
    setAccessibleDescription(lines.join('\n'));
    setToolTip(accessibleDescription());
    update();
}

QString NetworksPicture::headingOf(const NetworkOutline& network) {
    return display(network.purpose) + " · " +
           (network.protocol ? display(*network.protocol) : tr("Protocol not known"));
}

QString NetworksPicture::figuresOf(const NetworkOutline& network) {
    QStringList parts{linkCount(network.links)};
    if (network.rails > 0)
        parts += network.rails == 1 ? tr("1 rail") : tr("%1 rails").arg(network.rails);
    if (network.planes > 1)
        parts += tr("%1 planes").arg(network.planes);
    return parts.join(" · ");
}

std::vector<NetworksPicture::Tier> NetworksPicture::tiersOf(const NetworkOutline& network) {
    std::vector<Tier> tiers{{network.cores, coreCount(network.cores)},
                            {network.spines, spineCount(network.spines)},
                            {network.leaves, leafCount(network.leaves)}};
    std::erase_if(tiers, [](const Tier& tier) { return tier.count == 0; });
    QStringList hosts;
    if (network.nodes > 0 || network.otherDevices == 0)
        hosts += nodeCount(network.nodes);
    if (network.otherDevices > 0)
        hosts += network.otherDevices == 1 ? tr("1 other device")
                                           : tr("%1 other devices").arg(grouped(network.otherDevices));
    tiers.push_back({network.nodes + network.otherDevices, hosts.join('\n')});
    return tiers;
}

void NetworksPicture::paintCard(QPainter& painter, const QRectF& card, const NetworkOutline& network) const {
    const Theme& theme = currentTheme();
    const double line = fontMetrics().height();
    painter.setPen(theme.border);
    painter.setBrush(theme.card);
    painter.drawRoundedRect(card, line / 3, line / 3);
    const QRectF inner = card.adjusted(line * 0.6, line * 0.5, -line * 0.6, -line * 0.4);
    const auto write = [&](int row, const QString& text, QColor colour) {
        painter.setPen(colour);
        painter.drawText(
            inner.translated(0, row * line * 1.1),
            painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(inner.width())));
    };
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    write(0, headingOf(network), network.protocol ? theme.ink : theme.warning);
    painter.setFont(font());
    write(1, figuresOf(network), theme.muted);

    const std::vector<Tier> tiers = tiersOf(network);
    double labelWidth = 0;
    for (const Tier& tier : tiers)
        labelWidth = std::max<double>(labelWidth, fontMetrics().size(0, tier.label).width() + (line / 2));
    const double pitch = std::min(line * 2.7, (inner.height() - (line * 4)) / std::max(1, sizeOf(tiers) - 1));
    std::vector<std::vector<PicturedBox>> rows;
    painter.setPen(theme.ink);
    for (int row = 0; row < sizeOf(tiers); ++row) {
        const double middle = inner.bottom() - line - (pitch * (sizeOf(tiers) - 1 - row));
        painter.drawText(QRectF(inner.left(), middle - line, labelWidth, line * 2), Qt::AlignVCenter,
                         tiers[row].label);
        const QRectF area(inner.left() + labelWidth, middle - (line * 0.3), inner.width() - labelWidth,
                          line * 0.6);
        const int planes =
            row + 1 == sizeOf(tiers) ? 1 : std::min({network.planes, maxPicturedPlanes, tiers[row].count});
        rows.push_back(tiers[row].count == 0 || area.width() < line
                           ? std::vector<PicturedBox>()
                           : boxesInRow(area, tiers[row].count, planes));
    }
    paintPicturedRows(painter, rows, network.rails);
}

void NetworksPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_networks.empty()) {
        painter.setPen(currentTheme().muted);
        painter.drawText(rect(), Qt::AlignCenter, tr("The plan's networks show here once it has cables."));
        return;
    }
    // The compute fabric comes first, and has the most to show.
    constexpr double computeShare = 1.5;
    const double gap = fontMetrics().height() / 2.0;
    const int others = sizeOf(m_networks) - 1;
    const double share = (width() - 1 - (gap * others)) / (computeShare + others);
    double left = 0.5;
    for (const NetworkOutline& network : m_networks) {
        const QRectF card(left, 0.5, share * (&network == &m_networks.front() ? computeShare : 1),
                          height() - 1);
        paintCard(painter, card, network);
        left = card.right() + gap;
    }
}

} // namespace railyard
