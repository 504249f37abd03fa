#include "core/files/exporters/Exporters.h"

#include "core/base/Files.h"
#include "core/base/Language.h"
#include "core/base/Overwriting.h"
#include "core/files/storage/DesignFile.h"
#include "core/planning/tenancy/TenantEdits.h"

#include <QBuffer>

namespace railyard {
namespace {

Status writeOwn(const Exporter& exporter, const ExportRequest& request, const Folder& folder,
                QIODevice* out) {
    return out != nullptr ? exporter.write(request, *out) : exporter.writeFiles(request, folder);
}

// Writes to `out`, or to `folder` when that is null. What a program reads is always English, so a refusal or
// a remark is worded for the user by a second run, whose files are dropped.
Status runWriter(const Exporter& exporter, const ExportRequest& request, const Folder& folder,
                 QIODevice* out) {
    if (exporter.isForPeople() || &currentLanguage() == &english())
        return writeOwn(exporter, request, folder, out);
    bool hasRemarks = false;
    ExportRequest quiet = request;
    quiet.remark = [&](const QString& /*remark*/) { hasRemarks = true; };
    Status written = [&] {
        const InEnglish plain;
        return writeOwn(exporter, quiet, folder, out);
    }();
    if (written && !hasRemarks)
        return written;
    QBuffer dropped;
    dropped.open(QIODevice::WriteOnly);
    const Folder nowhere([&](const QString& /*name*/, const Writer& write, Readers /*readers*/) {
        dropped.reset();
        return write(dropped);
    });
    const Status again = writeOwn(exporter, request, nowhere, out != nullptr ? &dropped : nullptr);
    return written || again ? written : again;
}

Status runWriter(const Exporter& exporter, const ExportRequest& request, QIODevice& out) {
    return runWriter(exporter, request, Folder({}), &out);
}

bool isOfCompute(const ExportRequest& request) {
    return request.fabric.value_or(NetworkId::Compute) == NetworkId::Compute;
}

Status checkRoutesOf(const ExportRequest& request) {
    return request.checkRoutes && isOfCompute(request) ? request.checkRoutes(*request.evaluation) : Done{};
}

} // namespace

std::vector<LinkIndex> ExportRequest::links() const {
    return filteredLinks(evaluation->fabric, fabric, filter);
}

std::vector<LinkIndex> ExportRequest::linksOn(NetworkId network) const {
    return filteredLinks(evaluation->fabric, network, filter);
}

QString display(ExportGroup group) {
    return QStringList{Text::tr("Everything"), Text::tr("For the floor"),   Text::tr("For the buyer"),
                       Text::tr("Drawings"),   Text::tr("For other tools"), Text::tr("Addresses and tenants")}
        .at(number(group));
}

QString fileStemOf(const QString& id, const QString& suffix) {
    return id.endsWith('-' + suffix) ? id.chopped(suffix.size() + 1) : id;
}

Result<const Exporter*> findExporter(const QString& id) {
    QStringList ids;
    for (const Exporter& exporter : exporters()) {
        if (id.compare(QLatin1String(exporter.id), Qt::CaseInsensitive) == 0)
            return &exporter;
        ids += exporter.id;
    }
    return failure(Text::tr("There is no format “%1”. Did you mean %2? The formats are: %3.")
                       .arg(id, nearest(id, ids), ids.join(", ")));
}

Status checkTenantsAreCurrent(const ExportRequest& request) {
    if (request.refusalToConfigure)
        return *request.refusalToConfigure;
    if (request.evaluation->design().tenancy.isOutdated)
        return failure(outdatedTenantsText() + ' ' + outdatedTenantsRemedy());
    return Done{};
}

bool configuresTenants(const Exporter& exporter, const ExportRequest& request) {
    return (exporter.has(ExportTrait::SetsTenants) || exporter.has(ExportTrait::Package)) &&
           isOfCompute(request) && checkTenantsAreCurrent(request) && checkRoutesOf(request);
}

QString borrowedPortsText(const ExportRequest& request) {
    const Fabric& fabric = request.evaluation->fabric;
    if (request.filter.phase <= fabric.design().phase)
        return {};
    QStringList ports;
    for (const LinkIndex link : request.links()) {
        if (const std::optional<LinkIndex> user = fabric.linkAt(fabric[link].b);
            user && fabric[*user].borrowsPort)
            ports += endText(fabric, fabric[link].b);
    }
    return ports.isEmpty() ? QString()
                           : Text::tr("UFM is plugged into %1, and must move first. Its cables are not "
                                      "listed here: the growth plan's work order has them.")
                                 .arg(shortList(ports, 4));
}

QString extentText(const Exporter& exporter, const ExportRequest& request) {
    QStringList parts{Text::tr("The preview shows the start of each file.")};
    if (!request.filter.isEmpty())
        parts += Text::tr("The filter leaves %1.").arg(linkCount(sizeOf(request.links())));
    if (!exporter.has(ExportTrait::Filtered))
        parts += Text::tr("This format is of whole networks.");
    if (const QStringList& columns = request.evaluation->design().handover.schedule.columns;
        exporter.settings.testFlag(FormatSetting::ScheduleColumns) && !columns.isEmpty() &&
        !std::ranges::all_of(QStringList{"a_device", "a_port", "b_device", "b_port"},
                             [&](const QString& id) { return columns.contains(id); }))
        parts += Text::tr("Without both devices and both ports, the file cannot be imported again.");
    if (const QString borrowed = borrowedPortsText(request); !borrowed.isEmpty())
        parts += borrowed;
    if (request.evaluation->hasOpenError())
        parts += Text::tr("The design has open errors.");
    return parts.join(' ');
}

Status checkRequest(const Exporter& exporter, const ExportRequest& request) {
    if (const Design& design = request.evaluation->design();
        request.fabric && design.findFabric(*request.fabric) == nullptr) {
        QStringList ids;
        for (const FabricSpec& spec : design.fabrics)
            ids += keyword(spec.id);
        return failure(Text::tr("The design has no %1 fabric. Use one of: %2.")
                           .arg(keyword(*request.fabric), ids.join(", ")));
    }
    if (const FabricSpec* spec =
            request.evaluation->design().findFabric(request.fabric.value_or(NetworkId::Compute));
        spec->shares && qstrcmp(exporter.suffix, "csv") != 0)
        return failure(
            Text::tr("Storage shares the %1 network here. Export that one.").arg(keyword(*spec->shares)));
    if (exporter.has(ExportTrait::SetsTenants)) {
        Status isSafe = checkTenantsAreCurrent(request);
        if (isSafe && exporter.has(ExportTrait::RoutesTenants))
            isSafe = checkRoutesOf(request);
        if (!isSafe)
            return isSafe;
    }
    if (request.filter.isEmpty())
        return Done{};
    if (!exporter.has(ExportTrait::Filtered))
        return failure(
            Text::tr(
                "The format %1 cannot be narrowed to SUs, racks, phases or cables. Leave the filter out.")
                .arg(exporter.id));
    return checkFilter(request.evaluation->fabric, request.fabric, request.filter);
}

Status exportTo(const Exporter& exporter, const ExportRequest& request, QIODevice& out) {
    if (exporter.write == nullptr)
        return failure(
            Text::tr("The format %1 is a folder of files. Name a folder to write.").arg(exporter.id));
    if (Status sound = checkRequest(exporter, request); !sound)
        return sound;
    if (Status written = runWriter(exporter, request, out); !written)
        return written;
    if (request.progress.stop.stop_requested())
        return cancelled();
    return Done{};
}

Status exportToFile(const Exporter& exporter, const ExportRequest& request, const QString& path) {
    if (Status apart = checkApart({path}, filesUsedBy(request.evaluation->design())); !apart)
        return apart;
    if (exporter.write != nullptr)
        return writeAtomically(path, [&](QIODevice& out) { return exportTo(exporter, request, out); });
    if (Status sound = checkRequest(exporter, request); !sound)
        return sound;
    return writeFolderAtomically(path, [&](const Folder& folder) -> Status {
        const Status written = runWriter(exporter, request, folder.forReaders(exporter.readers()), nullptr);
        return request.progress.stop.stop_requested() ? cancelled() : written;
    });
}

Result<std::vector<NamedBytes>> filesInMemory(const Exporter& exporter, const ExportRequest& request) {
    std::vector<NamedBytes> files;
    const auto keep = [&](const QString& name, const Writer& write, Readers /*readers*/ = {}) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        Status written = write(buffer);
        files.emplace_back(name, buffer.data());
        return written;
    };
    Status written = checkRequest(exporter, request);
    if (written)
        written = exporter.write != nullptr
                      ? keep({}, [&](QIODevice& out) { return runWriter(exporter, request, out); })
                      : runWriter(exporter, request, Folder(keep), nullptr);
    if (!written)
        return written.error();
    return files;
}

} // namespace railyard
