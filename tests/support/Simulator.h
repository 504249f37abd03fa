#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace railyard::test {

// ibsim on its own Unix sockets, with the real subnet manager and discovery tools as its clients.
class Simulator {
public:
    explicit Simulator(const QByteArray& network);
    ~Simulator();

    static bool isInstalled();

    QByteArray run(const QString& tool, const QStringList& arguments = {});
    QByteArray bringUp(const QString& routing); // Gives OpenSM's log.

private:
    void start(QProcess& process, const QString& tool, const QStringList& arguments);

    QTemporaryDir m_folder;
    QProcess m_simulator;
};

} // namespace railyard::test
