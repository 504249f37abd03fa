#include "core/files/exporters/floor/LabelFace.h"

#include "core/base/Text.h"

#include <qrcodegen/qrcodegen.hpp>

namespace railyard {

LabelFace layOutLabel(const CableLabel& label, const Design& design, QSizeF size) {
    const LabelSettings& settings = design.handover.labels;
    const double margin = std::min(size.height() * 0.1, size.width() * 0.04);
    const bool isTia606 = settings.pattern.compare("tia-606", Qt::CaseInsensitive) == 0;
    QStringList facts{label.bundle};
    if (!label.rail.isEmpty())
        facts += Text::tr("rail %1").arg(label.rail);
    if (!label.length.isZero())
        facts += display(label.length, design.handover.schedule.unit);
    LabelFace face{.lines = {{{}, label.id, 0.78, true},
                             {{}, isTia606 ? label.nearEnd + '/' : label.nearEnd, 0.66, true},
                             {{}, isTia606 ? label.farEnd : "> " + label.farEnd, 0.66}}};
    const bool isLow = size.height() < size.width() * 0.29;
    if (!isLow)
        face.lines.push_back({{}, facts.join(", "), 0.52});

    // On a tall label the ends run under the code, over the whole width.
    const bool isTall = size.height() > size.width() * 0.45;
    const double inner = size.height() - (2 * margin);
    const double side = settings.hasQrCode ? std::min(isTall ? size.height() * 0.52 : size.height() - margin,
                                                      size.width() * 0.27)
                                           : 0;
    const double height = std::min(inner / sizeOf(face.lines), size.width() / 9);
    const double top = (size.height() - (height * sizeOf(face.lines))) / 2;
    face.code = {size.width() - side - (margin / 2),
                 isTall ? top + (2 * height) - side : (size.height() - side) / 2, side, side};
    const std::array rows = isTall ? std::array{0, 2, 3, 1} : std::array{0, 1, 2, 3};
    for (int line = 0; line < sizeOf(face.lines); ++line) {
        const double beside = isTall && rows.at(line) >= 2 ? margin / 2 : side;
        face.lines[line].rect = {margin * 1.5, top + (rows.at(line) * height),
                                 size.width() - beside - (margin * 2.5), height};
    }
    return face;
}

QImage qrCodeOf(const QString& text) {
    using qrcodegen::QrCode;
    // Every mask is valid, and choosing the best of the eight would take most of the export's time.
    constexpr int mask = 2;
    const QrCode code =
        QrCode::encodeSegments(qrcodegen::QrSegment::makeSegments(text.toUtf8().constData()),
                               QrCode::Ecc::MEDIUM, QrCode::MIN_VERSION, QrCode::MAX_VERSION, mask);
    QImage image(code.getSize() * pixelsPerModule, code.getSize() * pixelsPerModule, QImage::Format_Mono);
    image.setColorTable({qRgb(255, 255, 255), qRgb(0, 0, 0)});
    image.fill(0);
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(image.scanLine(y), code.getSize());
        for (int x = 0; x < code.getSize(); ++x)
            row[x] = code.getModule(x, y / pixelsPerModule) ? 0xff : 0;
    }
    return image;
}

} // namespace railyard
