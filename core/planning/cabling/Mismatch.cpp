#include "core/planning/cabling/Mismatch.h"

#include "core/base/Text.h"
#include "core/planning/cabling/Fitting.h"
#include "core/planning/cabling/Patching.h"

#include <vector>

namespace railyard {
namespace {

QString modeText(MediumKind kind) {
    return kind == MediumKind::Smf ? Text::tr("single-mode") : Text::tr("multimode");
}

// Empty when the two mate and carry light.
QString clashOf(const PartId& id, MediumKind kind, const QString& connector, const CableType& fibre) {
    if (kind != fibre.kind)
        return Text::tr("Fibre mode: %1 is %2, and %3 is %4 fibre.")
            .arg(id.text, modeText(kind), fibre.id.text, modeText(fibre.kind));
    if (connector == fibre.connector)
        return {};
    return (connector.section('/', 0, 0) == fibre.connector.section('/', 0, 0)
                ? Text::tr("Polish: %1 is %2, and %3 is %4. Angled and flat ends do not mate.")
                : Text::tr("Connector: %1 is %2, and %3 is %4."))
        .arg(id.text, connector, fibre.id.text, fibre.connector);
}

QString shellClash(const PartId& id, const Plug& plug, const Fabric& fabric, End end) {
    const Plug& cage = fabric.cage(end).plug;
    if (plug.form != cage.form || plug.ports != cage.ports || plug.shell == cage.shell)
        return {};
    return Text::tr("Shell: %1 is %2, and %3 takes %4.")
        .arg(id.text, display(plug), fabric[end.device].name, display(cage));
}

QString patchClash(const Catalog& catalog, const Patching& patching, const CableType& cord) {
    if (cord.fibreLegs > 1)
        return Text::tr("%1 is a splitter, which cannot run over panels.").arg(cord.id.text);
    if (trunkFor(catalog, patching, cord) != nullptr)
        return panelFor(catalog, patching, cord) != nullptr
                   ? QString()
                   : Text::tr("None of the network's panels takes a whole trunk of %1.").arg(cord.connector);
    QString clash = Text::tr("The network has no trunk.");
    for (const PartId& id : patching.trunks) {
        const CableType& trunk = catalog.cables[id];
        clash = clashOf(cord.id, cord.kind, cord.connector, trunk);
        if (trunk.kind == cord.kind)
            break;
    }
    return clash;
}

// With a module for each end, the fault is in the fibre between them.
QString fibreClash(const Fabric& fabric, const MediumParts& parts, LinkIndex link, const Cable& cable) {
    const FabricSpec& spec = fabric.specOf(link);
    const ModuleType* a = moduleFor(fabric, parts, fabric[link].a, spec.protocol);
    const ModuleType* b = moduleFor(fabric, parts, fabric[link].b, spec.protocol);
    if (a == nullptr || b == nullptr)
        return {};
    QString first;
    for (const CableType* fibre : parts.cables) {
        QString clash = clashOf(a->id, a->kind, a->connector, *fibre);
        if (clash.isEmpty())
            clash = clashOf(b->id, b->kind, b->connector, *fibre);
        if (clash.isEmpty() && wantsPatching(fabric, link, cable.route))
            return patchClash(fabric.design().catalog(), spec.patching, *fibre);
        if (clash.isEmpty() && a->linksPerSocket() + b->linksPerSocket() > 2)
            return Text::tr("Breakout: one socket carries several links, and no fibre of %1 takes them all "
                            "to where they go.")
                .arg(parts.medium->id.text);
        first = first.isEmpty() ? clash : first;
    }
    return first;
}

QString shellClash(const Fabric& fabric, const MediumParts& parts, LinkIndex link, End end) {
    QString clash;
    bool fits = false;
    const auto offer = [&](const PartId& id, const Plug& plug, Bandwidth speed) {
        fits = fits || (speed == fabric.speed(link) && takes(fabric.cage(end).plug, plug));
        if (speed == fabric.speed(link) && clash.isEmpty())
            clash = shellClash(id, plug, fabric, end);
    };
    for (const ModuleType* module : parts.modules)
        offer(module->id, module->plug, module->speed);
    for (const CableType* type : parts.cables) {
        offer(type->id, type->head, type->speed);
        offer(type->id, type->leg, type->speed);
    }
    return fits ? QString() : clash;
}

} // namespace

QString mismatchOf(const Fabric& fabric, LinkIndex link, const Cable& cable) {
    QString shell;
    for (const PartId& id : cable.isMediumForced&& cable.medium != nullptr ? std::vector{cable.medium->id}
                                                                           : fabric.specOf(link).media) {
        const MediumParts parts(fabric.design().catalog(), id);
        if (QString clash = fibreClash(fabric, parts, link, cable); !clash.isEmpty())
            return clash;
        for (const End end : {fabric[link].a, fabric[link].b})
            shell = shell.isEmpty() ? shellClash(fabric, parts, link, end) : shell;
    }
    return shell;
}

} // namespace railyard
