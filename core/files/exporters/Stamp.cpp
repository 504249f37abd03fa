#include "core/files/exporters/Stamp.h"

namespace railyard {
QString revisionText(const ExportRequest& request) {
    const Evaluation& evaluation = *request.evaluation;
    // A revision holds only what is installed, and so says nothing of a later phase.
    if (request.filter.phase > evaluation.design().phase)
        return Text::tr("Planned, not issued (%1)")
            .arg(fingerprint(evaluation, evaluation.fabric.plannedLinks()));
    const Handover& handover = evaluation.design().handover;
    const QString digits = fingerprint(evaluation);
    if (handover.revision.isEmpty())
        return Text::tr("Draft (%1)").arg(digits);
    const auto issue = request.issued.find(handover.revision.toCaseFolded());
    if (issue == request.issued.end())
        return Text::tr("Draft for revision %1 (%2)").arg(handover.revision, digits);
    return (issue->second == digits ? Text::tr("Revision %1 (%2)") : Text::tr("Draft after revision %1 (%2)"))
        .arg(handover.revision, digits);
}

bool isIssued(const ExportRequest& request) {
    const Design& design = request.evaluation->design();
    const auto issue = request.issued.find(design.handover.revision.toCaseFolded());
    return issue != request.issued.end() && request.filter.phase <= design.phase &&
           issue->second == fingerprint(*request.evaluation);
}

QString configurationText(const ExportRequest& request) {
    const QString digits = configurationFingerprint(*request.evaluation);
    const auto issue =
        request.issuedConfigurations.find(request.evaluation->design().handover.revision.toCaseFolded());
    const bool differs = issue != request.issuedConfigurations.end() && issue->second != digits;
    return (differs ? Text::tr("Addresses and tenants (%1), not as issued")
                    : Text::tr("Addresses and tenants (%1)"))
        .arg(digits);
}

QString configurationStamp(const ExportRequest& request) {
    // A backslash at the end would join the next line to the comment.
    return "# " + stampOf(request).simplified().replace('\\', '/') + " · " + configurationText(request) +
           '\n';
}

QString stampOf(const ExportRequest& request) {
    QStringList parts{request.evaluation->design().name, revisionText(request),
                      filterText(request.fabric, request.filter)};
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

} // namespace railyard
