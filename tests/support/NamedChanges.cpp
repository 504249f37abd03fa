#include "tests/support/NamedChanges.h"

#include "core/editing/DeviceEdits.h"
#include "core/editing/NamedEdits.h"
#include "core/files/storage/DesignFile.h"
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

Design reopened(const Design& design) {
    const Terminal shell;
    must(saveDesign(design, shell.path("pod.yaml")));
    return must(loadDesign(shell.path("pod.yaml")));
}

} // namespace railyard::test
