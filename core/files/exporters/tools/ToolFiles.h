#pragma once

#include "core/files/exporters/Exporters.h"

namespace railyard {

// Files for other programs. Each spells ports as its reader does, and refuses by name what it cannot hold.
Status writeCvtUnified(const ExportRequest& request, QIODevice& out);
Status writeCvtLegacy(const ExportRequest& request, QIODevice& out);
Status writeTopo(const ExportRequest& request, QIODevice& out);
Status writeClassicTopo(const ExportRequest& request, const Folder& folder);
Status writePtmDot(const ExportRequest& request, QIODevice& out);
Status writeNetBox(const ExportRequest& request, const Folder& folder);
Status writeSlurmTree(const ExportRequest& request, QIODevice& out);
Status writeSlurmBlocks(const ExportRequest& request, QIODevice& out);
Status writeSlurmYaml(const ExportRequest& request, QIODevice& out);
Status writeKubernetesLabels(const ExportRequest& request, QIODevice& out);
Status writeCollectionScript(const ExportRequest& request, QIODevice& out);
Status writeFabricJson(const ExportRequest& request, QIODevice& out);

// The links of one network, compute unless another is asked for, and their devices in the design's order.
struct Excerpt {
    Excerpt(const Fabric& source, std::vector<LinkIndex> chosen);
    explicit Excerpt(const ExportRequest& request);

    [[nodiscard]] Protocol protocol() const;
    [[nodiscard]] const QString& toolPort(LinkIndex link, End end) const;
    // Whether it switches in this network, and is not merely plugged in by its management port.
    [[nodiscard]] bool isSwitchIn(DeviceIndex device) const;

    const Fabric& fabric;
    std::vector<LinkIndex> links;
    std::map<DeviceIndex, std::vector<LinkIndex>> devices;
};

// Letters, digits, points, hyphens and underscores.
Status checkHostName(const QString& name, const char* format);

// "# Pod · Revision B (3f2a91c0)"
QByteArray stampComment(const ExportRequest& request, const char* opener = "#");

} // namespace railyard
