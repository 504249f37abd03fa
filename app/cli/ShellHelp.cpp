#include "app/cli/ShellHelp.h"

#include "app/cli/Options.h"
#include "core/files/exporters/Exporters.h"
#include "core/files/storage/BuiltIn.h"

namespace railyard::cli {
namespace {

std::vector<const CLI::App*> commandsOf(const CLI::App& app) {
    return app.get_subcommands([](const CLI::App* /*command*/) { return true; });
}

QString troff(const std::string& text) {
    QString escaped = QString::fromStdString(text);
    escaped.replace('\\', "\\e").replace('-', "\\-").replace(u'“', "\\(lq").replace(u'”', "\\(rq");
    return "\\&" + escaped;
}

QString optionEntries(const CLI::App& command) {
    QString text;
    for (const CLI::Option* option : command.get_options()) {
        if (option == command.get_help_ptr() && command.get_parent() != nullptr)
            continue;
        const bool takesValue = !option->get_positional() && option->get_expected_max() > 0;
        text += ".TP\n\\fB" + troff(option->get_name(option->get_positional(), true)).replace(',', ", ") +
                "\\fR" + (takesValue ? " \\fIVALUE\\fR" : "") +
                (option->get_required() ? " (required)\n" : "\n") + troff(option->get_description()) + '\n';
    }
    return text;
}

QString commandEntries(const CLI::App& parent, const std::string& prefix) {
    QString text;
    for (const CLI::App* command : commandsOf(parent)) {
        const std::string name = prefix + command->get_name();
        text += ".SS " + troff(name) + '\n' + troff(command->get_description()) + ".\n" +
                optionEntries(*command) + commandEntries(*command, name + ' ');
    }
    return text;
}

QStringList valuesOf(const QString& option) {
    QStringList values;
    if (option == "--format") {
        for (const Exporter& exporter : exporters())
            values += exporter.id;
    } else if (option == "--template") {
        for (const Template& known : builtInTemplates())
            values += known.id;
    } else if (option == "--fabric") {
        values = allKeywords<Purpose>();
    } else if (option == "--language") {
        values = languageChoices();
    }
    return values;
}

} // namespace

QString manualPage(const CLI::App& app) {
    return ".TH RAILYARD\\-CLI 1 \"\" \"Railyard " RAILYARD_VERSION "\" \"User Commands\"\n"
           ".nh\n.ad l\n"
           ".SH NAME\nrailyard\\-cli \\- design and check the network fabric of a GPU cluster\n"
           ".SH SYNOPSIS\n.B railyard\\-cli\n.I COMMAND\n.RI [ ARGUMENT ...]\n"
           ".SH DESCRIPTION\nResults go to standard output, and messages to standard error. It needs no "
           "display.\n"
           ".SH OPTIONS\n" +
           optionEntries(app) + ".SH COMMANDS\n" + commandEntries(app, {}) +
           ".SH EXIT STATUS\n.TP\n0\nAll is well.\n.TP\n1\nAn error finding or a fault exists.\n"
           ".TP\n2\nBad input or usage.\n"
           ".TP\n3\nNo error was found, but not everything was judged.\n"
           ".SH SEE ALSO\n.BR railyard (1),\nwhere F1 opens the manual.\n";
}

QStringList completions(const CLI::App& app, const QStringList& words) {
    const CLI::App* command = &app;
    for (const QString& word : words.first(std::max(0, sizeOf(words) - 1))) {
        for (const CLI::App* inner : commandsOf(*command))
            command = inner->get_name() == word.toStdString() ? inner : command;
    }
    const QString start = words.value(words.size() - 1);
    QStringList found = valuesOf(words.value(words.size() - 2));
    if (found.isEmpty() && start.startsWith('-')) {
        found += "--language";
        for (const CLI::Option* option : command->get_options()) {
            for (const std::string& name : option->get_lnames())
                found += "--" + QString::fromStdString(name);
        }
    } else if (found.isEmpty()) {
        for (const CLI::App* inner : commandsOf(*command))
            found += QString::fromStdString(inner->get_name());
    }
    found.removeIf([&](const QString& candidate) { return !candidate.startsWith(start); });
    found.removeDuplicates();
    return found;
}

} // namespace railyard::cli
