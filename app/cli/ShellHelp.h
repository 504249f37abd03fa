#pragma once

#include <QStringList>

#include <CLI/CLI.hpp>

namespace railyard::cli {

// Both come from the command line's own definition, so they cannot drift from it.
QString manualPage(const CLI::App& app); // In troff.

// What may stand in place of the last of `words`. Where there is nothing, the shell offers files.
QStringList completions(const CLI::App& app, const QStringList& words);

} // namespace railyard::cli
