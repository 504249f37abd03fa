#include "core/files/storage/DesignFile.h"
#include "core/files/storage/DesignKeys.h"
#include "core/files/storage/ExplicitTables.h"
#include "core/files/storage/HeldParts.h"

namespace railyard {

QString designToYaml(const Design& design, const QString& folder) {
    QStringList sections{designKeys().writeParagraphs(design, {design, folder})};
    sections += explicitTableBlocks(design);
    sections += heldPartsSection(design);
    sections.removeAll(QString());
    return sections.join("\n\n") + '\n';
}

} // namespace railyard
