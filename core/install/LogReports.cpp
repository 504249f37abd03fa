#include "core/install/LogReports.h"

#include "core/log/Actions.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace railyard {
namespace {

QString isoTime(const QDateTime& time) {
    return time.toUTC().toString(Qt::ISODateWithMs);
}

QJsonObject countsJsonOf(const StageCounts& counts) {
    QJsonObject json{{"total", counts.total()}};
    for (int stage = 0; stage < stageCount; ++stage)
        json[keyword(static_cast<Stage>(stage))] = counts.counts.at(stage);
    return json;
}

QJsonArray headsJson(const std::vector<ActionHead>& heads) {
    QJsonArray list;
    for (const ActionHead& head : heads) {
        QJsonObject json = head.summary;
        json["kind"] = keyword(head.kind);
        json["name"] = head.title;
        json["user"] = head.by.user;
        json["at"] = isoTime(head.by.at);
        list += json;
    }
    return list;
}

QJsonObject recordedJson(const Recorded& entry) {
    return {{"subject", entry.subject},  {"topic", keyword(entry.topic)}, {"item", entry.item},
            {"value", entry.value},      {"detail", entry.detail},        {"user", entry.by.user},
            {"at", isoTime(entry.by.at)}};
}

// The last two columns only serve comparisons.
QStringList publicCells(QStringList cells) {
    cells.resize(std::max<qsizetype>(0, cells.size() - 2));
    return cells;
}

QString summaryCount(const ActionHead& head, const char* key) {
    return head.summary.contains(key) ? grouped(head.summary[key].toInt()) : QString();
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
                    {Text::tr("No."), Text::tr("Recorded"), Text::tr("By"), Text::tr("Revision"),
                     Text::tr("Matched"), Text::tr("Wrong"), Text::tr("Missing"), Text::tr("Not observed"),
                     Text::tr("Faults"), Text::tr("Files")},
                    {0, 4, 5, 6, 7, 8}};
    for (const ActionHead& head : state.captures) {
        QStringList row{QString::number(listing.rows.size() + 1), timeText(head.by.at), head.by.user,
                        head.summary["revision"].toString()};
        for (const char* key : {"matched", "wrong", "missing", "not_observed", "faults"})
            row += summaryCount(head, key);
        listing.rows.push_back(row << head.title);
    }
    return listing;
}

Listing findingListing(const std::vector<InstallFinding>& findings) {
    Listing listing{Text::tr("Findings"),
                    {Text::tr("State"), Text::tr("Rule"), Text::tr("Subject"), Text::tr("Message")}};
    for (const InstallFinding& finding : findings)
        listing.rows.push_back({finding.deviation ? Text::tr("Accepted") : display(finding.rule.severity),
                                finding.rule.id, finding.subject,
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
        Text::tr("History"), {Text::tr("When"), Text::tr("Who"), Text::tr("Entries"), Text::tr("What")}, {2}};
    const std::array patterns{Text::tr("Issued revision %1"), Text::tr("Marked %1"), Text::tr("Recorded: %1"),
                              Text::tr("Capture %1"), Text::tr("Merged %1")};
    for (const ActionHead& head : actions) {
        const QString subjects = head.summary["subjects"].toString();
        const std::optional<Stage> stage =
            head.kind == ActionKind::Mark ? fromKeyword<Stage>(head.title) : std::nullopt;
        listing.rows.push_back(
            {timeText(head.by.at), head.by.user, summaryCount(head, "entries"),
             patterns.at(number(head.kind)).arg(stage ? display(*stage).toLower() : head.title) +
                 (subjects.isEmpty() ? subjects : " · " + subjects)});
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

QString captureText(const ActionHead& capture) {
    QString text = Text::tr("The capture is in the field log: %1 matched, %2 wrong, %3 missing.")
                       .arg(summaryCount(capture, "matched"), summaryCount(capture, "wrong"),
                            summaryCount(capture, "missing"));
    if (const int strays = capture.summary["unexpected"].toInt(); strays > 0)
        text += ' ' + Text::tr("In no plan: %1.").arg(cableCount(strays));
    if (const int unissued = capture.summary["not_issued"].toInt(); unissued > 0)
        text += ' ' + Text::tr("Not marked, since the design differs from revision %1 there: %2.")
                          .arg(capture.summary["revision"].toString(), cableCount(unissued));
    return text;
}

std::vector<std::pair<QString, QString>> subjectFacts(const LogState& state, const QString& subject) {
    const Revision& revision = *state.revision;
    const CableTable& cables = revision.cables;
    std::vector<std::pair<QString, QString>> facts;
    if (const std::optional<RowIndex> row = cables.find(subject)) {
        facts.emplace_back(Text::tr("Stage"), display(state.stages[*row]));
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
                     {"captures", headsJson(state.captures)},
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
        for (int column = 0; const QString& cell : publicCells(cables.cells(*row)))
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
    return QJsonDocument(QJsonObject{{"actions", headsJson(actions)}}).toJson();
}

QByteArray installFindingsJson(const LogState& state, const std::vector<InstallFinding>& findings) {
    QJsonArray list;
    for (const InstallFinding& finding : findings)
        list += QJsonObject{
            {"rule", finding.rule.id},
            {"severity", keyword(finding.rule.severity)},
            {"message", finding.message},
            {"subjects", QJsonArray{finding.subject}},
            {"accepted", finding.deviation ? QJsonValue(finding.deviation->value) : QJsonValue()}};
    return QJsonDocument(
               QJsonObject{{"findings", list}, {"unfinished", sizeOf(unfinishedCables(state, findings))}})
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
    appendCsvRow(text, publicCells(revision.cables.columns()));
    for (const RowIndex row : revision.cables.rows())
        appendCsvRow(text, publicCells(revision.cables.cells(row)));
    return text.toUtf8();
}

QByteArray asBuiltCsv(const LogState& state, const std::vector<InstallFinding>& findings) {
    const CableTable& cables = state.revision->cables;
    QHash<QString, QStringList> reasons;
    for (const auto& [deviation, what] : standingDeviations(state, findings))
        reasons[deviation.subject.toCaseFolded()] += deviation.value;
    QString text;
    appendCsvRow(text, publicCells(cables.columns()) + QStringList{"stage", "stage_by", "stage_at", "serial",
                                                                   "a_serial", "b_serial", "firmware",
                                                                   "a_firmware", "b_firmware", "deviation"});
    for (const RowIndex row : cables.rows()) {
        const QString folded = cables.id(row).toCaseFolded();
        const Signature by = state.marks.value(folded).by;
        QStringList cells = publicCells(cables.cells(row));
        if (const auto kept = state.revision->kept.find(row); kept != state.revision->kept.end()) {
            for (const auto& [id, actual] :
                 {std::pair("part", kept->second.part),
                  std::pair("length_m", decimalText(kept->second.length.amount))}) {
                if (const qsizetype column = cables.columns().indexOf(id);
                    column >= 0 && column < cells.size())
                    cells[column] = actual;
            }
        }
        cells << keyword(state.stages[row]) << by.user << isoTime(by.at);
        for (const Topic topic : {Topic::Serial, Topic::Firmware}) {
            for (const char* item : {"", "a", "b"}) {
                const Recorded* fact = state.fact(folded, topic, item);
                cells += fact != nullptr ? fact->value : QString();
            }
        }
        appendCsvRow(text, cells << reasons.value(folded).join("; "));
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
