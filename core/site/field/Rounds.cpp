#include "core/site/field/Rounds.h"

namespace railyard {

std::vector<int> roundsOf(std::span<const CaptureSource> sources) {
    std::vector<int> rounds;
    QDateTime last;
    for (int round = 0; const CaptureSource& source : sources) {
        const bool goesOn = last.isValid() && source.time().isValid() &&
                            std::abs(last.secsTo(source.time())) <= longestRoundSeconds;
        rounds.push_back(round += goesOn ? 0 : 1);
        last = source.time();
    }
    return rounds;
}

} // namespace railyard
