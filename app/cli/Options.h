#pragma once

#include "app/cli/Commands.h"

#include <CLI/CLI.hpp>

namespace railyard::cli {

using Command = Result<ExitStatus> (*)(const Arguments&);

inline CLI::Option* addText(CLI::App& command, const std::string& name, QString& value, const QString& help) {
    return command.add_option_function<std::string>(
        name, [&value](const std::string& text) { value = QString::fromStdString(text); },
        help.toStdString());
}

// CLI11 alone would read 010 as eight.
template <typename Target>
CLI::Option* addCount(CLI::App& command, const std::string& name, Target& value, const QString& help) {
    const auto read = [&value, name](const std::string& text) {
        bool isNumber = false;
        const qlonglong count = QString::fromStdString(text).toLongLong(&isNumber);
        if (!isNumber || count < 1)
            throw CLI::ValidationError(name, Text::tr("Give a whole number of at least 1.").toStdString());
        value = static_cast<int>(std::min<qlonglong>(count, std::numeric_limits<int>::max()));
    };
    return command.add_option_function<std::string>(name, read, help.toStdString())->type_name("N");
}

inline CLI::Option* addTexts(CLI::App& command, const std::string& name, QStringList& values,
                             const QString& help) {
    const auto read = [&values](const std::vector<std::string>& texts) {
        for (const std::string& text : texts)
            values += QString::fromStdString(text);
    };
    return command.add_option_function<std::vector<std::string>>(name, read, help.toStdString())
        ->allow_extra_args(!name.starts_with('-'));
}

// --fabric, --su, --rack and --partial, which say what must be judged for exit status 0.
void addScopeOptions(CLI::App& command, Arguments& arguments);

void addPriceOptions(CLI::App& command, Arguments& arguments);

void defineCommandLine(CLI::App& app, Arguments& arguments, Command& chosen);
QStringList languageChoices();

void addWithoutLog(CLI::App& command, Arguments& arguments);

// diff, growth and log.
void defineLogCommands(CLI::App& app, Arguments& arguments, Command& chosen);

} // namespace railyard::cli
