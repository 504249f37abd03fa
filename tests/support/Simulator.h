#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <optional>

namespace railyard::test {

// ibsim on its own Unix sockets, with the real subnet manager and discovery tools as its clients. Under the
// simulator's library a client now and then hangs, so the whole fabric is then started anew.
class Simulator {
public:
    explicit Simulator(const QByteArray& network);
    ~Simulator();

    static bool isInstalled();

    QByteArray run(const QString& tool, const QStringList& arguments = {});
    QByteArray bringUp(const QString& routing, const QStringList& options = {}); // Gives OpenSM's log.
    [[nodiscard]] QByteArray dump(const QString& name) const;                    // A file that OpenSM wrote.

private:
    void start(QProcess& process, const QString& tool, const QStringList& arguments);
    void restart();
    std::optional<QByteArray> tryToBringUp();

    QTemporaryDir m_folder;
    QProcess m_simulator;
    QStringList m_managerOptions; // Empty until the subnet is brought up.
    int m_starts = 0;
};

} // namespace railyard::test
