#include "tests/benchmark/Bench.h"

#include "app/shell/StatusBar.h"

#include <QApplication>
#include <QDialog>
#include <QTabWidget>

namespace railyard {

Bench::Bench() {
    window.resize(1920, 1080);
    window.show();
    time([] {});
}

Took Bench::time(const std::function<void()>& action, int patience) {
    constexpr int dialogLife = 400;
    Took took;
    QElapsedTimer sinceStart;
    QElapsedTimer sinceTick;
    const auto dialog = [] {
        const QWidgetList all = QApplication::topLevelWidgets();
        const auto found = std::ranges::find_if(
            all, [](const QWidget* one) { return one->isVisible() && one->inherits("QDialog"); });
        return found == all.end() ? nullptr : qobject_cast<QDialog*>(*found);
    };
    const auto tick = [&] {
        took.stall = std::max(took.stall, static_cast<double>(sinceTick.nsecsElapsed()) / 1e6);
        sinceTick.start();
        if (QDialog* open = sinceStart.hasExpired(dialogLife) ? dialog() : nullptr)
            open->reject();
        if (BackgroundJob* job = sinceStart.hasExpired(patience) ? find<StatusBar>().runningJob() : nullptr)
            job->cancel();
    };
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticker, &QTimer::timeout, tick);
    ticker.start(1);
    sinceStart.start();
    sinceTick.start();
    action();
    // Results lead to more work and to painting, each a turn of the loop later.
    for (int calmTurns = 0; calmTurns < 3;) {
        const bool isBusy = window.isBusy() || dialog() != nullptr;
        QApplication::processEvents(isBusy ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        calmTurns = isBusy || window.isBusy() ? 0 : calmTurns + 1;
    }
    tick();
    took.whole = static_cast<double>(sinceStart.nsecsElapsed()) / 1e6;
    return took;
}

Took Bench::open(const QString& path) {
    return time([&] { window.files().open(path); });
}

Took Bench::showTab(const char* tabs, int index) {
    return time([&] { find<QTabWidget>(tabs).setCurrentIndex(index); });
}

} // namespace railyard
