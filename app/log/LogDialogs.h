#pragma once

#include "app/log/LogSession.h"

class QWidget;

namespace railyard {

// Asks for a file to write: a title, name filters, the suffix and the end of the name. Empty when given up.
using TargetChooser = std::function<QString(const QString&, const QString&, const QString&, const QString&)>;

// Each opens over `window` and returns at once.
void askToIssue(LogSession& session, QWidget* window, const std::function<void(const QString& news)>& tell);
void askToAccept(LogSession& session, QWidget* window, const QString& subject);
void askWhereLogIs(LogSession& session, QWidget* window);
void showMerge(LogSession& session, QWidget* window, const MergeOutcome& outcome);

} // namespace railyard
