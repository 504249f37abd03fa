#include "core/files/logstore/CaptureActions.h"

#include "core/files/captures/Counters.h"
#include "core/files/logstore/StaleDesign.h"
#include "core/planning/tenancy/TenantDigest.h"
#include "core/site/log/Evidence.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>

namespace railyard {
namespace {

// It changes when the file is written again, even with the same text.
// The files of a folder for each host may differ in nothing but their bytes.
QString stampOfFile(const CaptureInput& input) {
    const QStringList parts{
        QFileInfo(input.name).fileName(), isoTime(input.modified),
        QString::fromLatin1(QCryptographicHash::hash(input.bytes, QCryptographicHash::Md5).toHex())};
    return QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Md5).toHex().left(16);
}

// A later revision has other cables, of which an old file may still have something to say, as it may of other
// tenants. Files that were taken for copies, or that could clear nothing without it, may come again with
// their time, and those that rested on an assumption once that is confirmed.
QSet<QString> stampsJudgedBy(const Revision& revision, const Tenancy& tenancy,
                             const std::vector<ActionHead>& history) {
    const QString tenants = tenantDigest(tenancy);
    QSet<QString> stamps;
    for (const ActionHead& action : history) {
        if (action.kind != ActionKind::Capture || action.summary["fingerprint"] != revision.fingerprint ||
            action.summary["tenants"] != tenants || action.summary["repeats"].toBool() ||
            action.summary["awaits_time"].toBool() || !action.summary["assumptions"].toArray().isEmpty() ||
            withdrawalOf(history, action) != nullptr)
            continue;
        for (const QJsonValue stamp : action.summary["file_stamps"].toArray())
            stamps += stamp.toString();
    }
    return stamps;
}

// Takes the known files out of `inputs`, and gives their names.
QStringList dropKnownFiles(std::vector<CaptureInput>& inputs, const Capture& capture,
                           const QSet<QString>& known) {
    const QSet<QString> ofWiring = filesOfWiring(capture);
    const auto isOfWiring = [&](const CaptureInput& input) { return ofWiring.contains(input.name); };
    std::vector<CaptureInput> fresh;
    QStringList dropped;
    for (const CaptureInput& input : inputs) {
        if (isOfWiring(input) && input.modified.isValid() && known.contains(stampOfFile(input)))
            dropped += QFileInfo(input.name).fileName();
        else
            fresh.push_back(input);
    }
    if (std::ranges::none_of(fresh, isOfWiring))
        return {};
    inputs = std::move(fresh);
    return dropped;
}

Result<Verification> verifyPart(const OfferedCapture& offer, const std::vector<CaptureInput>& part,
                                const Progress& progress) {
    if (part.size() == offer.verification.capture->sources.size())
        return offer.verification;
    Result<Capture> capture = readCaptures(part, progress);
    if (!capture)
        return capture.error();
    return verify(offer.plan.fabric, offer.plan.cables, std::make_shared<const Capture>(std::move(*capture)),
                  progress);
}

Result<Capture> readKeptCapture(const ActionHead& action, const std::vector<KeptFile>& files,
                                const Progress& progress) {
    std::vector<CaptureInput> inputs;
    inputs.reserve(files.size());
    for (const KeptFile& file : files)
        inputs.push_back({.name = file.name,
                          .bytes = file.bytes,
                          .isFromFolder = true,
                          .encoding = {action.summary["encodings"][sizeOf(inputs)].toString()}});
    return readCaptures(inputs, progress);
}

bool awaitsComparison(const Capture& capture) {
    return std::ranges::any_of(capture.readings, [](const PortReading& reading) {
        return std::ranges::any_of(reading.byTool, [](const ToolCounts& tool) { return !tool.rise; });
    });
}

// The log's captures and the fresh ones that measured counters: the last few before `taken`, newest first,
// and then the first few after it.
std::vector<const ActionHead*> countedAround(const QDateTime& taken, const std::vector<ActionHead>& history,
                                             const std::vector<LogAction>& fresh) {
    constexpr std::size_t maxCompared = 4; // Each network may be captured on its own.
    std::vector<const ActionHead*> earlier;
    std::vector<const ActionHead*> later;
    const auto offer = [&](const ActionHead& action) {
        if (action.summary["has_counters"].toBool() && !action.summary["repeats"].toBool() &&
            action.captureTimes().first != taken && withdrawalOf(history, action) == nullptr)
            (action.captureTimes().first < taken ? earlier : later).push_back(&action);
    };
    std::ranges::for_each(history, offer);
    std::ranges::for_each(fresh, offer);
    for (std::vector<const ActionHead*>* actions : {&earlier, &later}) {
        std::ranges::stable_sort(*actions, {}, [&](const ActionHead* action) {
            return std::abs(action->captureTimes().first.secsTo(taken));
        });
        actions->resize(std::min(actions->size(), maxCompared));
    }
    earlier.insert(earlier.end(), later.begin(), later.end());
    return earlier;
}

// Judges the capture again, with its counters compared with those of the log's other captures.
Result<Verification> withCounterRises(FieldLog& log, const Evaluation& plan, Verification verification,
                                      const QDateTime& taken, const std::vector<ActionHead>& history,
                                      const std::vector<LogAction>& fresh, const Progress& progress) {
    const std::vector<const ActionHead*> others = countedAround(taken, history, fresh);
    if (others.empty() || !awaitsComparison(*verification.capture))
        return verification;
    Capture capture = *verification.capture;
    for (std::size_t i = 0; i < others.size() && awaitsComparison(capture); ++i) {
        const auto own = std::ranges::find(fresh, others[i]->uid, &ActionHead::uid);
        const Result<std::vector<KeptFile>> files = own != fresh.end() ? own->files : log.filesOf(*others[i]);
        const Result<Capture> other = files ? readKeptCapture(*others[i], *files, progress) : files.error();
        if (!other)
            return other.error();
        captures::compareCounters(capture, *other, taken.secsTo(others[i]->captureTimes().first));
    }
    Result<Verification> compared =
        verify(plan.fabric, plan.cables, std::make_shared<const Capture>(std::move(capture)), progress);
    if (compared)
        compared->scope = verification.scope;
    return compared;
}

} // namespace

Result<std::vector<LogAction>> captureActions(FieldLog& log, const LogState& state,
                                              const OfferedCapture& offer, const Signature& by,
                                              const Progress& progress) {
    const Status current = checkMayJudgeCaptures(log, state, offer.plan, progress);
    const Result<std::vector<ActionHead>> history = current ? log.actions() : current.error();
    if (!history)
        return history.error();
    const Capture& whole = *offer.verification.capture;
    std::vector<CaptureInput> inputs = offer.inputs;
    const QStringList dropped =
        dropKnownFiles(inputs, whole, stampsJudgedBy(*state.revision, offer.plan.design().tenancy, *history));
    const std::vector<std::vector<CaptureInput>> parts = partByTime(whole, inputs);
    std::vector<LogAction> actions;
    for (const std::vector<CaptureInput>& part : parts) {
        const QDateTime given = &part == &parts.back() ? offer.taken : QDateTime();
        Result<Verification> verification = verifyPart(offer, part, progress);
        if (verification) {
            const QDateTime taken = given.isValid() ? given : whenTaken(*verification->capture).first;
            verification = withCounterRises(log, offer.plan, std::move(*verification),
                                            taken.isValid() ? taken : by.at, *history, actions, progress);
        }
        if (!verification)
            return verification.error();
        LogAction& action = actions.emplace_back(
            captureAction(*state.revision, offer.plan.fabric, *verification, part, by, given));
        if (offer.trustsFileTimes)
            action.summary["time_given"] = true;
        if (!action.summary["time_given"].toBool() && isDatedByFiles(*verification->capture))
            action.summary["time_unconfirmed"] = true;
        dateBackIfCopy(action, *history);
        QJsonArray stamps;
        std::ranges::transform(part, std::back_inserter(stamps), stampOfFile);
        action.summary["file_stamps"] = stamps;
    }
    if (!dropped.isEmpty())
        actions.back().summary["known_files"] = shortList(dropped);
    return actions;
}

} // namespace railyard
