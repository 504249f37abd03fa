#include "core/files/storage/BuiltIn.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/files/storage/CatalogReader.h"
#include "core/files/storage/DesignReader.h"
#include "core/files/storage/PackedYaml.h"
#include "core/files/storage/PartEntry.h"

#include <QDir>
#include <QResource>

namespace railyard {
namespace {

YamlPtr treeOfResource(const QString& path) {
    const QResource packed(":/packed" + path.mid(1));
    return packed.isValid() ? unpackYaml(packed.uncompressedData(), path)
                            : parseYaml(*readTextFile(path, maxYamlBytes), path);
}

// In name order. The tests read every one, so a failure here is a broken build.
template <typename Read>
void forEachResource(const QString& folder, Read read) {
    for (const QString& name : QDir(folder).entryList({"*.yaml"}, QDir::Files, QDir::Name)) {
        const QString path = folder + '/' + name;
        try {
            read(*treeOfResource(path), path);
        } catch (const ReadError& failed) {
            qFatal("%s", qUtf8Printable(failed.error.text()));
        }
    }
}

} // namespace

CatalogPtr builtInCatalog() {
    static const CatalogPtr catalog = [] {
        auto parts = std::make_shared<Catalog>();
        forEachResource(":/catalog", [&](const YamlNode& root, const QString& /*path*/) {
            readParts(*parts, YamlValue(root), [](ShelfKind /*shelf*/, const YamlValue& entry, Part& part) {
                part.heldText = heldTextOf(entry.node());
            });
        });
        return parts;
    }();
    return catalog;
}

const std::vector<Template>& builtInTemplates() {
    static const std::vector<Template> templates = [] {
        std::vector<Template> all;
        forEachResource(":/templates", [&](const YamlNode& root, const QString& /*path*/) {
            all.push_back(readTemplateTree(root));
        });
        return all;
    }();
    return templates;
}

Result<const Template*> findTemplate(const QString& id) {
    QStringList ids;
    for (const Template& known : builtInTemplates()) {
        if (known.id.compare(id, Qt::CaseInsensitive) == 0)
            return &known;
        ids += known.id;
    }
    return failure(Text::tr("There is no template “%1”. Did you mean %2? The templates are: %3.")
                       .arg(id, nearest(id, ids), ids.join(", ")));
}

const std::vector<Example>& builtInExamples() {
    static const std::vector<Example> examples = [] {
        std::vector<Example> all;
        forEachResource(":/examples", [&](const YamlNode& root, const QString& path) {
            all.push_back({path, readDesignTree(root, {}).name});
        });
        return all;
    }();
    return examples;
}

} // namespace railyard
