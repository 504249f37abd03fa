#include "core/files/storage/DesignFile.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/files/plans/Plans.h"
#include "core/files/storage/DesignReader.h"
#include "core/files/storage/HeldParts.h"
#include "core/files/storage/IdRecord.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace railyard {

namespace {

// From the end of a saved file to its start, so that few blank lines are left.
DesignTables takeDesignTables(QString& text, const QString& path) {
    DesignTables tables;
    tables.cables = takeTableBlock(text, "cables", path);
    tables.links = takeTableBlock(text, "links", path);
    tables.ports = takeTableBlock(text, "ports", path);
    tables.devices = takeTableBlock(text, "devices", path);
    return tables;
}

} // namespace

Result<Design> parseDesign(const QString& text, const QString& path) {
    QString yaml = text;
    const DesignTables tables = takeDesignTables(yaml, path);
    if (yaml.size() > maxYamlBytes)
        return tooLarge(path, maxYamlBytes);
    blankUnchangedParts(yaml);
    return catchingReadErrors([&] {
        const YamlPtr root = parseYaml(yaml, path);
        return tables.cables ? readImportedTree(*root, *tables.cables)
                             : readDesignTree(*root, QFileInfo(path).absolutePath(), tables);
    });
}

Result<Design> loadDesign(const QString& path, const Encoding& encoding) {
    Result<QString> text = readTextFile(path, maxPlanBytes);
    if (!text && encoding != Encoding())
        text = readTextFile(path, maxPlanBytes, encoding);
    if (!text)
        return text.error();
    Result<Design> design = parseDesign(*text, path);
    Result<IdRecord> record = design ? IdRecord::readFor(path) : design.error();
    if (!record)
        return record.error();
    record->shareRenamings(design->tenancy);
    record->addTo(design->tenancy);
    design->tenancy.isOutdated = record->hasOvertaken(design->tenancy);
    return design;
}

Result<QByteArray> designFileBytes(const Design& design, const QString& path) {
    QByteArray bytes = designToYaml(design, QFileInfo(path).absolutePath()).toUtf8();
    // The tables come last but for the parts, which are few.
    const qsizetype devices = bytes.indexOf("\ndevices: |\n");
    const qsizetype cables = devices >= 0 ? devices : bytes.indexOf("\nlinks: |\n");
    const bool hasTooManyCables = cables >= 0 && (bytes.size() > maxPlanBytes || hasTooManyCells(bytes, ','));
    if (hasTooManyCables)
        return Error{{path},
                     Text::tr("The list of cables would pass the limit of %1 MiB or %2 cells and not open "
                              "again. Import one network at a time.")
                         .arg(grouped(maxPlanBytes >> 20), grouped(maxSheetCells))};
    if ((cables < 0 ? bytes.size() : cables) > maxYamlBytes)
        return Error{{path},
                     Text::tr("The design would pass the file limit of %1 MiB and not open again. Split it "
                              "into several designs.")
                         .arg(maxYamlBytes >> 20)};
    return bytes;
}

Status saveDesign(const Design& design, const QString& path) {
    const Result<QByteArray> bytes = designFileBytes(design, path);
    return bytes ? replaceFiles({{path, writerOf(*bytes)}}) : bytes.error();
}

QStringList filesUsedBy(const Design& design) {
    QStringList files = design.parts.files;
    files << design.materials.prices.file << design.underlay.value_or(Underlay()).file;
    files.removeAll(QString());
    return files;
}

bool hasComments(const QString& path) {
    static const QRegularExpression quoted(R"("(?:[^"\\\n]|\\.)*+")");
    static const QRegularExpression comment(R"((^|\s)#)");
    const Result<QByteArray> bytes = readFile(path, maxPlanBytes);
    QString text = bytes ? previewText(*bytes).remove('\r') : QString();
    takeDesignTables(text, path);
    return text.remove(quoted).contains(comment);
}

} // namespace railyard
