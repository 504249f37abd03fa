#include "core/files/exporters/PageFlow.h"

#include "core/base/TextLayout.h"
#include "core/files/exporters/Pdf.h"
#include "core/files/exporters/Stamp.h"

#include <QPdfWriter>

namespace railyard {
namespace {

constexpr double flowFooter = 220;
constexpr double cellPadding = 45;

} // namespace

PageFlow::PageFlow(QPdfWriter& writer, const ExportRequest& request, QString title, QString stamp)
    : m_writer(writer), m_request(request), m_painter(&writer), m_type(m_painter), m_title(std::move(title)),
      m_stamp(std::move(stamp)), m_size(writer.width(), writer.height() - flowFooter) {
    turn();
}

void PageFlow::turn() {
    m_y = 0;
    m_isOver = m_isOver || m_page == m_request.maxPages;
    if (m_isOver)
        return;
    if (m_page++ > 0)
        m_writer.newPage();
    const Typesetter::Style style{70};
    const QString page =
        Text::tr("%1, page %2").arg(m_section.isEmpty() ? m_title : m_section, grouped(m_page));
    const double left = m_size.width() - m_type.width(page, style);
    const double top = m_size.height() + flowFooter - style.lineHeight();
    m_painter.fillRect(QRectF(0, top - 30, m_size.width(), 4), Theme().border);
    m_type.fittedLine({0, top, left - 100, style.lineHeight()}, m_stamp, style, Theme().muted);
    m_type.line({left, top}, page, style, Theme().muted);
}

void PageFlow::need(double height) {
    if (m_y == 0 || m_y + height <= m_size.height())
        return;
    turn();
    if (m_isSectionOpen && !m_isOver) {
        const Typesetter::Style style{100, true};
        m_type.fittedLine({0, 0, m_size.width(), style.lineHeight()},
                          Text::tr("%1, continued").arg(m_section), style, Theme().accent);
        m_y = style.lineHeight() + 50;
    }
}

void PageFlow::startSection(const QString& name, const QString& text, double following) {
    m_section = name;
    m_isSectionOpen = false;
    heading(text, following);
    m_isSectionOpen = true;
}

bool PageFlow::reached(qint64 done, qint64 total) {
    m_isOver = m_isOver || !m_request.progress.reached(done, total);
    return !m_isOver;
}

void PageFlow::lines(const QString& text, Typesetter::Style style, QColor colour) {
    for (const QString& line : m_type.wrap(text, style, m_size.width())) {
        need(style.lineHeight());
        if (!m_isOver)
            m_type.line({0, m_y}, line, style, colour);
        m_y += style.lineHeight();
    }
    m_y += 50;
}

void PageFlow::title(const QString& text) {
    m_section.clear();
    m_isSectionOpen = false;
    need(m_size.height());
    lines(text, {200, true}, Theme().ink);
}

void PageFlow::heading(const QString& text, double following) {
    m_y += m_y > 0 ? 140 : 0;
    need(following + 240);
    lines(text, {140, true}, Theme().accent);
}

void PageFlow::subheading(const QString& text, double following) {
    m_y += m_y > 0 ? 50 : 0;
    need(following + 180);
    lines(text, {100, true}, Theme().ink);
}

void PageFlow::paragraph(const QString& text, QColor colour) {
    if (!text.isEmpty())
        lines(text, {}, colour);
}

// Columns get their natural width while that fits. Otherwise the widest wrap, but not within a word.
std::vector<double> PageFlow::columnWidths(const TextTable& table, int size, bool& fits) {
    const qsizetype count = table.rows.front().size();
    std::vector<double> natural(count);
    std::vector<double> least(count);
    const auto measure = [&](const QStringList& row, bool isBold) {
        for (qsizetype column = 0; column < std::min(count, row.size()); ++column) {
            const double whole = m_type.width(row[column], {size, isBold}) + (2 * cellPadding) + 1;
            natural[column] = std::max(natural[column], whole);
            if (whole <= least[column])
                continue;
            for (const QString& word : unbrokenPieces(row[column]))
                least[column] = std::max(least[column], m_type.width(word.trimmed(), {size, isBold}) +
                                                            (2 * cellPadding) + 1);
        }
    };
    measure(table.headings, true);
    for (const QStringList& row : table.rows)
        measure(row, false);
    const auto sum = [](const std::vector<double>& widths) {
        return std::accumulate(widths.begin(), widths.end(), 0.0);
    };
    fits = sum(least) <= m_size.width();
    std::vector<double> widths = natural;
    for (double most = m_size.width(); sum(widths) > m_size.width(); most *= 0.98) {
        for (qsizetype column = 0; column < count; ++column)
            widths[column] = std::max(fits ? least[column] : 0, std::min(natural[column], most));
    }
    // A nearly full table looks better full.
    const double spare = m_size.width() - sum(widths);
    for (double& width : widths)
        width += spare < m_size.width() / 2 ? spare / static_cast<double>(count)
                                            : 150 * std::min(1.0, spare / 150 / static_cast<double>(count));
    return widths;
}

void PageFlow::table(const TextTable& table) {
    constexpr int minSize = 55;
    if (table.rows.empty() || m_isOver)
        return;
    int size = table.size;
    bool fits = false;
    std::vector<double> widths = columnWidths(table, size, fits);
    while (!fits && size > minSize) {
        size -= 5;
        widths = columnWidths(table, size, fits);
    }
    const double whole = std::accumulate(widths.begin(), widths.end(), 0.0);
    const auto wrapped = [&](const QStringList& row, bool isBold) {
        std::vector<QStringList> cells;
        cells.reserve(widths.size());
        for (int column = 0; column < sizeOf(widths); ++column)
            cells.push_back(
                m_type.wrap(row.value(column), {size, isBold}, widths[column] - (2 * cellPadding)));
        return cells;
    };
    const auto heightOf = [&](const std::vector<QStringList>& cells) {
        return (static_cast<double>(std::ranges::max(cells, {}, &QStringList::size).size()) *
                Typesetter::Style{size}.lineHeight()) +
               (size * 0.4);
    };
    const auto set = [&](const std::vector<QStringList>& cells, bool isHeading) {
        const Typesetter::Style style{size, isHeading};
        const double height = heightOf(cells);
        if (isHeading)
            m_painter.fillRect(QRectF(0, m_y, whole, height), blend(Theme().paper, Theme().border, 0.55));
        m_painter.fillRect(QRectF(0, m_y + height - 2, whole, 4), Theme().border);
        double x = 0;
        for (int column = 0; column < sizeOf(cells); x += widths[column++]) {
            for (int row = 0; const QString& line : cells[column]) {
                const double indent = table.numbers.contains(column)
                                          ? widths[column] - cellPadding - m_type.width(line, style)
                                          : cellPadding;
                m_type.line({x + indent, m_y + (size * 0.2) + (row++ * style.lineHeight())}, line, style);
            }
        }
        m_y += height;
    };
    const std::vector<QStringList> headings = wrapped(table.headings, true);
    if (table.isKeptWhole)
        need(heightOf(headings) * (sizeOf(table.rows) + 1));
    bool isFirst = true;
    for (const QStringList& row : table.rows) {
        const std::vector<QStringList> cells = wrapped(row, false);
        const int page = m_page;
        need(heightOf(cells) + (isFirst ? heightOf(headings) : 0));
        if (m_isOver)
            return;
        if ((std::exchange(isFirst, false) || m_page != page) && !table.headings.isEmpty())
            set(headings, true);
        set(cells, false);
    }
    m_y += 90;
}

void PageFlow::picture(QSizeF pixels, const Drawing& drawing) {
    const QSizeF size = pixels.scaled(m_size - QSizeF(0, 700), Qt::KeepAspectRatio);
    need(size.height());
    if (m_isOver)
        return;
    m_painter.save();
    m_painter.translate((m_size.width() - size.width()) / 2, m_y);
    m_painter.scale(size.width() / pixels.width(), size.width() / pixels.width());
    m_painter.setClipRect(QRectF({}, pixels));
    m_painter.setFont(QFont("sans-serif"));
    paint(drawing, m_painter, Surface::File);
    m_painter.restore();
    m_y += size.height() + 40;
}

Status writeFlow(const ExportRequest& request, const QString& title, QPageLayout::Orientation orientation,
                 QIODevice& out, const std::function<Status(PageFlow&)>& fill) {
    const Design& design = request.evaluation->design();
    return writeFlow(request, {title, design.name, stampOf(request), design.handover.paper, orientation}, out,
                     fill);
}

Status writeFlow(const ExportRequest& request, const FlowHead& head, QIODevice& out,
                 const std::function<Status(PageFlow&)>& fill) {
    return writePdfWith(out, [&](QPdfWriter& writer) -> Status {
        writer.setTitle(Text::tr("%1: %2").arg(head.title, head.subject));
        writer.setResolution(Typesetter::dotsPerInch);
        writer.setPageLayout({QPageSize(head.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter),
                              head.orientation,
                              {14, 14, 14, 10},
                              QPageLayout::Millimeter});
        PageFlow flow(writer, request, head.title, head.stamp);
        const Status filled = fill(flow);
        if (request.progress.stop.stop_requested())
            return cancelled();
        return filled ? flow.status() : filled;
    });
}

void setListing(PageFlow& flow, const Listing& listing) {
    if (listing.rows.empty())
        return;
    flow.heading(listing.title, 400);
    flow.table({listing.headings, listing.numbers, listing.rows});
}

} // namespace railyard
