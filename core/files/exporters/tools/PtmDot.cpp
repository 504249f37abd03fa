#include "core/files/exporters/tools/ToolFiles.h"

#include <ranges>

namespace railyard {

Status writePtmDot(const ExportRequest& request, QIODevice& out) {
    const Excerpt excerpt(request);
    const Fabric& fabric = excerpt.fabric;
    std::optional<Error> refusal;
    // DOT escapes a quote with a backslash, and has no escape for the backslash itself.
    const auto quoted = [&](const QString& name) {
        if (name.contains('\\'))
            refusal = failure(Text::tr("DOT cannot hold the name “%1”. Take its backslash out.").arg(name));
        return '"' + name.toUtf8().replace('"', "\\\"") + '"';
    };
    const bool hasDomains = std::ranges::all_of(excerpt.devices | std::views::keys, [&](DeviceIndex device) {
        return fabric[device].name.contains('.');
    });
    out.write(stampComment(request, "//") + "graph fabric {\n  hostnametype=\"" +
              (hasDomains ? "fqdn" : "hostname") + "\"\n");
    for (const auto& [device, links] : excerpt.devices) {
        const Role role = fabric[device].role();
        const char* function =
            !excerpt.isSwitchIn(device)
                ? "host"
                : (role == Role::Leaf ? "leaf" : (role == Role::Spine ? "spine" : "superspine"));
        out.write("  " + quoted(fabric[device].name) + " [function=\"" + function + "\"]\n");
    }
    for (int done = 0; const LinkIndex link : excerpt.links) {
        const auto endOf = [&](End end) {
            return quoted(fabric[end.device].name) + ':' + quoted(excerpt.toolPort(link, end));
        };
        out.write("  " + endOf(fabric[link].a) + " -- " + endOf(fabric[link].b) + '\n');
        if (++done; done % 1024 == 0 && !request.progress.reached(done, sizeOf(excerpt.links)))
            return cancelled();
    }
    out.write("}\n");
    return refusal ? Status(*refusal) : Done{};
}

} // namespace railyard
