#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <memory>

namespace railyard::test {

struct CommandOutcome {
    int status;
    QByteArray out;
    QString err;

    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
};

// Runs railyard-cli in a folder of its own, which is also its home.
class CommandLine {
public:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    [[nodiscard]] CommandOutcome run(const QString& arguments) const { return finish(*start(arguments)); }
    void must(const QString& arguments) const; // The test stops unless it exits with 0.

    // For commands that run at the same time.
    [[nodiscard]] std::unique_ptr<QProcess> start(const QString& arguments) const;
    static CommandOutcome finish(QProcess& process);

private:
    QTemporaryDir m_folder;
};

} // namespace railyard::test
