#include "core/base/Files.h"
#include "core/files/papers/Scan.h"
#include "core/files/papers/Timeline.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "core/site/log/Actions.h"
#include "tests/benchmark/Timing.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

namespace railyard {
namespace {

void measureScans(const LogAddress& address) {
    constexpr int wantedRows = 1'000'000;
    FieldLog log = granted(FieldLog::open(address, Access::Write));
    const RevisionPtr revision = granted(log.state())->revision;
    const CableGroups groups(*revision);
    int rows = 0;
    for (int pass = 0; rows < wantedRows; ++pass)
        rows += granted(log.record(granted(markAction(*revision, static_cast<Stage>(1 + (pass % 4)),
                                                      groups.all.rows, {}, {}, signedNow()))));
    QRandomGenerator random(1);
    std::vector<double> scans;
    std::vector<double> marks;
    for (int run = 0; run < 200; ++run) {
        const auto row = static_cast<RowIndex>(random.bounded(revision->cables.size()));
        // As in the window, each has a connection of its own.
        scans.push_back(millisecondsOf([&] {
            FieldLog own = granted(FieldLog::open(address, Access::Read));
            granted(scan(own, *revision, revision->cables.id(row)));
        }));
        marks.push_back(millisecondsOf([&] {
            granted(granted(FieldLog::open(address, Access::Write))
                        .record(granted(markAction(*revision, Stage::Patched, {row}, {}, {}, signedNow()))));
        }));
    }
    report(QString("Scan with %1 history rows, median; p95").arg(grouped(rows)),
           inMs(percentile(scans, 50)) + "; " + inMs(percentile(scans, 95)));
    report("Mark one cable, median; p95", inMs(percentile(marks, 50)) + "; " + inMs(percentile(marks, 95)));
    report("Read the whole state", inMs(millisecondsOf([&] { granted(log.state()); })));
    report("Read the history for the chart",
           inMs(millisecondsOf([&] { granted(Timeline::read(log, *revision)); })));
}

} // namespace

void measureLog(const QString& server) {
    const QTemporaryDir folder;
    const QString plan = folder.filePath("design.yaml");
    const QString capture = folder.filePath("capture.txt");
    const EvaluationPtr evaluation = granted(evaluate(
        granted(designFromTemplate(withNetworks(*granted(findTemplate("dgx-h100")), {}), {2048, 2048}))));
    const LogAddress address = server.isEmpty() ? logBeside(plan) : granted(parseLogAddress(server));
    if (granted(granted(FieldLog::open(address, Access::Read)).state())->lastId > 0)
        throw std::runtime_error("The benchmark fills the log with marks. Give it an empty database.");
    std::printf("The field log of %s on %s\n",
                qPrintable(linkCount(evaluation->fabric.installedLinks().size())),
                server.isEmpty() ? "SQLite" : "PostgreSQL");
    granted(saveDesign(evaluation->design(), plan));
    granted(setLogOfDesign(plan, address));
    granted(writeAtomically(capture, capturesOf(evaluation->fabric, true).front()));
    measureProgram("Issue a revision", {"log", "issue", plan});
    // Before each run no cable is verified, so that every run has them all to mark.
    const auto markAllPatched = [&] {
        FieldLog log = granted(FieldLog::open(address, Access::Write));
        const RevisionPtr revision = granted(log.state())->revision;
        granted(log.record(granted(
            markAction(*revision, Stage::Patched, CableGroups(*revision).all.rows, {}, {}, signedNow()))));
    };
    measureProgram("Check and record the capture", {"log", "capture", plan, capture, "--at", "now"}, 1,
                   markAllPatched);
    measureProgram("The same, dated before those marks", {"log", "capture", plan, capture}, 1, markAllPatched,
                   1);
    measureScans(address);
}

} // namespace railyard
