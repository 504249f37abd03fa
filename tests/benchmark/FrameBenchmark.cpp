#include "app/shell/Workspace.h"
#include "tests/benchmark/Bench.h"

#include <QApplication>
#include <QTabWidget>
#include <QWheelEvent>

namespace railyard {
namespace {

void sendMouse(Canvas& canvas, QEvent::Type type, QPointF at, Qt::MouseButton button, Qt::MouseButtons held) {
    QMouseEvent event(type, at, canvas.mapToGlobal(at), button, held, {});
    QApplication::sendEvent(&canvas, &event);
}

// From the whole drawing to the closest zoom at each of five places. Every step zooms, pans and hovers.
QString frameTimes(Canvas& canvas) {
    std::vector<double> times;
    std::map<int, std::vector<double>> byZoom;
    const auto frame = [&](int zoom, const std::function<void()>& input) {
        times.push_back(millisecondsOf([&] {
            input();
            QApplication::processEvents();
        }));
        byZoom[zoom].push_back(times.back());
    };
    for (const QPointF share : {QPointF(0.5, 0.5), {0.3, 0.45}, {0.55, 0.2}, {0.45, 0.8}, {0.7, 0.55}}) {
        canvas.fit();
        const QPointF at(canvas.width() * share.x(), canvas.height() * share.y());
        double scale = 0;
        for (int zoom = 0; canvas.view().scale > std::exchange(scale, canvas.view().scale); ++zoom) {
            sendMouse(canvas, QEvent::MouseButtonPress, at, Qt::MiddleButton, Qt::MiddleButton);
            for (const QPointF to : {at + QPointF(40, 25), at})
                frame(zoom,
                      [&] { sendMouse(canvas, QEvent::MouseMove, to, Qt::NoButton, Qt::MiddleButton); });
            sendMouse(canvas, QEvent::MouseButtonRelease, at, Qt::MiddleButton, {});
            frame(zoom, [&] {
                sendMouse(canvas, QEvent::MouseMove, at, Qt::NoButton, {});
                QHelpEvent hover(QEvent::ToolTip, at.toPoint(), canvas.mapToGlobal(at.toPoint()));
                QApplication::sendEvent(&canvas, &hover);
            });
            frame(zoom, [&] {
                QWheelEvent wheel(at, canvas.mapToGlobal(at), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
                QApplication::sendEvent(&canvas, &wheel);
            });
        }
    }
    double worstZoom = 0;
    for (const auto& [zoom, own] : byZoom)
        worstZoom = std::max(worstZoom, percentile(own, 50));
    return inMs(percentile(times, 50)) + "; " + inMs(percentile(times, 95)) + "; " + inMs(worstZoom);
}

} // namespace

void measureFrames(const Specimen& specimen) {
    Bench bench;
    bench.open(specimen.path);
    Document& document = bench.window.document();
    const TopologyLayout& layout = document.topology().layout;
    bench.time([&] { document.select({layout.cards.front().leaves.front()}); });
    bench.time([&] { document.setFailed({layout.banks.front().switches.front()}, true); });
    const Workspace& workspace = bench.find<Workspace>();
    for (int view = 0; view < workspace.views().count(); ++view) {
        bench.showTab("views", view);
        // The canvas itself is to be of that size, as with all panels closed.
        for (int round = 0; round < 12; ++round)
            bench.time([&] {
                bench.window.resize(bench.window.size() + QSize(1920, 1080) - workspace.canvas().size());
            });
        report(workspace.views().tabText(view) + " frame: median; 95th percentile; worst zoom",
               frameTimes(workspace.canvas()));
    }
}

} // namespace railyard
