#pragma once

#include "app/shell/MainWindow.h"
#include "tests/benchmark/Timing.h"

#include <QTimer>

namespace railyard {

struct Took {
    double whole = 0; // Milliseconds until every panel is current.
    double stall = 0; // The longest that the event loop was away meanwhile.
};

// The real window at 1080p, with a clock on its event loop.
class Bench {
public:
    Bench();

    // Dialogs that the action opens are closed again, and work that outlasts `patience` is cancelled.
    Took time(const std::function<void()>& action, int patience = 600'000);
    Took open(const QString& path);
    Took showTab(const char* tabs, int index);

    template <typename Widget>
    Widget& find(const char* name = nullptr) {
        return *window.findChild<Widget*>(name);
    }

    MainWindow window;
};

} // namespace railyard
