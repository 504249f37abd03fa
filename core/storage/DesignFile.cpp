#include "core/storage/DesignFile.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/plans/Plans.h"
#include "core/storage/CablesSection.h"
#include "core/storage/DesignReader.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace railyard {

Result<Design> parseDesign(const QString& text, const QString& path) {
    QString yaml = text;
    const Result<CableListPtr> cables = takeCablesSection(yaml, path);
    if (!cables)
        return cables.error();
    if (yaml.size() > mostYamlBytes)
        return tooLarge(path, mostYamlBytes);
    return catchingReadErrors([&] {
        const YamlPtr root = parseYaml(yaml, path);
        return *cables ? readImportedTree(*root, **cables)
                       : readDesignTree(*root, QFileInfo(path).absolutePath());
    });
}

Result<Design> loadDesign(const QString& path) {
    const Result<QString> text = readTextFile(path, mostPlanBytes);
    if (!text)
        return text.error();
    return parseDesign(*text, path);
}

Status saveDesign(const Design& design, const QString& path) {
    const QByteArray bytes = designToYaml(design, QFileInfo(path).absolutePath()).toUtf8();
    const qsizetype cables = bytes.indexOf("\ncables: |\n");
    const bool hasTooManyCables =
        cables >= 0 && (bytes.size() > mostPlanBytes || hasTooManyCells(bytes, ','));
    if (hasTooManyCables)
        return Error{{path},
                     Text::tr("The list of cables would pass the limit of %1 MiB or %2 cells and not open "
                              "again. Import one network at a time.")
                         .arg(grouped(mostPlanBytes >> 20), grouped(mostSheetCells))};
    if ((cables < 0 ? bytes.size() : cables) > mostYamlBytes)
        return Error{{path},
                     Text::tr("The design would pass the file limit of %1 MiB and not open again. Split it "
                              "into several designs.")
                         .arg(mostYamlBytes >> 20)};
    return writeAtomically(path, bytes);
}

bool hasComments(const QString& path) {
    static const QRegularExpression quoted(R"("(?:[^"\\\n]|\\.)*+")");
    static const QRegularExpression comment(R"((^|\s)#)");
    Result<QString> text = readTextFile(path, mostPlanBytes);
    return text && text->left(text->indexOf("\ncables: |\n")).remove(quoted).contains(comment);
}

} // namespace railyard
