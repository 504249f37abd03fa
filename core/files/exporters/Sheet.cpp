#include "core/files/exporters/Sheet.h"

#include "core/base/Text.h"
#include "core/files/exporters/Pdf.h"

#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace railyard {
namespace {

// Everything below the drawing is measured in lines, which grow with the sheet so that they read when it is
// seen whole.
struct Page {
    explicit Page(const Sheet& sheet)
        : width(std::max(sheet.size.width(), 1500.0)), line(std::max(30.0, width / 52)),
          legend(line, sheet.size.height(), width - (2 * line), line),
          block(line * 0.8, legend.bottom() + (line * 0.4), width - (line * 1.6),
                line * (1.7 + (0.75 * sizeOf(sheet.notes)))) {}

    [[nodiscard]] QSize size() const { return QSizeF(width, block.bottom() + (line * 0.8)).toSize(); }

    double width;
    double line;
    QRectF legend;
    QRectF block;
};

Drawing titleBlock(const Sheet& sheet, const Page& page, const Theme& theme) {
    const double line = page.line;
    const double stampLeft = page.block.right() - (8 * line);
    const auto row = [&](double top, double left, double right) {
        return QRectF(left + (line * 0.5), page.block.top() + (top * line), right - left - line, line);
    };
    Drawing drawing{{Box{page.block, 0, {theme.paper, theme.ink, line / 30}}},
                    {Outline{QList<QPointF>{{stampLeft, page.block.top()}, {stampLeft, page.block.bottom()}},
                             {.stroke = theme.ink, .width = line / 30}}},
                    {Label{row(0.3, page.block.left(), stampLeft),
                           sheet.title,
                           {line * 0.68, theme.ink, Qt::AlignLeft, true}}},
                    {Label{row(0.3, stampLeft, page.block.right()),
                           sheet.subject,
                           {line * 0.5, theme.ink, Qt::AlignLeft, true}}},
                    {Label{row(1.25, stampLeft, page.block.right()),
                           Text::tr("Drawn by Railyard"),
                           {line * 0.44, theme.muted, Qt::AlignLeft}}}};
    for (int i = 0; i < sheet.notes.size(); ++i)
        drawing.push_back({Label{row(1.25 + (0.75 * i), page.block.left(), stampLeft),
                                 sheet.notes[i],
                                 {line * 0.44, theme.ink, Qt::AlignLeft}}});
    return drawing;
}

void paintSheet(const Sheet& sheet, const Page& page, const Theme& theme, QPainter& painter) {
    painter.setFont(QFont("sans-serif"));
    painter.fillRect(QRect({}, page.size()), theme.paper);
    const QPointF centred((page.width - sheet.size.width()) / 2, 0);
    painter.translate(centred);
    paint(sheet.drawing, painter, Surface::File);
    painter.translate(-centred);
    paint(sheet.legend(page.legend), painter, Surface::File);
    paint(titleBlock(sheet, page, theme), painter, Surface::File);
}

Status paintOn(QPaintDevice& device, double scale, const Sheet& sheet, const Page& page, const Theme& theme) {
    QPainter painter;
    if (!painter.begin(&device))
        return failure(Text::tr("Cannot start the drawing. Check that the file can be written."));
    painter.scale(scale, scale);
    paintSheet(sheet, page, theme, painter);
    return Done{};
}

} // namespace

Status writeSvg(const Sheet& sheet, const Theme& theme, QIODevice& out) {
    const Page page(sheet);
    QSvgGenerator generator;
    generator.setOutputDevice(&out);
    generator.setResolution(96);
    generator.setSize(page.size());
    generator.setViewBox(QRect({}, page.size()));
    // Only fixed text: Qt releases differ in whether they escape these two.
    generator.setTitle(sheet.subject);
    generator.setDescription(Text::tr("Drawn by Railyard"));
    return paintOn(generator, 1, sheet, page, theme);
}

Status writePdf(const Sheet& sheet, const Theme& theme, QIODevice& out) {
    constexpr double longSide = 1190; // Points: that of A3.
    const Page page(sheet);
    const QSizeF points = QSizeF(page.size()).scaled(longSide, longSide, Qt::KeepAspectRatio);
    return writePdfWith(out, [&](QPdfWriter& writer) -> Status {
        writer.setTitle(sheet.title);
        writer.setPageSize(QPageSize(points, QPageSize::Point, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        return paintOn(writer, writer.width() / page.width, sheet, page, theme);
    });
}

Status writePdfPages(int count, const std::function<Result<Sheet>(int page)>& sheetOf, const Theme& theme,
                     QIODevice& out) {
    return writePdfWith(out, [&](QPdfWriter& writer) -> Status {
        writer.setPageLayout({QPageSize(QPageSize::A3), QPageLayout::Landscape, {}});
        QPainter painter;
        for (int index = 0; index < count; ++index) {
            const Result<Sheet> sheet = sheetOf(index);
            if (!sheet)
                return sheet.error();
            writer.setTitle(sheet->title);
            if (!(index == 0 ? painter.begin(&writer) : writer.newPage()))
                return failure(Text::tr("Cannot start the drawing. Check that the file can be written."));
            const Page page(*sheet);
            const QSizeF paper(writer.width(), writer.height());
            const QSizeF used = QSizeF(page.size()).scaled(paper, Qt::KeepAspectRatio);
            painter.resetTransform();
            painter.translate((paper.width() - used.width()) / 2, (paper.height() - used.height()) / 2);
            painter.scale(used.width() / page.width, used.width() / page.width);
            paintSheet(*sheet, page, theme, painter);
        }
        return Done{};
    });
}

Status writePng(const Sheet& sheet, const Theme& theme, QIODevice& out) {
    constexpr double maxPixels = 8000; // Along the longer side.
    const Page page(sheet);
    const double scale = std::min(1.0, maxPixels / std::max(page.size().width(), page.size().height()));
    QImage image(page.size() * scale, QImage::Format_RGB32);
    image.fill(theme.paper);
    if (Status painted = paintOn(image, scale, sheet, page, theme); !painted)
        return painted;
    return image.save(&out, "PNG")
               ? Status(Done{})
               : failure(Text::tr("Cannot write the picture. Check that the disk has space."));
}

} // namespace railyard
