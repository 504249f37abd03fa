#include "core/log/Issuing.h"

#include "core/base/Files.h"
#include "core/base/NameRanges.h"
#include "core/log/Tables.h"
#include "core/revisions/Reuse.h"
#include "core/storage/DesignFile.h"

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
    design.underlay.reset();
    design.materials.prices.file.clear();
    files.push_back({"design.yaml", designToYaml(design, {}).toUtf8()});
    return files;
}

void addStages(LogAction& action, const Changes& changes, const LogState& state) {
    for (const CableChange& change : changes.cables) {
        const auto reason = [&] {
            return Text::tr("Revision %1: %2. %3")
                .arg(action.title, display(change.task), changes.instruction(change));
        };
        if (change.disturbs())
            action.entries.push_back({change.id,
                                      Topic::Stage,
                                      {},
                                      keyword(lastValidStage(change)),
                                      reason(),
                                      ~stagesHolding(change)});
        if (const Stage old = state.stageOf(change.takes);
            change.task == Task::Relabel && old != Stage::Planned) {
            const QString fault = state.marks.value(change.takes.toCaseFolded()).detail;
            action.entries.push_back(
                {change.id, Topic::Stage, {}, keyword(old), old == Stage::Faulty ? fault : reason()});
            action.entries.push_back({change.takes, Topic::Stage, {}, keyword(Stage::Planned), reason()});
        } else if (!change.takes.isEmpty() && change.task != Task::Relabel) {
            // What lies there is then not what the schedule lists, or not new.
            action.entries.push_back({change.id, Topic::Note, {}, reason()});
        }
    }
}

// Whether a fact that was kept under a cable's id is of a piece that the change takes away.
bool losesFact(const Changes& changes, const CableChange& change, const LogEntry& fact) {
    if (!change.before || !change.after)
        return change.before.has_value();
    if (fact.item != "a" && fact.item != "b")
        return change.task == Task::Replace;
    const int side = fact.item == "b" ? 1 : 0;
    const QString module = changes.before->cables.cell(*change.before, Heading::Module, side);
    return module != changes.after->cables.cell(*change.after, Heading::Module, side) ||
           (module.isEmpty() && change.task == Task::Replace);
}

// The new names of devices that keep their places, by their case-folded old ones.
QHash<QString, QString> renamedDevices(const Revision& before, const Revision& after) {
    std::map<std::tuple<QString, int, QString>, QString> newcomers;
    for (const FrozenDevice& device : after.devices) {
        if (device.u > 0 && before.findDevice(device.name) == nullptr)
            newcomers[{device.rack, device.u, device.type}] = device.name;
    }
    QHash<QString, QString> names;
    for (const FrozenDevice& device : newcomers.empty() ? QHash<QString, FrozenDevice>() : before.devices) {
        if (const auto found = newcomers.find({device.rack, device.u, device.type});
            found != newcomers.end() && after.findDevice(device.name) == nullptr)
            names.insert(device.name.toCaseFolded(), found->second);
    }
    return names;
}

// Serial numbers, firmware and deviations go where the hardware goes.
void addFacts(LogAction& action, const Changes& changes, const LogState& state) {
    std::vector<LogEntry> arriving; // Last, since two cables may change places.
    const auto carry = [&](LogEntry fact, const QString& subject) {
        fact.subject = subject;
        arriving.push_back(std::move(fact));
    };
    for (const CableChange& change : changes.cables) {
        for (const Recorded& fact : state.factsOn(change.id)) {
            if (losesFact(changes, change, fact))
                action.entries.push_back({fact.subject, fact.topic, fact.item});
        }
        for (const Recorded& fact :
             change.takes == change.id ? std::vector<Recorded>() : state.factsOn(change.takes)) {
            if (change.task == Task::Relabel || (fact.item.isEmpty() && fact.topic != Topic::Deviation))
                carry(fact, change.id);
        }
    }
    const QHash<QString, QString> names = renamedDevices(*changes.before, *changes.after);
    for (const auto& [key, fact] : state.facts) {
        if (const auto name = names.constFind(std::get<0>(key)); name != names.cend()) {
            action.entries.push_back({fact.subject, fact.topic, fact.item});
            carry(fact, *name);
        }
    }
    action.entries.insert(action.entries.end(), arriving.begin(), arriving.end());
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

Result<LogAction> issueAction(const Evaluation& evaluation, const QString& name, const QString& note,
                              const LogState& state, const Signature& by, const Progress& progress) {
    constexpr int longestName = 40;
    if (name.isEmpty() || name != name.simplified() || name.size() > longestName || name.contains('@') ||
        !checkPlainText(name))
        return failure(Text::tr("Name the revision with 1 to %1 letters, and no “@”.").arg(longestName));
    if (const Status plain = checkPlainText(note); !plain)
        return plain.error();
    const Result<RevisionPtr> frozen = freeze(evaluation, name, progress);
    if (!frozen)
        return frozen.error();
    Revision revision = **frozen;
    if (!revision.cables.repeatedId().isEmpty())
        return failure(
            Text::tr("Two cables have the id %1, so their labels could not be told apart. Rename one.")
                .arg(revision.cables.repeatedId()));
    Result<std::vector<KeptFile>> files = designFiles(evaluation.design(), revision);
    if (!files)
        return files.error();
    const Changes changes =
        state.revision ? changesBetween(state.revision, *frozen, state.faultyCables()) : Changes();
    if (state.revision)
        revision.kept = keptCables(changes);
    LogAction action = newAction(ActionKind::Issue, by, name);
    action.files = std::move(*files);
    action.files.push_back({cablesFileName, revision.cables.text()});
    action.files.push_back({factsFileName, factsJson(revision)});
    action.summary = {{"design", revision.designName},
                      {"fingerprint", revision.fingerprint},
                      {"cables", revision.cables.size()},
                      {"note", note}};
    if (!state.revision)
        return action;
    for (const ChangeKind kind :
         {ChangeKind::Added, ChangeKind::Removed, ChangeKind::Moved, ChangeKind::Changed})
        action.summary[keyword(kind)] = changes.count(kind);
    action.summary["set_back"] =
        static_cast<int>(std::ranges::count_if(changes.cables, [&](const CableChange& change) {
            return !stagesHolding(change).test(number(state.stageOf(change.id)));
        }));
    addStages(action, changes, state);
    addFacts(action, changes, state);
    return action;
}

StageSet stagesHolding(const CableChange& change) {
    if (!change.disturbs())
        return StageSet().set();
    const Stage last = lastValidStage(change);
    // A fault goes only with its cable.
    return stagesFrom(Stage::Planned, last).set(number(Stage::Faulty), last != Stage::Planned);
}

Stage lastValidStage(const CableChange& change) {
    if (change.task == Task::Replug || change.task == Task::Modules)
        return Stage::Pulled;
    return change.task == Task::Reroute ? Stage::Received : Stage::Planned;
}

} // namespace railyard
