#include "core/files/plans/Delimited.h"

#include "core/base/Text.h"
#include "core/files/plans/Headings.h"

#include <QRegularExpression>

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

Result<QString> decodePlanText(const QByteArray& bytes, const QString& fileName, const Encoding& encoding) {
    if (bytes.startsWith("\xd0\xcf\x11\xe0"))
        return Error{
            {fileName},
            Text::tr("This is an old Excel workbook, or one with a password. Save it as XLSX or CSV, "
                     "without a password.")};
    Result<QString> text = decodeText(bytes, fileName, encoding);
    static const QRegularExpression colour(R"(\x1b\[[\d;]*[mK])"); // As grep leaves in a pipe.
    if (text && text->contains('\x1b'))
        text->remove(colour);
    return text;
}

Result<std::vector<PlanSheet>> readDelimited(const QString& text, const QString& fileName) {
    Result<std::vector<CsvRecord>> rows = splitCsv(text, separatorOf(text), fileName, CsvBlanks::Kept);
    if (!rows)
        return rows.error();
    std::vector<PlanSheet> sheets(1);
    sheets.front().rows = std::move(*rows);
    return sheets;
}

} // namespace railyard::plans
