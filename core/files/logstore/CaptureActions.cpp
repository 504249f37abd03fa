#include "core/files/logstore/CaptureActions.h"

#include "core/files/logstore/StaleDesign.h"
#include "core/planning/tenancy/TenantDigest.h"
#include "core/site/log/Evidence.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>

namespace railyard {
namespace {

// It changes when the file is written again, even with the same text.
QString stampOfFile(const CaptureInput& input) {
    const QStringList parts{QFileInfo(input.name).fileName(), isoTime(input.modified),
                            QString::number(input.bytes.size())};
    return QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Md5).toHex().left(16);
}

// A later revision has other cables, of which an old file may still have something to say, as it may of other
// tenants. Files that were taken for copies, or that could clear nothing without it, may come again with
// their time.
QSet<QString> stampsJudgedBy(const Revision& revision, const Tenancy& tenancy,
                             const std::vector<ActionHead>& history) {
    const QString tenants = tenantDigest(tenancy);
    QSet<QString> stamps;
    for (const ActionHead& action : history) {
        if (action.kind != ActionKind::Capture || action.summary["fingerprint"] != revision.fingerprint ||
            action.summary["tenants"] != tenants || action.summary["repeats"].toBool() ||
            action.summary["awaits_time"].toBool() || withdrawalOf(history, action) != nullptr)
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
        const Result<Verification> verification = verifyPart(offer, part, progress);
        if (!verification)
            return verification.error();
        LogAction& action =
            actions.emplace_back(captureAction(*state.revision, offer.plan.fabric, *verification, part, by,
                                               &part == &parts.back() ? offer.taken : QDateTime()));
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
