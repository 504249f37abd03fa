#pragma once

#include "core/base/Progress.h"

namespace railyard {

// Runs `work` on another thread and returns when it has ended. Meanwhile the window goes on painting and
// keeps the user's input for later. Work that takes long gets a dialog, which can ask it to stop.
void runWhileWindowLives(const QString& title, const std::function<void(const Progress&)>& work);

} // namespace railyard
