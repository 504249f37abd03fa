#include "tests/support/CommandLine.h"

#include "tests/support/Testing.h"

namespace railyard::test {

std::unique_ptr<QProcess> CommandLine::start(const QString& arguments) const {
    QProcessEnvironment environment;
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("HOME", m_folder.path());
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment);
    process->setWorkingDirectory(m_folder.path());
    process->start(CLI_PROGRAM, QProcess::splitCommand(arguments));
    return process;
}

CommandOutcome CommandLine::finish(QProcess& process) {
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
        stop("The program did not end normally: " + process.arguments().join(' '));
    return {process.exitCode(), process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

void CommandLine::must(const QString& arguments) const {
    if (const CommandOutcome outcome = run(arguments); outcome.status != 0)
        stop(arguments + ": " + outcome.err);
}

} // namespace railyard::test
