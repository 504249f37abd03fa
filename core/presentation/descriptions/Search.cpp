#include "core/presentation/descriptions/Search.h"

#include "core/base/Text.h"
#include "core/model/design/UnitCounts.h"

namespace railyard {
namespace {

class Hits {
public:
    Hits(QString text, int most) : m_text(std::move(text)), m_most(most) {}

    template <typename Detail>
    void offer(const ObjectRef& object, const QString& name, Detail detail) {
        if (!name.contains(m_text, Qt::CaseInsensitive))
            return;
        std::vector<SearchHit>& list = name.size() == m_text.size() ? m_exact : m_partial;
        if (sizeOf(list) < m_most)
            list.push_back({object, name, detail()});
    }

    std::vector<SearchHit> take() {
        m_exact.insert(m_exact.end(), m_partial.begin(), m_partial.end());
        m_exact.resize(std::min(sizeOf(m_exact), m_most));
        return std::move(m_exact);
    }

private:
    QString m_text;
    int m_most;
    std::vector<SearchHit> m_exact;
    std::vector<SearchHit> m_partial;
};

void offerPorts(Hits& hits, const Fabric& fabric, DeviceIndex device) {
    for (const LinkIndex link : fabric.linksOf(device)) {
        const End end = fabric.endAt(link, device);
        const auto detail = [&] { return Text::tr("cable %1").arg(fabric.cableId(link)); };
        hits.offer(link, endText(fabric, end), detail);
        if (const QString& tool = fabric.port(end).toolNameOn(fabric.specOf(link).protocol);
            tool != fabric.port(end).name)
            hits.offer(link, fabric[device].name + ' ' + tool, detail);
    }
}

} // namespace

std::vector<SearchHit> search(const Fabric& fabric, const QString& text, int most, const Progress& progress) {
    const QString wanted = text.simplified();
    if (wanted.isEmpty())
        return {};
    Hits hits(wanted, most);
    for (const UnitIndex unit : fabric.design().units.indices())
        hits.offer(unit, nameOf(fabric, unit),
                   [&] { return nodeCount(installedNodesIn(fabric.design(), fabric.design().units[unit])); });
    for (const RackIndex rack : fabric.design().racks.indices())
        hits.offer(rack, nameOf(fabric, rack), [] { return Text::tr("rack"); });
    for (const TrayIndex tray : fabric.design().trays.indices())
        hits.offer(tray, nameOf(fabric, tray), [] { return Text::tr("tray"); });
    for (const DeviceIndex device : fabric.devices().indices()) {
        if (!fabric[device].isInstalled)
            continue;
        hits.offer(device, fabric[device].name, [&] { return placeText(fabric, device); });
        if (wanted.startsWith(fabric[device].name + ' ', Qt::CaseInsensitive))
            offerPorts(hits, fabric, device);
    }
    for (const LinkIndex link : fabric.installedLinks()) {
        if (progress.stop.stop_requested())
            break;
        hits.offer(link, fabric.cableId(link), [&] {
            return Text::tr("%1 to %2")
                .arg(fabric[fabric[link].a.device].name, fabric[fabric[link].b.device].name);
        });
    }
    return hits.take();
}

} // namespace railyard
