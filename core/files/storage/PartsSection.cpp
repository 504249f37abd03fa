#include "core/files/storage/PartsSection.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/CatalogReader.h"
#include "core/files/storage/DesignReader.h"
#include "core/files/storage/HeldParts.h"
#include "core/model/design/UsedParts.h"

#include <QDir>

namespace railyard {
namespace {

bool saysFormat1(const YamlFields& top) {
    return top["format"].integer(1, designFormat) == 1;
}

PartSources readBuiltInParts(const YamlFields& top) {
    const std::optional<YamlValue> section = top.find("built_in_parts");
    if (!section)
        return saysFormat1(top) ? format1Parts() : PartSources{.catalog = builtInCatalog()};
    if (saysFormat1(top))
        top["format"].fail(
            Text::tr("Format 1 has no “built_in_parts”. Write “format: 2”, or remove that key."));
    return readHeldParts(*section);
}

QString catalogFileText(const YamlValue& entry, const QString& path) {
    if (!QFileInfo(path).isFile())
        entry.fail(
            Text::tr("There is no catalogue file %1. Give its path from the design's folder.").arg(path));
    const Result<QString> text = readTextFile(path, maxYamlBytes);
    // No encoding is kept with a catalogue, so naming one would be no remedy.
    if (!text && !text.error().undecoded.isEmpty())
        throw ReadError(
            {text.error().where, Text::tr("This is not UTF-8 text. Save the catalogue as UTF-8.")});
    if (!text)
        throw ReadError(text.error());
    return *text;
}

} // namespace

PartSources readPartSources(const YamlFields& top, const QString& folder) {
    constexpr int maxFiles = 16;
    PartSources sources = readBuiltInParts(top);
    if (!top.has("catalogs") && !top.has("parts"))
        return sources;
    auto catalog = std::make_shared<Catalog>(*sources.catalog);
    for (const YamlValue& entry : top.list("catalogs")) {
        const QString path = QDir::cleanPath(QDir(folder).absoluteFilePath(entry.text()));
        if (sources.files.size() == maxFiles)
            entry.fail(Text::tr("A design can use at most %1 catalogue files. Merge some.").arg(maxFiles));
        readCatalogText(*catalog, catalogFileText(entry, path), path);
        sources.files += path;
    }
    if (const std::optional<YamlValue> parts = top.find("parts")) {
        readParts(*catalog, *parts);
        sources.inlineYaml = emitYaml(parts->node());
    }
    // A held part that one of the user's has replaced is no longer the design's.
    std::erase_if(sources.held,
                  [&](const HeldPart& held) { return catalog->find(held.key)->heldText.isEmpty(); });
    sources.catalog = std::move(catalog);
    return sources;
}

void releaseUnusedFormat1Parts(Design& design, const YamlFields& top) {
    if (!saysFormat1(top) || design.parts.held.empty())
        return;
    const std::set<PartKey> used = partsUsedBy(design);
    takeBuiltInParts(design.parts, [&](const PartKey& key) { return !used.contains(key); });
}

} // namespace railyard
