#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/site/field/Verification.h"

#include <map>
#include <set>

namespace railyard::test {

// A built cluster: cables in ports, which a test can miswire and a tool can print.
class Site {
public:
    explicit Site(EvaluationPtr evaluation);

    [[nodiscard]] const Fabric& fabric() const { return m_evaluation->fabric; }
    [[nodiscard]] End port(const QString& text) const; // "dgx-001 OSFP3P1"
    [[nodiscard]] End farFrom(End end) const { return m_far.at(end); }
    [[nodiscard]] bool isUsed(End end) const { return m_far.contains(end); }

    // The plug in each port goes to the next port, and the last to the first. Empty ports count too.
    void rotate(const std::vector<End>& ends);
    void cross(const QString& a, const QString& b) { rotate({port(a), port(b)}); }
    void exchange(DeviceIndex a, DeviceIndex b);
    void unplug(End end);
    void plug(End a, End b);
    void make(const std::vector<Move>& moves); // All at once.
    [[nodiscard]] bool isAsPlanned() const;

    [[nodiscard]] QByteArray ibnetdiscover() const;
    [[nodiscard]] QByteArray ibsim() const;
    [[nodiscard]] QByteArray lldp(DeviceIndex device) const;    // As Arista's table, after a prompt.
    [[nodiscard]] QByteArray lldpctl(DeviceIndex device) const; // With chassis addresses, and no prompt.
    // As Cumulus Linux's table, with speeds. It gives no chassis address, and a host's port by its MAC
    // address.
    [[nodiscard]] QByteArray nvShowInterface(DeviceIndex device) const;
    [[nodiscard]] Guid guidOf(End end) const;

    [[nodiscard]] Verification check(const QList<QByteArray>& captures) const;
    [[nodiscard]] Verification check() const { return check({ibnetdiscover()}); }

    void giveSwitchesFactoryNames();
    void turnHostsOff();

    std::set<DeviceIndex> off;
    std::set<DeviceIndex> unnamed; // Showing their factory text.
    std::map<DeviceIndex, QString> renamed;
    std::function<QString(End)> adapterName; // In place of the part's, where it is set and gives one.
    bool hostsSendMacs = false;              // As port ids in lldpctl(), with the names as descriptions.
    std::set<End> slow;                      // Ports that nvShowInterface() shows at 100G.
    std::map<End, QString> widths;           // In place of 4xNDR.

private:
    [[nodiscard]] bool isUp(End end) const;
    [[nodiscard]] QString nameOf(DeviceIndex device) const;
    [[nodiscard]] QString toolNameOf(End end, Protocol protocol) const;
    [[nodiscard]] QString systemNameOf(DeviceIndex device) const;
    [[nodiscard]] QString portIdOf(End end) const;
    [[nodiscard]] QString idOf(End end) const;
    [[nodiscard]] QString descriptionOf(End end) const;
    [[nodiscard]] int numberOf(End end) const;

    EvaluationPtr m_evaluation;
    std::map<End, End> m_far;
};

CapturePtr captureOf(const QList<QByteArray>& texts);
QStringList kindsOf(const Verification& verification);

} // namespace railyard::test
