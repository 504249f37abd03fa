#include "app/document/Document.h"

#include <algorithm>
#include <utility>

namespace railyard {
namespace {

// A scenario that was written by hand may name a thing instead of giving its key.
QStringList spellingsOf(const Fabric& fabric, const Target& target) {
    QStringList spellings{targetKey(fabric, target), targetName(fabric, target)};
    if (std::holds_alternative<TrayIndex>(target))
        spellings += nameOf(fabric, objectOf(target));
    return spellings;
}

} // namespace

void Document::explore(Exploration exploration) {
    if (exploration == m_exploration)
        return;
    m_exploration = std::move(exploration);
    recompute();
}

void Document::exploreNetwork(NetworkId network) {
    if (std::exchange(m_exploration.network, network) == network)
        return;
    m_exploration.from.clear();
    m_exploration.to.clear();
    m_exploration.rail.reset();
    if (isOpen() && needsStudy())
        recompute();
}

void Document::showScenario(const Scenario& scenario) {
    Exploration exploration = m_exploration;
    exploration.scenario = scenario.name;
    exploration.failed = scenario.failed;
    explore(std::move(exploration));
}

void Document::watchOutage(const QObject* watcher, bool isWatching) {
    if (!isWatching)
        m_watchers.erase(watcher);
    else if (m_watchers.insert(watcher).second && isOpen() && !m_outage->study)
        recompute();
}

bool Document::needsStudy() const {
    return !m_watchers.empty() || m_exploration != Exploration{.network = m_exploration.network} ||
           !m_design->resilience.maintenance.empty();
}

Selection Document::failable(Selection objects) const {
    std::erase_if(objects,
                  [&](const ObjectRef& object) { return !targetOf(fabric(), evaluation().cables, object); });
    return objects;
}

bool Document::isTargetFailed(const Target& target) const {
    return std::ranges::any_of(spellingsOf(fabric(), target), [&](const QString& spelling) {
        return m_exploration.failed.contains(spelling, Qt::CaseInsensitive);
    });
}

bool Document::isFailed(const ObjectRef& object) const {
    const std::optional<Target> target = targetOf(fabric(), evaluation().cables, object);
    const auto* link = std::get_if<LinkIndex>(&object);
    return target && (isTargetFailed(*target) || (link != nullptr && isTargetFailed(*link)));
}

void Document::setTargetsFailed(const std::vector<Target>& targets, bool isFailed) {
    QSet<QString> named;
    QStringList keys;
    for (const Target& target : targets) {
        const QStringList spellings = spellingsOf(fabric(), target);
        if (isFailed && !named.contains(spellings.front().toCaseFolded()))
            keys += spellings.front();
        for (const QString& spelling : spellings)
            named += spelling.toCaseFolded();
    }
    QStringList failed = m_exploration.failed;
    failed.removeIf([&](const QString& text) { return named.contains(text.toCaseFolded()); });
    showScenario({{}, failed + keys});
}

void Document::setFailed(const Selection& objects, bool isFailed) {
    std::vector<Target> targets;
    for (const ObjectRef& object : objects) {
        if (const std::optional<Target> target = targetOf(fabric(), evaluation().cables, object))
            targets.push_back(*target);
        if (const auto* link = std::get_if<LinkIndex>(&object); link != nullptr && !isFailed)
            targets.emplace_back(*link);
    }
    setTargetsFailed(targets, isFailed);
}

void Document::showForecast(ForecastPtr forecast) {
    if (forecast == m_forecast)
        return;
    m_forecast = std::move(forecast);
    Q_EMIT forecastShown();
}

void Document::restoreAll() {
    showScenario({});
}

} // namespace railyard
