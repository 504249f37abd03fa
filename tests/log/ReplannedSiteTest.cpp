#include "core/editing/NewUnits.h"
#include "core/editing/Replan.h"
#include "core/editing/SideEffects.h"
#include "core/editing/UnitEdits.h"
#include "core/files/logstore/StaleDesign.h"
#include "core/files/storage/DesignFile.h"
#include "core/site/log/RevisionStep.h"
#include "tests/log/Logs.h"
#include "tests/support/NamedChanges.h"

namespace railyard::test {
namespace {

// What a tech finds at two ports, by rack, U and port: the cable's serial number and stage, and the serial
// numbers of the two devices.
struct FoundCable {
    QString serial;
    Stage stage = Stage::Planned;
    QStringList devices;
};

QString serialIn(const Ledger& ledger, const QString& subject) {
    const Recorded* fact = ledger.fact(subject, Topic::Serial, {});
    return fact == nullptr ? QString() : fact->value;
}

std::map<QString, FoundCable> walkThrough(const Revision& revision, const Ledger& ledger) {
    const CableTable& cables = revision.cables;
    std::map<QString, FoundCable> found;
    for (const RowIndex row : cables.rows()) {
        QStringList place{cables.partText(row)};
        FoundCable cable{serialIn(ledger, cables.id(row)), ledger.stageOf(cables.id(row))};
        for (const int side : {0, 1}) {
            const QString device = cables.cell(row, Heading::Device, side);
            const QString u = cables.cell(row, Heading::U, side);
            place << cables.cell(row, Heading::Rack, side) << (u.isEmpty() ? device : u)
                  << cables.cell(row, Heading::Port, side);
            cable.devices += serialIn(ledger, device);
        }
        found[place.join(' ')] = cable;
    }
    return found;
}

// Every cable is verified, and everything has a serial number.
Ledger finishedSite(const Revision& revision) {
    Ledger ledger;
    for (const RowIndex row : revision.cables.rows()) {
        const QString& id = revision.cables.id(row);
        ledger.put({{id, Topic::Stage, {}, keyword(Stage::Verified)}});
        ledger.put({{id, Topic::Serial, {}, "SN " + id}});
    }
    for (const FrozenDevice& device : revision.devices)
        ledger.put({{device.name, Topic::Serial, {}, "SN " + device.name}});
    return ledger;
}

void recordAsFinished(FieldLog& log) {
    LogAction action = newAction(ActionKind::Record, signedOnDay("tech-1", 1), {});
    const Ledger site = finishedSite(*must(log.state())->revision);
    for (const Recorded* row : site.rows())
        action.entries.push_back(static_cast<const LogEntry&>(*row));
    must(log.record(action));
}

// The cables of which the log says something else after the change than a walk through the hall gives.
QStringList misrecordedCables(const Design& built, const Design& changed) {
    const RevisionPtr before = must(freeze(*evaluated(built)));
    const RevisionPtr after = must(freeze(*evaluated(changed)));
    Ledger ledger = finishedSite(*before);
    const std::map<QString, FoundCable> then = walkThrough(*before, ledger);
    RevisionStep::fromJson(RevisionStep(changesBetween(before, after)).toJson()).applyTo(ledger, {});
    QStringList wrong;
    for (const auto& [place, now] : walkThrough(*after, ledger)) {
        const auto was = then.find(place);
        const bool hasNewDevice = now.devices.contains(QString());
        const bool stays = was != then.end() && !hasNewDevice;
        const bool isUntouched = stays && was->second.devices == now.devices;
        if (isUntouched != (now.stage == Stage::Verified) ||
            (stays && (now.serial != was->second.serial || now.stage < Stage::Pulled)))
            wrong += place + ": " + keyword(now.stage) + ", " + now.serial;
    }
    return wrong;
}

// Of a sample: the cables and devices whose history ends in another stage or serial number than they have.
QStringList misleadingHistories(FieldLog& log, QRandomGenerator& dice) {
    const LogStatePtr state = must(log.state());
    const CableTable& cables = state->revision->cables;
    QStringList wrong;
    for (int sample = 0; sample < 10; ++sample) {
        const RowIndex row{dice.bounded(cables.size())};
        for (const QString& subject : {cables.id(row), cables.cell(row, Heading::Device)}) {
            Ledger told;
            for (const Recorded& entry : must(log.historyOf(subject)))
                told.put(entry);
            if (told.stageOf(subject) != state->stageOf(subject) ||
                serialIn(told, subject) != serialIn(*state, subject))
                wrong += subject;
        }
    }
    return wrong;
}

Design afterAnyChange(const Design& design, QRandomGenerator& dice) {
    const EvaluationPtr evaluation = evaluated(design);
    QStringList hosts;
    for (const Device& device : evaluation->fabric.devices()) {
        if (device.role() == Role::Node && device.isInstalled && !device.isRemoved())
            hosts += device.name;
    }
    const QString host = hosts.at(dice.bounded(sizeOf(hosts)));
    const UnitNumber unit = design.units[UnitIndex{dice.bounded(sizeOf(design.units))}].number;
    switch (dice.bounded(5)) {
    case 0: return afterDeleting(design, host);
    case 1: return afterRenaming(design, QString("%1=acme-%2").arg(host).arg(dice.generate()));
    case 2:
        return sizeOf(design.units) > 2 ? afterDeleting(design, QString("su%1").arg(number(unit)))
                                        : edited(design, addUnit());
    default: return edited(design, replan());
    }
}

} // namespace

// What the log knows of a site that is built, when its design is re-planned.
class ReplannedSiteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aCableThatStaysKeepsItsRecordUnderItsNewId() {
        const Design built = designOf("dgx-h100", 95);
        for (const QString gone : {"su1", "su2"}) {
            const Design gapped = afterDeleting(built, gone);
            QCOMPARE(misrecordedCables(gapped, edited(gapped, replan())), QStringList());
            QCOMPARE(misrecordedCables(built, edited(gapped, replan())), QStringList());
        }
    }

    static void aCableWhoseServerMovesAwayIsToBeReplugged() {
        const Design built = afterRenaming(designOf("dgx-h100", 95), "dgx-043=acme-43");
        const Design gapped = afterDeleting(built, "dgx-042");
        QCOMPARE(misrecordedCables(built, edited(gapped, replan())), QStringList());
        QCOMPARE(misrecordedCables(built, edited(afterDeleting(gapped, "su1"), replan())), QStringList());
    }

    static void anyRunOfChangesCanBeIssuedAndLeavesTheLogTrue() {
        for (int seed = 1; seed <= qEnvironmentVariable("RAILYARD_CASES", "8").toInt(); ++seed) {
            QRandomGenerator dice(seed);
            const QTemporaryDir folder;
            FieldLog log = logAt({folder.filePath("pod.fieldlog")});
            Design issued = designOf(seed % 2 == 0 ? "hgx-spectrum-x" : "dgx-h100", dice.bounded(40, 128));
            issue(log, issued, "0");
            recordAsFinished(log);
            for (int step = 1; step <= 5; ++step) {
                Design next = afterAnyChange(issued, dice);
                next = dice.bounded(2) == 0 ? next : afterAnyChange(next, dice);
                const QString when = QString("seed %1, step %2").arg(seed).arg(step);
                QCOMPARE(when + misrecordedCables(issued, next).mid(0, 3).join("; "), when);
                QCOMPARE(when + must(whyOutOfDate(log, *must(log.state()), DraftRevision(*evaluated(next)))),
                         when);
                issue(log, next, QString::number(step));
                QCOMPARE(when + misleadingHistories(log, dice).join("; "), when);
                issued = next;
            }
        }
    }

    static void aFileFromBeforeAServerWasReplacedIsOutOfDate() {
        const Terminal shell;
        for (const QString file : {"pod.yaml", "old.yaml"})
            must(saveDesign(designOf("dgx-h100", 12), shell.path(file)));
        shell.ok("log issue pod.yaml A");
        shell.ok("edit pod.yaml -o pod.yaml --delete dgx-010 --add-nodes su1=1");
        shell.ok("log issue pod.yaml B");
        QVERIFY(shell.run("log issue old.yaml C --log pod.fieldlog").err.contains("back to revision A"));
        shell.ok("log issue pod.yaml C");
    }

    static void replanningAfterAnSuHasLeftIsNotOutOfDate() {
        for (const char* deletion : {"--delete su1", "--delete su2", "--delete su3"}) {
            const Terminal shell;
            must(saveDesign(designOf("dgx-h100", 95), shell.path("pod.yaml")));
            shell.ok("log issue pod.yaml A");
            for (char revision = 'B'; const QString edit : {deletion, "--replan", "--add-sus 1"}) {
                shell.ok("edit pod.yaml -o pod.yaml " + edit);
                shell.ok(QString("log issue pod.yaml ") + revision++);
            }
        }
    }

    static void renumberedLeavesAreNotSaidToMove() {
        const Design gapped = afterDeleting(designOf("dgx-h100", 95), "su1");
        QCOMPARE(sideEffects(gapped, edited(gapped, replan())), QString());
    }
};

RAILYARD_TEST(ReplannedSiteTest);

} // namespace railyard::test

#include "ReplannedSiteTest.moc"
