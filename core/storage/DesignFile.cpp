#include "core/storage/DesignFile.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/storage/DesignReader.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace railyard {

Result<Design> parseDesign(const QString& text, const QString& path) {
    return catchingReadErrors(
        [&] { return readDesignTree(*parseYaml(text, path), QFileInfo(path).absolutePath()); });
}

Result<Design> loadDesign(const QString& path) {
    const Result<QString> text = readTextFile(path, mostYamlBytes);
    if (!text)
        return text.error();
    return parseDesign(*text, path);
}

Status saveDesign(const Design& design, const QString& path) {
    const QByteArray bytes = designToYaml(design, QFileInfo(path).absolutePath()).toUtf8();
    if (bytes.size() > mostYamlBytes)
        return Error{{path},
                     Text::tr("The design would pass the file limit of %1 MiB and not open again. Split it "
                              "into several designs.")
                         .arg(mostYamlBytes >> 20)};
    return writeAtomically(path, bytes);
}

bool hasComments(const QString& path) {
    static const QRegularExpression quoted(R"("(?:[^"\\\n]|\\.)*+")");
    static const QRegularExpression comment(R"((^|\s)#)");
    Result<QString> text = readTextFile(path, mostYamlBytes);
    return text && text->remove(quoted).contains(comment);
}

} // namespace railyard
