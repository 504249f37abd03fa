#include "core/files/exporters/KeptCables.h"
#include "core/files/exporters/Stamp.h"
#include "core/files/exporters/report/BuyerFiles.h"

namespace railyard {
namespace {

struct PackageEntry {
    const Exporter* exporter;
    std::optional<NetworkId> network;

    [[nodiscard]] QString name() const {
        const QString suffix = exporter->suffix;
        return exporter->fileStem() + (network ? '-' + keyword(*network) : QString()) +
               (suffix.isEmpty() ? suffix : '.' + suffix);
    }

    [[nodiscard]] QString title(const ExportRequest& request) const {
        return exporter->has(ExportTrait::PerNetwork)
                   ? Text::tr(exporter->title) + ": " + display(request.fabric.value_or(NetworkId::Compute))
                   : Text::tr(exporter->title);
    }
};

std::vector<PackageEntry> packageEntries(const ExportRequest& request) {
    std::vector<PackageEntry> entries;
    for (const Exporter& exporter : exporters()) {
        if (exporter.has(ExportTrait::NotInPackage))
            continue;
        entries.push_back({&exporter, {}});
        for (const FabricSpec& spec : request.evaluation->design().fabrics) {
            if (exporter.has(ExportTrait::InfiniBandOnly) && spec.protocol != Protocol::InfiniBand)
                continue;
            if (!request.fabric && exporter.has(ExportTrait::PerNetwork) && spec.id != NetworkId::Compute &&
                !spec.shares)
                entries.push_back({&exporter, spec.id});
        }
    }
    return entries;
}

// The files are made in memory first, so that a format that refuses half way leaves none of them.
Status addFolderFormat(const Exporter& exporter, const ExportRequest& request, const Folder& folder) {
    const Result<std::vector<NamedBytes>> files = filesInMemory(exporter, request);
    if (!files)
        return files.error();
    for (const auto& [name, bytes] : *files) {
        if (Status added = folder.forReaders(exporter.readers()).add(name, bytes); !added)
            return added;
    }
    return Done{};
}

} // namespace

Status writePackage(const ExportRequest& request, const Folder& folder) {
    // Most of its files need these, and a preview writes none that would tell.
    if (const Result<EvaluationPtr> actual = withKeptCables(request); !actual)
        return actual.error();
    const std::vector<PackageEntry> entries = packageEntries(request);
    QStringList held;
    QStringList left;
    for (int done = 0; const PackageEntry& entry : entries) {
        const Exporter& exporter = *entry.exporter;
        ExportRequest own = request;
        own.fabric = entry.network ? entry.network : request.fabric;
        own.outage = nullptr;
        if (exporter.has(ExportTrait::SplitsPhases))
            own.filter.phase.reset();
        own.progress.onStep = [&request, before = done++, total = sizeOf(entries)](int percent) {
            (void)request.progress.reached((before * 100) + percent, qint64{total} * 100);
        };
        Status written = checkRequest(exporter, own);
        // Outdated tenants would pass for those of the revision that the package is stamped with.
        if (written && exporter.has(ExportTrait::ListsTenants))
            written = checkTenantsAreCurrent(own);
        if (written && !request.maxPages && exporter.write != nullptr) {
            written = folder.add(entry.name(), [&](QIODevice& out) { return exportTo(exporter, own, out); });
        } else if (written && !request.maxPages) {
            written = addFolderFormat(exporter, own, folder.inside(entry.name()));
        }
        // An error that names a file is a fault of the disk or of an input, and stops the package. Any other
        // means that the format does not suit the design.
        if (!own.progress.reached(1, 1) || (!written && !written.error().where.file.isEmpty()))
            return written ? cancelled() : written;
        (written ? held : left) +=
            entry.name().leftJustified(27) + ' ' + (written ? entry.title(own) : written.error().message);
        // Most formats suit one protocol only, so for the other networks contents.txt is enough.
        if (!written && !entry.network && request.remark)
            request.remark(
                Text::tr("Left out of the package: %1. %2").arg(entry.name(), written.error().message));
    }
    QString text = stampOf(request) + '\n' + configurationText(request) + "\n\n" + held.join('\n') + '\n';
    if (!request.issued.empty())
        text += '\n' +
                Text::tr("The sign-off report, the as-built list and the issued design are exported from the "
                         "field log.") +
                '\n';
    if (request.evaluation->hasOpenError())
        text += '\n' + Text::tr("The design has open errors. Have them mended before you order.") + '\n';
    if (const QString borrowed = borrowedPortsText(request); !borrowed.isEmpty())
        text += '\n' + borrowed + '\n';
    if (request.maxPages)
        text.prepend(
            Text::tr(
                "The export leaves out those of these formats that do not suit the design, and says why.") +
            "\n\n");
    if (!left.isEmpty())
        text += '\n' + Text::tr("Left out") + "\n\n" + left.join('\n') + '\n';
    return folder.add("contents.txt", text.toUtf8());
}

} // namespace railyard
