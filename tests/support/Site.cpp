#include "tests/support/Site.h"

#include "core/files/importers/Captures.h"
#include "tests/support/Testing.h"

namespace railyard::test {

Site::Site(EvaluationPtr evaluation) : m_evaluation(std::move(evaluation)) {
    for (const LinkIndex link : fabric().installedLinks())
        plug(fabric()[link].a, fabric()[link].b);
}

End Site::port(const QString& text) const {
    const DeviceIndex device = deviceNamed(fabric(), text.section(' ', 0, 0));
    return {device, must(fabric()[device].type->findPort(text.section(' ', 1)))};
}

void Site::plug(End a, End b) {
    m_far[a] = b;
    m_far[b] = a;
}

void Site::unplug(End end) {
    m_far.erase(farFrom(end));
    m_far.erase(end);
}

void Site::rotate(const std::vector<End>& ends) {
    std::vector<Move> moves;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (isUsed(ends[i]))
            moves.push_back({spotOf(fabric(), ends[i]), spotOf(fabric(), ends[(i + 1) % ends.size()])});
    }
    make(moves);
}

void Site::exchange(DeviceIndex a, DeviceIndex b) {
    for (const PortIndex index : fabric()[a].type->ports.indices())
        rotate({{a, index}, {b, index}});
}

void Site::make(const std::vector<Move>& moves) {
    std::vector<std::pair<End, End>> cables;
    for (const Move& move : moves) {
        const End from = port(move.unplug.text());
        cables.emplace_back(farFrom(from), port(move.plug.text()));
        unplug(from);
    }
    for (const auto& [kept, moved] : cables) {
        if (isUsed(moved))
            stop("A move ends in a port that is taken.");
        plug(kept, moved);
    }
}

bool Site::isAsPlanned() const {
    return m_far == Site(m_evaluation).m_far;
}

bool Site::isUp(End end) const {
    return isUsed(end) && !off.contains(end.device) && !off.contains(farFrom(end).device);
}

int Site::numberOf(End end) const {
    return isSwitch(fabric()[end.device].role()) ? number(end.port) + 1 : 1;
}

Guid Site::guidOf(End end) const {
    const int adapter = isSwitch(fabric()[end.device].role()) ? 0 : number(end.port) + 1;
    return Guid{0x0200'0000'0000'0000 + (static_cast<std::uint64_t>(end.device) << 8) +
                static_cast<std::uint64_t>(adapter)};
}

QString Site::idOf(End end) const {
    return (isSwitch(fabric()[end.device].role()) ? "S-" : "H-") + toText(guidOf(end)).mid(2);
}

QString Site::descriptionOf(End end) const {
    const Device& device = fabric()[end.device];
    if (unnamed.contains(end.device))
        return isSwitch(device.role()) ? "Quantum-2 Mellanox Technologies"
                                       : "MT4129 ConnectX7   Mellanox Technologies";
    return isSwitch(device.role()) ? "MF0;" + nameOf(end.device) + ":MQM9700/U1"
                                   : nameOf(end.device) + ' ' + toolNameOf(end, Protocol::InfiniBand);
}

QString Site::nameOf(DeviceIndex device) const {
    return renamed.contains(device) ? renamed.at(device) : fabric()[device].name;
}

QString Site::toolNameOf(End end, Protocol protocol) const {
    const QString own = adapterName && !isSwitch(fabric()[end.device].role()) ? adapterName(end) : QString();
    return own.isEmpty() ? fabric().port(end).toolNameOn(protocol) : own;
}

void Site::giveSwitchesFactoryNames() {
    for (const DeviceIndex device : fabric().devices().indices()) {
        if (isSwitch(fabric()[device].role()))
            unnamed.insert(device);
    }
}

void Site::turnHostsOff() {
    for (const DeviceIndex device : fabric().devices().indices()) {
        if (!isSwitch(fabric()[device].role()))
            off.insert(device);
    }
}

QByteArray Site::ibnetdiscover() const {
    QString text;
    QString block;
    for (const auto& [end, far] : m_far) {
        if (!isUp(end))
            continue;
        const bool isChip = isSwitch(fabric()[end.device].role());
        if (std::exchange(block, idOf(end)) != idOf(end))
            text += QString("\nvendid=0x2c9\ndevid=0x1021\nsysimgguid=0x%1\n%2guid=0x%1\n%3\t%4 \"%5\"\t\t# "
                            "\"%6\"%7\n")
                        .arg(block.mid(2), isChip ? "switch" : "ca", isChip ? "Switch" : "Ca",
                             isChip ? "65" : "1", block, descriptionOf(end),
                             isChip ? " enhanced port 0 lid 1 lmc 0" : "");
        const auto width = widths.find(widths.contains(end) ? end : far);
        text += QString("[%1]\t\"%2\"[%3]\t\t# %4\"%5\" lid 1 %6\n")
                    .arg(QString::number(numberOf(end)), idOf(far), QString::number(numberOf(far)),
                         isChip ? "" : "lid 2 lmc 0 ", descriptionOf(far),
                         width == widths.end() ? "4xNDR" : width->second);
    }
    return text.toUtf8();
}

// The simulator takes a node's description from its comment.
QByteArray Site::ibsim() const {
    QString text;
    QString block;
    for (const auto& [end, far] : m_far) {
        if (!isUp(end))
            continue;
        if (std::exchange(block, idOf(end)) != idOf(end))
            text += QString("\n%1 \"%2\"\t# \"%3\"\n")
                        .arg(isSwitch(fabric()[end.device].role()) ? "Switch 64" : "Hca 1", block,
                             descriptionOf(end));
        text += QString("[%1]\t\"%2\"[%3]\n").arg(numberOf(end)).arg(idOf(far)).arg(numberOf(far));
    }
    return text.toUtf8();
}

QByteArray Site::lldp(DeviceIndex device) const {
    const auto nameOf = [&](End end) { return fabric().port(end).toolNameOn(Protocol::Ethernet); };
    const QString row = "%1 %2 %3 %4\n";
    const auto line = [&](const QString& local, const QString& far, const QString& farPort,
                          const QString& last) {
        return row.arg(local.leftJustified(12), far.leftJustified(28), farPort.leftJustified(22), last);
    };
    QString text = fabric()[device].name + "#show lldp neighbors\n" +
                   line("Port", "Neighbor Device ID", "Neighbor Port ID", "TTL");
    for (const auto& [end, far] : m_far) {
        if (end.device == device && isUp(end))
            text +=
                line(nameOf(end), fabric()[far.device].name.toUpper() + ".example.net", nameOf(far), "120");
    }
    return text.toUtf8();
}

QString Site::systemNameOf(DeviceIndex device) const {
    if (!unnamed.contains(device))
        return nameOf(device);
    return isSwitch(fabric()[device].role()) ? "cumulus" : "localhost";
}

QString Site::portIdOf(End end) const {
    return hostsSendMacs && !isSwitch(fabric()[end.device].role())
               ? macText(Guid{0x0600'0000'0000 +
                              static_cast<quint64>((number(end.device) * 256) + number(end.port))})
               : toolNameOf(end, Protocol::Ethernet);
}

QByteArray Site::nvShowInterface(DeviceIndex device) const {
    const auto line = [](const QStringList& cells, QChar fill = ' ') {
        QString text;
        for (const QString& cell : cells)
            text += cell.leftJustified(22, fill) + "  ";
        return text.trimmed() + '\n';
    };
    QString text =
        line({"Interface", "Oper Status", "Speed", "Remote Host", "Remote Port"}) + line(QStringList(5), '-');
    for (auto entry = m_far.lower_bound({device}); entry != m_far.end() && entry->first.device == device;
         ++entry) {
        if (const auto& [end, far] = *entry; isUp(end))
            text += line({toolNameOf(end, Protocol::Ethernet), "up",
                          slow.contains(end) || slow.contains(far) ? "100G" : "800G",
                          systemNameOf(far.device), portIdOf(far)});
    }
    return text.toUtf8();
}

QByteArray Site::lldpctl(DeviceIndex device) const {
    const QString rule = QString(79, '-') + '\n';
    QString text = rule + "LLDP neighbors:\n" + rule;
    for (auto entry = m_far.lower_bound({device}); entry != m_far.end() && entry->first.device == device;
         ++entry) {
        const auto& [end, far] = *entry;
        if (!isUp(end))
            continue;
        const bool isFarSwitch = isSwitch(fabric()[far.device].role());
        text += QString("Interface:    %1, via: LLDP, RID: 1, Time: 0 day, 01:07:31\n  Chassis:\n"
                        "    ChassisID:    mac 02:00:00:00:%2\n    SysName:      %3\n%4  Port:\n"
                        "    PortID:       %5\n    PortDescr:    %6\n")
                    .arg(toolNameOf(end, Protocol::Ethernet),
                         QString("%1").arg(number(far.device), 4, 16, QChar('0')).insert(2, ':'),
                         systemNameOf(far.device), isFarSwitch ? "    Capability:   Bridge, on\n" : "",
                         (hostsSendMacs && !isFarSwitch ? "mac " : "ifname ") + portIdOf(far),
                         toolNameOf(far, Protocol::Ethernet)) +
                rule;
    }
    return text.toUtf8();
}

Verification Site::check(const QList<QByteArray>& captures) const {
    return must(verify(fabric(), m_evaluation->cables, captureOf(captures)));
}

CapturePtr captureOf(const QList<QByteArray>& texts) {
    std::vector<CaptureInput> inputs;
    for (const QByteArray& text : texts)
        inputs.push_back({"-", text});
    return std::make_shared<const Capture>(must(readCaptures(inputs)));
}

QStringList kindsOf(const Verification& verification) {
    QStringList kinds;
    for (const Fault& fault : verification.faults)
        kinds += (keyword(fault.kind) + ' ' + keyword(fault.cause)).trimmed();
    kinds.sort();
    return kinds;
}

} // namespace railyard::test
