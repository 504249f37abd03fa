#include "core/files/floorplans/Underlays.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/model/design/Walls.h"

#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

namespace railyard {
namespace {

// Along the longer side: sharp enough to trace, and quick to paint.
constexpr int maxPicturePixels = 3000;

void paintDxfText(const DxfText& text, const QTransform& toPixels, QPainter& painter) {
    constexpr int fontPixels = 20;
    constexpr double capitalHeight = 0.73; // Of the font's size.
    const double scale = text.height * toPixels.m11() / (fontPixels * capitalHeight);
    if (scale * fontPixels < 3 || scale * fontPixels > maxPicturePixels)
        return;
    QFont font = painter.font();
    font.setPixelSize(fontPixels);
    painter.save();
    painter.setFont(font);
    painter.translate(toPixels.map(text.place));
    painter.rotate(-text.degrees);
    painter.scale(scale, scale);
    painter.drawText(
        QPointF(text.isCentred ? -painter.fontMetrics().horizontalAdvance(text.text) / 2.0 : 0, 0),
        text.text);
    painter.restore();
}

// In one colour, which shows on the light theme and on the dark one.
HallPicture pictureOfDxf(const DxfDrawing& drawing, const Underlay& underlay, const Progress& progress) {
    QRectF shown = drawing.bounds(underlay.hiddenLayers);
    const double margin = std::max(shown.width(), shown.height()) / 100;
    if (margin < 1e-9)
        return {};
    const auto framed = [&](int which, double usual) {
        return underlay.frame.empty() ? usual : static_cast<double>(underlay.frame[which]) / 1000;
    };
    const QPointF corner(framed(0, drawing.bounds().left()), framed(1, drawing.bounds().bottom()));
    const double width = framed(2, std::max(drawing.bounds().width(), margin));
    shown.adjust(-margin, -margin, margin, margin);
    const double scale = maxPicturePixels / std::max(shown.width(), shown.height());
    QImage image((shown.size() * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const QTransform toPixels =
        QTransform::fromScale(scale, -scale).translate(-shown.left(), -shown.bottom());
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0x3F72B5), 3));
    for (const auto& [name, layer] : drawing.layers) {
        if (underlay.hiddenLayers.contains(name, Qt::CaseInsensitive))
            continue;
        for (auto line = layer.lines.begin(); line != layer.lines.end() && !progress.stop.stop_requested();
             ++line)
            painter.drawPolyline(toPixels.map(*line));
        for (const DxfText& text : layer.texts)
            paintDxfText(text, toPixels, painter);
    }
    painter.end();
    return {image,
            {QPointF(shown.left() - corner.x(), corner.y() - shown.bottom()) / width,
             QSizeF(image.size()) / scale / width}};
}

Result<HallPicture> pictureOfImage(const Underlay& underlay) {
    QImageReader reader(underlay.file);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (underlay.page > 1 && !reader.jumpToImage(underlay.page - 1))
        return Error{{underlay.file},
                     Text::tr("The file has no page %1. Place the picture again.").arg(underlay.page)};
    const bool isDrawn = reader.format().startsWith("svg") || reader.format() == "pdf";
    if (const QSize size = reader.size();
        size.isValid() && (isDrawn || std::max(size.width(), size.height()) > maxPicturePixels))
        reader.setScaledSize(size.scaled(maxPicturePixels, maxPicturePixels, Qt::KeepAspectRatio));
    if (reader.format() == "pdf")
        reader.setBackgroundColor(Qt::white);
    const QImage image = reader.read();
    if (image.isNull())
        return Error{
            {underlay.file},
            Text::tr(
                "Cannot read the picture: %1. Use a DXF, PDF, PNG, JPEG or SVG file of up to 30 megapixels.")
                .arg(reader.errorString())};
    return HallPicture{image.convertToFormat(QImage::Format_ARGB32_Premultiplied),
                       {0, 0, 1, static_cast<double>(image.height()) / image.width()}};
}

} // namespace

bool isDxfFile(const QString& path) {
    return QStringList{"dxf", "dwg"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<DxfDrawing> loadDxf(const QString& path, const Progress& progress) {
    const Result<QByteArray> bytes = readFile(path, maxDxfBytes);
    return bytes ? readDxf(*bytes, path, progress) : bytes.error();
}

int pagesOf(const QString& path) {
    return std::max(1, QImageReader::imageFormat(path) == "pdf" ? QImageReader(path).imageCount() : 1);
}

Result<HallPicture> loadPicture(const Underlay& underlay, const Progress& progress) {
    if (!isDxfFile(underlay.file))
        return pictureOfImage(underlay);
    const Result<DxfDrawing> drawing = loadDxf(underlay.file, progress);
    return drawing ? Result(pictureOfDxf(*drawing, underlay, progress)) : drawing.error();
}

bool showTheSame(Underlay a, const Underlay& b) {
    a.corner = b.corner;
    a.width = b.width;
    return a == b;
}

Result<Underlay> underlayOfDxf(const Design& design, const QString& path, const DxfDrawing& drawing,
                               const QStringList& hiddenLayers, double unitMillimetres) {
    const QRectF shown = drawing.bounds(hiddenLayers);
    const auto onFloor = [&](double units) { return millimetres(std::llround(units * unitMillimetres)); };
    const auto thousandths = [](double units) {
        return static_cast<std::int64_t>(std::llround(units * 1000));
    };
    const Area own{{onFloor(shown.left()), onFloor(-shown.bottom())},
                   {onFloor(shown.right()), onFloor(-shown.top())}};
    if (own.size().x < millimetres(100) || !checkPlace(own.size()))
        return failure(Text::tr("The shown layers are %1 wide. Choose other layers, or another unit.")
                           .arg(display(own.size().x)));
    const Area rooms = boundsOfRooms(design);
    return Underlay{
        .file = QFileInfo(path).absoluteFilePath(),
        .corner = own.contains({rooms.centre(), rooms.centre()}) ? own.least : rooms.least,
        .width = onFloor(shown.width()),
        .hiddenLayers = hiddenLayers,
        .frame = {thousandths(shown.left()), thousandths(shown.bottom()), thousandths(shown.width())}};
}

} // namespace railyard
