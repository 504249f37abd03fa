#include "core/files/exporters/tools/NetBoxTables.h"

#include "core/files/exporters/Stamp.h"
#include "core/files/exporters/tools/NetBoxTerms.h"
#include "core/model/design/Walls.h"
#include "core/planning/cabling/Patching.h"

namespace railyard::netbox {

constexpr int longestPlaceName = 100; // Of a site or a location.

// NetBox would keep the apostrophe that guards a formula from a spreadsheet, so such a name is refused.
void ImportTable::add(const QStringList& key, const QStringList& cells) {
    const qsizetype known = m_keys.size();
    m_keys += key.join('\n');
    if (m_keys.size() == known)
        return;
    for (const QString& cell : cells) {
        if (!cell.isEmpty() && QStringView(u"=+-@").contains(cell.front()))
            m_refused = cell;
    }
    appendCsvRow(m_rows, cells);
}

void ImportTable::takeAsImported() {
    m_rows.clear();
}

Status ImportTable::writeTo(const Folder& folder) const {
    if (!m_refused.isEmpty())
        return failure(Text::tr("NetBox files cannot hold the name “%1”, which a spreadsheet would run "
                                "as a formula. Start it with a letter or a digit.")
                           .arg(m_refused));
    return isEmpty() ? Done{} : folder.add(m_file, m_headings.toUtf8() + '\n' + m_rows.toUtf8());
}

ImportTables::ImportTables(const ExportRequest& request, const Evaluation& actual, Splitters splitters)
    : m_request(request), m_actual(actual), m_fabric(actual.fabric), m_cableOf(actual.cables),
      m_takesSplitters(splitters == Splitters::Whole),
      m_interfaces("7-interfaces.csv", QString("device,name,label,type,speed,mgmt_only") +
                                           (m_takesSplitters ? ",channels,parent,channel_id" : "")),
      m_cables(
          "8-cables.csv",
          QString("side_a_site,side_a_device,side_a_type,side_a_name,side_b_site,side_b_device,side_b_type,"
                  "side_b_name,type,status,label,length,length_unit,description") +
              (m_takesSplitters ? ",profile" : "")) {
    const Design& design = m_fabric.design();
    m_site = (design.handover.site.isEmpty() ? design.name : design.handover.site).left(longestPlaceName);
    for (const LinkIndex link : m_fabric.plannedLinks()) {
        if (m_fabric[link].fabric != request.fabric.value_or(m_fabric[link].fabric))
            continue;
        for (const int side : {0, 1})
            m_plannedEnds[endOf(link, side).device].emplace_back(link, side);
    }
    if (m_takesSplitters)
        findSplitters();
}

// Only those that come in one phase, since no file can add a leg to a cable that NetBox has.
void ImportTables::findSplitters() {
    for (const LinkIndex link : m_fabric.plannedLinks()) {
        if (m_cableOf[link].canBeOrdered() && !m_cableOf[link].patch &&
            m_fabric[link].fabric == m_request.fabric.value_or(m_fabric[link].fabric))
            m_splitters[m_cableOf[link].assembly].legs.push_back(link);
    }
    for (auto& [assembly, splitter] : m_splitters) {
        for (const int side : {0, 1}) {
            const End first = endOf(splitter.legs.front(), side);
            splitter.sharesCage.at(side) = std::ranges::all_of(splitter.legs, [&](LinkIndex leg) {
                const End end = endOf(leg, side);
                return end.device == first.device && m_fabric.port(end).cage == m_fabric.port(first).cage;
            });
        }
    }
    std::erase_if(m_splitters, [&](const auto& entry) {
        const Splitter& splitter = entry.second;
        const auto staysWhole = [&](LinkIndex leg) {
            return !m_fabric[leg].borrowsPort &&
                   phaseOf(m_fabric, leg) == phaseOf(m_fabric, splitter.legs.front());
        };
        const bool hasProfile = std::set{2, 4, 6, 8}.contains(sizeOf(splitter.legs)) &&
                                (splitter.sharesCage[0] || splitter.sharesCage[1]);
        return !hasProfile || !std::ranges::all_of(splitter.legs, staysWhole);
    });
}

End ImportTables::endOf(LinkIndex link, int side) const {
    return side == 0 ? m_fabric[link].a : m_fabric[link].b;
}

// An interface has the name that its device knows it by, and the front panel's as its label.
QString ImportTables::interfaceName(LinkIndex link, End end) const {
    const Port& port = m_fabric.port(end);
    const QString& toolName = port.toolNameOn(m_fabric.specOf(link).protocol);
    return isSwitch(m_fabric[end.device].role()) || toolName.isEmpty() ? port.name : toolName;
}

QString ImportTables::cageName(const Splitter& splitter, int side) const {
    return m_fabric.port(endOf(splitter.legs.front(), side)).name + ".." +
           m_fabric.port(endOf(splitter.legs.back(), side)).name;
}

const ImportTables::Splitter* ImportTables::splitterOf(LinkIndex link) const {
    const auto found = m_splitters.find(m_cableOf[link].assembly);
    return found != m_splitters.end() && std::ranges::count(found->second.legs, link) > 0 ? &found->second
                                                                                          : nullptr;
}

// A device or a panel in the rack of `place`, with what it refers to. `u` is 0 where it has no position.
void ImportTables::addUnit(const QString& name, const QString& role, const Part& type, DeviceIndex place,
                           int heightU, int u) {
    const QString& rack = m_fabric.rackName(place);
    const bool isMounted = !rack.isEmpty() && u > 0 && heightU > 0;
    m_sites.add({}, {m_site, slugOf(m_site), "planned", revisionText(m_request)});
    const QString location = roomOf(m_fabric.design(), m_fabric[place].rack).name.left(longestPlaceName);
    m_locations.add({location}, {m_site, location, slugOf(location), "planned"});
    if (!rack.isEmpty())
        m_racks.add({rack},
                    {m_site, rack, "planned", "19",
                     QString::number(std::max(m_fabric.design().typeOf(m_fabric[place].rack).heightU, 1)),
                     location});
    const QString maker = makerOf(type);
    const QString model = modelOf(type);
    (isInLibrary(maker) ? m_libraryMakers : m_otherMakers).add({maker}, {maker, slugOf(maker)});
    m_roles.add({role},
                {role, role, railColour(number(fromKeyword<Role>(role).value_or(Role::Pdu))).name().mid(1)});
    m_types.add({maker, model}, {maker, model, slugOf(model), QString::number(heightU),
                                 heightU > 0 ? "true" : "false", type.productName().left(50)});
    m_devices.add({name}, {name, role, maker, model, "planned", m_site, rack,
                           isMounted ? QString::number(u) : QString(), isMounted ? "front" : "", location});
}

// With every interface that the complete design uses, so that a later phase adds none to it.
Status ImportTables::addDevice(DeviceIndex index) {
    constexpr int longestName = 64;
    const auto ends = m_plannedEnds.extract(index);
    const Device& device = m_fabric[index];
    if (ends.empty())
        return Done{};
    if (device.name.size() > longestName)
        return failure(Text::tr("NetBox cannot hold the name “%1”. Use at most %2 letters.")
                           .arg(device.name)
                           .arg(longestName));
    if (m_devices.has({device.name}))
        return failure(Text::tr("Two devices are called %1. Rename one.").arg(device.name));
    addUnit(device.name, keyword(device.role()), *device.type, index, device.type->heightU, device.u);
    std::ranges::stable_sort(ends.mapped(), {},
                             [&](const auto& end) { return endOf(end.first, end.second).port; });
    for (const auto& [link, side] : ends.mapped())
        addInterface(link, side);
    return Done{};
}

void ImportTables::addInterface(LinkIndex link, int side) {
    const End end = endOf(link, side);
    const QString& device = m_fabric[end.device].name;
    const QString name = interfaceName(link, end);
    const QString type = interfaceType(m_fabric, link, end);
    const std::int64_t kilobits = m_fabric.speed(link).amount * 1'000'000;
    const bool isManagement =
        m_fabric.specOf(link).purpose == Purpose::Oob && !isSwitch(m_fabric.roleAt(end));
    QStringList cells{device,
                      name,
                      m_fabric.port(end).name,
                      type,
                      kilobits == 0 ? QString() : QString::number(kilobits),
                      isManagement ? "true" : "false"};
    if (const Splitter* splitter = splitterOf(link); splitter != nullptr && splitter->sharesCage.at(side)) {
        const QString cage = cageName(*splitter, side);
        m_interfaces.add(
            {device, cage},
            {device, cage, {}, "other", {}, "false", QString::number(splitter->legs.size()), {}, {}});
        cells +=
            {{}, cage, QString::number(std::ranges::find(splitter->legs, link) - splitter->legs.begin() + 1)};
    } else if (m_takesSplitters) {
        cells += QStringList(3, QString());
    }
    m_interfaces.add({device, name}, cells);
}

void ImportTables::addCable(LinkIndex link, const Termination& a, const Termination& b, const QString& label,
                            Length length, const QString& part, const QString& profile) {
    // NetBox keeps two decimals.
    const QString metres =
        length.isZero() ? QString() : decimalText(roundUp<std::int64_t>(length.amount, 10));
    QStringList cells{m_site,
                      a.device,
                      a.type,
                      a.name,
                      m_site,
                      b.device,
                      b.type,
                      b.name,
                      cableType({m_actual, link}),
                      "planned",
                      label,
                      metres,
                      length.isZero() ? "" : "m",
                      part};
    if (m_takesSplitters)
        cells += profile;
    m_cables.add({a.device, a.name, b.device, b.name}, cells);
}

void ImportTables::addDirectLink(LinkIndex link) {
    const Splitter* splitter = splitterOf(link);
    const std::vector<LinkIndex> legs = splitter != nullptr ? splitter->legs : std::vector{link};
    const auto terminationAt = [&](int side) {
        QStringList devices;
        QStringList names;
        for (const LinkIndex leg : legs) {
            devices += m_fabric[endOf(leg, side).device].name;
            names += interfaceName(leg, endOf(leg, side));
        }
        return splitter != nullptr && splitter->sharesCage.at(side)
                   ? Termination{devices.front(), "dcim.interface", cageName(*splitter, side)}
                   : Termination{devices.join(','), "dcim.interface", names.join(',')};
    };
    // A breakout profile has its one connector at end A.
    const int head = splitter != nullptr && !splitter->sharesCage[0] ? 1 : 0;
    QString profile;
    if (splitter != nullptr)
        profile = QString(splitter->sharesCage.at(1 - head) ? "single-1c%1p" : "breakout-1c%1p-%1c1p")
                      .arg(legs.size());
    const ScheduleRow row(m_actual, link);
    const auto cell = [&](const char* column) {
        return scheduleColumns()[scheduleColumnOf(column)].text(row);
    };
    const Length length{fromDecimalText(cell("length_m")).value_or(0)};
    addCable(link, terminationAt(head), terminationAt(1 - head), m_fabric.cableId(legs.front()), length,
             cell("part").left(200), profile);
}

// A cord from each device to the front of a panel, and the trunk between the panels' rears. A trunk that
// spreads over two panels is a cable for each part, since a rear port belongs to one panel.
void ImportTables::addPatchedLink(LinkIndex link) {
    const Patch& patch = *m_cableOf[link].patch;
    const QString trunk = trunkName(m_fabric, link, patch);
    const QString type = panelPortType(*patch.panel);
    const auto panelAt = [&](int side) {
        return panelPortName(m_fabric, link, patch, side).section(':', 0, -2);
    };
    std::vector<Termination> rears;
    for (const int side : {0, 1}) {
        const End end = endOf(link, side);
        const PatchEnd& cord = patch.ends.at(side);
        const QString panel = panelAt(side);
        const QString rear = trunk + " to " + panelAt(1 - side);
        const QString front = QString::number(cord.panelPort);
        addUnit(panel, "panel", *patch.panel, end.device, 0, 0);
        m_rearPorts.add({panel, rear}, {panel, rear, type, QString::number(patch.trunkType->channels)});
        m_frontPorts.add({panel, front}, {panel, front, type, "1", rear, QString::number(patch.channel)});
        addCable(link, {m_fabric[end.device].name, "dcim.interface", interfaceName(link, end)},
                 {panel, "dcim.frontport", front}, m_fabric.cableId(link), cord.cord.length,
                 cord.cord.stock->partNumber);
        rears.push_back({panel, "dcim.rearport", rear});
    }
    addCable(link, rears[0], rears[1], trunk, patch.trunk.length, patch.trunk.stock->partNumber);
}

Status ImportTables::addLinks(const std::vector<LinkIndex>& links) {
    for (int done = 0; const LinkIndex link : links) {
        for (const int side : {0, 1}) {
            if (Status added = addDevice(endOf(link, side).device); !added)
                return added;
        }
        if (m_cableOf[link].patch && m_cableOf[link].canBeOrdered())
            addPatchedLink(link);
        else
            addDirectLink(link);
        if (++done; done % 1024 == 0 && !m_request.progress.reached(done, sizeOf(links)))
            return cancelled();
    }
    return Done{};
}

std::vector<ImportTable*> ImportTables::inImportOrder() {
    return {&m_sites, &m_locations, &m_racks,      &m_libraryMakers, &m_otherMakers, &m_roles,
            &m_types, &m_devices,   &m_interfaces, &m_rearPorts,     &m_frontPorts,  &m_cables};
}

} // namespace railyard::netbox
