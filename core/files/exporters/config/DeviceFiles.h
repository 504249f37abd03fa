#pragma once

#include "core/files/exporters/Exporters.h"

namespace railyard {

// Refuses a request for a network that has no addresses. Without one named, any routed network will do.
Status checkRouted(const Evaluation& evaluation, std::optional<NetworkId> network);

// Refuses a design with an open finding that would make a configuration join what must be apart.
Status checkKeepsApart(const Evaluation& evaluation);

// The stamp, and then sentences as comment lines.
QString fileHead(const QString& stamp, const QStringList& sentences, QChar opener = '#');

// A port's or an interface's name that cannot break out of a line.
Status checkInterfaceName(const QString& name, const QString& device);

struct DeviceFiles {
    const char* format; // As messages name it.
    QString suffix;
    bool isOfSwitches = true;
    std::function<Result<QString>(DeviceIndex, const QString& stamp)> textOf; // Empty for no file.
};

Status writeDeviceFiles(const ExportRequest& request, const Folder& folder, const DeviceFiles& files);

} // namespace railyard
