#pragma once

#include "app/log/LogSession.h"
#include "core/files/importers/Captures.h"

class QWidget;

namespace railyard {

// Each shows what its action would change in the log, and records it only when the user agrees. They open
// over `window` and return at once. `tell` gets the news of what was recorded.
using NewsListener = std::function<void(const QString& news)>;

using TimeListener = std::function<void(const std::vector<CaptureSource>& sources, const QDateTime& taken)>;

// `check` is of all of `inputs`. Those before `firstAdded` were offered earlier, and keep their own time.
// `tellTime` gets a time that the user has typed, whether or not the capture is recorded.
void askToRecordCapture(LogSession& session, QWidget* window, const WiringCheckPtr& check,
                        const std::vector<CaptureInput>& inputs, int firstAdded, const NewsListener& tell,
                        const TimeListener& tellTime);
void askToWithdraw(LogSession& session, QWidget* window, qint64 action, const NewsListener& tell);

} // namespace railyard
