#include "app/cli/PartCommands.h"

#include "app/cli/OutputFiles.h"
#include "core/files/papers/PartUpdateReports.h"
#include "core/files/storage/DesignFile.h"

namespace railyard::cli {

Result<ExitStatus> updateDesignParts(const Arguments& arguments) {
    Result<Design> loaded = loadDesign(arguments.plan, arguments.encoding);
    if (!loaded)
        return loaded.error();
    const DesignPtr design = std::make_shared<const Design>(std::move(*loaded));
    const Result<PartUpdate> update = previewPartUpdate(design);
    if (!update)
        return Error{{arguments.plan}, update.error().message};
    const bool writes =
        !arguments.isDryRun && (design->parts.hasCorrections() || !arguments.output.isEmpty());
    if (writes) {
        if (const Status apart = checkNotOutputs(filesUsedBy(*design), arguments); !apart)
            return apart.error();
        if (const Status written = writeDesignFile(*update->updated, arguments); !written)
            return written.error();
    }
    return print(arguments.wantsJson ? partUpdateJson(design->parts, *update, writes)
                                     : partUpdateText(design->parts, *update).toUtf8());
}

void definePartCommands(CLI::App& app, Arguments& arguments, Command& chosen) {
    CLI::App& command = *app.add_subcommand(
        "update-parts", Text::tr("Take the built-in catalogue's corrections into a design").toStdString());
    command.callback([&chosen] { chosen = updateDesignParts; });
    addText(command, "DESIGN", arguments.plan, Text::tr("The design"))->required();
    CLI::Option* output = addText(command, "-o,--output", arguments.output,
                                  Text::tr("Write the changed design here, and not in place"));
    command
        .add_flag("--dry-run", arguments.isDryRun,
                  Text::tr("Print what would change, and write nothing").toStdString())
        ->excludes(output);
    command.add_flag("--json", arguments.wantsJson, Text::tr("Print JSON").toStdString());
}

} // namespace railyard::cli
