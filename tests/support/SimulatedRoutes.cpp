#include "tests/support/SimulatedRoutes.h"

#include "tests/support/Simulator.h"
#include "tests/support/Testing.h"

#include <QRegularExpression>

namespace railyard::test {

SimulatedRoutes simulateRoutes(const EvaluationPtr& evaluation, const QString& engine,
                               const Failures& failures) {
    const Fabric& fabric = evaluation->fabric;
    QByteArray network = exported(evaluation, "ibsim");
    const auto nameOfEnd = [&](End end) { return '"' + fabric[end.device].name.toUtf8() + '"'; };
    const auto portOfEnd = [](End end) { return '[' + QByteArray::number(number(end.port) + 1) + ']'; };
    for (const LinkIndex link : fabric.installedLinks()) {
        const Link& own = fabric[link];
        for (const auto& [near, far] : {std::pair(own.a, own.b), std::pair(own.b, own.a)}) {
            if (failures.isDown(fabric, link))
                network.replace(portOfEnd(near) + '\t' + nameOfEnd(far) + portOfEnd(far) + '\n', "");
        }
    }
    Simulator simulator(network);
    simulator.bringUp(engine);
    const QByteArray capture = simulator.run("ibnetdiscover");
    return {capture, simulator.dump("opensm.fdbs"), simulator.dump("opensm-lfts.dump")};
}

std::function<QStringList(const QString&, const QString&)> SimulatedRoutes::tracer() const {
    static const QRegularExpression heading(R"x(^(?:Switch|Ca)\s+\d+ "[SH]-(\w+)"\s+# "([^"]*)")x");
    static const QRegularExpression cable(R"x(^\[(\d+)\].*"([^"]*)" lid (\d+))x");
    QHash<QString, QString> names;                 // By GUID.
    QHash<std::pair<QString, int>, QString> peers; // By node and port.
    QHash<QString, int> lids;                      // By node.
    QHash<std::pair<QString, int>, int> routes;    // By switch and LID.
    QString node;
    for (const QString& line : QString::fromUtf8(capture).split('\n')) {
        if (const QRegularExpressionMatch block = heading.match(line); block.hasMatch()) {
            node = names[block.captured(1)] = block.captured(2);
        } else if (const QRegularExpressionMatch port = cable.match(line); port.hasMatch()) {
            peers[{node, port.captured(1).toInt()}] = port.captured(2);
            lids[port.captured(2)] = port.captured(3).toInt();
        }
    }
    for (const QString& line : QString::fromUtf8(fdbs).split('\n')) {
        if (line.contains("Switch 0x"))
            node = names[line.section("0x", 1)];
        else if (line.startsWith("0x"))
            routes[{node, line.mid(2, 4).toInt(nullptr, 16)}] = line.section(':', 1, 1).toInt();
    }
    return [=](const QString& from, const QString& to) {
        QStringList hops{from + ":1"};
        for (QString at = peers.value({from, 1}); at != to;) {
            const int port = routes.value({at, lids.value(to)});
            hops += at + ':' + QString::number(port);
            at = peers.value({at, port});
            if (hops.size() > 64)
                stop("The tables lead nowhere from " + from + " to " + to);
        }
        return hops;
    };
}

} // namespace railyard::test
