#include "app/cli/OptimiseCommand.h"

#include "app/cli/LogCommands.h"
#include "app/cli/OutputFiles.h"
#include "core/base/Text.h"
#include "core/editing/PartProposals.h"
#include "core/files/papers/LayoutReport.h"
#include "core/files/prices/PriceListReader.h"

namespace railyard::cli {
namespace {

Result<OptimiseRequest> optimiseRequestOf(const Evaluation& start, const Arguments& arguments) {
    const OptimiseArguments& own = arguments.optimise;
    // The options on prices are for this run, and are not saved.
    const Result<Design> priced = withPrices(start.design(), arguments);
    const Result<PriceList> prices = priced ? loadPrices(priced->materials.prices) : priced.error();
    const Result<LogStatePtr> log =
        prices ? knownStateOf(arguments.plan, arguments.log, LogDepth::Everything) : prices.error();
    if (!log)
        return log.error();
    OptimiseRequest request{*prices, *log, own.allowsCopper, own.avoidsServerRacks,
                            own.movesExplicitSwitches};
    if (own.seconds > 0)
        request.timeLimit = std::chrono::seconds(own.seconds);
    for (const QString& pattern : own.pinned) {
        const std::vector<DeviceKey> devices = devicesMatching(start.fabric, pattern);
        if (devices.empty())
            return failure(
                Text::tr("No device is called “%1”. Give a name, or a pattern with *.").arg(pattern));
        request.pinned.insert(devices.begin(), devices.end());
    }
    return request;
}

} // namespace

Result<ExitStatus> optimiseDesign(const Arguments& arguments) {
    if (arguments.output.isEmpty() && !arguments.isDryRun)
        return failure(Text::tr("Name the file to write with -o, or give --dry-run."));
    Result<Design> design = openDesign(arguments.plan, arguments);
    const Result<EvaluationPtr> start = design ? evaluate(std::move(*design)) : design.error();
    const Result<OptimiseRequest> request = start ? optimiseRequestOf(**start, arguments) : start.error();
    const Result<OptimisedLayout> layout =
        request ? optimiseLayout(*start, *request, toldProgress(Text::tr("Optimising: %1 %")))
                : request.error();
    if (!layout)
        return layout.error();
    if (const Status saved =
            arguments.isDryRun ? Done{} : writeDesignFile(layout->after->design(), arguments);
        !saved)
        return saved.error();
    if (layout->after->hasOpenError())
        tell(Text::tr("%1 has error findings. Run “check” before ordering from it.")
                 .arg(arguments.isDryRun ? arguments.plan : arguments.output));
    return print(arguments.wantsJson ? layoutJson(*layout, request->prices)
                                     : layoutText(*layout, request->prices).toUtf8());
}

void defineOptimiseCommand(CLI::App& app, Arguments& arguments, Command& chosen) {
    OptimiseArguments& own = arguments.optimise;
    CLI::App& command =
        *app.add_subcommand("optimise",
                            Text::tr("Place the switches for the least optics and cable").toStdString())
             ->alias("optimize")
             ->callback([&chosen] { chosen = optimiseDesign; });
    const auto addFlag = [&](const char* name, bool& value, const QString& help) {
        command.add_flag(name, value, help.toStdString());
    };
    addText(command, "DESIGN", arguments.plan, Text::tr("A design"))->required();
    addText(command, "-o,--output", arguments.output, Text::tr("The design to write"));
    addFlag("--copper", own.allowsCopper, Text::tr("Allow copper between switches"));
    addFlag("--no-server-racks", own.avoidsServerRacks, Text::tr("Put no switch into a rack of nodes"));
    addFlag("--move-imported", own.movesExplicitSwitches,
            Text::tr("Also move switches that were imported or placed by hand"));
    addTexts(command, "--pin", own.pinned, Text::tr("Keep the switches of this name or pattern in place"))
        ->type_name("NAMES");
    addCount(command, "--seconds", own.seconds, Text::tr("The longest that the search may take"));
    addPriceOptions(command, arguments);
    addWithoutLog(command, arguments);
    addFlag("--dry-run", arguments.isDryRun, Text::tr("Print what would change, and write nothing"));
    addFlag("--json", arguments.wantsJson, Text::tr("Print JSON"));
}

} // namespace railyard::cli
