#include "core/files/papers/Timeline.h"

#include <QTimeZone>

namespace railyard {
namespace {

std::vector<CableGroup> groupsBy(const CableTable& cables, Heading heading) {
    std::map<QString, std::vector<RowIndex>> rows;
    for (const RowIndex row : cables.rows()) {
        const QString a = cables.cell(row, heading, 0);
        rows[a].push_back(row);
        if (const QString b = cables.cell(row, heading, 1); b != a)
            rows[b].push_back(row);
    }
    rows.erase(QString());
    std::vector<CableGroup> groups;
    groups.reserve(rows.size());
    for (auto& [name, members] : rows)
        groups.push_back({name, std::move(members)});
    std::ranges::sort(groups, naturalLess, &CableGroup::name);
    return groups;
}

} // namespace

int StageCounts::percentDone() const {
    return static_cast<int>(qint64{of(Stage::Patched) + of(Stage::Verified)} * 100 / std::max(1, total()));
}

QString StageCounts::text() const {
    QStringList parts{cableCount(total())};
    for (int stage = 0; stage < stageCount; ++stage) {
        if (counts.at(stage) > 0)
            parts += grouped(counts.at(stage)) + ' ' + display(static_cast<Stage>(stage)).toLower();
    }
    return parts.join(" · ");
}

CableGroups::CableGroups(const Revision& revision)
    : racks(groupsBy(revision.cables, Heading::Rack)), units(groupsBy(revision.cables, Heading::Unit)) {
    for (const RowIndex row : revision.cables.rows()) {
        all.rows.push_back(row);
        if (revision.cables.cell(row, Heading::Unit, 0).isEmpty() &&
            revision.cables.cell(row, Heading::Unit, 1).isEmpty())
            outsideUnits.rows.push_back(row);
    }
}

StageCounts countStages(const Stages& stages, const CableGroup& group) {
    StageCounts counts;
    for (const RowIndex row : group.rows)
        ++counts[stages[row]];
    return counts;
}

Result<Timeline> Timeline::read(FieldLog& log, const Revision& revision) {
    std::vector<std::pair<qint64, Step>> stamped;
    std::map<qint64, qint64> times; // By stamp.
    const Status read = log.eachStage([&](const QString& cable, Stage stage, const ActionHead& action) {
        if (const std::optional<RowIndex> row = revision.cables.find(cable)) {
            stamped.emplace_back(action.stamp, Step{*row, stage});
            // A capture has its place at the time when it was taken.
            times.try_emplace(times.end(), action.stamp,
                              std::min(action.by.at.toMSecsSinceEpoch(), action.stamp / 1000));
        }
    });
    if (!read)
        return read.error();
    // Clocks differ, and the chart's must not run backwards.
    for (qint64 latest = 0; auto& [stamp, at] : times)
        at = latest = std::max(latest, at);

    Timeline timeline;
    timeline.m_cables = revision.cables.size();
    const qint64 first = times.empty() ? 0 : times.begin()->second;
    const qint64 span = times.empty() ? 1 : times.rbegin()->second - first + 1;
    std::optional<qint64> lastSlot;
    for (auto& [stamp, step] : stamped) {
        const qint64 at = times[stamp];
        const qint64 slot = sizeOf(times) <= maxMoments ? stamp : (at - first) * maxMoments / span;
        if (std::exchange(lastSlot, slot) != slot)
            timeline.m_moments.emplace_back();
        timeline.m_moments.back() = QDateTime::fromMSecsSinceEpoch(at, QTimeZone::utc());
        step.moment = static_cast<std::uint8_t>(timeline.m_moments.size() - 1);
        timeline.m_steps.push_back(step);
    }
    return timeline;
}

Stages Timeline::stagesAt(int moment) const {
    Stages stages(m_cables, Stage::Planned);
    for (auto step = m_steps.begin(); step != m_steps.end() && step->moment <= moment; ++step)
        stages[step->row] = step->stage;
    return stages;
}

std::vector<ProgressPoint> Timeline::seriesOf(const CableGroup& group) const {
    if (m_moments.empty())
        return {};
    Table<RowIndex, std::optional<Stage>> stages(m_cables);
    for (const RowIndex row : group.rows)
        stages[row] = Stage::Planned;
    StageCounts counts;
    counts[Stage::Planned] = sizeOf(group.rows);
    std::vector<ProgressPoint> series;
    auto step = m_steps.begin();
    for (const QDateTime& at : m_moments) {
        for (; step != m_steps.end() && step->moment == series.size(); ++step) {
            if (std::optional<Stage>& stage = stages[step->row]) {
                --counts[std::exchange(*stage, step->stage)];
                ++counts[step->stage];
            }
        }
        series.push_back({at, counts});
    }
    return series;
}

std::vector<CableGroup> CableGroups::listedUnits() const {
    std::vector<CableGroup> listed = units;
    if (!outsideUnits.rows.empty())
        listed.push_back({Text::tr("In no SU"), outsideUnits.rows});
    return listed;
}

} // namespace railyard
