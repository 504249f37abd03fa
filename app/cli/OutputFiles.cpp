#include "app/cli/OutputFiles.h"

#include "app/cli/EditCommand.h"
#include "app/cli/IdentifyCommand.h"
#include "app/cli/OptimiseCommand.h"
#include "app/cli/PartCommands.h"
#include "app/cli/TenantCommands.h"
#include "core/base/Files.h"
#include "core/base/Overwriting.h"
#include "core/site/log/LogAddress.h"

#include <QFileInfo>

namespace railyard::cli {
namespace {

QStringList outputsOf(const Arguments& arguments) {
    QStringList outputs{arguments.output, arguments.listFile, arguments.log.labels};
    outputs.removeAll("-");
    outputs.removeAll(QString());
    return outputs;
}

QStringList namedInputs(const Arguments& arguments) {
    QStringList inputs = arguments.plans + arguments.handover.files + arguments.predict.hostFiles;
    inputs << arguments.prices << arguments.log.other << arguments.log.address << arguments.edit.racks
           << arguments.edit.places << arguments.lineCardFile << arguments.predict.tables;
    // Which files of a folder are captures shows when they are read.
    for (const QString& capture : arguments.captures) {
        if (!QFileInfo(capture).isDir())
            inputs += capture == "-" ? "/dev/stdin" : capture;
    }
    return inputs;
}

bool editsDesign(Command command) {
    return QList<Command>{editPlan,          checkNicMap,
                          identifyDevices,   createTenant,
                          changeTenant,      attachToTenant,
                          detachFromTenant,  deleteTenant,
                          openPorts,         keepTenants,
                          planPools,         planCloud,
                          updateDesignParts, importDeviceIntoDesign,
                          optimiseDesign}
        .contains(command);
}

QString designTarget(const Arguments& arguments) {
    return arguments.output.isEmpty() ? arguments.plan : arguments.output;
}

void tellOfLogs(const QString& source, const QString& target) {
    if (isSameFile(source, target))
        return;
    const LogAddress before =
        storedWorkAt(source) == StoredWork::Design ? startedLogOf(source) : LogAddress();
    const LogAddress after = startedLogOf(target);
    if (!after.isEmpty() && after != before)
        tell(Text::tr("%1 goes on with the field log that it had, %2.").arg(target, after.text()));
    else if (after.isEmpty() && !before.isEmpty())
        tell(
            Text::tr("The field log %1 stays with %2, and %3 has none. “log connect” lets them share it, and "
                     "“log merge” gives %3 a copy.")
                .arg(before.text(), source, target));
}

} // namespace

Status prepareOutputs(Command command, Arguments& arguments) {
    const bool isEdit = editsDesign(command);
    if (isEdit && arguments.output == "-")
        return failure(Text::tr("Name a file of its own to write."));
    QStringList inputs = namedInputs(arguments);
    if (!isEdit || storedWorkAt(arguments.plan) != StoredWork::Design)
        inputs += arguments.plan;
    if (Status apart = checkApart(outputsOf(arguments), inputs); !apart)
        return apart;
    if (isEdit || command == newDesign || command == importPlan) {
        arguments.replaced = versionOf(designTarget(arguments));
        return Done{};
    }
    // Each write looks too, but by then an earlier output of the command would have been written.
    for (const QString& output : outputsOf(arguments)) {
        if (Status isFree = QFileInfo(output).isDir() ? Done{} : checkNoStoredWork(output); !isFree)
            return isFree;
    }
    return Done{};
}

Status checkNotOutputs(const QStringList& inputs, const Arguments& arguments) {
    return checkApart(outputsOf(arguments), inputs);
}

Status writeDesignFile(const Design& design, const Arguments& arguments) {
    const QString path = designTarget(arguments);
    const Result<SavedDesign> saved = saveKeepingOld(design, {path, arguments.replaced, arguments.plan});
    if (!saved)
        return saved.error();
    if (!saved->original.isEmpty() && !isSameFile(arguments.plan, path))
        tell(Text::tr("The earlier %1 is kept as %2.").arg(path, saved->original));
    else if (!saved->original.isEmpty())
        tell(Text::tr("Saving drops the comments of %1. The file that has them is kept as %2.")
                 .arg(path, saved->original));
    else if (!saved->backup.isEmpty() && !arguments.output.isEmpty())
        tell(Text::tr("The earlier %1 is kept as %2.").arg(path, saved->backup));
    tellOfLogs(arguments.plan, path);
    return Done{};
}

} // namespace railyard::cli
