#include "core/evaluate/Evaluation.h"
#include "core/storage/DesignFile.h"
#include "tests/benchmark/Timing.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>

namespace railyard {

namespace {

QString nodeIdOf(const Fabric& fabric, End end) {
    const bool isChip = isSwitch(fabric[end.device].role());
    return QString("%1-02%2")
        .arg(isChip ? 'S' : 'H')
        .arg((number(end.device) * 256) + (isChip ? 0 : number(end.port) + 1), 14, 16, QChar('0'));
}

// The compute fabric as ibnetdiscover prints it, with the first two rails of every hundredth node crossed.
QByteArray discovered(const Fabric& fabric) {
    const auto built = [&](End end) {
        const bool isCrossed =
            fabric[end.device].role() == Role::Node && number(end.device) % 100 == 0 && number(end.port) < 2;
        return isCrossed ? End{end.device, PortIndex{1 - number(end.port)}} : end;
    };
    const auto isChip = [&](End end) { return isSwitch(fabric[end.device].role()); };
    const auto nameOf = [&](End end) {
        return isChip(end) ? "MF0;" + fabric[end.device].name + ":MQM9700/U1"
                           : fabric[end.device].name + ' ' + fabric.port(end).toolName;
    };
    const auto portOf = [&](End end) {
        return isChip(end) ? QString("[%1]").arg(number(end.port) + 1)
                           : "[1](" + nodeIdOf(fabric, end).mid(3) + ") ";
    };
    QString text;
    QString block;
    for (const DeviceIndex device : fabric.devices().indices()) {
        for (const LinkIndex link : fabric.linksOf(device)) {
            if (fabric[link].fabric != FabricKind::Compute)
                continue;
            const End near = built(fabric.endAt(link, device));
            const End far = built(fabric[link].farFrom(device));
            if (const QString id = nodeIdOf(fabric, near); std::exchange(block, id) != id)
                text +=
                    QString(
                        "\nvendid=0x2c9\ndevid=0x1021\nsysimgguid=0x%1\n%2guid=0x%1\n%3 \"%4\"\t\t# \"%5\"\n")
                        .arg(id.mid(3), isChip(near) ? "switch" : "ca", isChip(near) ? "Switch\t65" : "Ca\t1",
                             id, nameOf(near));
            text += portOf(near) + "\t\"" + nodeIdOf(fabric, far) + '"' + portOf(far) + "\t\t# \"" +
                    nameOf(far) + "\" lid 1234 4xNDR\n";
        }
    }
    return text.toUtf8();
}

} // namespace

// The whole process, with GNU time for its peak memory.
void measureProgram(const QString& what, const QStringList& arguments, int exitStatus,
                    const std::function<void()>& beforeEach) {
    std::vector<double> times;
    int kilobytes = 0;
    for (int run = 0; run < 5; ++run) {
        if (beforeEach)
            beforeEach();
        QProcess process;
        times.push_back(millisecondsOf([&] {
            process.start("/usr/bin/time",
                          QStringList{"-f", "%M", QCoreApplication::applicationDirPath() + "/railyard-cli"} +
                              arguments);
            process.waitForFinished(-1);
        }));
        const QByteArray messages = process.readAllStandardError();
        if (process.error() != QProcess::UnknownError || process.exitCode() != exitStatus)
            qFatal("The program failed: %s", messages.constData());
        kilobytes = std::max(kilobytes, messages.trimmed().split('\n').back().toInt());
    }
    report(what + ", median of 5; peak memory",
           inMs(percentile(times, 50)) + QString("; %1 MB").arg(kilobytes / 1000));
}

void measureVerify(const Fabric& fabric, const QString& design, const QString& capture) {
    QFile file(capture);
    if (!file.open(QIODevice::WriteOnly) || file.write(discovered(fabric)) < 0 || !file.flush())
        qFatal("Cannot write the capture.");
    measureProgram(
        QString("Verify a capture of %1 MB").arg(static_cast<double>(file.size()) / 1e6, 0, 'f', 1),
        {"verify", design, capture, "--json"}, 1);
}

} // namespace railyard
