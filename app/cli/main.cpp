#include "app/cli/Options.h"
#include "app/cli/OutputFiles.h"
#include "app/cli/ShellHelp.h"
#include "core/base/Language.h"
#include "core/files/exporters/Exporters.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <csignal>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace railyard::cli {
namespace {

// Never the locale's unless that is asked for, so that a script gets the same bytes everywhere.
Result<const Language*> languageIn(const QStringList& words) {
    QString id = english().id;
    for (int i = 0; i < words.size(); ++i) {
        if (words[i] == "--language" || words[i].startsWith("--language="))
            id = words[i].contains('=') ? words[i].section('=', 1) : words.value(i + 1);
    }
    const Language* language = id == "system" ? &systemLanguage() : findLanguage(id);
    if (language == nullptr)
        return failure(
            Text::tr("There is no language “%1”. Use one of: %2.").arg(id, languageChoices().join(", ")));
    return words.contains("--json") ? &english() : language;
}

// Fonts need a GUI application, which is slow to start, so only a command that draws gets one.
bool draws(const Arguments& arguments) {
    if (arguments.needsFonts)
        return true;
    const Result<const Exporter*> exporter = findExporter(arguments.format);
    return exporter ? (*exporter)->has(ExportTrait::Draws)
                    : arguments.output.endsWith(".pdf", Qt::CaseInsensitive);
}

Result<ExitStatus> run(int argc, char** argv) {
    static int ownArguments = 1; // Qt must not take ours for its own.
    QLoggingCategory::setFilterRules("*.warning=false");
    auto application = std::make_unique<QCoreApplication>(ownArguments, argv);
    CLI::App app;
    Arguments arguments;
    Command command = nullptr;
    QStringList words;
    for (const char* word : std::span(argv, argc).subspan(1))
        words += QString::fromLocal8Bit(word);
    // These two serve the package's shell scripts and its build.
    if (words.value(0) == "--complete" || words.value(0) == "--manual-page") {
        defineCommandLine(app, arguments, command);
        return print((words[0] == "--complete" ? completions(app, words.mid(1)).join('\n') : manualPage(app))
                         .toUtf8());
    }
    const Result<const Language*> language = languageIn(words);
    if (!language)
        return language.error();
    installLanguage(**language);
    defineCommandLine(app, arguments, command);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::Fine : ExitStatus::BadInput;
    }
    if (command == nullptr) {
        tell(QString::fromStdString(app.help()));
        return ExitStatus::BadInput;
    }
    if (const Status prepared = prepareOutputs(command, arguments); !prepared)
        return prepared.error();
    if (draws(arguments)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        application.reset();
        application = std::make_unique<QGuiApplication>(ownArguments, argv);
        installLanguage(**language);
    }
    return command(arguments);
}

} // namespace
} // namespace railyard::cli

int main(int argc, char** argv) {
    using namespace railyard;
#ifdef Q_OS_WIN
    // Text mode would change the line ends inside a PDF or a UTF-16 capture.
    for (FILE* stream : {stdin, stdout})
        _setmode(_fileno(stream), _O_BINARY);
#else
    // A limit on the size of files then gives an error like a full disk, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        const Result<cli::ExitStatus> status = cli::run(argc, argv);
        if (!status)
            cli::tell(status.error().text());
        return number(status ? *status : cli::ExitStatus::BadInput);
    } catch (const std::exception& error) {
        cli::tell(QString::fromUtf8(error.what()));
        return number(cli::ExitStatus::BadInput);
    }
}
