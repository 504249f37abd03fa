#include "core/files/logstore/Issuing.h"

#include "core/analysis/evaluate/Fingerprint.h"
#include "core/base/Files.h"
#include "core/base/NameRanges.h"
#include "core/files/logstore/IssuedIds.h"
#include "core/files/logstore/Tables.h"
#include "core/files/storage/DesignFile.h"
#include "core/site/log/RevisionStep.h"
#include "core/site/revisions/Reuse.h"

#include <QDir>

namespace railyard {
namespace {

// With its own catalogue files, so that it opens wherever it is put. Prices and the picture stay behind.
Result<std::vector<KeptFile>> designFiles(Design design, const Revision& revision) {
    std::vector<KeptFile> files;
    for (QString& path : design.parts.files) {
        const Result<QByteArray> bytes = readFile(path, qint64{64} << 20);
        if (!bytes)
            return bytes.error();
        files.push_back({QString("catalog-%1.yaml").arg(files.size() + 1), *bytes});
        path = QDir::current().absoluteFilePath(files.back().name);
    }
    design.handover.revision = revision.name;
    design.handover.issued = revision.fingerprint;
    design.tenancy.lastIdOfFile.reset();
    design.underlay.reset();
    design.materials.prices.file.clear();
    files.push_back({"design.yaml", designToYaml(design, {}).toUtf8()});
    return files;
}

// What the step does to the ledger as it is now, for the history of each cable and device.
void addEffects(LogAction& action, const RevisionStep& step, const Changes& changes, const LogState& state) {
    Ledger later = static_cast<const Ledger&>(state);
    step.applyTo(later, action);
    for (const Recorded* row : state.rows()) {
        if (row->topic != Topic::Finding && later.find(keyOf(*row)) == nullptr)
            action.entries.push_back({row->subject, row->topic, row->item});
    }
    int setBack = 0;
    for (const Recorded* row : later.rows()) {
        const Recorded* old = state.find(keyOf(*row));
        if (row->topic == Topic::Finding || row->topic == Topic::Scrap ||
            (old != nullptr && old->value == row->value))
            continue;
        action.entries.push_back({row->subject, row->topic, row->item, row->value, row->detail});
    }
    std::ranges::sort(action.entries, {}, keyOf);
    for (const CableChange& change : changes.cables) {
        const Stage now = change.after ? later.stageOf(change.id) : Stage::Planned;
        setBack += change.disturbs() && now != state.stageOf(changes.oldIdOf(change)) ? 1 : 0;
        // What lies there is then not what the design lists, or not new.
        if (!change.takes.isEmpty() && change.task != Task::Relabel)
            action.entries.push_back(
                {change.id,
                 Topic::Note,
                 {},
                 Text::tr("Revision %1: %2. %3")
                     .arg(action.title, display(change.task), changes.instruction(change))});
    }
    action.summary["set_back"] = setBack;
}

} // namespace

QString nextRevisionName(const LogState& state, const Design& design) {
    if (const QString& printed = design.handover.revision; !printed.isEmpty() && !state.findRevision(printed))
        return printed;
    QString name = state.revisions.empty() ? "A" : state.revisions.back().title;
    while (state.findRevision(name)) {
        const bool isLetter = name.size() == 1 && name >= "A" && name < "Z";
        const QString counted = nextName(name);
        name = isLetter ? QString(QChar(name.front().unicode() + 1))
                        : (counted.isEmpty() ? name + '1' : counted);
    }
    return name;
}

Result<LogAction> issueAction(const DraftRevision& design, const QString& name, const QString& note,
                              const LogState& state, const Signature& by) {
    const Evaluation& evaluation = design.evaluation();
    constexpr int longestName = 40;
    if (name.isEmpty() || name != name.simplified() || name.size() > longestName || name.contains('@') ||
        !checkPlainText(name))
        return failure(Text::tr("Name the revision with 1 to %1 letters, and no “@”.").arg(longestName));
    if (const Status plain = checkPlainText(note); !plain)
        return plain.error();
    const Result<RevisionPtr>& frozen = design.frozen();
    if (!frozen)
        return frozen.error();
    Revision revision = **frozen;
    revision.name = name;
    if (!revision.cables.repeatedId().isEmpty())
        return failure(
            Text::tr("Two cables have the id %1, so their labels could not be told apart. Rename one.")
                .arg(revision.cables.repeatedId()));
    Result<std::vector<KeptFile>> files = designFiles(evaluation.design(), revision);
    if (!files)
        return files.error();
    const Changes changes =
        state.revision
            ? changesBetween(state.revision, std::make_shared<const Revision>(revision), state.faultyCables())
            : Changes();
    if (state.revision)
        revision.kept = keptCables(changes);
    LogAction action = newAction(ActionKind::Issue, by, name);
    action.files = std::move(*files);
    action.files.push_back({cablesFileName, revision.cables.text()});
    action.files.push_back({factsFileName, factsJson(revision)});
    action.summary = {{"design", revision.designName},
                      {"fingerprint", revision.fingerprint},
                      {"cables", revision.cables.size()},
                      {"configuration", configurationFingerprint(evaluation)},
                      {"follows", state.revisions.empty() ? QString() : state.revisions.back().uid},
                      {"note", note}};
    noteIdsInSummary(action.summary, evaluation.design().tenancy);
    if (!state.revision)
        return action;
    for (const ChangeKind kind :
         {ChangeKind::Added, ChangeKind::Removed, ChangeKind::Moved, ChangeKind::Changed})
        action.summary[keyword(kind)] = changes.count(kind);
    const RevisionStep step(changes);
    action.files.insert(action.files.end() - 2, {stepFileName, step.toJson()});
    addEffects(action, step, changes, state);
    return action;
}

} // namespace railyard
