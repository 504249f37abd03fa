#include "core/base/Files.h"
#include "core/files/storage/DesignFile.h"
#include "tests/benchmark/Timing.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>

namespace railyard {
namespace {

// The whole process, with GNU time for its peak memory.
double measureProcess(const QString& what, const QStringList& command, int exitStatus,
                      const std::function<void()>& beforeEach, int runs) {
    std::vector<double> times;
    int kilobytes = 0;
    for (int run = 0; run < runs; ++run) {
        if (beforeEach)
            beforeEach();
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        times.push_back(millisecondsOf([&] {
            process.start("/usr/bin/time", QStringList{"-f", "%M"} + command);
            process.waitForFinished(-1);
        }));
        const QByteArray messages = process.readAllStandardError();
        if (process.error() != QProcess::UnknownError || process.exitCode() != exitStatus)
            throw std::runtime_error(what.toStdString() +
                                     " ended otherwise than it should: " + messages.toStdString());
        kilobytes = std::max(kilobytes, messages.trimmed().split('\n').back().toInt());
    }
    report(what + QString(", median of %1; peak memory").arg(runs),
           inMs(percentile(times, 50)) + QString("; %1 MB").arg(kilobytes / 1000));
    return percentile(times, 50);
}

QString megabytesOf(const QStringList& paths) {
    double bytes = 0;
    for (const QString& path : paths)
        bytes += static_cast<double>(QFileInfo(path).size());
    return QString::number(bytes / 1e6, 'f', 1) + " MB";
}

// Spread over all links: half are pairs that change ports, and half have an id of their own.
Design withOverrides(const Fabric& fabric, int count) {
    Design design = fabric.design();
    const int step = fabric.installedLinks().size() / (count / 4);
    for (int group = 0; group < count / 4; ++group) {
        const auto link = [&](int offset) { return LinkIndex{(group * step) + offset}; };
        for (const int side : {0, 1}) {
            design.linkOverrides.push_back(
                {.link = fabric.keyOf(link(side)), .to = fabric.keyOf(fabric[link(1 - side)].b)});
            design.linkOverrides.push_back(
                {.link = fabric.keyOf(link(2 + side)), .cableId = QString("X-%1-%2").arg(group).arg(side)});
        }
    }
    return design;
}

// The InfiniBand captures with 1% of the cables wrong, in which every switch has its factory name and every
// adapter `adapterName`, which may refer to its host as \1 and to its number as \2.
QStringList capturesWithoutNames(const Specimen& specimen, const QString& adapterName) {
    static const QRegularExpression ofSwitch(R"("MF0;[^"]*")");
    static const QRegularExpression ofAdapter(R"re("(\S+) mlx5_(\d+)")re");
    QStringList paths;
    for (const QString& path : specimen.wrongCaptures) {
        QString text = granted(readTextFile(path, qint64{1} << 30));
        if (!text.contains(ofSwitch))
            continue;
        text.replace(ofAdapter, '"' + adapterName + '"')
            .replace(ofSwitch, R"("Quantum-2 Mellanox Technologies")");
        paths += specimen.folder.filePath(QString("nameless-%1.txt").arg(paths.size()));
        granted(writeAtomically(paths.back(), text.toUtf8()));
    }
    return paths;
}

void measureNameless(const Specimen& specimen, int runs) {
    // Without names the wrong cables that can be told are only in the wrong ports, which is no error.
    for (const auto& [what, adapterName, exitStatus] :
         {std::tuple("The same on InfiniBand, with no names", "MT4129 ConnectX7   Mellanox Technologies", 3),
          std::tuple("The same with only host names", R"(\1 ib\2)", 1)}) {
        if (const QStringList captures = capturesWithoutNames(specimen, adapterName); !captures.isEmpty())
            measureProgram(what, QStringList{"verify", specimen.path, "--json"} + captures, exitStatus, {},
                           runs);
    }
}

} // namespace

double measureProgram(const QString& what, const QStringList& arguments, int exitStatus,
                      const std::function<void()>& beforeEach, int runs) {
    return measureProcess(what,
                          QStringList{QCoreApplication::applicationDirPath() + "/railyard-cli"} + arguments,
                          exitStatus, beforeEach, runs);
}

void measureCommands(const Specimen& specimen) {
    constexpr int overrides = 10'000;
    const int runs = specimen.isLargest ? 1 : 5;
    const Fabric& fabric = specimen.evaluation->fabric;
    const int links = fabric.installedLinks().size();
    const auto exporting = [&](const QString& what, const QString& path, const QString& format) {
        return measureProgram(
            what, {"export", path, "--format", format, "-o", specimen.folder.filePath(format)}, 0, {}, runs);
    };
    const double schedule = exporting("File to schedule-csv", specimen.path, "schedule-csv");
    const QString written = specimen.folder.filePath("schedule-csv");
    const double gzip = measureProcess("gzip -1 of its " + megabytesOf({written}),
                                       {"gzip", "-1", "-c", written}, 0, {}, runs);
    report("Schedule over gzip; microseconds for a link",
           QString("%1; %2").arg(schedule / gzip, 0, 'f', 2).arg(schedule * 1000 / links, 0, 'f', 2));
    const double verifying =
        measureProgram("Verify " + megabytesOf(specimen.captures),
                       QStringList{"verify", specimen.path, "--json"} + specimen.captures, 0, {}, runs);
    report("Verify over schedule", QString::number(verifying / schedule, 'f', 2));
    measureProgram("Verify with 1% of the cables wrong",
                   QStringList{"verify", specimen.path, "--json"} + specimen.wrongCaptures, 1, {}, runs);
    measureNameless(specimen, runs);
    measureProgram("Evaluate, for summary", {"summary", specimen.path}, 0, {}, runs);
    measureProgram("failures --sweep 1", {"failures", specimen.path, "--sweep", "1"}, 0, {}, runs);
    if (links >= overrides) {
        const QString path = specimen.folder.filePath("overridden.yaml");
        granted(saveDesign(withOverrides(fabric, overrides), path));
        exporting("File with 10,000 overrides to schedule-csv", path, "schedule-csv");
    }
}

void measurePapers(const Specimen& specimen) {
    if (constexpr int maxPrinted = 100'000;
        specimen.evaluation->fabric.installedLinks().size() <= maxPrinted) {
        for (const char* format : {"schedule-xlsx", "labels-pdf"})
            measureProgram(
                QString("File to ") + format,
                {"export", specimen.path, "--format", format, "-o", specimen.folder.filePath(format)}, 0, {},
                1);
    }
}

} // namespace railyard
