#include "tests/support/NamedChanges.h"

#include "core/editing/DeviceEdits.h"
#include "core/editing/HandCabling.h"
#include "core/editing/NamedEdits.h"
#include "core/editing/WiringEdits.h"
#include "core/files/storage/DesignFile.h"
#include "tests/support/Site.h"
#include "tests/support/Terminal.h"

namespace railyard::test {

Design afterDeleting(const Design& design, const QString& what) {
    return edited(design, must(deleteNamed(evaluated(design)->fabric, what)));
}

Design afterRenaming(const Design& design, const QString& renaming) {
    return edited(design, must(renameNamed(evaluated(design)->fabric, renaming)));
}

Design afterAssigning(const Design& design, const QString& assignment) {
    const PartAssignment parts = must(parsePartAssignment(evaluated(design)->fabric, assignment));
    return edited(design, assignPart(parts.devices, parts.part));
}

Design withDeviceByHand(const Design& design, const QString& part, const QString& name, int u) {
    const EvaluationPtr evaluation = evaluated(design);
    const Fabric& fabric = evaluation->fabric;
    const Design placed =
        edited(design, must(placeNewDevice(fabric, {part}, fabric[deviceNamed(fabric, "spine-01")].rack, u)));
    return edited(placed, {"Rename", [&](Design& own) {
                               return renameDevice(own, placed.wiring->devices.back().key, name);
                           }});
}

Design withCableByHand(const Design& design, const QString& from, const QString& to) {
    const Site site(evaluated(design));
    return edited(design, must(linkByHand(site.fabric(), site.port(from), site.port(to))));
}

Design reopened(const Design& design) {
    const Terminal shell;
    must(saveDesign(design, shell.path("pod.yaml")));
    return must(loadDesign(shell.path("pod.yaml")));
}

Changes orderBetween(const Design& before, const Design& after) {
    const auto stored = [](const Design& design) {
        const RevisionPtr frozen = must(freeze(*evaluated(design)));
        return must(thaw("A", factsJson(*frozen), frozen->cables.text()));
    };
    return changesBetween(stored(before), stored(reopened(after)));
}

} // namespace railyard::test
