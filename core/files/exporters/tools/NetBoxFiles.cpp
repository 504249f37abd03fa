#include "core/files/exporters/KeptCables.h"
#include "core/files/exporters/Stamp.h"
#include "core/files/exporters/tools/NetBoxTables.h"
#include "core/files/exporters/tools/ToolFiles.h"

namespace railyard {
namespace {

constexpr auto splitterFolder = "splitters-4.7";

// What NetBox has from the phases before the one that is asked for.
std::vector<LinkIndex> linksOfEarlierPhases(const ExportRequest& request) {
    std::vector<LinkIndex> links;
    for (int phase = 1; phase < request.filter.phase.value_or(1); ++phase)
        std::ranges::copy(filteredLinks(request.evaluation->fabric, request.fabric, {.phase = phase}),
                          std::back_inserter(links));
    return links;
}

Status fillNetBoxTables(netbox::ImportTables& tables, const ExportRequest& request) {
    if (Status added = tables.addLinks(linksOfEarlierPhases(request)); !added)
        return added;
    for (netbox::ImportTable* table : tables.inImportOrder())
        table->takeAsImported();
    return tables.addLinks(request.links());
}

Status writeNetBoxTables(const std::vector<netbox::ImportTable*>& tables, const Folder& folder) {
    for (const netbox::ImportTable* table : tables) {
        if (Status written = table->writeTo(folder); !written)
            return written;
    }
    return Done{};
}

QString netBoxInstructions(const ExportRequest& request, bool hasSplitters) {
    QStringList paragraphs{
        stampOf(request),
        Text::tr("Import the CSV files in the order of their names, each on the page of its kind."),
        Text::tr(
            "NetBox refuses a whole file for one row that it has already. That can be so in the files 1 to "
            "5: "
            "take such rows out, or skip the file if none is left. With the community's library of device "
            "types, skip 3-manufacturers.csv. The device types here are apart from the library's, whose "
            "interfaces would clash with these.")};
    if (request.filter.phase > 1)
        paragraphs +=
            Text::tr("These files hold only what this phase adds. Import the earlier phases first.");
    if (const QString borrowed = borrowedPortsText(request); !borrowed.isEmpty())
        paragraphs += borrowed + ' ' + Text::tr("In NetBox, delete the cables on those ports first.");
    if (hasSplitters)
        paragraphs +=
            Text::tr(
                "A splitter or a twin-port cable is here a cable for each of its links. From NetBox 4.7, "
                "import the files in %1 in place of those of the same names, in every phase: there it "
                "is one cable with a profile.")
                .arg(splitterFolder);
    return paragraphs.join("\n\n") + '\n';
}

} // namespace

Status writeNetBox(const ExportRequest& request, const Folder& folder) {
    const Result<EvaluationPtr> actual = withKeptCables(request);
    if (!actual)
        return actual.error();
    netbox::ImportTables tables(request, **actual, netbox::Splitters::CableForEachLeg);
    const Status filled = fillNetBoxTables(tables, request);
    if (Status written = filled ? writeNetBoxTables(tables.inImportOrder(), folder) : filled; !written)
        return written;
    // A filter by SU, rack or cable could cut a splitter in two.
    const bool isByPhaseAlone =
        request.filter.units.empty() && request.filter.racks.empty() && request.filter.cables.isEmpty();
    netbox::ImportTables whole(request, **actual, netbox::Splitters::Whole);
    const bool hasSplitters = isByPhaseAlone && whole.hasWholeSplitters();
    if (hasSplitters) {
        const Status again = fillNetBoxTables(whole, request);
        if (Status written =
                again ? writeNetBoxTables(whole.ofSplitters(), folder.inside(splitterFolder)) : again;
            !written)
            return written;
    }
    return folder.add("README.txt", netBoxInstructions(request, hasSplitters).toUtf8());
}

} // namespace railyard
