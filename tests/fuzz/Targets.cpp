#include "tests/fuzz/Targets.h"

#include "core/base/Text.h"
#include "core/editing/Apply.h"
#include "core/files/adopt/Adopt.h"
#include "core/files/adopt/Structure.h"
#include "core/files/captures/TableDumps.h"
#include "core/files/exporters/Exporters.h"
#include "core/files/floorplans/Dxf.h"
#include "core/files/hosts/HostFile.h"
#include "core/files/hosts/NcclLog.h"
#include "core/files/hosts/NicMap.h"
#include "core/files/importers/Captures.h"
#include "core/files/importers/DeviceImport.h"
#include "core/files/importers/Opening.h"
#include "core/files/importers/PlaceList.h"
#include "core/files/importers/RackList.h"
#include "core/files/importers/WiringFiles.h"
#include "core/files/logstore/Outbox.h"
#include "core/files/logstore/Uncompress.h"
#include "core/files/papers/WorkOrder.h"
#include "core/files/plans/Plans.h"
#include "core/files/prices/PriceListReader.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "core/site/acceptance/Verdict.h"
#include "core/site/field/Verification.h"
#include "tests/fuzz/Seeds.h"
#include "tests/support/Archive.h"

#include <QDir>

#include <array>

namespace railyard::test {
namespace {

QString scratchFile(const QString& name, const QByteArray& bytes) {
    QFile file(scratchPath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

void requireReopens(const Design& design) {
    if (const Result<Design> again = parseDesign(designToYaml(design, {}), "saved.yaml"); !again)
        qFatal("A saved design does not open: %s", qUtf8Printable(again.error().text()));
}

// A large design would take the time of a thousand small ones.
void evaluateIfSmall(const Design& design) {
    constexpr int maxPositions = 64;
    int positions = 0;
    for (const Unit& unit : design.units)
        positions += unit.size;
    if (positions > maxPositions)
        return;
    if (const Result<EvaluationPtr> evaluation = evaluate(design)) {
        for (const char* format : {"schedule-csv", "bom-csv"})
            std::ignore = filesInMemory(**findExporter(format), {*evaluation});
    }
}

bool takesDesign(const QByteArray& input) {
    const Result<Design> design = loadDesign(scratchFile("design.yaml", input));
    if (!design)
        return false;
    requireReopens(*design);
    evaluateIfSmall(*design);
    return true;
}

// Its parts replace their built-in namesakes, which the design uses.
bool takesCatalog(const QByteArray& input) {
    static const QString text = designToYaml(smallCluster()->design(), {})
                                    .replace("media: [mmf]", "media: [dac, acc, mmf, smf-100m]") +
                                "\ncatalogs: [parts.yaml]\n";
    const Result<Design> design = parseDesign(text, scratchFile("parts.yaml", input));
    if (design)
        evaluateIfSmall(*design);
    return static_cast<bool>(design);
}

bool takesCaptures(const QByteArray& input) {
    static const EvaluationPtr listed =
        *evaluate(*adoptPlan(readPlan("From,To\ngpu1:mlx5_0,leaf1:1\ngpu2:mlx5_0,leaf1:2\nleaf1:7,tor:1\n"
                                      "gpu1:rail1,leaf1:swp1\ngpu2:rail1,leaf1:swp2\nleaf1:swp7,tor:swp9\n",
                                      "plan")
                                 ->list,
                             "plan", builtInCatalog()));
    std::vector<CaptureInput> files;
    for (const QByteArray& bytes : input.split(fuzzBreak))
        files.push_back({QString("leaf%1.txt").arg(files.size() + 1), bytes});
    Result<Capture> read = readCaptures(files);
    if (!read)
        return false;
    const auto capture = std::make_shared<const Capture>(std::move(*read));
    for (const EvaluationPtr& plan : {smallCluster(), listed})
        std::ignore = verify(plan->fabric, plan->cables, capture);
    const Result<Design> design = adoptCapture(*capture);
    if (design)
        requireReopens(*design);
    if (const Result<EvaluationPtr> adopted = design ? evaluate(*design) : design.error())
        std::ignore = audit((*adopted)->fabric, (*adopted)->cables, capture);
    return true;
}

bool takesPlan(const QByteArray& input) {
    const QString text = QString::fromUtf8(input);
    const std::optional<WiringFormat> format = wiringFormatOf(text);
    const Result<ImportedPlan> plan =
        format ? readWiringFile(*format, text, "plan") : readPlan(input, "plan");
    if (!plan)
        return false;
    const Result<StatedPlan> stated = stateStructure(plan->list);
    if (const Result<Design> design =
            stated ? adoptPlan(stated->list, "plan", builtInCatalog()) : stated.error()) {
        requireReopens(*design);
        evaluateIfSmall(*design);
    }
    return true;
}

bool takesPrices(const QByteArray& input) {
    const Result<PriceList> prices = readPriceList(input, "prices");
    return prices && billOf(*smallCluster(), *prices);
}

// Few changes to an archive get past its checksums, so other input is zipped first: each file is its path, a
// line end and its text.
bool takesWorkbook(const QByteArray& input) {
    ArchiveParts parts;
    for (const QByteArray& file : input.split(fuzzBreak))
        parts[file.left(file.indexOf('\n'))] = file.mid(file.indexOf('\n') + 1);
    const QByteArray archive = input.startsWith("PK") ? input : zipped(parts, false);
    return takesPlan(archive) || takesPrices(archive);
}

bool takesDxf(const QByteArray& input) {
    return static_cast<bool>(readDxf(input, "hall.dxf"));
}

bool takesTables(const QByteArray& input) {
    return static_cast<bool>(readTableDump(input, "opensm.fdbs"));
}

bool takesHostFile(const QByteArray& input) {
    return static_cast<bool>(readHostFile(smallCluster()->fabric, previewText(input), "hosts.txt"));
}

bool takesRacks(const QByteArray& input) {
    const Design& design = smallCluster()->design();
    const Result<RackList> list =
        loadRackList(scratchFile("racks.csv", input), design.recipe, LengthUnit::Metres);
    if (!list)
        return false;
    if (const Result<Design> edited = applyEdit(design, importRacks(list->racks))) {
        requireReopens(*edited);
        evaluateIfSmall(*edited);
    }
    return true;
}

bool takesPlaces(const QByteArray& input) {
    const Result<PlaceList> list = loadPlaceList(scratchFile("places.csv", input));
    if (!list)
        return false;
    if (const Result<Design> edited = applyEdit(smallCluster()->design(), placeDevices(list->rows))) {
        requireReopens(*edited);
        evaluateIfSmall(*edited);
    }
    return true;
}

// A device type, and after a break the module type of its line card. Whatever is imported must be storable.
bool takesNetBoxDevice(const QByteArray& input) {
    const QByteArrayList files = input.split(fuzzBreak);
    const Result<NetBoxDevice> device = loadNetBoxDevice(scratchFile("device.yaml", files.front()));
    if (!device)
        return false;
    const Result<NetBoxDevice> card = loadNetBoxDevice(scratchFile("card.yaml", files.value(1)));
    const Design& design = smallCluster()->design();
    bool isTaken = false;
    for (DeviceAnswers answers :
         {DeviceAnswers{.watts = 900}, {.watts = 900, .portsPerCage = 2}, {.gpus = 8}}) {
        answers.lineCard = card ? std::optional(*card) : std::nullopt;
        const Result<ImportedDevice> imported = importDevice(*device, answers, design.catalog());
        const Result<Design> edited =
            imported ? applyEdit(design, storePart(imported->draft, imported->draft)) : imported.error();
        if (edited)
            requireReopens(*edited);
        isTaken = isTaken || edited;
    }
    return isTaken;
}

bool takesHostLogs(const QByteArray& input) {
    static const AcceptancePlan plan = acceptancePlan(*smallCluster());
    const QString path = scratchFile("host.log", input);
    const Result<std::vector<NcclRun>> runs = loadNcclLogs({path});
    for (const NcclRun& run : runs ? *runs : std::vector<NcclRun>())
        std::ignore = judge(smallCluster()->fabric, plan, run);
    const Design& design = smallCluster()->design();
    const DeviceType& node = *nodeTypesOf(design).front();
    const Result<HostSurvey> survey = loadHostSurvey({path});
    const Result<std::vector<NicFact>> facts = survey ? compareNicMap(node, *survey) : survey.error();
    const Result<Edit> edit = facts ? fillNicMap(design, node.id, *facts) : facts.error();
    if (const Result<Design> edited = edit ? applyEdit(design, *edit) : edit.error())
        requireReopens(*edited);
    return runs || survey;
}

// A frozen revision, an outbox file, a kept file or an address. The address is parsed and never connected to.
bool takesFieldLogPiece(const QByteArray& input) {
    static const RevisionPtr issued = *freeze(*smallCluster());
    const qsizetype cables = input.indexOf(fuzzBreak);
    if (const Result<RevisionPtr> revision = thaw("B", input.left(cables), input.mid(cables + 1))) {
        for (const Changes& changes : {changesBetween(issued, *revision), changesBetween(*revision, issued)})
            std::ignore = workOrderListings(changes);
        return true;
    }
    const std::vector<LogAction> waiting =
        Outbox(QFileInfo(scratchFile("unsent.json", input)).path()).waiting();
    for (const LogAction& action : waiting) {
        std::ignore = timeText(action.by.at);
        for (const LogEntry& entry : action.entries)
            std::ignore = entryText(entry);
    }
    return !waiting.empty() || !uncompressed(input).isEmpty() || parseLogAddress(QString::fromUtf8(input));
}

} // namespace

std::span<const FuzzTarget> fuzzTargets() {
    static constexpr std::array targets{FuzzTarget{"design", takesDesign},
                                        FuzzTarget{"catalog", takesCatalog},
                                        FuzzTarget{"infiniband", takesCaptures},
                                        FuzzTarget{"lldp", takesCaptures},
                                        FuzzTarget{"plan", takesPlan},
                                        FuzzTarget{"xlsx", takesWorkbook},
                                        FuzzTarget{"dxf", takesDxf},
                                        FuzzTarget{"tables", takesTables},
                                        FuzzTarget{"hosts", takesHostFile},
                                        FuzzTarget{"racks", takesRacks},
                                        FuzzTarget{"places", takesPlaces},
                                        FuzzTarget{"netbox", takesNetBoxDevice},
                                        FuzzTarget{"prices", takesPrices},
                                        FuzzTarget{"host-logs", takesHostLogs},
                                        FuzzTarget{"field-log", takesFieldLogPiece}};
    return targets;
}

} // namespace railyard::test
