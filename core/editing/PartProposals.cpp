#include "core/editing/PartProposals.h"

#include "core/editing/DeviceEdits.h"
#include "core/model/catalog/PortMatching.h"

#include <QRegularExpression>

namespace railyard {
namespace {

QString lettersAndDigits(QString text) {
    return text.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); }).toCaseFolded();
}

// How well a part suits some devices. More is better, in the order of the members.
struct PartMerit {
    bool isNamedByModel = false;
    bool hasTheirNames = true;
    bool hasTheirSpeeds = true;
    bool hasNoSpareGpuPort = true;

    auto operator<=>(const PartMerit&) const = default;
};

using UsedPorts = std::map<const DeviceType*, std::set<PortIndex>>;

std::optional<PartMerit> meritOf(const DeviceType& part, const UsedPorts& used, const QString& model) {
    const QString stated = lettersAndDigits(model);
    PartMerit merit{!stated.isEmpty() && stated.contains(lettersAndDigits(part.productName()))};
    const auto gpuPorts = [](const DeviceType& type) {
        return std::ranges::count_if(type.ports, [](const Port& port) { return port.gpu.has_value(); });
    };
    std::ptrdiff_t maxGpuPorts = 0;
    for (const auto& [type, ports] : used) {
        const PortMatching matching = matchPorts(*type, part);
        merit.hasTheirNames = merit.hasTheirNames && !matching.isByOrder;
        maxGpuPorts = std::max(maxGpuPorts, gpuPorts(*type));
        for (const PortIndex port : ports) {
            const std::optional<PortIndex> now = matching.ports[port];
            if (!now)
                return std::nullopt;
            merit.hasTheirSpeeds =
                merit.hasTheirSpeeds &&
                (type->ports[port].speed.isZero() || type->ports[port].speed == part.ports[*now].speed);
        }
    }
    merit.hasNoSpareGpuPort = gpuPorts(part) == maxGpuPorts;
    return merit;
}

void findFittingParts(const Fabric& fabric, PartProposal& proposal, const UsedPorts& used) {
    const Catalog& catalog = fabric.design().catalog();
    const std::optional<Protocol> protocol = knownProtocol(fabric.design(), proposal.devices.front().fabric);
    std::vector<std::pair<PartMerit, PartId>> candidates;
    for (const Shelf<DeviceType>* shelf : {&catalog.switches, &catalog.appliances, &catalog.servers}) {
        for (const DeviceType& part : *shelf) {
            const bool needsProtocol = protocol && (isSwitch(proposal.role) || proposal.role == Role::Node);
            if (!canBePart(proposal.role, part.deviceClass) ||
                (needsProtocol && !speaks(part.protocols, *protocol)))
                continue;
            if (const std::optional<PartMerit> merit = meritOf(part, used, proposal.model))
                candidates.emplace_back(*merit, part.id);
        }
    }
    std::ranges::stable_sort(candidates, std::greater<>(), &std::pair<PartMerit, PartId>::first);
    for (const auto& [merit, id] : candidates)
        proposal.fitting.push_back(id);
    if (candidates.empty())
        return;
    const PartMerit& best = candidates.front().first;
    const bool isAlone = candidates.size() == 1 || !candidates[1].first.hasTheirNames;
    proposal.isSure = best.isNamedByModel ||
                      (proposal.model.isEmpty() && best.hasTheirNames && best.hasTheirSpeeds && isAlone);
}

} // namespace

std::vector<PartProposal> proposeParts(const Fabric& fabric) {
    static const QRegularExpression figure("[0-9]+");
    std::map<std::tuple<Role, NetworkId, QString, QString>, std::pair<PartProposal, UsedPorts>> groups;
    for (const DeviceIndex index : fabric.devices().indices()) {
        const Device& device = fabric[index];
        if (device.hasPart() || device.isRemoved())
            continue;
        const QString pattern = QString(device.name).replace(figure, "*");
        auto& [proposal, used] =
            groups[{device.role(), device.key.fabric, pattern.toCaseFolded(), device.type->id.text}];
        if (proposal.devices.empty())
            proposal = {pattern, device.type->id.text, device.role()};
        proposal.devices.push_back(device.key);
        for (const LinkIndex link : fabric.linksOf(index))
            used[device.type].insert(fabric.endAt(link, index).port);
    }
    std::vector<PartProposal> proposals;
    for (auto& [key, group] : groups) {
        findFittingParts(fabric, group.first, group.second);
        proposals.push_back(std::move(group.first));
    }
    return proposals;
}

std::vector<DeviceKey> devicesMatching(const Fabric& fabric, const QString& pattern) {
    QStringList pieces = pattern.trimmed().split('*');
    for (QString& piece : pieces)
        piece = QRegularExpression::escape(piece);
    const QRegularExpression syntax(QRegularExpression::anchoredPattern(pieces.join(".*")),
                                    QRegularExpression::CaseInsensitiveOption);
    std::vector<DeviceKey> byName;
    std::vector<DeviceKey> byKey;
    for (const Device& device : fabric.devices()) {
        if (device.isRemoved())
            continue;
        if (device.name.contains(syntax))
            byName.push_back(device.key);
        else if (byName.empty() && toText(device.key).contains(syntax))
            byKey.push_back(device.key);
    }
    return byName.empty() ? byKey : byName;
}

} // namespace railyard
