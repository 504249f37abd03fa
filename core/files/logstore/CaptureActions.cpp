#include "core/files/logstore/CaptureActions.h"

#include "core/files/captures/Counters.h"
#include "core/files/captures/PortsByMac.h"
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

bool lacksPortNames(const Capture& capture) {
    return std::ranges::any_of(capture.links, captures::PortsByMac::lacksName);
}

// What the log's other captures, and those that go in with it, add to one that was taken at a given time.
class OtherCaptures {
public:
    OtherCaptures(FieldLog& log, const std::vector<ActionHead>& history, const std::vector<LogAction>& fresh,
                  QDateTime taken)
        : m_log(log), m_history(history), m_fresh(fresh), m_taken(std::move(taken)) {}

    // Judges it again, with the rise of its counters and the names of ports that it gives by MAC address
    // alone.
    Result<Verification> complete(const Evaluation& plan, Verification verification,
                                  const Progress& progress) {
        const Capture& alone = *verification.capture;
        const Heads counted = awaitsComparison(alone) ? nearest("has_counters") : Heads();
        const Heads naming = lacksPortNames(alone) ? nearest("names_ports") : Heads();
        if (counted.empty() && naming.empty())
            return verification;
        Capture capture = alone;
        for (std::size_t i = 0; i < counted.size() && awaitsComparison(capture); ++i) {
            const Result<Capture> other = read(*counted[i], progress);
            if (!other)
                return other.error();
            captures::compareCounters(capture, *other, m_taken.secsTo(counted[i]->captureTimes().first));
        }
        for (std::size_t i = 0; i < naming.size() && lacksPortNames(capture); ++i) {
            const Result<Capture> other = read(*naming[i], progress);
            if (!other)
                return other.error();
            captures::PortsByMac ports;
            ports.learn(other->links);
            ports.name(capture.links);
        }
        Result<Verification> completed =
            verify(plan.fabric, plan.cables, std::make_shared<const Capture>(std::move(capture)), progress);
        if (completed)
            completed->scope = verification.scope;
        return completed;
    }

private:
    using Heads = std::vector<const ActionHead*>;

    // Those whose summary has `flag`: the last few before, newest first, and then the first few after.
    [[nodiscard]] Heads nearest(const char* flag) const {
        constexpr std::size_t most = 4; // Each network may be captured on its own.
        Heads earlier;
        Heads later;
        const auto offer = [&](const ActionHead& action) {
            if (action.summary[flag].toBool() && !action.summary["repeats"].toBool() &&
                action.captureTimes().first != m_taken && withdrawalOf(m_history, action) == nullptr)
                (action.captureTimes().first < m_taken ? earlier : later).push_back(&action);
        };
        std::ranges::for_each(m_history, offer);
        std::ranges::for_each(m_fresh, offer);
        for (Heads* actions : {&earlier, &later}) {
            std::ranges::stable_sort(*actions, {}, [&](const ActionHead* action) {
                return std::abs(action->captureTimes().first.secsTo(m_taken));
            });
            actions->resize(std::min(actions->size(), most));
        }
        earlier.insert(earlier.end(), later.begin(), later.end());
        return earlier;
    }

    Result<Capture> read(const ActionHead& action, const Progress& progress) {
        const auto own = std::ranges::find(m_fresh, action.uid, &ActionHead::uid);
        const Result<std::vector<KeptFile>> files = own != m_fresh.end() ? own->files : m_log.filesOf(action);
        return files ? readKeptCapture(action, *files, progress) : files.error();
    }

    FieldLog& m_log;
    const std::vector<ActionHead>& m_history;
    const std::vector<LogAction>& m_fresh;
    QDateTime m_taken;
};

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
        const bool namesPorts = verification && std::ranges::any_of(verification->capture->links,
                                                                    captures::PortsByMac::tellsName);
        if (verification) {
            const QDateTime taken = given.isValid() ? given : whenTaken(*verification->capture).first;
            verification = OtherCaptures(log, *history, actions, taken.isValid() ? taken : by.at)
                               .complete(offer.plan, std::move(*verification), progress);
        }
        if (!verification)
            return verification.error();
        LogAction& action = actions.emplace_back(
            captureAction(*state.revision, offer.plan.fabric, *verification, part, by, given));
        if (namesPorts)
            action.summary["names_ports"] = true;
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
