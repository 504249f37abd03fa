#include "core/site/field/Identification.h"

#include "core/base/Text.h"
#include "core/site/field/DeviceFinder.h"

#include <QRegularExpression>

#include <algorithm>

namespace railyard {
namespace {

// A switch whose capture gives no address can only be remembered by the name that it has there.
Edit confirmation(const Fabric& fabric, QString name, const std::vector<SwitchIdentity>& identities) {
    std::vector<ConfirmedSwitch> confirmed;
    std::vector<Alias> aliases;
    std::set<Guid> guids;
    std::set<DeviceKey> devices;
    for (const SwitchIdentity& identity : identities) {
        if (!identity.device)
            continue;
        const Device& device = fabric[*identity.device];
        if (!identity.guids.empty())
            devices.insert(device.key);
        guids.insert(identity.guids.begin(), identity.guids.end());
        for (const Guid guid : identity.guids)
            confirmed.push_back({guid, device.key});
        if (identity.needsAlias && parseAlias(identity.ownName + '=' + device.name))
            aliases.push_back({identity.ownName, device.name});
    }
    return {std::move(name), [=](Design& design) -> Status {
                if (confirmed.empty() && aliases.empty())
                    return failure(Text::tr("There is no identified switch with a GUID, a MAC address or a "
                                            "name of its own to remember it by."));
                FieldSettings& field = design.field;
                std::erase_if(field.switches, [&](const ConfirmedSwitch& old) {
                    return guids.contains(old.guid) || devices.contains(old.device);
                });
                field.switches.insert(field.switches.end(), confirmed.begin(), confirmed.end());
                std::ranges::stable_sort(field.switches, {}, &ConfirmedSwitch::device);
                field.deviceAliases.insert(field.deviceAliases.begin(), aliases.begin(), aliases.end());
                return Done{};
            }};
}

} // namespace

QString macText(Guid mac) {
    return QString::fromLatin1(QByteArray::fromHex(toText(mac).right(12).toLatin1()).toHex(':'));
}

QStringList deviceNames(const Fabric& fabric, const std::vector<DeviceIndex>& devices) {
    QStringList names;
    for (const DeviceIndex device : devices)
        names += fabric[device].name;
    return names;
}

QString display(KnownBy knownBy) {
    static constexpr std::array titles{
        QT_TRANSLATE_NOOP("Text", "✓ Confirmed"), QT_TRANSLATE_NOOP("Text", "✓ Inventory"),
        QT_TRANSLATE_NOOP("Text", "Named neighbours"), QT_TRANSLATE_NOOP("Text", "? Place alone"),
        QT_TRANSLATE_NOOP("Text", "? Not identified")};
    return Text::tr(titles.at(number(knownBy)));
}

QString SwitchIdentity::seenAs() const {
    if (guids.empty())
        return ownName.isEmpty() ? Text::tr("a nameless device") : ownName;
    const QString address = protocol == Protocol::Ethernet ? macText(guids.front()) : toText(guids.front());
    return ownName.isEmpty() ? address : Text::tr("%1 (%2)").arg(ownName, address);
}

bool Identification::needsUser() const {
    return !namings.empty() || std::ranges::any_of(switches, [](const SwitchIdentity& identity) {
        return identity.isAssumed() || !identity.candidates.empty();
    });
}

QString toText(const AdapterNames& names) {
    QStringList pairs;
    for (const Alias& alias : names)
        pairs += toText(alias);
    return pairs.join(", ");
}

QString learnedText(const Fabric& fabric, const LearnedNames& learned) {
    QString text = Text::tr("%1 on %2 name their adapters otherwise than the plan. By the majority: %3.")
                       .arg(nodeCount(learned.hosts), display(learned.network), toText(learned.names));
    if (!learned.followsRails)
        text += ' ' + Text::tr("⚠ That is not the order of the rails, so it may be a mistake on every host.");
    if (!learned.deviating.empty())
        text +=
            ' ' + Text::tr("These deviate: %1.").arg(shortList(deviceNames(fabric, learned.deviating), 6));
    return text;
}

QString plannedAs(const Fabric& fabric, const SwitchIdentity& identity) {
    if (identity.device)
        return fabric[*identity.device].name;
    return identity.candidates.empty()
               ? QString()
               : Text::tr("One of %1").arg(shortList(deviceNames(fabric, identity.candidates)));
}

QStringList assumptionsOf(const Fabric& fabric, const Identification& identification) {
    QStringList placed;
    QStringList contested;
    QStringList misnamed;
    for (const SwitchIdentity& identity : identification.switches) {
        if (identity.isContested && identity.knownBy == KnownBy::Confirmation)
            misnamed += Text::tr("%1 is %2").arg(identity.seenAs(), plannedAs(fabric, identity));
        else if (identity.isAssumed())
            (identity.isContested ? contested : placed) += plannedAs(fabric, identity);
    }
    QStringList assumptions;
    if (!placed.isEmpty())
        assumptions +=
            Text::tr("Assumed: these switches are known by their place in the wiring alone: %1. That cannot "
                     "show two switches that are exchanged whole, each with all of the other's cables. Hold "
                     "their GUIDs against their labels and confirm them, or name them.")
                .arg(shortList(placed));
    if (!contested.isEmpty())
        assumptions += Text::tr("Assumed: these switches are known only by their neighbours, of which many "
                                "disagree: %1. Confirm or correct them, or name them.")
                           .arg(shortList(contested));
    if (!misnamed.isEmpty())
        assumptions += Text::tr("Assumed: these switches are as confirmed, although each calls itself by the "
                                "name of another: %1. Rename them, or forget or correct the confirmation.")
                           .arg(shortList(misnamed));
    for (const LearnedNames& learned : identification.namings)
        assumptions += Text::tr("Assumed: %1 That cannot show a mistake that was made on every host. Check "
                                "the cables of one host, and confirm the names.")
                           .arg(learnedText(fabric, learned));
    return assumptions;
}

Result<DeviceIndex> findSwitch(const Fabric& fabric, const QString& name) {
    if (const std::optional<DeviceIndex> found = DeviceFinder(fabric).find(name.trimmed());
        found && isSwitch(fabric[*found].role()))
        return *found;
    QStringList names;
    for (const Device& device : fabric.devices()) {
        if (isSwitch(device.role()))
            names += device.name;
    }
    return failure(
        Text::tr("The plan has no switch “%1”. The nearest name is “%2”.").arg(name, nearest(name, names)));
}

std::optional<Guid> scannedGuid(const QString& text) {
    // Fewer digits are more likely a name, such as "ab-12".
    static const QRegularExpression form(
        R"(^\s*(?:(?:guid|mac)[\s:]*)?((?:0x)?(?:[0-9a-f][:.-]?){12,16})\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    const std::optional<Guid> guid = parseGuid(form.match(text).captured(1));
    return guid == Guid::None ? std::nullopt : guid;
}

Result<SwitchIdentity> findSeenSwitch(const Identification& identification, const QString& text) {
    const std::optional<Guid> guid = scannedGuid(text);
    for (const SwitchIdentity& identity : identification.switches) {
        if (guid ? std::ranges::count(identity.guids, *guid) > 0
                 : !text.isEmpty() && identity.ownName.compare(text, Qt::CaseInsensitive) == 0)
            return identity;
    }
    if (guid)
        return SwitchIdentity{.guids = {*guid}};
    return failure(
        Text::tr("“%1” is no GUID or MAC address, and no switch of the capture calls itself so.").arg(text));
}

QString confirmationText(const Fabric& fabric, const SwitchIdentity& identity, DeviceIndex device) {
    const QString text = Text::tr("✓ %1 is %2.").arg(identity.seenAs(), fabric[device].name);
    if (!identity.device && identity.links == 0)
        return text + ' ' + Text::tr("⚠ No unnamed switch of the capture has this address.");
    if (identity.device && identity.device != device)
        return text + ' ' + Text::tr("⚠ Until now it was taken for %1.").arg(fabric[*identity.device].name);
    return text;
}

Edit confirmSwitch(const Fabric& fabric, SwitchIdentity identity, DeviceIndex device) {
    identity.device = device;
    return confirmation(fabric, Text::tr("Confirm %1").arg(fabric[device].name), {identity});
}

Edit confirmSwitches(const Fabric& fabric, const Identification& identification) {
    return confirmation(fabric, Text::tr("Confirm the switches"), identification.switches);
}

Edit confirmNamings(const Identification& identification) {
    return {Text::tr("Confirm the adapters' names"), [namings = identification.namings](Design& design) {
                for (const LearnedNames& learned : namings) {
                    if (std::ranges::count(design.field.adapterNames, learned.names) == 0)
                        design.field.adapterNames.push_back(learned.names);
                }
                return Status(Done{});
            }};
}

Edit forgetSwitch(const SwitchIdentity& identity) {
    return {Text::tr("Forget %1").arg(identity.seenAs()), [guids = identity.guids](Design& design) {
                std::erase_if(design.field.switches, [&](const ConfirmedSwitch& confirmed) {
                    return std::ranges::count(guids, confirmed.guid) > 0;
                });
                return Status(Done{});
            }};
}

Edit forgetNamings() {
    return {Text::tr("Forget the adapters' names"), [](Design& design) {
                design.field.adapterNames.clear();
                return Status(Done{});
            }};
}

} // namespace railyard
