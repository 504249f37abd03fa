#include "app/shell/Workspace.h"
#include "core/analysis/evaluate/Schedule.h"
#include "core/editing/FloorEdits.h"
#include "tests/benchmark/Bench.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QTabWidget>
#include <QTableView>

namespace railyard {
namespace {

using NamedTimes = std::multimap<double, QString, std::greater<>>;

QString medianAndSlowest(const NamedTimes& times) {
    return inMs(std::next(times.begin(), sizeOf(times) / 2)->first) + "; " + inMs(times.begin()->first) +
           ", " + times.begin()->second;
}

void collectCommands(const QList<QAction*>& actions, QList<QPointer<QAction>>& commands) {
    for (QAction* action : actions) {
        // Those under “Open example” and “Open recent” would put another design in this one's place.
        if (action->menu() != nullptr && !action->text().remove('&').startsWith("Open"))
            collectCommands(action->menu()->actions(), commands);
        else if (action->menu() == nullptr && !action->isSeparator() &&
                 !QStringList{"&Quit", "&New…"}.contains(action->text()))
            commands += action;
    }
}

} // namespace

void measureWindow(const Specimen& specimen) {
    Bench bench;
    report("Open, until every panel is current", inMs(bench.open(specimen.path).whole));
    bench.showTab("views", 1);
    bench.showTab("tables", 1);
    Document& document = bench.window.document();
    const FloorItems rack(*document.design(), Selection{RackIndex{0}});
    std::vector<double> moves(specimen.isLargest ? 2 : 12);
    for (int sign = 1; double& move : moves)
        move = bench.time([&] { document.submit(moveItems(rack, {millimetres(600 * (sign = -sign)), {}})); })
                   .whole;
    report("Move a rack, median", inMs(percentile(moves, 50)));

    QHeaderView& header = *bench.find<QTableView>("schedule").horizontalHeader();
    NamedTimes sorts;
    for (int column = 0; const ScheduleColumn& named : scheduleColumns())
        sorts.emplace(bench.time([&] { header.setSortIndicator(column++, Qt::DescendingOrder); }).whole,
                      named.id);
    report("Sort by each column: median; slowest", medianAndSlowest(sorts));
    bench.time([&] { header.setSortIndicator(-1, Qt::AscendingOrder); });
    NamedTimes filters;
    for (const char* filter : {"l", "leaf-01", "leaf-01 spine", "rail:3", "length_m:15 mmf", "C-L01-1",
                               "nowhere", "7 a0", "cable_id:x"})
        filters.emplace(bench.time([&] { bench.find<QLineEdit>("scheduleFilter").setText(filter); }).whole,
                        filter);
    report("Filter: median; slowest", medianAndSlowest(filters));
    document.history().setClean();
}

// Every tab, and every command of the menus with a rack, an SU and all cables selected.
void measureActions(const Specimen& specimen) {
    constexpr int patience = 3000;
    Bench bench;
    NamedTimes stalls{{bench.open(specimen.path).stall, "Open"}};
    Document& document = bench.window.document();
    const auto act = [&](const QString& name, const std::function<void()>& action) {
        stalls.emplace(bench.time(action, patience).stall, name);
        if (document.history().canUndo())
            stalls.emplace(bench.time([&] { document.history().setIndex(0); }).stall, "Undo " + name);
    };
    const auto visitTabs = [&](const QString& state) {
        for (const char* name : {"views", "tables"}) {
            auto& tabs = bench.find<QTabWidget>(name);
            for (int tab = tabs.count() - 1; tab >= 0; --tab)
                act(tabs.tabText(tab) + state, [&] { tabs.setCurrentIndex(tab); });
        }
    };
    visitTabs({});
    const auto press = [&](Qt::Key key) {
        QKeyEvent event(QEvent::KeyPress, key, Qt::ControlModifier);
        QApplication::sendEvent(&bench.find<QTableView>("schedule"), &event);
    };
    bench.showTab("tables", 1);
    act("Select all cables", [&] { press(Qt::Key_A); });
    act("Copy all cables", [&] { press(Qt::Key_C); });
    visitTabs(" with all cables selected");
    act("Select an SU", [&] { document.select({UnitIndex{0}}); });
    act("Find", [&] { bench.find<QLineEdit>("search").setText("leaf-0"); });
    act("Move a rack", [&] {
        document.submit(
            moveItems(FloorItems(*document.design(), Selection{RackIndex{0}}), {millimetres(-600), {}}));
    });
    QList<QPointer<QAction>> commands;
    collectCommands(bench.window.menuBar()->actions(), commands);
    for (const QPointer<QAction>& command : commands) {
        bench.showTab("views", 1);
        act("Select a rack", [&] { document.select({RackIndex{1}}); });
        for (int time = 0; command && command->isEnabled() && time < (command->isCheckable() ? 2 : 1); ++time)
            act(command->text().remove('&').section('\t', 0, 0), [&] { command->trigger(); });
    }
    act("Restore all", [&] { document.restoreAll(); });
    stalls.emplace(bench.time([&] { bench.window.wiring().addFiles(specimen.wrongCaptures); }).stall,
                   "Add captures");
    visitTabs(" with 1% wrong");
    report(QString("Stall in each of %1 actions: median; longest").arg(stalls.size()),
           medianAndSlowest(stalls));
    for (const auto& [stall, name] : stalls) {
        if (constexpr int noticeable = 50; stall > noticeable)
            report("  " + name, inMs(stall));
    }
}

} // namespace railyard
