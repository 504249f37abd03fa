#include "core/files/plans/NameWords.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace railyard::plans {

QStringList wordsIn(const QString& name) {
    static const QRegularExpression noLetters("[^a-z]+");
    QStringList words = name.left(200).toLower().split(noLetters, Qt::SkipEmptyParts);
    for (qsizetype second = 1, count = words.size(); second < count; ++second) {
        // Single letters number things, and would spell words by chance.
        if (words[second - 1].size() > 1 && words[second].size() > 1)
            words += words[second - 1] + words[second];
    }
    return words;
}

std::optional<Purpose> purposeAmong(const QStringList& words) {
    // The first that fits wins: a "storage-bmc" switch is for BMCs, and a "storage-backend" one for storage.
    static const std::array<std::pair<Purpose, QStringList>, 4> purposes{
        {{Purpose::Oob, {"oob", "oobm", "outofband", "ofband", "bmc", "ipmi", "ilo", "idrac"}},
         {Purpose::Storage, {"storage", "stor"}},
         {Purpose::Inband, {"inband", "inb", "frontend", "fe", "northsouth", "ns"}},
         {Purpose::Compute, {"compute", "backend", "be", "scaleout", "eastwest", "ew", "rail"}}}};
    for (const auto& [purpose, telling] : purposes) {
        if (std::ranges::find_first_of(words, telling) != words.end())
            return purpose;
    }
    return std::nullopt;
}

} // namespace railyard::plans
