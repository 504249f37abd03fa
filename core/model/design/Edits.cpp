#include "core/model/design/Edits.h"

#include "core/base/Text.h"

namespace railyard {
namespace {

template <typename Override, typename Key>
void changeEntry(std::vector<Override>& entries, Key Override::* member, const Key& key,
                 const std::function<void(Override&)>& change) {
    auto entry = std::ranges::find(entries, key, member);
    if (entry == entries.end())
        entry = entries.insert(entry, Override{key});
    change(*entry);
    if (*entry == Override{key})
        entries.erase(entry);
}

// Whether there was one.
bool eraseExplicitLinks(Design& design, const std::function<bool(const ExplicitLink&)>& isChosen) {
    return std::ranges::any_of(design.wiring->links, isChosen) &&
           std::erase_if(design.wiring.toChange().links, isChosen) > 0;
}

} // namespace

Edit combine(QString name, std::vector<Edit> edits) {
    const bool mayAddRacks = std::ranges::any_of(edits, &Edit::mayAddRacks);
    return {std::move(name),
            [edits = std::move(edits)](Design& design) -> Status {
                for (const Edit& edit : edits) {
                    if (Status changed = edit.change(design); !changed)
                        return changed;
                }
                return Done{};
            },
            mayAddRacks};
}

void changeOverride(Design& design, const PortKey& link, const std::function<void(LinkOverride&)>& change) {
    changeEntry(design.linkOverrides, &LinkOverride::link, link, change);
}

void changeOverride(Design& design, const DeviceKey& device,
                    const std::function<void(DeviceOverride&)>& change) {
    changeEntry(design.deviceOverrides, &DeviceOverride::device, device, change);
}

Edit revertOverrides(std::vector<PortKey> links, std::vector<DeviceKey> devices, std::vector<PortKey> ports) {
    return {Text::tr("Revert overrides"),
            [links = std::move(links), devices = std::move(devices),
             ports = std::move(ports)](Design& design) -> Status {
                const auto among = [](const auto& keys, const auto& key) {
                    return std::ranges::find(keys, key) != keys.end();
                };
                std::erase_if(design.linkOverrides,
                              [&](const LinkOverride& entry) { return among(links, entry.link); });
                eraseExplicitLinks(design, [&](const ExplicitLink& link) {
                    return link.id.isEmpty() && among(links, link.a);
                });
                std::erase_if(design.deviceOverrides,
                              [&](const DeviceOverride& entry) { return among(devices, entry.device); });
                std::erase_if(design.portOverrides,
                              [&](const PortOverride& entry) { return among(ports, entry.port); });
                return Done{};
            },
            false, true};
}

Edit removeLinks(std::vector<PortKey> links) {
    return {Text::tr("Delete links"), [links = std::move(links)](Design& design) -> Status {
                for (const PortKey& link : links) {
                    const bool isExplicit =
                        eraseExplicitLinks(design, [&](const ExplicitLink& one) { return one.a == link; });
                    changeOverride(design, link, [&](LinkOverride& entry) {
                        entry = {.link = link, .isRemoved = !isExplicit};
                    });
                }
                return Done{};
            }};
}

Edit setUnitNodes(UnitNumber unit, int nodes, int planned) {
    return {Text::tr("Set the nodes of SU %1").arg(number(unit)), [=](Design& design) -> Status {
                const std::optional<UnitIndex> index = design.findUnit(unit);
                if (!index)
                    return failure(Text::tr("The design has no SU %1.").arg(number(unit)));
                design.units[*index].nodes = nodes;
                design.units[*index].planned = std::max(nodes, planned);
                return Done{};
            }};
}

Edit addWaiver(Waiver waiver) {
    waiver.reason = waiver.reason.simplified();
    return {Text::tr("Waive a finding"), [waiver = std::move(waiver)](Design& design) -> Status {
                if (waiver.reason.isEmpty())
                    return failure(Text::tr("A waiver needs a reason."));
                design.waivers.push_back(waiver);
                return checkPlainText(waiver.reason);
            }};
}

Edit removeWaiver(Waiver waiver) {
    return {Text::tr("Remove a waiver"), [waiver = std::move(waiver)](Design& design) -> Status {
                std::erase(design.waivers, waiver);
                return Done{};
            }};
}

} // namespace railyard
