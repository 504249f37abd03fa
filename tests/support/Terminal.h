#pragma once

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

#include <functional>
#include <memory>

namespace railyard::test {

// The command line, run in a folder of its own.
class Terminal {
public:
    struct Outcome {
        int status = 0;
        QByteArray out;
        QString err;

        [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(out); }
    };

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    Outcome run(const QString& arguments, const QByteArray& input = {}) const;
    Outcome ok(const QString& arguments,
               const QByteArray& input = {}) const; // The test stops unless it exits with 0.

    // For commands that run at the same time.
    [[nodiscard]] std::unique_ptr<QProcess> start(const QString& arguments,
                                                  const QByteArray& input = {}) const;
    static Outcome finish(QProcess& process);

    QString program = CLI_PROGRAM;
    std::function<void()> inChild;

private:
    QTemporaryDir m_folder{"/tmp/railyard-terminal-XXXXXX"};
};

} // namespace railyard::test
