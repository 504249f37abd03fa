#include "core/site/install/Readiness.h"

#include "core/site/log/Readings.h"

namespace railyard {
namespace {

bool isInSiteScope(const CableTable& cables, RowIndex row, const SiteScope& scope) {
    const auto hasEndIn = [&](const auto& wanted, Heading heading, const auto& textOf) {
        return wanted.empty() || std::ranges::any_of(wanted, [&](const auto& one) {
                   return cables.cell(row, heading, 0).compare(textOf(one), Qt::CaseInsensitive) == 0 ||
                          cables.cell(row, heading, 1).compare(textOf(one), Qt::CaseInsensitive) == 0;
               });
    };
    return (!scope.network || cables.cell(row, Heading::Network) == keyword(*scope.network)) &&
           hasEndIn(scope.filter.units, Heading::Unit,
                    [](auto unit) { return QString::number(number(unit)); }) &&
           hasEndIn(scope.filter.racks, Heading::Rack, [](const RackId& rack) { return rack.text; });
}

} // namespace

CheckOutcome Readiness::outcome() const {
    if (hasOpenError || !designGaps.acceptance.failed.empty())
        return CheckOutcome::HasErrors;
    return isReady() ? CheckOutcome::Fine : CheckOutcome::Incomplete;
}

QString Readiness::text() const {
    QString verdict = Text::tr("Not ready for sign-off. Cables not verified: %1. Open findings: %2.")
                          .arg(grouped(sizeOf(unfinished)), grouped(openFindings));
    if (isReady())
        verdict =
            isOfWholeSite
                ? Text::tr("Ready for sign-off: every cable is verified or accepted, and no finding is open.")
                : Text::tr(
                      "This part is finished: %1 verified or accepted. The rest of the site was not judged.")
                      .arg(cableCount(cables));
    if (designGaps.errors > 0)
        verdict +=
            ' ' + Text::tr("Errors in the design, to mend or waive: %1.").arg(grouped(designGaps.errors));
    if (designGaps.unissuedCables > 0)
        verdict +=
            ' ' +
            Text::tr("In the design, but not issued yet: %1.").arg(cableCount(designGaps.unissuedCables));
    if (!designGaps.whyOutOfDate.isEmpty())
        verdict += ' ' + designGaps.whyOutOfDate;
    if (isOfWholeSite && (isReady() || !designGaps.acceptance.isEmpty()))
        verdict += ' ' + designGaps.acceptance.text();
    if (withoutSpeed > 0)
        verdict += ' ' + Text::tr("Verified without a check of the speed: %1.").arg(cableCount(withoutSpeed));
    if (byLikeLinks > 0)
        verdict += ' ' + Text::tr("Speed only held against like links, as the plan gives none: %1.")
                             .arg(cableCount(byLikeLinks));
    if (byVersion1 > 0)
        verdict +=
            ' ' +
            Text::tr(
                "Verified in release 0.1, which kept neither a file's age nor whether it showed speeds: %1.")
                .arg(cableCount(byVersion1));
    return byHandOnly.empty()
               ? verdict
               : verdict + ' ' + Text::tr("Verified by hand only: %1.").arg(cableCount(sizeOf(byHandOnly)));
}

Readiness readinessOf(const LogState& state, const std::vector<InstallFinding>& findings,
                      const DesignGaps& designGaps, const SiteScope& scope) {
    Readiness readiness{.isOfWholeSite = !scope.network && scope.filter.isEmpty()};
    if (readiness.isOfWholeSite)
        readiness.designGaps = designGaps;
    for (const InstallFinding& finding : findings) {
        readiness.openFindings += finding.deviation ? 0 : 1;
        readiness.hasOpenError |= !finding.deviation && finding.rule.severity == Severity::Error;
    }
    QSet<QString> excused;
    for (const auto& [deviation, what] : standingDeviations(state, findings)) {
        if (deviation.item.isEmpty() || deviation.item == rules::cableFaulty.id)
            excused += deviation.subject.toCaseFolded();
    }
    for (const RowIndex row : state.stages.indices()) {
        if (!isInSiteScope(state.revision->cables, row, scope))
            continue;
        const QString& id = state.revision->cables.id(row);
        ++readiness.cables;
        if (state.stages[row] == Stage::Verified && !state.isVerifiedByHandOnly(id)) {
            // Version 1 of the log did not say what a capture had measured.
            const Measures measured = state.stageEntryOf(id).measures;
            readiness.withoutSpeed += (measured & speedMeasure) == 0 ? 1 : 0;
            readiness.byVersion1 += measured == everyMeasure ? 1 : 0;
            readiness.withSignal += (measured & signalMeasures) != 0 && measured != everyMeasure ? 1 : 0;
            readiness.byLikeLinks += (measured & likeLinksMeasure) != 0 && measured != everyMeasure ? 1 : 0;
        }
        if (state.stages[row] != Stage::Verified && !excused.contains(id.toCaseFolded()))
            readiness.unfinished.push_back(row);
        else if (state.isVerifiedByHandOnly(id))
            readiness.byHandOnly.push_back(row);
    }
    return readiness;
}

} // namespace railyard
