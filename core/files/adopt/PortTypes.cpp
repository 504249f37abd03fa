#include "core/base/Text.h"
#include "core/files/adopt/ListGraph.h"
#include "core/model/catalog/Placeholder.h"
#include "core/model/catalog/PortNames.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <climits>
#include <map>

namespace railyard {

namespace {

constexpr int maxNumberedPorts = 254; // InfiniBand's limit for one chip.

// A port as the list uses it.
struct UsedPort {
    Port port;
    QString key;
    QString cage;
    int number = 0; // InfiniBand's flat number; 0 when it has none.
};

// Twin-port cages count 2 x (cage - 1) + half. "1/17" is port 17 of a chip whose cages hold one port.
void numberPorts(std::vector<UsedPort>& ports, Protocol protocol) {
    const auto part = [](const UsedPort& used, int place) {
        return int{used.key.section('/', place, place).toUShort()};
    };
    const auto isPair = [&](const UsedPort& used) {
        return used.key.count('/') == 1 && part(used, 0) > 0 && part(used, 1) > 0;
    };
    const bool areTwins =
        std::ranges::all_of(ports, [&](const UsedPort& used) { return !isPair(used) || part(used, 1) <= 2; });
    const bool areOnOneChip = !areTwins && std::ranges::all_of(ports, [&](const UsedPort& used) {
        return !isPair(used) || part(used, 0) == 1;
    });
    for (UsedPort& used : ports) {
        used.number = std::max(used.key.toInt(), used.port.toolName.toInt());
        if (used.number == 0 && isPair(used) && protocol == Protocol::InfiniBand &&
            (areTwins || areOnOneChip))
            used.number = (areTwins ? 2 * (part(used, 0) - 1) : 0) + part(used, 1);
        if (used.cage.isEmpty() && !areOnOneChip && used.key.count('/') == 1 && part(used, 0) > 0)
            used.cage = used.key.section('/', 0, 0);
        if (used.number > 0 && protocol == Protocol::InfiniBand)
            used.port.toolName = QString::number(used.number);
    }
}

// The free ports of a numbered switch, spelt like the used ones, since cables can stray to them.
void addFreePorts(std::vector<UsedPort>& ports, Protocol protocol) {
    static const QRegularExpression tail(R"(^(.*?)(?:(\d+)([/p]))?(\d+)$)");
    const QRegularExpressionMatch sample = tail.match(ports.front().port.name);
    const bool areTwins = !ports.front().cage.isEmpty() && sample.hasCaptured(2);
    std::map<int, UsedPort> byNumber;
    std::vector<UsedPort> management;
    for (const UsedPort& used : ports) {
        if ((isManagementPort(used.port.name) || used.port.purpose != Purpose::Compute) &&
            ports.size() > management.size() + 1) {
            management.push_back(used);
            continue;
        }
        if (used.number < 1 || used.number > maxNumberedPorts || !byNumber.emplace(used.number, used).second)
            return;
    }
    const int last = areTwins ? roundUp(byNumber.rbegin()->first, 2) : byNumber.rbegin()->first;
    const Bandwidth speed = ports.front().port.speed;
    ports.clear();
    for (int flat = 1; flat <= last; ++flat) {
        const QString cage = areTwins ? QString::number((flat + 1) / 2) : sample.captured(2);
        const QString name = sample.captured(1) + cage + sample.captured(3) +
                             QString::number(areTwins ? 2 - (flat % 2) : flat);
        const UsedPort free{{.name = name,
                             .toolName = protocol == Protocol::InfiniBand ? QString::number(flat) : name,
                             .speed = speed},
                            portKey(name),
                            areTwins ? cage : QString(),
                            flat};
        // A port of another network is not free, and follows below.
        if (byNumber.contains(flat) || std::ranges::count(management, free.key, &UsedPort::key) == 0)
            ports.push_back(byNumber.try_emplace(flat, free).first->second);
    }
    ports.insert(ports.end(), management.begin(), management.end());
}

DeviceType typeWith(const std::vector<UsedPort>& ports, const ListDevice& device) {
    std::vector<PlaceholderPort> given;
    given.reserve(ports.size());
    for (const UsedPort& used : ports)
        given.push_back({used.port, used.cage});
    return placeholderType(device.first.model, isSwitch(device.role), given);
}

class TypeMaker {
public:
    TypeMaker(const ListGraph& graph, ExplicitWiring& wiring) : m_graph(graph), m_wiring(wiring) {}

    void equip(int device) {
        const ListDevice& own = m_graph.devices[device];
        std::vector<UsedPort> ports = portsOf(device);
        QString signature = own.first.model + keyword(own.role) + keyword(own.network);
        for (const UsedPort& used : ports)
            signature +=
                QString("\n%1\t%2\t%3\t%4\t")
                    .arg(used.port.name, used.port.toolName, used.port.pci,
                         used.cage + keyword(used.port.purpose)) +
                QString::number((((used.port.speed.amount * 256) + used.port.gpu.value_or(-1)) * 16) +
                                used.port.plane);
        if (!m_types.contains(signature)) {
            m_types[signature] = sizeOf(m_wiring.placeholders);
            if (const Protocol protocol =
                    m_graph.list.links[own.links.front()].protocol.value_or(Protocol::InfiniBand);
                isSwitch(own.role)) {
                numberPorts(ports, protocol);
                addFreePorts(ports, protocol);
            }
            m_wiring.placeholders.push_back(typeWith(ports, own));
            m_positions.emplace_back();
            for (const UsedPort& used : ports)
                m_positions.back().insert(used.key, PortIndex{sizeOf(m_positions.back())});
        }
        const int type = m_wiring.devices[device].placeholder = m_types[signature];
        const auto endAt = [&](const QString& port) {
            return PortKey{m_wiring.devices[device].key,
                           m_wiring.placeholders[type].ports[m_positions[type].value(keyOf(port))].name};
        };
        for (const int link : own.links) {
            if (m_graph.links[link].a == device)
                m_wiring.links[link].a = endAt(m_graph.list.links[link].a.port);
            if (m_graph.links[link].b == device)
                m_wiring.links[link].b = endAt(m_graph.list.links[link].b.port);
        }
    }

private:
    QString keyOf(const QString& port) {
        const auto known = m_keys.constFind(port);
        return known != m_keys.constEnd() ? *known : m_keys[port] = portKey(port);
    }

    std::vector<UsedPort> portsOf(int device) {
        const ListDevice& own = m_graph.devices[device];
        std::map<QString, UsedPort> byKey;
        for (const int index : m_graph.devices[device].links) {
            const ListedLink& listed = m_graph.list.links[index];
            const ListLink& link = m_graph.links[index];
            const auto fact = [&](const char* column) {
                return listed.facts.value(m_graph.list.factColumns.indexOf(QLatin1String(column)));
            };
            for (const bool isA : {true, false}) {
                const ListedEnd& end = isA ? listed.a : listed.b;
                if ((isA ? link.a : link.b) == device)
                    byKey.try_emplace(keyOf(end.port),
                                      UsedPort{{.name = end.port,
                                                .toolName = end.toolPort.isEmpty() ? end.port : end.toolPort,
                                                .speed = listed.speed,
                                                .purpose = isSwitch(own.role) && link.network == own.network
                                                               ? Purpose::Compute
                                                               : link.network,
                                                .plane = isA ? link.plane : 0,
                                                .gpu = isA ? link.rail : std::nullopt,
                                                .pci = isA ? fact("pci") : QString()},
                                               keyOf(end.port),
                                               fact(isA ? "a_cage" : "b_cage")});
            }
        }
        std::vector<UsedPort> ports;
        ports.reserve(byKey.size());
        for (auto& [key, used] : byKey)
            ports.push_back(std::move(used));
        std::ranges::sort(ports, [](const UsedPort& a, const UsedPort& b) {
            if (a.port.purpose != b.port.purpose)
                return a.port.purpose < b.port.purpose;
            return a.port.gpu != b.port.gpu ? a.port.gpu.value_or(INT_MAX) < b.port.gpu.value_or(INT_MAX)
                                            : naturalLess(a.key, b.key);
        });
        return ports;
    }

    const ListGraph& m_graph;
    ExplicitWiring& m_wiring;
    QHash<QString, QString> m_keys;
    QHash<QString, int> m_types;
    std::vector<QHash<QString, PortIndex>> m_positions; // By type.
};

} // namespace

void makeTypes(const ListGraph& graph, ExplicitWiring& wiring) {
    wiring.links.resize(graph.links.size());
    TypeMaker maker(graph, wiring);
    for (int device = 0; device < sizeOf(graph.devices); ++device)
        maker.equip(device);
}

} // namespace railyard
