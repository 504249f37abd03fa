#pragma once

#include "core/files/logstore/FieldLog.h"

namespace railyard {

struct StageCounts {
    std::array<int, stageCount> counts{};

    int& operator[](Stage stage) { return counts.at(number(stage)); }
    [[nodiscard]] int of(Stage stage) const { return counts.at(number(stage)); }
    [[nodiscard]] int total() const { return std::accumulate(counts.begin(), counts.end(), 0); }
    [[nodiscard]] int percentDone() const; // Patched or verified, rounded down.
    [[nodiscard]] QString text() const;    // "2,044 cables · 12 pulled · 3 faulty"
};

using Stages = Table<RowIndex, Stage>;

// The cables with an end in one rack or SU.
struct CableGroup {
    QString name;
    std::vector<RowIndex> rows;
};

struct CableGroups {
    explicit CableGroups(const Revision& revision);

    CableGroup all;
    std::vector<CableGroup> racks; // In the natural order of their names.
    std::vector<CableGroup> units;
    CableGroup outsideUnits; // With neither end in an SU.

    // The SUs, and the group of cables outside any SU, so that no cable is missed.
    [[nodiscard]] std::vector<CableGroup> listedUnits() const;
};

StageCounts countStages(const Stages& stages, const CableGroup& group);

struct ProgressPoint {
    QDateTime at;
    StageCounts counts;
};

// How the cables of one revision got to where they are.
class Timeline {
public:
    // A long history is thinned to this many moments, of which the last is the present.
    static constexpr int maxMoments = 200;

    static Result<Timeline> read(FieldLog& log, const Revision& revision);

    [[nodiscard]] const std::vector<QDateTime>& moments() const { return m_moments; }
    [[nodiscard]] Stages stagesAt(int moment) const;
    [[nodiscard]] std::vector<ProgressPoint> seriesOf(const CableGroup& group) const;

private:
    struct Step {
        RowIndex row{};
        Stage stage = Stage::Planned;
        std::uint8_t moment = 0;
    };

    int m_cables = 0;
    std::vector<QDateTime> m_moments;
    std::vector<Step> m_steps;
};

} // namespace railyard
