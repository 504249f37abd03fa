#pragma once

#include "core/base/Result.h"
#include "core/base/Text.h"

#include <functional>
#include <stop_token>

namespace railyard {

// How long work reports to its caller and learns that it is no longer wanted.
struct Progress {
    std::stop_token stop;
    std::function<void(int percent)> onStep;

    // False once the work should end.
    [[nodiscard]] bool reached(qint64 done, qint64 total) const {
        if (onStep && total > 0)
            onStep(static_cast<int>(done * 100 / total));
        return !stop.stop_requested();
    }
};

inline Error cancelled() {
    return failure(Text::tr("Cancelled."));
}

} // namespace railyard
