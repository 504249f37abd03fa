#include "core/files/papers/SignOff.h"

#include "core/base/Text.h"
#include "core/files/exporters/PageFlow.h"
#include "core/files/papers/LogReports.h"
#include "core/files/papers/ProgressDrawings.h"

namespace railyard {
namespace {

constexpr double signOffPictureWidth = 900; // Pixels.

// Paper holds the first rows; the CSV has them all.
void setShortened(PageFlow& flow, Listing listing) {
    constexpr int maxRows = 200;
    const int more = sizeOf(listing.rows) - maxRows;
    listing.rows.resize(std::min(sizeOf(listing.rows), maxRows));
    setListing(flow, listing);
    if (more > 0)
        flow.paragraph(Text::tr("And %1 more.").arg(grouped(more)));
}

void setDeviations(PageFlow& flow, const LogState& state, const std::vector<InstallFinding>& findings,
                   const std::vector<Waiver>& waivers) {
    Listing accepted{
        Text::tr("Accepted deviations"),
        {Text::tr("Subject"), Text::tr("What"), Text::tr("Reason"), Text::tr("By"), Text::tr("When")}};
    for (const auto& [deviation, what] : standingDeviations(state, findings))
        accepted.rows.push_back(
            {deviation.subject, what, deviation.value, deviation.by.user, timeText(deviation.by.at)});
    setListing(flow, accepted);
    if (accepted.rows.empty()) {
        flow.heading(accepted.title, 200);
        flow.paragraph(Text::tr("None."));
    }
    Listing waived{Text::tr("Waived in the design"),
                   {Text::tr("Rule"), Text::tr("Subjects"), Text::tr("Reason")}};
    for (const Waiver& waiver : waivers)
        waived.rows.push_back({waiver.rule.text, shortList(waiver.subjects), waiver.reason});
    setListing(flow, waived);
}

// All of them are listed, since whoever signs takes a tech's word for these.
void setVerifiedByHand(PageFlow& flow, const LogState& state, const Readiness& readiness) {
    const CableTable& cables = state.revision->cables;
    Listing listing{
        Text::tr("Cables verified by hand only"),
        {Text::tr("Cable"), Text::tr("End A"), Text::tr("End B"), Text::tr("By"), Text::tr("When")}};
    for (const RowIndex row : readiness.byHandOnly) {
        const Signature by = state.stageEntryOf(cables.id(row)).by;
        listing.rows.push_back(
            {cables.id(row), cables.endText(row, 0), cables.endText(row, 1), by.user, timeText(by.at)});
    }
    setListing(flow, listing);
}

void setOpenWork(PageFlow& flow, const LogState& state, const std::vector<InstallFinding>& findings,
                 const Readiness& readiness) {
    std::vector<InstallFinding> open = findings;
    std::erase_if(open, [](const InstallFinding& finding) { return finding.deviation.has_value(); });
    Listing listing = findingListing(open);
    listing.title = Text::tr("Open findings");
    setShortened(flow, listing);
    const CableTable& cables = state.revision->cables;
    Listing unfinished{Text::tr("Cables not verified"),
                       {Text::tr("Cable"), Text::tr("Stage"), Text::tr("End A"), Text::tr("End B")}};
    for (const RowIndex row : readiness.unfinished)
        unfinished.rows.push_back(
            {cables.id(row), display(state.stages[row]), cables.endText(row, 0), cables.endText(row, 1)});
    setShortened(flow, unfinished);
}

void setAcceptance(PageFlow& flow, const AcceptanceStanding& tests) {
    flow.heading(Text::tr("Acceptance tests"), 400);
    flow.paragraph(tests.text());
    if (!tests.notRun.isEmpty())
        flow.paragraph(Text::tr("Not run: %1").arg(tests.notRun.join(", ")));
    for (const QString& limit : tests.limits)
        flow.paragraph(limit);
    for (const Listing& listing : tests.listings()) {
        if (listing.rows.empty())
            continue;
        flow.subheading(listing.title);
        flow.table({listing.headings, listing.numbers, listing.rows});
    }
}

Listing firmwareListing(const LogState& state) {
    std::map<std::array<QString, 3>, int> counts;
    for (const auto& [key, fact] : state.facts) {
        const QString product =
            fact.topic == Topic::Firmware ? productOf(*state.revision, fact.subject, fact.item) : QString();
        if (!product.isEmpty())
            ++counts[{product, state.revision->cables.find(fact.subject) ? QString() : fact.item,
                      fact.value}];
    }
    Listing listing{Text::tr("Firmware as recorded"),
                    {Text::tr("Part"), Text::tr("Component"), Text::tr("Version"), Text::tr("Count")},
                    {3}};
    for (const auto& [line, count] : counts)
        listing.rows.push_back({line[0], line[1], line[2], grouped(count)});
    return listing;
}

Listing deviceSerialListing(const LogState& state) {
    Listing listing{Text::tr("Serial numbers of devices"),
                    {Text::tr("Device"), Text::tr("Rack"), Text::tr("Part"), Text::tr("Serial number")}};
    for (const auto& [key, fact] : state.facts) {
        if (const FrozenDevice* device = state.revision->findDevice(fact.subject);
            device != nullptr && fact.topic == Topic::Serial)
            listing.rows.push_back(
                {device->name, device->rack,
                 fact.item.isEmpty() ? productOf(*state.revision, fact.subject, {}) : fact.item, fact.value});
    }
    return listing;
}

} // namespace

Status writeSignOff(const LogState& state, const std::vector<InstallFinding>& findings,
                    const DesignGaps& designGaps, const Timeline& timeline,
                    const std::vector<Waiver>& waivers, QIODevice& out, const Progress& progress) {
    const Revision& revision = *state.revision;
    const FlowHead head{Text::tr("Sign-off"), revision.designName,
                        revision.designName + "  ·  " + revision.title(), revision.paper};
    return writeFlow({.progress = progress}, head, out, [&](PageFlow& flow) -> Status {
        const CableGroups groups(revision);
        flow.title(Text::tr("Sign-off: %1").arg(revision.designName));
        flow.paragraph(revision.title() + ": " + countStages(state.stages, groups.all).text());
        const Readiness readiness = readinessOf(state, findings, designGaps);
        flow.subheading(readiness.text(), 0);
        flow.paragraph(Text::tr("Verified with error counters, bit error rates or light levels: %1 of %2.")
                           .arg(grouped(readiness.withSignal), cableCount(readiness.cables)));
        setDeviations(flow, state, findings, waivers);
        setAcceptance(flow, designGaps.acceptance);
        if (const std::vector<ProgressPoint> series = timeline.seriesOf(groups.all); !series.empty()) {
            const QSizeF size(signOffPictureWidth * 0.8, 220);
            flow.heading(Text::tr("Progress"), 1700);
            flow.picture(size, drawProgressChart(series, sizeOf(series) - 1, {{}, size}, Theme()));
        }
        QSizeF size(signOffPictureWidth, 0);
        if (const Drawing floor = drawIssuedFloor(state, groups, size, Theme()); !floor.empty()) {
            flow.heading(Text::tr("The floor"), std::min(flow.size().height() - 700,
                                                         size.height() * flow.size().width() / size.width()) +
                                                    200);
            flow.paragraph(
                Text::tr("Under each rack: its faulty cables, or the share that is patched or verified."));
            flow.picture(size, floor);
        }
        setListing(flow, revisionListing(state));
        setListing(flow, captureListing(state));
        setListing(flow, groupListing(Text::tr("SU"), groups.listedUnits(), state.stages));
        setListing(flow, groupListing(Text::tr("rack"), groups.racks, state.stages));
        const Listing firmware = firmwareListing(state);
        setListing(flow, firmware);
        if (firmware.rows.empty())
            flow.heading(firmware.title, 200);
        flow.paragraph(
            firmware.rows.empty()
                ? Text::tr("None was recorded, so none was compared with the matrix.")
                : Text::tr(
                      "Firmware that is not listed was not recorded, and not compared with the matrix."));
        setListing(flow, deviceSerialListing(state));
        if (flow.reached(1, 2))
            setOpenWork(flow, state, findings, readiness);
        setVerifiedByHand(flow, state, readiness);
        flow.heading(Text::tr("Signatures"), 900);
        for (const QString& party : {Text::tr("For the installer"), Text::tr("For the owner")}) {
            flow.subheading(party, 300);
            flow.paragraph(
                Text::tr("Name %1   Date %2   Signature %1").arg(QString(32, '_'), QString(14, '_')));
        }
        return Done{};
    });
}

} // namespace railyard
