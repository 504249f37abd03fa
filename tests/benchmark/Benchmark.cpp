// Prints the figures of docs/performance.md. Nothing here passes or fails on time.

#include "app/canvas/Canvas.h"
#include "app/shell/MainWindow.h"
#include "app/shell/Style.h"
#include "core/storage/BuiltIn.h"
#include "core/storage/DesignFile.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLoggingCategory>
#include <QPainter>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTimer>

#include "tests/benchmark/Timing.h"
#include <cstdio>

namespace railyard {
namespace {

// Drawing and painting at 1080p, panning across the cluster at each of 24 zooms from the whole of it to
// single cables.
void measureFrames(const Snapshot& snapshot) {
    const TopologyScene& scene = snapshot.topology;
    const Fabric& fabric = scene.fabric();
    const Failures failures{{scene.layout.banks.front().switches.front()}};
    const Capacity capacity = capacityUnder(fabric, failures);
    const Selection selection{scene.layout.cards.front().leaves.front()};
    QImage image(1920, 1080, QImage::Format_RGB32);
    View view{{}, 1, image.size()};
    const double whole = view.scaleToFit(scene.layout.bounds);
    std::vector<double> all;
    for (int zoom = 0; zoom < 24; ++zoom) {
        view.scale = whole * std::pow(6 / whole, zoom / 23.0);
        std::vector<double> times;
        for (int step = 0; step < 12; ++step) {
            view.centreOn(scene.layout.cards[step * scene.layout.cards.size() / 12].rect.center());
            times.push_back(millisecondsOf([&] {
                QPainter painter(&image);
                painter.fillRect(image.rect(), Qt::white);
                paint(
                    drawTopology(scene, {failures, capacity, selection}, view, detailAt(view.scale), Theme()),
                    painter);
            }));
        }
        all.insert(all.end(), times.begin(), times.end());
    }
    report("Topology frame: median; 95th percentile; slowest",
           inMs(percentile(all, 50)) + "; " + inMs(percentile(all, 95)) + "; " + inMs(percentile(all, 100)));
}

void waitUntilIdle(const MainWindow& window) {
    do
        QApplication::processEvents(window.isBusy() ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
    while (window.isBusy());
    QApplication::processEvents();
}

// Nudges a rack to and fro on the floor plan, while a timer notes the longest that the event loop was away.
void measureEdits(MainWindow& window) {
    window.findChild<QTabWidget*>("views")->setCurrentIndex(1);
    waitUntilIdle(window);
    Document& document = window.document();
    const FloorItems rack(*document.design(), Selection{RackIndex{0}});
    QElapsedTimer sinceTick;
    double longestStall = 0;
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        longestStall = std::max(longestStall, static_cast<double>(sinceTick.nsecsElapsed()) / 1e6);
        sinceTick.start();
    });
    sinceTick.start();
    ticker.start(1);
    std::vector<double> times;
    times.reserve(11);
    for (int run = 0; run < 11; ++run) {
        times.push_back(millisecondsOf([&] {
            document.submit(moveItems(rack, {millimetres(run % 2 == 0 ? -600 : 600), {}}));
            waitUntilIdle(window);
        }));
    }
    report("Move a rack, median of 11; longest stall of the window",
           inMs(percentile(times, 50)) + "; " + inMs(longestStall));
}

void measure(const QString& templateId, int nodes, const QTemporaryDir& folder) {
    const QString path = folder.filePath("design.yaml");
    if (!saveDesign(*designFromTemplate(**findTemplate(templateId), {nodes, nodes}), path))
        qFatal("Cannot write the design.");
    MainWindow window;
    window.resize(1920, 1080);
    window.show();
    waitUntilIdle(window);
    const double opening = millisecondsOf([&] {
        window.files().open(path);
        waitUntilIdle(window);
    });
    std::printf("%s: %s\n", qPrintable(templateId),
                qPrintable(headline(window.document().snapshot().summary)));
    measureProgram("File to schedule-csv",
                   {"export", path, "--format", "schedule-csv", "-o", folder.filePath("schedule.csv")});
    for (const char* format : {"schedule-xlsx", "labels-pdf"}) {
        if (nodes <= 2048)
            measureProgram(QString("File to ") + format,
                           {"export", path, "--format", format, "-o", folder.filePath(format)});
    }
    if (const Fabric& fabric = window.document().fabric();
        fabric.design().fabrics.front().protocol == Protocol::InfiniBand)
        measureVerify(fabric, path, folder.filePath("capture.txt"));
    report("Open in the window, until every panel is current", inMs(opening));
    measureFrames(window.document().snapshot());
    measureEdits(window);
}

int run(int argc, char** argv) {
    const QTemporaryDir folder;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, folder.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QLoggingCategory::setFilterRules("default.warning=false");
    installLanguage();
    applyStyle(Theme());
    // `railyard-benchmark log [ADDRESS]` measures only the field log, in an empty database if one is given.
    const QString only = QApplication::arguments().value(1);
    if (only.isEmpty() || only == "log")
        measureLog(QApplication::arguments().value(2));
    if (only == "log")
        return 0;
    // `railyard-benchmark tenants` and `railyard-benchmark failures` measure only those.
    if (!QApplication::arguments().contains("failures"))
        measureTenants(folder.path());
    if (QApplication::arguments().contains("tenants"))
        return 0;
    const bool wantsAll = !QApplication::arguments().contains("failures");
    for (const auto& [id, nodes] :
         {std::pair("dgx-h100", 128), std::pair("dgx-h100", 2048), std::pair("hgx-spectrum-x", 16'384)}) {
        if (wantsAll)
            measure(id, nodes, folder);
        measureFailures(id, nodes);
    }
    return 0;
}

} // namespace
} // namespace railyard

int main(int argc, char** argv) {
    try {
        return railyard::run(argc, argv);
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
}
