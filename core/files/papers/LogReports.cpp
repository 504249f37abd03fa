#include "core/files/papers/LogReports.h"

#include "core/base/Text.h"
#include "core/site/log/Actions.h"
#include "core/site/log/EndMarks.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace railyard {
namespace {

QJsonObject countsJsonOf(const StageCounts& counts) {
    QJsonObject json{{"total", counts.total()}};
    for (int stage = 0; stage < stageCount; ++stage)
        json[keyword(static_cast<Stage>(stage))] = counts.counts.at(stage);
    return json;
}

QJsonArray headsJson(const std::vector<ActionHead>& heads, const std::vector<ActionHead>& withdrawals = {}) {
    QJsonArray list;
    for (const ActionHead& head : heads) {
        QJsonObject json = head.summary;
        json["number"] = head.number;
        json["uid"] = head.uid;
        json["withdrawn"] = withdrawalOf(withdrawals, head) != nullptr;
        json["kind"] = keyword(head.kind);
        json["name"] = head.title;
        json["user"] = head.by.user;
        json["at"] = isoTime(head.by.at);
        list += json;
    }
    return list;
}

std::vector<ActionHead> withdrawalsIn(std::vector<ActionHead> actions) {
    std::erase_if(actions, [](const ActionHead& action) { return action.kind != ActionKind::Withdraw; });
    return actions;
}

QString withWithdrawal(const QString& text, const std::vector<ActionHead>& withdrawals,
                       const ActionHead& action) {
    return withdrawalOf(withdrawals, action) != nullptr ? Text::tr("Withdrawn: %1").arg(text) : text;
}

QJsonObject recordedJson(const Recorded& entry) {
    return {{"subject", entry.subject},  {"topic", keyword(entry.topic)}, {"item", entry.item},
            {"value", entry.value},      {"detail", entry.detail},        {"user", entry.by.user},
            {"at", isoTime(entry.by.at)}};
}

// The last columns only serve comparisons. A revision of release 0.1 lacks the last of them.
QStringList publicCells(const CableTable& table, QStringList cells) {
    cells.resize(std::max<qsizetype>(0, cells.size() - (table.columns().contains("marks") ? 3 : 2)));
    return cells;
}

QString summaryCount(const ActionHead& head, const char* key) {
    return head.summary.contains(key) ? grouped(head.summary[key].toInt()) : QString();
}

// Its serial number, its GUIDs or its MAC address, and its firmware.
QStringList deviceHardwareCells(const LogState& state, const QString& device) {
    std::array<QStringList, 3> cells;
    for (const Recorded& fact : state.factsOn(device)) {
        if (fact.topic == Topic::Firmware)
            cells[2] += fact.item.isEmpty() ? fact.value : fact.item + ": " + fact.value;
        else if (fact.topic == Topic::Serial && (fact.item.isEmpty() || isAddressItem(fact.item)))
            cells.at(fact.item.isEmpty() ? 0 : 1) += fact.value;
    }
    return {cells[0].join("; "), cells[1].join("; "), cells[2].join("; ")};
}

} // namespace

Listing groupListing(const QString& title, const std::vector<CableGroup>& groups, const Stages& stages) {
    Listing listing{Text::tr("By %1").arg(title), {title, Text::tr("Cables")}, {1, 2, 3, 4, 5, 6, 7, 8, 9}};
    listing.headings.front()[0] = title.front().toUpper();
    for (int stage = 0; stage < stageCount; ++stage)
        listing.headings += display(static_cast<Stage>(stage));
    listing.headings += Text::tr("Done");
    for (const CableGroup& group : groups) {
        const StageCounts counts = countStages(stages, group);
        QStringList row{group.name, grouped(counts.total())};
        for (const int count : counts.counts)
            row += grouped(count);
        listing.rows.push_back(row << Text::tr("%1%").arg(counts.percentDone()));
    }
    return listing;
}

Listing revisionListing(const LogState& state) {
    Listing listing{Text::tr("Revisions"),
                    {Text::tr("Revision"), Text::tr("Issued"), Text::tr("By"), Text::tr("Fingerprint"),
                     Text::tr("Cables"), Text::tr("Added"), Text::tr("Removed"), Text::tr("Moved"),
                     Text::tr("Changed"), Text::tr("Note")},
                    {4, 5, 6, 7, 8}};
    for (const ActionHead& head : state.revisions) {
        QStringList row{head.title, timeText(head.by.at), head.by.user,
                        head.summary["fingerprint"].toString()};
        for (const char* key : {"cables", "added", "removed", "moved", "changed"})
            row += summaryCount(head, key);
        listing.rows.push_back(row << head.summary["note"].toString());
    }
    return listing;
}

Listing captureListing(const LogState& state) {
    Listing listing{Text::tr("Captures"),
                    {Text::tr("No."), Text::tr("Taken"), Text::tr("Recorded"), Text::tr("By"),
                     Text::tr("Revision"), Text::tr("Matched"), Text::tr("Wrong"), Text::tr("Missing"),
                     Text::tr("Not observed"), Text::tr("Faults"), Text::tr("Files")},
                    {0, 5, 6, 7, 8, 9}};
    for (const ActionHead& head : state.captures) {
        QStringList row{QString::number(listing.rows.size() + 1), timeText(head.captureTimes().first),
                        timeText(head.by.at), head.by.user, head.summary["revision"].toString()};
        for (const char* key : {"matched", "wrong", "missing", "not_observed", "faults"})
            row += summaryCount(head, key);
        listing.rows.push_back(row << withWithdrawal(head.title, state.withdrawals, head));
    }
    return listing;
}

Listing findingListing(const std::vector<InstallFinding>& findings) {
    Listing listing{Text::tr("Findings"),
                    {Text::tr("State"), Text::tr("Rule"), Text::tr("Subject"), Text::tr("Message")}};
    for (const InstallFinding& finding : findings)
        listing.rows.push_back({finding.deviation ? Text::tr("Accepted") : display(finding.rule.severity),
                                finding.rule.id, shortList(finding.subjects()),
                                finding.deviation ? finding.deviation->value : finding.message});
    return listing;
}

Listing historyListing(const std::vector<Recorded>& history) {
    Listing listing{Text::tr("History"), {Text::tr("When"), Text::tr("Who"), Text::tr("What")}};
    for (const Recorded& entry : history)
        listing.rows.push_back({timeText(entry.by.at), entry.by.user, entryText(entry)});
    return listing;
}

Listing actionListing(const std::vector<ActionHead>& actions) {
    Listing listing{
        Text::tr("History"),
        {Text::tr("No."), Text::tr("When"), Text::tr("Who"), Text::tr("Entries"), Text::tr("What")},
        {0, 3}};
    const std::array patterns{Text::tr("Issued revision %1"), Text::tr("Marked %1"),
                              Text::tr("Recorded: %1"),       Text::tr("Capture %1"),
                              Text::tr("Merged %1"),          Text::tr("Withdrew action %1")};
    const std::vector<ActionHead> withdrawals = withdrawalsIn(actions);
    for (const ActionHead& head : actions) {
        QString what = head.title;
        QString tail = head.summary["subjects"].toString();
        if (const QString value = head.summary["value"].toString(); !value.isEmpty())
            tail += " = " + value;
        if (const std::optional<Stage> stage = fromKeyword<Stage>(what);
            stage && head.kind == ActionKind::Mark)
            what = withEndsNamed(display(*stage).toLower(), head);
        if (head.kind == ActionKind::Withdraw) {
            const auto target = std::ranges::find(actions, head.withdraws(), &ActionHead::uid);
            what = target != actions.end() ? QString::number(target->number) : what;
            tail = head.summary["note"].toString();
        }
        listing.rows.push_back(
            {QString::number(head.number), timeText(head.by.at), head.by.user, summaryCount(head, "entries"),
             withWithdrawal(patterns.at(number(head.kind)).arg(what) + (tail.isEmpty() ? tail : " · " + tail),
                            withdrawals, head)});
    }
    return listing;
}

Listing conflictListing(const MergeOutcome& outcome) {
    Listing listing{
        Text::tr("Conflicts"),
        {Text::tr("Subject"), Text::tr("Stands"), Text::tr("By"), Text::tr("Gave way"), Text::tr("By")}};
    const auto byText = [](const Recorded& entry) { return entry.by.user + ", " + timeText(entry.by.at); };
    for (const LogConflict& conflict : outcome.conflicts)
        listing.rows.push_back({conflict.kept.subject, entryText(conflict.kept), byText(conflict.kept),
                                entryText(conflict.other), byText(conflict.other)});
    return listing;
}

QString mergeText(const MergeOutcome& outcome) {
    QStringList sentences{Text::tr("Actions taken over: %1. Conflicts: %2.")
                              .arg(grouped(outcome.actions), grouped(sizeOf(outcome.conflicts)))};
    for (const auto& [given, name] : outcome.renamed)
        sentences +=
            Text::tr("Both logs had issued a revision %1; the incoming one is now %2.").arg(given, name);
    return sentences.join(' ');
}

QString issueText(const ActionHead& issue) {
    const int setBack = issue.summary["set_back"].toInt();
    const QString text = Text::tr("Issued revision %1 (%2) with %3.")
                             .arg(issue.title, issue.summary["fingerprint"].toString(),
                                  cableCount(issue.summary["cables"].toInt()));
    return setBack == 0 ? text : text + ' ' + Text::tr("To be worked on again: %1.").arg(cableCount(setBack));
}

std::vector<std::pair<QString, QString>> subjectFacts(const LogState& state, const QString& subject) {
    const Revision& revision = *state.revision;
    const CableTable& cables = revision.cables;
    std::vector<std::pair<QString, QString>> facts;
    if (const std::optional<RowIndex> row = cables.find(subject)) {
        facts.emplace_back(Text::tr("Stage"),
                           display(state.stages[*row]) + (state.isVerifiedByHandOnly(subject)
                                                              ? ", " + Text::tr("by hand only")
                                                              : QString()));
        for (const int side : {0, 1}) {
            const QString end = side == 0 ? "A" : "B";
            facts.emplace_back(Text::tr("End %1").arg(end), cables.endText(*row, side));
            facts.emplace_back(Text::tr("Module %1").arg(end), cables.cell(*row, Heading::Module, side));
            facts.emplace_back(Text::tr("Panel %1").arg(end), cables.cell(*row, Heading::Panel, side));
        }
        facts.emplace_back(Text::tr("Part"), state.revision->actualText(*row));
        facts.emplace_back(Text::tr("Bundle"), cables.cell(*row, Heading::Bundle));
    } else if (const FrozenDevice* device = revision.findDevice(subject)) {
        facts.emplace_back(Text::tr("Place"), device->u > 0
                                                  ? Text::tr("%1 U%2").arg(device->rack).arg(device->u)
                                                  : device->rack);
        facts.emplace_back(Text::tr("Part"), productOf(revision, subject, {}));
    } else {
        facts.emplace_back(Text::tr("Stage"), Text::tr("No longer in revision %1").arg(revision.name));
    }
    std::erase_if(facts, [](const auto& fact) { return fact.second.isEmpty(); });
    return facts;
}

QByteArray statusJson(const LogState& state, int waiting) {
    QJsonObject json{{"revision", state.revision ? QJsonValue(state.revision->name) : QJsonValue()},
                     {"revisions", headsJson(state.revisions)},
                     {"captures", headsJson(state.captures, state.withdrawals)},
                     {"waiting", waiting}};
    const CableGroups groups(state.revision ? *state.revision : Revision());
    json["cables"] = countsJsonOf(countStages(state.stages, groups.all));
    for (const auto& [key, list] : {std::pair("racks", &groups.racks), std::pair("sus", &groups.units)}) {
        QJsonArray entries;
        for (const CableGroup& group : *list) {
            QJsonObject entry = countsJsonOf(countStages(state.stages, group));
            entry["name"] = group.name;
            entries += entry;
        }
        json[key] = entries;
    }
    return QJsonDocument(json).toJson();
}

QString statusText(const LogState& state, bool listsRacks) {
    if (!state.revision)
        return Text::tr("No revision has been issued.") + '\n';
    const CableGroups groups(*state.revision);
    return state.revision->title() + ": " + countStages(state.stages, groups.all).text() + '\n' +
           toText(revisionListing(state)) + toText(captureListing(state)) +
           toText(groupListing(Text::tr("SU"), groups.listedUnits(), state.stages)) +
           (listsRacks ? toText(groupListing(Text::tr("rack"), groups.racks, state.stages)) : QString());
}

QJsonObject subjectJson(const LogState& state, const QString& subject, const std::vector<Recorded>& history) {
    const CableTable& cables = state.revision->cables;
    QJsonArray entries;
    for (const Recorded& entry : history)
        entries += recordedJson(entry);
    QJsonObject json{{"subject", subject}, {"revision", state.revision->name}, {"history", entries}};
    if (const std::optional<RowIndex> row = cables.find(subject)) {
        QJsonObject cable;
        for (int column = 0; const QString& cell : publicCells(cables, state.revision->actualCells(*row)))
            cable[cables.columns().value(column++)] = cell;
        json["cable"] = cable;
        json["stage"] = keyword(state.stages[*row]);
    } else if (const FrozenDevice* device = state.revision->findDevice(subject)) {
        json["device"] = QJsonObject{
            {"rack", device->rack}, {"u", device->u}, {"part", productOf(*state.revision, subject, {})}};
    }
    return json;
}

QByteArray actionsJson(const std::vector<ActionHead>& actions) {
    return QJsonDocument(QJsonObject{{"actions", headsJson(actions, withdrawalsIn(actions))}}).toJson();
}

QByteArray installFindingsJson(const LogState& state, const std::vector<InstallFinding>& findings,
                               const Readiness& readiness) {
    QJsonArray byHand;
    for (const RowIndex row : readiness.byHandOnly)
        byHand += state.revision->cables.id(row);
    QJsonArray list;
    for (const InstallFinding& finding : findings)
        list += QJsonObject{
            {"rule", finding.rule.id},
            {"severity", keyword(finding.rule.severity)},
            {"message", finding.message},
            {"subjects", QJsonArray::fromStringList(finding.subjects())},
            {"accepted", finding.deviation ? QJsonValue(finding.deviation->value) : QJsonValue()}};
    const AcceptanceStanding& tests = readiness.designGaps.acceptance;
    return QJsonDocument(QJsonObject{{"findings", list},
                                     {"tests_passed", sizeOf(tests.passed)},
                                     {"tests_failed", sizeOf(tests.failed)},
                                     {"unfinished", sizeOf(readiness.unfinished)},
                                     {"design_errors", readiness.designGaps.errors},
                                     {"not_issued", readiness.designGaps.unissuedCables},
                                     {"complete", readiness.isReady()},
                                     {"verified_by_hand_only", byHand}})
        .toJson();
}

QByteArray mergeJson(const MergeOutcome& outcome) {
    QJsonArray conflicts;
    QJsonArray renamed;
    for (const LogConflict& conflict : outcome.conflicts)
        conflicts +=
            QJsonObject{{"kept", recordedJson(conflict.kept)}, {"other", recordedJson(conflict.other)}};
    for (const auto& [given, name] : outcome.renamed)
        renamed += QJsonObject{{"from", given}, {"to", name}};
    return QJsonDocument(
               QJsonObject{{"actions", outcome.actions}, {"conflicts", conflicts}, {"renamed", renamed}})
        .toJson();
}

QByteArray issuedScheduleCsv(const Revision& revision) {
    QString text;
    appendCsvRow(text, publicCells(revision.cables, revision.cables.columns()));
    for (const RowIndex row : revision.cables.rows())
        appendCsvRow(text, publicCells(revision.cables, revision.actualCells(row)));
    return text.toUtf8();
}

QByteArray asBuiltCsv(const LogState& state, const std::vector<InstallFinding>& findings) {
    const CableTable& cables = state.revision->cables;
    QHash<QString, QStringList> reasons;
    for (const auto& [deviation, what] : standingDeviations(state, findings))
        reasons[deviation.subject.toCaseFolded()] += deviation.value;
    QString text;
    appendCsvRow(text, publicCells(cables, cables.columns()) +
                           QStringList{"stage", "stage_by", "stage_at", "serial", "a_serial", "b_serial",
                                       "firmware", "a_firmware", "b_firmware", "deviation", "verified_by",
                                       "fault", "a_device_serial", "b_device_serial", "a_device_guid",
                                       "b_device_guid", "a_device_firmware", "b_device_firmware"});
    QHash<QString, QStringList> hardware; // Of each device.
    for (const RowIndex row : cables.rows()) {
        const QString folded = cables.id(row).toCaseFolded();
        const Recorded stage = state.stageEntryOf(folded);
        QStringList cells = publicCells(cables, state.revision->actualCells(row));
        cells << keyword(state.stages[row]) << stage.by.user << isoTime(stage.by.at);
        for (const Topic topic : {Topic::Serial, Topic::Firmware}) {
            for (const char* item : {"", "a", "b"}) {
                const Recorded* fact = state.fact(folded, topic, item);
                cells += fact != nullptr ? fact->value : QString();
            }
        }
        const QString verifier = state.isVerifiedByHandOnly(folded) ? "hand" : "capture";
        cells << reasons.value(folded).join("; ")
              << (state.stages[row] == Stage::Verified ? verifier : QString())
              << (state.stages[row] == Stage::Faulty ? stage.detail : QString());
        for (const int column : {0, 1, 2}) {
            for (const int side : {0, 1}) {
                const QString device = cables.cell(row, Heading::Device, side);
                if (!hardware.contains(device))
                    hardware.insert(device, deviceHardwareCells(state, device));
                cells += hardware[device][column];
            }
        }
        appendCsvRow(text, cells);
    }
    return text.toUtf8();
}

QByteArray progressCsv(const Timeline& timeline, const CableGroups& groups) {
    QString text;
    appendCsvRow(text, QStringList{"at", "su", "rack"} + allKeywords<Stage>());
    for (int moment = 0; moment < sizeOf(timeline.moments()); ++moment) {
        const Stages stages = timeline.stagesAt(moment);
        const auto add = [&](const CableGroup& group, const QString& unit, const QString& rack) {
            QStringList cells{isoTime(timeline.moments()[moment]), unit, rack};
            for (const int count : countStages(stages, group).counts)
                cells += QString::number(count);
            appendCsvRow(text, cells);
        };
        add(groups.all, {}, {});
        for (const CableGroup& unit : groups.units)
            add(unit, unit.name, {});
        for (const CableGroup& rack : groups.racks)
            add(rack, {}, rack.name);
    }
    return text.toUtf8();
}

} // namespace railyard
