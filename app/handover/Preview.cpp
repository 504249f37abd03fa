#include "app/handover/Preview.h"

#include "core/files/plans/Plans.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgRenderer>
#ifdef QT_PDF_LIB
#include <QPdfDocument>
#endif
#include <ranges>

namespace railyard {
namespace {

constexpr int previewPages = 6;
constexpr int previewRows = 200;

QImage onPaper(QSize size, const std::function<void(QPainter&)>& draw) {
    QImage image(size.expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    draw(painter);
    painter.end();
    return image;
}

#ifdef QT_PDF_LIB
std::vector<QImage> pdfPages(QByteArray bytes, int pixelsWide) {
    constexpr double maxPixelsToAPoint = 2.5; // A strip of tape is not blown up to the width of a page.
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    QPdfDocument document;
    document.load(&buffer);
    std::vector<QImage> pages;
    for (int page = 0; page < std::min(document.pageCount(), previewPages); ++page) {
        const QSizeF points = document.pagePointSize(page);
        const QSize size = (points * std::min(maxPixelsToAPoint, pixelsWide / points.width())).toSize();
        pages.push_back(
            onPaper(size, [&](QPainter& painter) { painter.drawImage(0, 0, document.render(page, size)); }));
    }
    return pages;
}
#else
QString pdfPages(const QByteArray& /*bytes*/, int /*pixelsWide*/) {
    return Text::tr("This build has no Qt PDF, so it cannot show a PDF. Export the file to see it.");
}
#endif

QImage svgPage(const QByteArray& bytes, int pixelsWide) {
    QSvgRenderer renderer(bytes);
    return onPaper(renderer.defaultSize().scaled(pixelsWide, 3 * pixelsWide, Qt::KeepAspectRatio),
                   [&](QPainter& painter) { renderer.render(&painter); });
}

QByteArray firstLines(const QByteArray& bytes) {
    qsizetype end = 0;
    for (int line = 0; line <= previewRows && end >= 0; ++line)
        end = bytes.indexOf('\n', end + 1);
    return end < 0 ? bytes : bytes.left(end + 1);
}

void addTables(std::vector<PreviewPart>& parts, const QString& name, const QByteArray& bytes) {
    const Result<PlanContent> content = readPlanContent(bytes, name);
    const auto* sheets = content ? std::get_if<std::vector<PlanSheet>>(&*content) : nullptr;
    if (sheets == nullptr)
        return;
    for (const PlanSheet& sheet : *sheets) {
        std::vector<QStringList> rows;
        for (const CsvRecord& row : sheet.rows | std::views::take(previewRows + 1))
            rows.push_back(row.cells);
        parts.push_back({sheet.name.isEmpty() ? name : sheet.name, rows});
    }
}

void addParts(std::vector<PreviewPart>& parts, const QString& name, const QString& suffix,
              const QByteArray& bytes, int pixelsWide) {
    if (suffix == "pdf") {
        parts.push_back({name, pdfPages(bytes, pixelsWide)});
    } else if (suffix == "svg" || suffix == "png") {
        parts.push_back({name, std::vector{suffix == "svg" ? svgPage(bytes, pixelsWide)
                                                           : QImage::fromData(bytes).scaledToWidth(
                                                                 pixelsWide, Qt::SmoothTransformation)}});
    } else if (suffix == "html") {
        parts.push_back({name, Text::tr("This page runs in a browser, without a network.\nExport it, and "
                                        "open it on a phone or a laptop.")});
    } else if (suffix == "csv" || suffix == "xlsx") {
        addTables(parts, name, suffix == "csv" ? firstLines(bytes) : bytes);
    } else {
        parts.push_back({name, QString::fromUtf8(firstLines(bytes).left(1 << 16))});
    }
}

} // namespace

Result<std::vector<PreviewPart>> previewOf(const Exporter& exporter, ExportRequest request, int pixelsWide) {
    constexpr int maxFiles = 40;
    request.maxPages = previewPages;
    const Result<std::vector<NamedBytes>> files = filesInMemory(exporter, request);
    if (!files)
        return files.error();
    std::vector<PreviewPart> parts;
    for (const auto& [name, bytes] : *files | std::views::take(maxFiles))
        addParts(parts, name, name.isEmpty() ? exporter.suffix : name.section('.', -1), bytes, pixelsWide);
    return parts;
}

} // namespace railyard
