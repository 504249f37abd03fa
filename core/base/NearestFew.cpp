#include "core/base/NearestFew.h"

#include "core/base/Text.h"

namespace railyard {

QStringList nearestFew(const QString& word, QStringList candidates) {
    constexpr int most = 3;
    QStringList found;
    while (found.size() < most && !candidates.isEmpty()) {
        found += nearest(word, candidates);
        candidates.removeAll(found.back());
    }
    return found;
}

} // namespace railyard
