#include "core/files/hosts/NicMap.h"

#include "core/base/Text.h"
#include "core/files/storage/PartDraft.h"

#include <ranges>

namespace railyard {
namespace {

// The NICs that are nearest to `gpu`, and no nearer to another.
QStringList nearestNics(const HostSurvey& survey, int gpu) {
    const std::map<QString, Nearness>& nics = survey.gpus.at(gpu).nics;
    QStringList names;
    for (const auto& [name, nearness] : nics) {
        if (nearness == std::ranges::min(nics | std::views::values) &&
            std::ranges::none_of(survey.gpus | std::views::values,
                                 [&, nic = name, own = nearness](const HostSurvey::Gpu& other) {
                                     return other.nics.contains(nic) && other.nics.at(nic) < own;
                                 }))
            names += name;
    }
    std::ranges::sort(names, naturalLess);
    return names;
}

NicFact factOf(PortIndex port, const char* key, const QString& planned, const QString& found) {
    using enum NicFact::State;
    return {port, key, planned, found,
            planned.compare(found, Qt::CaseInsensitive) == 0 ? Same
                                                             : (planned.isEmpty() ? Missing : Differs)};
}

// GPUs behind one PCIe switch have the same nearest NICs, and share them out in order.
NicFact rdmaFact(const DeviceType& type, PortIndex index, const HostSurvey& survey) {
    const Port& port = type.ports[index];
    QStringList near = nearestNics(survey, port.gpu.value_or(0));
    if (near.contains(port.toolName))
        return factOf(index, "rdma", port.toolName, port.toolName);
    QStringList spare = near;
    std::vector<PortIndex> wanting;
    for (const PortIndex other : type.ports.indices()) {
        const Port& peer = type.ports[other];
        if (!peer.gpu || nearestNics(survey, *peer.gpu) != near)
            continue;
        if (spare.removeAll(peer.toolName) == 0 && !near.contains(peer.toolName))
            wanting.push_back(other);
    }
    if (spare.size() > sizeOf(wanting))
        spare.removeIf([&](const QString& name) {
            return std::ranges::any_of(type.ports,
                                       [&](const Port& peer) { return !peer.gpu && peer.toolName == name; });
        });
    // A NIC that is as near to GPUs of another group could be theirs.
    const bool isContested = std::ranges::any_of(survey.gpus | std::views::keys, [&](int gpu) {
        const QStringList others = nearestNics(survey, gpu);
        return others != near && std::ranges::find_first_of(others, spare) != others.end();
    });
    if (spare.size() == sizeOf(wanting) && !isContested)
        return factOf(index, "rdma", port.toolName,
                      spare[std::ranges::find(wanting, index) - wanting.begin()]);
    return {index, "rdma", port.toolName,
            spare.isEmpty() ? Text::tr("no NIC of its own") : Text::tr("one of %1").arg(spare.join(", ")),
            NicFact::State::Unclear};
}

void addAdapterFacts(std::vector<NicFact>& facts, const Port& port, PortIndex index,
                     const HostSurvey::Adapter& adapter) {
    // In InfiniBand mode the interface has another name than the one that LLDP would show.
    if (!adapter.netdev.startsWith("ib"))
        facts.push_back(factOf(index, "netdev", port.netdev, adapter.netdev));
    if (!adapter.pci.isEmpty())
        facts.push_back(
            factOf(index, "pci", port.pci.startsWith("0000:") ? port.pci.mid(5) : port.pci, adapter.pci));
}

} // namespace

QString display(NicFact::State state) {
    return QStringList{Text::tr("✓ Agrees"), Text::tr("+ Not in the type"), Text::tr("✗ Differs"),
                       Text::tr("✗ Cannot be filled in")}
        .at(number(state));
}

Result<std::vector<NicFact>> compareNicMap(const DeviceType& type, const HostSurvey& survey) {
    if (!survey.gpus.empty() &&
        (sizeOf(survey.gpus) != type.gpus || survey.gpus.rbegin()->first != type.gpus - 1))
        return failure(Text::tr("The server shows %1, and %2 has %3. Choose its own node type, and run "
                                "nvidia-smi outside any container.")
                           .arg(gpuCount(sizeOf(survey.gpus)), type.id.text, grouped(type.gpus)));
    const auto ports =
        std::ranges::count_if(type.ports, [](const Port& port) { return port.gpu.has_value(); });
    if (!survey.gpus.empty() && sizeOf(survey.gpus.begin()->second.nics) < ports)
        return failure(
            Text::tr("%1 has %2 ports for its GPUs, and the server shows only %3 RDMA devices. Choose "
                     "its own node type, or load the NICs' driver.")
                .arg(type.id.text, grouped(ports), grouped(sizeOf(survey.gpus.begin()->second.nics))));
    std::vector<NicFact> facts;
    for (const PortIndex index : type.ports.indices()) {
        const Port& port = type.ports[index];
        if (!port.gpu)
            continue;
        QString device = port.toolName;
        if (!survey.gpus.empty()) {
            facts.push_back(rdmaFact(type, index, survey));
            device = facts.back().state == NicFact::State::Unclear ? QString() : facts.back().found;
            if (const std::optional<int> numa = survey.gpus.at(*port.gpu).numa)
                facts.push_back(factOf(index, "numa", port.numa ? QString::number(*port.numa) : QString(),
                                       QString::number(*numa)));
        }
        if (const auto adapter = survey.adapters.find(device); adapter != survey.adapters.end()) {
            if (survey.gpus.empty())
                facts.push_back(factOf(index, "rdma", device, device));
            addAdapterFacts(facts, port, index, adapter->second);
        } else if (survey.gpus.empty()) {
            facts.push_back({index, "rdma", device, Text::tr("no such device"), NicFact::State::Unclear});
        }
    }
    return facts;
}

Result<Edit> fillNicMap(const Design& design, const PartId& type, const std::vector<NicFact>& facts) {
    const Result<PartDraft> original = draftOf(design, type);
    if (!original)
        return original.error();
    PartDraft changed = *original;
    if (changed.rows.size() != sizeOf(design.catalog().servers[type].ports))
        return failure(
            Text::tr("%1 does not list its ports one by one. Change it in the catalogue.").arg(type.text));
    const auto set = [&](PortIndex port, const char* key, const QString& value) {
        if (!changed.columns.contains(key))
            changed.columns += key;
        for (QStringList& row : changed.rows)
            row.resize(changed.columns.size());
        changed.rows[number(port)][changed.columns.indexOf(key)] = value;
    };
    const Table<PortIndex, Port>& ports = design.catalog().servers[type].ports;
    for (const NicFact& fact : facts) {
        if (fact.state == NicFact::State::Unclear || qstrcmp(fact.key, "rdma") != 0 ||
            fact.state == NicFact::State::Same)
            continue;
        // These were facts of the adapter that the port had before.
        set(fact.port, "netdev", {});
        set(fact.port, "pci", {});
        for (const PortIndex other : ports.indices()) {
            if (!ports[other].gpu && ports[other].toolName == fact.found)
                set(other, "rdma", {});
        }
    }
    for (const NicFact& fact : facts) {
        if (fact.state != NicFact::State::Unclear)
            set(fact.port, fact.key, fact.found);
    }
    Source read{{}, "Read from a server with nvidia-smi topo -m or ibdev2netdev", Trust::SecondHand};
    const auto gpuPorts = std::ranges::count_if(ports, [](const Port& port) { return port.gpu.has_value(); });
    for (const char* key : {"rdma", "netdev", "pci", "numa"}) {
        if (gpuPorts == std::ranges::count_if(facts, [&](const NicFact& fact) {
                return qstrcmp(fact.key, key) == 0 && fact.state != NicFact::State::Unclear;
            }))
            read.figures += key;
    }
    return storePart(*original, changed, read);
}

std::vector<const DeviceType*> nodeTypesOf(const Design& design) {
    std::vector<const DeviceType*> types;
    const auto add = [&](const PartId& id) {
        if (const DeviceType* type = design.catalog().servers.find(id);
            type != nullptr && std::ranges::find(types, type) == types.end())
            types.push_back(type);
    };
    for (const Unit& unit : design.units)
        add(unit.node);
    for (const DeviceOverride& entry : design.deviceOverrides)
        add(entry.type);
    for (const ExplicitDevice& device : design.wiring->devices)
        add(device.key.role == Role::Node ? device.part : PartId());
    return types;
}

} // namespace railyard
