#include "core/base/Language.h"
#include "core/files/exporters/PageFlow.h"
#include "core/files/exporters/report/BuyerFiles.h"
#include "core/files/exporters/tools/ToolFiles.h"
#include "core/presentation/drawing/VerdictPlot.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace railyard {
namespace {

QString scriptCase(const AcceptancePlan& plan, const Trial& trial, const AcceptanceSettings& settings) {
    const auto say = [](const QString& text) { return "printf '%s\\n' " + shellWord(text); };
    const auto logged = [&](const Trial& one) {
        return "logged " + one.id + ' ' + commandLine(one, settings);
    };
    QStringList lines;
    if (trial.kind == TrialKind::Application) {
        lines = {say(trial.preparation), say(settings.application)};
    } else if (trial.kind == TrialKind::Storage) {
        lines = {"[ -n \"${STORAGE_DIR:-}\" ] || { " + say(trial.preparation) + " >&2; exit 2; }",
                 "# shellcheck disable=SC2016",
                 "mpirun --hostfile hosts/" + trial.id +
                     ".txt -N 1 --bind-to none sh -c 'exec fio --name=\"railyard-$(hostname)\" "
                     "--directory=\"$0\" --rw=rw --bs=1M --size=8G --numjobs=8 --direct=1 --time_based "
                     "--runtime=1800 --unlink=1' \"$STORAGE_DIR\" >" +
                     trial.id + "-fio.txt 2>&1 &",
                 "load=$!",
                 "sleep \"${WARM_UP:-60}\"",
                 "kill -0 \"$load\"",
                 logged(trial),
                 "kill \"$load\""};
    } else if (const Trial* partner = plan.find(trial.partner)) {
        lines = {logged(*partner) + " &", logged(trial), "wait"};
    } else if (!trial.preparation.isEmpty()) {
        lines = {say(trial.preparation + ' ' + Text::tr("Then press Return.")), "read -r _", logged(trial)};
    } else {
        lines = {logged(trial)};
    }
    return "    " + trial.id + ")\n        " + lines.join("\n        ") + "\n        ;;\n";
}

QString acceptanceScript(const AcceptancePlan& plan, const AcceptanceSettings& settings) {
    QStringList ids;
    QString cases;
    for (const Trial& trial : plan.trials) {
        ids += trial.id;
        cases += scriptCase(plan, trial, settings);
    }
    return "set -eu\ncd \"$(dirname \"$0\")\"\nmkdir -p logs\n\n"
           "logged() {\n    id=$1\n    shift\n    { echo \"# railyard-test: $id\"; \"$@\" 2>&1; } | tee "
           "\"logs/$id.log\"\n}\n\n"
           "[ $# -gt 0 ] || set -- help\nfor test in \"$@\"; do\n    case $test in\n" +
           cases + "    *)\n        echo " +
           shellWord(Text::tr("Give sh run.sh any of these tests: %1").arg(ids.join(' '))) +
           " >&2\n        exit 2\n        ;;\n    esac\ndone\n";
}

QStringList verdictCells(const Verdict& verdict) {
    return {display(verdict.judgement), verdict.trialId, QFileInfo(verdict.run.where.file).fileName(),
            verdict.reason};
}

QJsonValue gigabytesOrNull(const std::optional<ByteRate>& rate) {
    return rate ? QJsonValue(*rate / ByteRate{1000}) : QJsonValue();
}

} // namespace

QStringList trialHeadings() {
    return {Text::tr("Test"),    Text::tr("What runs"), Text::tr("Nodes"),
            Text::tr("Ceiling"), Text::tr("Predicted"), Text::tr("Passes from")};
}

QStringList trialCells(const Trial& trial) {
    return {trial.id,
            trial.title,
            grouped(sizeOf(trial.hosts)),
            trial.ceiling ? display(*trial.ceiling) : QString("–"),
            trial.predicted ? display(trial.withLatency(*trial.predicted)) : QString("–"),
            thresholdText(trial)};
}

void addAcceptancePlan(PageFlow& flow, const Design& design, const AcceptancePlan& plan) {
    const AcceptanceSettings& settings = design.handover.acceptance;
    flow.paragraph(
        Text::tr("First check the wiring against the schedule: every link present, on its rail and at its "
                 "speed, with clean error counters. Then run these tests. What counts is nccl-tests' bus "
                 "bandwidth at the largest message, the lesser of out-of-place and in-place, with no wrong "
                 "values. A ceiling is the line rate of the NICs, or of the uplinks where these are the "
                 "limit. No routing can pass it."));
    flow.paragraph(
        Text::tr("Thresholds are a part of what a flow model predicts for the design's routing (%1), less "
                 "the latency of the ring's steps. The model was not compared with real GPUs.")
            .arg(display(design.compute().routing.kind)));
    TextTable table{trialHeadings(), {2, 3, 4, 5}};
    std::ranges::transform(plan.trials, std::back_inserter(table.rows), trialCells);
    flow.table(table);
    std::map<QString, QStringList> blind;
    for (const Trial& trial : plan.trials) {
        if (const QString spot = trial.blindSpotText(); !spot.isEmpty())
            blind[spot] += trial.id;
    }
    for (const auto& [spot, ids] : blind)
        flow.paragraph((ids.size() > 1 ? Text::tr("For each of %1: %2") : QString("%1: %2"))
                           .arg(shortList(ids, 24), spot));
    for (const QString& sentence : plan.crossedRails)
        flow.paragraph(sentence);
    for (const QString& omission : plan.omissions)
        flow.paragraph(Text::tr("Not in this plan. %1").arg(omission));
    flow.subheading(Text::tr("Command lines"));
    flow.paragraph(Text::tr(
        "For Open MPI, the first of each kind. The acceptance export holds them all, with the host lists."));
    flow.paragraph(
        Text::tr("Build nccl-tests with MPI, from sources of February 2025 or later. Older ones ignore "
                 "NCCL_TESTS_SPLIT."));
    TextTable commands{.size = 70};
    std::set<TrialKind> shown;
    for (const Trial& trial : plan.trials) {
        if (shown.insert(trial.kind).second)
            commands.rows.push_back(
                {trial.id, QString(trial.preparation + '\n' + commandLine(trial, settings)).trimmed()});
    }
    flow.table(commands);
}

namespace {

QByteArray englishScript(const ExportRequest& request) {
    const InEnglish plain;
    const AcceptancePlan plan = acceptancePlan(*request.evaluation, request.linksOn(NetworkId::Compute));
    return "#!/bin/sh\n" + stampComment(request) +
           acceptanceScript(plan, request.evaluation->design().handover.acceptance).toUtf8();
}

} // namespace

Status writeAcceptanceFiles(const ExportRequest& request, const Folder& folder) {
    const Fabric& fabric = request.evaluation->fabric;
    if (request.fabric.value_or(NetworkId::Compute) != NetworkId::Compute)
        return failure(Text::tr("The acceptance plan is of the compute fabric. Export that one."));
    const AcceptancePlan plan = acceptancePlan(*request.evaluation, request.linksOn(NetworkId::Compute));
    if (plan.trials.empty())
        return failure(plan.omissions.join(' '));
    std::map<QString, QByteArray> hostLists;
    for (const Trial& trial : plan.trials) {
        for (const DeviceIndex host : trial.hosts) {
            if (Status holds = checkHostName(fabric[host].name, "mpirun"); !holds)
                return holds;
            hostLists[trial.id] +=
                fabric[host].name.toUtf8() + " slots=" + QByteArray::number(fabric[host].type->gpus) + '\n';
        }
    }
    Status written = folder.add("plan.pdf", [&](QIODevice& out) {
        return writeFlow(request, Text::tr("Acceptance plan"), QPageLayout::Portrait, out,
                         [&](PageFlow& flow) -> Status {
                             flow.title(Text::tr("Acceptance plan"));
                             addAcceptancePlan(flow, fabric.design(), plan);
                             return Done{};
                         });
    });
    if (written)
        written = folder.add("run.sh", englishScript(request));
    for (const auto& [id, hosts] : hostLists)
        written = written ? folder.add("hosts/" + id + ".txt", hosts) : written;
    return written;
}

QString verdictsHeadline(const AcceptancePlan& plan, const std::vector<Verdict>& verdicts) {
    const auto count = [&](Judgement judgement) {
        return grouped(std::ranges::count(verdicts, judgement, &Verdict::judgement));
    };
    return Text::tr("Passed: %1  ·  Failed: %2  ·  Not judged: %3  ·  Not run: %4")
        .arg(count(Judgement::Pass), count(Judgement::Fail), count(Judgement::Unjudged),
             grouped(testsNotRun(plan, verdicts).size()));
}

Status writeVerdictsPdf(const ExportRequest& request, const AcceptancePlan& plan,
                        const std::vector<Verdict>& verdicts, QIODevice& out) {
    return writeFlow(
        request, Text::tr("Acceptance results"), QPageLayout::Portrait, out, [&](PageFlow& flow) -> Status {
            flow.title(Text::tr("Acceptance results"));
            flow.paragraph(outcomeText(plan, verdicts));
            flow.paragraph(verdictsHeadline(plan, verdicts));
            TextTable table{{Text::tr("Result"), Text::tr("Test"), Text::tr("Log"), Text::tr("Measured")}};
            for (const Judgement kind : {Judgement::Fail, Judgement::Unjudged, Judgement::Pass}) {
                for (const Verdict& verdict : verdicts) {
                    if (verdict.judgement == kind)
                        table.rows.push_back(verdictCells(verdict));
                }
            }
            flow.table(table);
            if (const QStringList missing = testsNotRun(plan, verdicts); !missing.isEmpty())
                flow.paragraph(Text::tr("Not run: %1").arg(missing.join(", ")));
            for (const QString& sentence : plan.remarks())
                flow.paragraph(sentence);
            constexpr QSizeF plot(800, 300);
            for (int done = 0; const Verdict& verdict : verdicts) {
                if (++done; !flow.reached(done, sizeOf(verdicts)) || verdict.run.rows.empty())
                    continue;
                flow.subheading(verdictCells(verdict).mid(0, 3).join("  ").simplified(), 2000);
                flow.picture(plot, drawVerdict(verdict, {{}, plot}, Theme()));
            }
            return Done{};
        });
}

QString verdictsText(const AcceptancePlan& plan, const std::vector<Verdict>& verdicts) {
    QString text;
    for (const Verdict& verdict : verdicts)
        text += verdictCells(verdict).mid(0, 3).join("  ").trimmed() + "\n  " + verdict.reason + '\n';
    if (const QStringList missing = testsNotRun(plan, verdicts); !missing.isEmpty())
        text += Text::tr("Not run: %1").arg(shortList(missing, 12)) + '\n';
    for (const QString& sentence : plan.remarks())
        text += sentence + '\n';
    return text + verdictsHeadline(plan, verdicts) + '\n' + outcomeText(plan, verdicts) + '\n';
}

QByteArray verdictsJson(const AcceptancePlan& plan, const std::vector<Verdict>& verdicts) {
    QJsonArray results;
    for (const Verdict& verdict : verdicts) {
        QJsonArray rows;
        for (const NcclRow& row : verdict.run.rows)
            rows += QJsonObject{{"bytes", row.bytes}, {"busbw_gbs", gigabytesOrNull(row.busBandwidth)}};
        results += QJsonObject{{"result", keyword(verdict.judgement)},
                               {"test", verdict.trialId},
                               {"message", verdict.reason},
                               {"file", verdict.run.where.file},
                               {"ranks", verdict.run.ranks},
                               {"ceiling_gbs", gigabytesOrNull(verdict.ceiling)},
                               {"threshold_gbs", gigabytesOrNull(verdict.threshold)},
                               {"average_gbs", gigabytesOrNull(verdict.run.average)},
                               {"rows", rows}};
    }
    return QJsonDocument(QJsonObject{{"results", results},
                                     {"complete", isComplete(plan, verdicts)},
                                     {"not_run", QJsonArray::fromStringList(testsNotRun(plan, verdicts))}})
        .toJson();
}

QStringList nicFactCells(const DeviceType& type, const NicFact& fact) {
    const Port& port = type.ports[fact.port];
    return {QString::number(port.gpu.value_or(0)),
            port.name,
            fact.key,
            fact.planned,
            fact.found,
            display(fact.state)};
}

QString nicMapHeadline(const std::vector<NicFact>& facts) {
    const auto count = [&](NicFact::State state) {
        return grouped(std::ranges::count(facts, state, &NicFact::state));
    };
    using enum NicFact::State;
    return Text::tr("Agree: %1  ·  Differ: %2  ·  Not in the type: %3  ·  Cannot be filled in: %4")
        .arg(count(Same), count(Differs), count(Missing), count(Unclear));
}

QByteArray nicMapJson(const DeviceType& type, const std::vector<NicFact>& facts) {
    QJsonArray all;
    for (const NicFact& fact : facts)
        all += QJsonObject{{"gpu", type.ports[fact.port].gpu.value_or(0)},
                           {"port", type.ports[fact.port].name},
                           {"fact", fact.key},
                           {"planned", fact.planned},
                           {"found", fact.found},
                           {"state", keyword(fact.state)}};
    return QJsonDocument(QJsonObject{{"type", type.id.text}, {"facts", all}}).toJson();
}

} // namespace railyard
