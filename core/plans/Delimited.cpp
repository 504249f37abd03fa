#include "core/plans/Delimited.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/plans/Headings.h"

#include <QStringDecoder>

#include <utility>

namespace railyard::plans {
namespace {

// The one under which the first rows name both ends, or else the most frequent.
QChar separatorOf(const QString& text) {
    constexpr qsizetype sampleSize = 16'000;
    const QString sample =
        text.size() <= sampleSize ? text : text.left(text.lastIndexOf('\n', sampleSize) + 1);
    QChar best = ',';
    std::pair<bool, qsizetype> bestScore;
    for (const QChar separator : QStringView(u",;\t|")) {
        if (!sample.contains(separator))
            continue;
        const Result<std::vector<CsvRecord>> rows = splitCsv(sample, separator, {});
        const std::pair score(rows && guessColumns({{}, *rows}).isComplete(), sample.count(separator));
        if (score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

Result<QString> decodePlanText(const QByteArray& bytes, const QString& fileName) {
    Result<QString> text = decodeText(bytes, fileName);
    if (text || bytes.contains('\0'))
        return text;
    // Nearly any bytes are valid in both, so Chinese must show in a word for an end or a port.
    QStringDecoder chinese("GB18030");
    QStringDecoder western("windows-1252");
    QString decoded = chinese.isValid() ? QString(chinese(bytes)) : QString();
    if (!decoded.contains(u'端') && !decoded.contains(u"设备"))
        decoded = western.isValid() ? QString(western(bytes)) : QString::fromLatin1(bytes);
    return decodeText(decoded.toUtf8(), fileName);
}

Result<PlanSheet> readDelimited(const QString& text, const QString& fileName) {
    const QChar separator = separatorOf(text);
    if (text.count(separator) + 4 * text.count('\n') > mostSheetCells)
        return Error{
            {fileName},
            Text::tr("The file has more than %1 cells. Check that it is the right file, or remove the "
                     "columns that are not about cables.")
                .arg(grouped(mostSheetCells))};
    Result<std::vector<CsvRecord>> rows = splitCsv(text, separator, fileName, CsvBlanks::Kept);
    if (!rows)
        return rows.error();
    return PlanSheet{{}, std::move(*rows)};
}

} // namespace railyard::plans
