#include "core/files/exporters/Stamp.h"
#include "core/files/exporters/tools/ToolFiles.h"

#include <QRegularExpression>

namespace railyard {

Excerpt::Excerpt(const Fabric& source, std::vector<LinkIndex> chosen)
    : fabric(source), links(std::move(chosen)) {
    for (const LinkIndex link : links) {
        devices[fabric[link].a.device].push_back(link);
        if (fabric[link].b.device != fabric[link].a.device)
            devices[fabric[link].b.device].push_back(link);
    }
    for (auto& [device, own] : devices)
        std::ranges::stable_sort(
            own, {}, [&, near = device](LinkIndex link) { return fabric.endAt(link, near).port; });
}

Excerpt::Excerpt(const ExportRequest& request)
    : Excerpt(request.evaluation->fabric, request.linksOn(request.fabric.value_or(NetworkId::Compute))) {}

Protocol Excerpt::protocol() const {
    return links.empty() ? fabric.design().compute().protocol : fabric.specOf(links.front()).protocol;
}

const QString& Excerpt::toolPort(LinkIndex link, End end) const {
    const Port& port = fabric.port(end);
    const QString& name = port.toolNameOn(fabric.specOf(link).protocol);
    return name.isEmpty() ? port.name : name;
}

bool Excerpt::isSwitchIn(DeviceIndex device) const {
    return isSwitch(fabric.roleAt(fabric.endAt(devices.at(device).front(), device)));
}

Status checkHostName(const QString& name, const char* format) {
    static const QRegularExpression plain(R"(^[A-Za-z0-9][A-Za-z0-9._-]{0,62}\z)");
    if (name.contains(plain))
        return Done{};
    return failure(Text::tr("%1 cannot hold the name “%2”. Use up to 63 Latin letters, digits, points, "
                            "hyphens and underscores, and start with a letter or a digit.")
                       .arg(format, name));
}

QByteArray stampComment(const ExportRequest& request, const char* opener) {
    // A backslash at the end would join the next line to the comment.
    return opener + (' ' + stampOf(request).simplified().replace('\\', '/').toUtf8()) + '\n';
}

} // namespace railyard
