#include "tests/support/Terminal.h"

#include "tests/support/Testing.h"

namespace railyard::test {

std::unique_ptr<QProcess> Terminal::start(const QString& arguments, const QByteArray& input) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", path("data"));
    environment.insert("RAILYARD_USER", "tech-1");
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment);
    process->setWorkingDirectory(m_folder.path());
    process->setChildProcessModifier(inChild);
    process->start(program, QProcess::splitCommand(arguments));
    process->write(input);
    process->closeWriteChannel();
    return process;
}

Terminal::Outcome Terminal::finish(QProcess& process) {
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
        stop("The program did not end normally: " + process.arguments().join(' '));
    return {process.exitCode(), process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

Terminal::Outcome Terminal::run(const QString& arguments, const QByteArray& input) const {
    return finish(*start(arguments, input));
}

Terminal::Outcome Terminal::ok(const QString& arguments, const QByteArray& input) const {
    Outcome outcome = run(arguments, input);
    if (outcome.status != 0)
        stop(arguments + ": " + outcome.err + outcome.out);
    return outcome;
}

} // namespace railyard::test
