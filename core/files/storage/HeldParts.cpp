#include "core/files/storage/HeldParts.h"

#include "core/base/Files.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/CatalogReader.h"
#include "core/files/storage/PartEntry.h"
#include "core/files/storage/YamlWriter.h"
#include "core/model/design/UsedParts.h"

namespace railyard {
namespace {

constexpr const char* heldPartsKey = "built_in_parts";

QString heldSectionOf(const std::map<PartKey, QString>& texts) {
    std::map<ShelfKind, QStringList> rows;
    for (const auto& [key, text] : texts)
        rows[key.shelf] += text;
    yaml::Record shelves;
    for (const auto& [shelf, lines] : rows)
        shelves.addRows(Keywords<ShelfKind>::words.at(number(shelf)), lines);
    return yaml::Record().addBlock(heldPartsKey, shelves.block()).block();
}

bool isBuiltInLine(ShelfKind shelf, QStringView line) {
    constexpr QStringView start = u"    - {id: ";
    const qsizetype comma = line.indexOf(',');
    if (!line.startsWith(start) || comma < 0)
        return false;
    const Part* part = builtInCatalog()->find({shelf, {line.first(comma).sliced(start.size()).toString()}});
    return part != nullptr && line.sliced(line.indexOf('{')) == part->heldText;
}

// A figure that equals the built-in one has its source. The others have none, and so read as unverified.
std::vector<Source> sourcesOfHeld(const Part& held, const Part& builtIn,
                                  const std::vector<FigureCorrection>& corrections) {
    QStringList corrected;
    for (const FigureCorrection& correction : corrections)
        corrected += correction.path.size() == 3 && correction.path.front() == "ports"
                         ? correction.path.back()
                         : correction.path.front();
    QStringList unsourced;
    for (const Source& source : held.sources)
        unsourced += source.figures;
    std::vector<Source> sources;
    for (Source source : builtIn.sources) {
        source.figures.removeIf([&](const QString& figure) {
            return corrected.contains(figure) || !unsourced.removeOne(figure);
        });
        if (!source.figures.isEmpty())
            sources.push_back(std::move(source));
    }
    if (!unsourced.isEmpty())
        sources.push_back({.figures = unsourced});
    return sources;
}

bool listsAnyPart(const YamlValue& section) {
    const YamlFields shelves(section, QStringList{"format"} + allKeywords<ShelfKind>());
    return std::ranges::any_of(Keywords<ShelfKind>::words,
                               [&](const char* shelf) { return shelves.has(shelf); });
}

} // namespace

QString heldPartsSection(const Design& design) {
    std::map<PartKey, QString> texts;
    for (const PartKey& key : partsUsedBy(design)) {
        if (const QString& text = design.catalog().find(key)->heldText; !text.isEmpty())
            texts[key] = text;
    }
    // A part that is no longer used stays until it is updated, so that the design opens as it was saved.
    for (const HeldPart& held : design.parts.held)
        texts[held.key] = held.text;
    return heldSectionOf(texts);
}

void blankUnchangedParts(QString& text) {
    const QString heading = QString("\n%1:\n").arg(heldPartsKey);
    const qsizetype found = text.indexOf(heading);
    if (found < 0)
        return;
    const qsizetype start = found + heading.size();
    qsizetype end = start;
    QString kept;
    std::optional<ShelfKind> shelf;
    for (const QStringView line : QStringView(text).sliced(start).tokenize(u'\n')) {
        if (!line.isEmpty() && line.front() != ' ' && line.front() != '#')
            break;
        if (line.endsWith(':'))
            shelf = fromKeyword<ShelfKind>(line.chopped(1).trimmed());
        if (!shelf || !isBuiltInLine(*shelf, line))
            kept += line;
        kept += '\n';
        end += line.size() + 1;
    }
    text.replace(start, end - start, kept);
}

PartSources readHeldParts(const YamlValue& section) {
    PartSources parts{.catalog = builtInCatalog()};
    if (!listsAnyPart(section))
        return parts;
    auto catalog = std::make_shared<Catalog>(*builtInCatalog());
    std::vector<PartKey> unchanged;
    readParts(*catalog, section, [&](ShelfKind shelf, const YamlValue& entry, Part& part) {
        part.heldText = heldTextOf(entry.node());
        HeldPart held{{shelf, part.id}, part.heldText};
        if (const Part* builtIn = builtInCatalog()->find(held.key)) {
            held.corrections = correctionsBetween(entry.node(), *parseYaml(builtIn->heldText, {}));
            if (!held.isCorrected()) {
                unchanged.push_back(held.key);
                return;
            }
            part.sources = sourcesOfHeld(part, *builtIn, held.corrections);
        }
        parts.held.push_back(std::move(held));
    });
    // These were only spelled otherwise, as after an editor has formatted the file.
    for (const PartKey& key : unchanged)
        catalog->copyPart(key, *builtInCatalog());
    std::ranges::sort(parts.held, std::less(), &HeldPart::key);
    parts.catalog = std::move(catalog);
    return parts;
}

void takeBuiltInParts(PartSources& parts, const std::function<bool(const PartKey&)>& isChosen) {
    const auto isTaken = [&](const HeldPart& held) { return held.isCorrected() && isChosen(held.key); };
    if (std::ranges::none_of(parts.held, isTaken))
        return;
    auto catalog = std::make_shared<Catalog>(*parts.catalog);
    for (const HeldPart& held : parts.held) {
        if (isTaken(held))
            catalog->copyPart(held.key, *builtInCatalog());
    }
    std::erase_if(parts.held, isTaken);
    parts.catalog = std::move(catalog);
}

PartSources migrateParts(QString frozen, const QString& fileName) {
    const auto read = [&](const QString& text) {
        const YamlPtr root = parseYaml(text, fileName);
        const std::optional<YamlValue> section =
            YamlFields(YamlValue(*root), {heldPartsKey}).find(heldPartsKey);
        return section ? readHeldParts(*section) : PartSources{.catalog = builtInCatalog()};
    };
    blankUnchangedParts(frozen);
    std::map<PartKey, QString> texts;
    for (const HeldPart& held : read(frozen).held) {
        const Part* builtIn = builtInCatalog()->find(held.key);
        const QString text =
            builtIn == nullptr
                ? held.text
                : heldTextOf(withHarmlessCorrections(held.key.shelf, *parseYaml(held.text, fileName),
                                                     *parseYaml(builtIn->heldText, {})));
        if (builtIn == nullptr || text != builtIn->heldText)
            texts[held.key] = text;
    }
    return texts.empty() ? PartSources{.catalog = builtInCatalog()} : read(heldSectionOf(texts));
}

const PartSources& format1Parts() {
    static const QString path = ":/format-1/parts.yaml";
    static const PartSources parts = migrateParts(*readTextFile(path, maxYamlBytes), path);
    return parts;
}

} // namespace railyard
