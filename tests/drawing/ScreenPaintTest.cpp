#include "core/presentation/drawing/Drawing.h"
#include "tests/support/Testing.h"

#include <QPainter>
#include <QRandomGenerator>

namespace railyard::test {

class ScreenPaintTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // Qt's own painter is the reference. Boxes also reach past every edge of the picture.
    void boxesLookAsQtPaintsThemAtEveryPixelDensity() {
        QRandomGenerator random(1);
        Drawing boxes;
        for (int i = 0; i < 300; ++i) {
            const QRect rect(random.bounded(-40, 100), random.bounded(-40, 100), random.bounded(1, 70),
                             random.bounded(1, 70));
            boxes.push_back(
                {Box{rect, 0, {QColor::fromRgba(random.generate() | (i % 3 == 0 ? 0xff000000U : 0))}}});
        }
        for (const int density : {1, 2}) {
            const auto painted = [&](Surface surface) {
                QImage image(QSize(100, 100) * density, QImage::Format_RGB32);
                image.setDevicePixelRatio(density);
                image.fill(Qt::white);
                QPainter painter(&image);
                paint(boxes, painter, surface);
                return image;
            };
            const QImage quick = painted(Surface::Screen);
            const QImage exact = painted(Surface::File);
            int worst = 0;
            for (qsizetype i = 0; i < quick.sizeInBytes(); ++i)
                worst = std::max(worst, std::abs(quick.constBits()[i] - exact.constBits()[i]));
            QVERIFY2(worst <= 3, qPrintable(QString::number(worst))); // Rounding, in several layers.
        }
    }

    void aDashedCableIsToldFromASolidOneWithoutItsColour() {
        QImage image(20, 60, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paint({{Curve{{10, 0}, {10, 60}, {.stroke = Qt::black, .width = 2, .isDashed = true}}}}, painter);
        int gaps = 0;
        for (int y = 0; y < image.height(); ++y)
            gaps += qGray(image.pixel(10, y)) > 127 ? 1 : 0;
        QVERIFY2(gaps >= 16 && gaps <= 24, qPrintable(QString::number(gaps))); // Qt's dashes are 4 on, 2 off.
    }
};

RAILYARD_TEST(ScreenPaintTest);

} // namespace railyard::test

#include "ScreenPaintTest.moc"
