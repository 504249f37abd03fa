#include "core/analysis/checks/Finding.h"
#include "core/base/Text.h"
#include "core/files/storage/DesignReader.h"

namespace railyard {
namespace {

PortKey readPortKey(const YamlValue& value) {
    if (const std::optional<PortKey> key = parsePortKey(value.text()))
        return *key;
    value.fail(Text::tr("“%1” is not a port's key. Write the device's key, a colon and the port, as in "
                        "su2/leaf1:1/5/2; the inspector shows keys.")
                   .arg(value.text()));
}

LinkOverride readLinkOverride(const YamlFields& fields, const Catalog& catalog) {
    const bool isAdded = fields.has("add");
    LinkOverride entry{.link = readPortKey(fields[isAdded ? "add" : "link"])};
    if (const std::optional<YamlValue> from = fields.find("from"))
        entry.from = readPortKey(*from);
    if (isAdded || fields.has("to"))
        entry.to = readPortKey(fields["to"]);
    if (entry.to && entry.to->device == entry.from.value_or(entry.link).device)
        fields["to"].fail(Text::tr("Both ends of this link are on one device. Name another."));
    if (const std::optional<YamlValue> medium = fields.find("medium"))
        entry.medium = medium->part(catalog.media).id;
    if (const std::optional<YamlValue> length = fields.find("length_m"))
        entry.length = length->length(millimetres(10));
    if (const std::optional<YamlValue> remove = fields.find("remove"))
        entry.isRemoved = remove->flag();
    entry.cableId = fields.textOr("id");
    if (entry.cableId.contains(' '))
        fields["id"].fail(Text::tr("A cable id cannot hold a space. Use a hyphen."));
    return entry;
}

DeviceOverride readDeviceOverride(const YamlFields& fields, const RackNames& racks, const Catalog& catalog) {
    const std::optional<DeviceKey> key = parseDeviceKey(fields["device"].text());
    if (!key)
        fields["device"].fail(Text::tr("“%1” is not a device's key. Write one like su2/node10, su2/leaf1 or "
                                       "spine5; the inspector shows keys.")
                                  .arg(fields["device"].text()));
    DeviceOverride entry{.device = *key, .name = fields.textOr("name")};
    entry.isRemoved = fields.has("remove") && fields["remove"].flag();
    if (const std::optional<YamlValue> type = fields.find("type")) {
        // What is no node may still be built on a server of the catalogue.
        const bool isServer = key->role == Role::Node || catalog.servers.find({type->text()}) != nullptr;
        const Shelf<DeviceType>& hosts = isServer ? catalog.servers : catalog.appliances;
        entry.type = type->part(isSwitch(key->role) ? catalog.switches : hosts).id;
    }
    if (fields.has("rack") || fields.has("u"))
        entry.place = {racks.one(fields["rack"], fields["rack"].text()), fields["u"].integer(1, 100)};
    return entry;
}

// "add" is short for an explicit link, and an override of whatever else it sets.
void makeLastOverrideALink(Design& design) {
    LinkOverride& entry = design.linkOverrides.back();
    const PortKey to = std::exchange(entry.to, std::nullopt).value_or(entry.link);
    if (design.findFabric(to.device.fabric) == nullptr) {
        entry.to = to;
        return;
    }
    design.wiring.toChange().links.push_back({entry.link, to, to.device.fabric});
    if (entry == LinkOverride{entry.link})
        design.linkOverrides.pop_back();
}

RuleId readRuleId(const YamlValue& value) {
    QStringList known;
    for (const Rule& rule : rules::all)
        known += rule.id;
    const QString id = value.text().toLower();
    if (!known.contains(id))
        value.fail(Text::tr("There is no rule “%1”. Did you mean %2?").arg(value.text(), nearest(id, known)));
    return {id};
}

} // namespace

void readOverrides(Design& design, const YamlFields& top, const RackNames& racks) {
    std::set<QString> seen;
    for (const YamlValue& entry : top.list("overrides")) {
        const YamlFields any(entry, {"link", "add", "device", "from", "to", "medium", "length_m", "remove",
                                     "name", "rack", "u", "id", "port", "state", "type"});
        QString key;
        if (any.has("device")) {
            design.deviceOverrides.push_back(readDeviceOverride(
                {entry, {"device", "name", "rack", "u", "remove", "type"}}, racks, design.catalog()));
            key = toText(design.deviceOverrides.back().device);
        } else if (any.has("port")) {
            const YamlFields fields(entry, {"port", "state"});
            design.portOverrides.push_back(
                {readPortKey(fields["port"]), fields["state"].choice<PortState>()});
            key = Text::tr("port %1").arg(toText(design.portOverrides.back().port));
        } else {
            const YamlFields fields(
                entry, QStringList{"from", "to", "medium", "length_m", "id"} +
                           (any.has("add") ? QStringList{"add"} : QStringList{"link", "remove"}));
            design.linkOverrides.push_back(readLinkOverride(fields, design.catalog()));
            key = toText(design.linkOverrides.back().link);
            if (any.has("add"))
                makeLastOverrideALink(design);
        }
        if (!seen.insert(key.toLower()).second)
            entry.fail(
                Text::tr("There is already an override of %1. Put both changes in one entry.").arg(key));
    }
}

void readWaivers(Design& design, const YamlFields& top) {
    for (const YamlValue& entry : top.list("waivers")) {
        const YamlFields fields(entry, {"rule", "subjects", "count", "up_to", "reason"});
        Waiver waiver{.rule = readRuleId(fields["rule"]), .reason = fields["reason"].text()};
        for (const YamlValue& subject : fields.list("subjects"))
            waiver.subjects += subject.text();
        if (const std::optional<YamlValue> count = fields.find("count"))
            waiver.maxSubjects = count->integer(0, 1'000'000'000);
        if (const std::optional<YamlValue> upTo = fields.find("up_to"))
            waiver.upTo = upTo->thousandths(0, 999'999'999'999'999);
        design.waivers.push_back(std::move(waiver));
    }
}

} // namespace railyard
