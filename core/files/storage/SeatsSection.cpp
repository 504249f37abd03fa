#include "core/files/storage/SeatsSection.h"

#include "core/base/NameRanges.h"
#include "core/base/Text.h"
#include "core/files/storage/LinkSeatRuns.h"
#include "core/files/storage/YamlWriter.h"

namespace railyard {
namespace {

constexpr int maxSeatNumber = 999'999;
constexpr int maxSeatsInGroup = 1024;
constexpr int maxSeatedDevices = 1'000'000;

QString numberOrNothing(int value) {
    return value == 0 ? QString() : yaml::number(value);
}

// "su2/node1..32"
QString keyRunText(const DeviceKey& first, int count) {
    return count == 1 ? toText(first) : toText(first) + ".." + QString::number(first.ordinal + count - 1);
}

bool isNextKey(DeviceKey key, const DeviceKey& next) {
    ++key.ordinal;
    return key == next;
}

std::vector<DeviceKey> readKeyRun(const YamlValue& value) {
    const std::optional<DeviceKey> first = parseDeviceKey(value.text().section("..", 0, 0));
    const int last = value.text().contains("..") ? value.text().section("..", 1).toInt()
                                                 : first.value_or(DeviceKey()).ordinal;
    if (!first || last < first->ordinal || last - first->ordinal >= maxRacks)
        value.fail(Text::tr("“%1” is no run of keys. Write one like su2/node10 or su2/node1..32.")
                       .arg(value.text()));
    std::vector<DeviceKey> keys;
    for (DeviceKey key = *first; key.ordinal <= last; ++key.ordinal)
        keys.push_back(key);
    return keys;
}

// One row for each run of the seats that `has` chooses. `follows` says whether the last of three seats, which
// are the run's first, the one before and the next, goes on with the run.
template <typename Has, typename Follows, typename Row>
QStringList deviceRuns(const Seats& seats, Has has, Follows follows, Row row) {
    QStringList rows;
    for (auto first = seats.devices.begin(); first != seats.devices.end();) {
        auto last = first;
        int count = 1;
        for (auto next = std::next(last);
             has(first->second) && next != seats.devices.end() && isNextKey(last->first, next->first) &&
             has(next->second) && follows(first, last->second, next->second);
             ++next, ++count)
            last = next;
        if (has(first->second))
            rows += row(yaml::text(keyRunText(first->first, count)), first->second, last->second, count);
        first = std::next(last);
    }
    return rows;
}

QStringList nameRows(const Seats& seats) {
    return deviceRuns(
        seats, [](const DeviceSeat& seat) { return !seat.name.isEmpty(); },
        [](auto /*first*/, const DeviceSeat& last, const DeviceSeat& next) {
            return next.name == nextName(last.name);
        },
        [](const QString& keys, const DeviceSeat& first, const DeviceSeat& /*last*/, int /*count*/) {
            return yaml::Record().add("devices", keys).add("from", yaml::text(first.name)).flow();
        });
}

QStringList placeRows(const Seats& seats) {
    const auto placeOf = [](const DeviceSeat& seat) { return seat.place.value_or(Place()); };
    return deviceRuns(
        seats, [](const DeviceSeat& seat) { return seat.place.has_value(); },
        [&](auto first, const DeviceSeat& last, const DeviceSeat& next) {
            const int step = placeOf(std::next(first)->second).u - placeOf(first->second).u;
            return placeOf(next) == Place{placeOf(last).rack, placeOf(last).u + step};
        },
        [&](const QString& keys, const DeviceSeat& first, const DeviceSeat& last, int count) {
            return yaml::Record()
                .add("devices", keys)
                .add("rack", yaml::text(placeOf(first).rack.text))
                .add("u", yaml::number(placeOf(first).u))
                .add("step",
                     numberOrNothing(count == 1 ? 0 : (placeOf(last).u - placeOf(first).u) / (count - 1)))
                .flow();
        });
}

QStringList installedRuns(const Seats& seats) {
    return deviceRuns(
        seats, [](const DeviceSeat& seat) { return seat.isInstalled; },
        [](auto /*first*/, const DeviceSeat& /*last*/, const DeviceSeat& /*next*/) { return true; },
        [](const QString& keys, const DeviceSeat& /*first*/, const DeviceSeat& /*last*/, int /*count*/) {
            return keys;
        });
}

void readDeviceSeats(Seats& seats, const YamlFields& fields, const RackNames& racks) {
    const auto keysIn = [&](const YamlValue& value) {
        if (sizeOf(seats.devices) > maxSeatedDevices)
            value.fail(Text::tr("The seats name more than %1 devices. Shorten the runs.")
                           .arg(grouped(maxSeatedDevices)));
        return readKeyRun(value);
    };
    for (const YamlValue& entry : fields.list("names")) {
        const YamlFields row(entry, {"devices", "from"});
        for (QString name = row["from"].text(); const DeviceKey& key : keysIn(row["devices"]))
            seats.devices[key].name = std::exchange(name, nextName(name));
    }
    for (const YamlValue& entry : fields.list("places")) {
        const YamlFields row(entry, {"devices", "rack", "u", "step"});
        Place place{racks.one(row["rack"], row["rack"].text()), row["u"].integer(1, maxSeatNumber)};
        for (const DeviceKey& key : keysIn(row["devices"])) {
            seats.devices[key].place = place;
            place.u = std::clamp(place.u + row.integerOr("step", -maxSeatNumber, maxSeatNumber, 0), 1,
                                 maxSeatNumber);
        }
    }
    for (const YamlValue& entry : fields.list("installed")) {
        for (const DeviceKey& key : keysIn(entry))
            seats.devices[key].isInstalled = true;
    }
}

QString groupRow(const SpineGroupSeats& group) {
    QStringList spines;
    for (const int ordinal : group.spines)
        spines += QString::number(ordinal);
    QStringList leaves;
    for (auto first = group.leaves.begin(); first != group.leaves.end();) {
        const auto last =
            std::adjacent_find(first, group.leaves.end(),
                               [](const std::optional<DeviceKey>& a, const std::optional<DeviceKey>& b) {
                                   return a && b ? !isNextKey(*a, *b) : a != b;
                               });
        const auto count = static_cast<int>(last == group.leaves.end() ? last - first : last - first + 1);
        const std::optional<DeviceKey> key = *first;
        leaves += key ? keyRunText(*key, count) : QString("%1 free").arg(count);
        first += count;
    }
    return yaml::Record()
        .add("spines", yaml::texts(compressRanges(spines)))
        .add("leaves", yaml::texts(leaves))
        .flow();
}

SpineGroupSeats readGroupSeats(const YamlValue& entry, std::set<int>& seenSpines) {
    const YamlFields row(entry, {"spines", "leaves"});
    SpineGroupSeats group;
    for (const YamlValue& run : row["spines"].items()) {
        for (const QString& text : run.orFail(expandRange(run.text(), maxSeatsInGroup))) {
            group.spines.push_back(text.toInt());
            if (text.toInt() < 1 || text.toInt() > maxSeatNumber || !seenSpines.insert(text.toInt()).second)
                run.fail(Text::tr("List each spine once, by its number."));
        }
    }
    for (const YamlValue& run : row.list("leaves")) {
        if (run.text().endsWith(" free"))
            group.leaves.resize(group.leaves.size() +
                                std::clamp(run.text().section(' ', 0, 0).toInt(), 0, maxSeatsInGroup));
        else
            std::ranges::copy(readKeyRun(run), std::back_inserter(group.leaves));
        if (sizeOf(group.leaves) > maxSeatsInGroup)
            run.fail(Text::tr("A group of spines has at most %1 seats.").arg(grouped(maxSeatsInGroup)));
    }
    if (group.spines.empty() || group.leaves.empty())
        entry.fail(Text::tr("A group needs a spine and a seat. Correct it, or delete “seats”."));
    return group;
}

QStringList networkBlocks(const Seats& seats) {
    QStringList blocks;
    for (const auto& [network, seating] : seats.networks) {
        QStringList groups;
        std::ranges::transform(seating.groups, std::back_inserter(groups), groupRow);
        blocks += yaml::Record()
                      .add("fabric", yaml::text(keyword(network)))
                      .add("settings", yaml::text(seating.settings))
                      .add("uplinks", yaml::number(seating.uplinks))
                      .add("cores", numberOrNothing(seating.cores))
                      .addRows("groups", groups)
                      .block();
    }
    return blocks;
}

void readNetworkSeats(Seats& seats, const YamlValue& entry) {
    const YamlFields row(entry, {"fabric", "settings", "uplinks", "cores", "groups"});
    Seating seating{row["settings"].text(), row["uplinks"].integer(1, maxSeatsInGroup),
                    row.integerOr("cores", 0, 16'384, 0)};
    std::set<int> spines;
    for (const YamlValue& group : row["groups"].items()) {
        seating.groups.push_back(readGroupSeats(group, spines));
        if (sizeOf(seating.groups) > maxSeatsInGroup || sizeOf(spines) > maxRacks)
            group.fail(
                Text::tr("The seats name more than %1 devices. Shorten the runs.").arg(grouped(maxRacks)));
    }
    seats.networks[row["fabric"].orFail(parseNetworkId(row["fabric"].text()))] = std::move(seating);
}

QString addressLayoutBlock(const AddressLayout& layout) {
    QStringList pools;
    for (const auto& [network, pool] : layout.pools)
        pools += yaml::Record()
                     .add("fabric", yaml::text(keyword(network)))
                     .add("planes", yaml::number(pool.planes))
                     .add("leaves_in_su", yaml::number(pool.leavesInUnit))
                     .add("port_bits", yaml::number(pool.portBits))
                     .flow();
    QStringList pods;
    for (const auto& [unit, pod] : layout.pods)
        pods += yaml::list({yaml::number(number(unit)), yaml::number(pod.first), yaml::number(pod.second)});
    return yaml::Record()
        .add("tiers", yaml::number(layout.tiers))
        .add("position_bits", numberOrNothing(layout.positionBits))
        .add("pods", yaml::list(pods))
        .addRows("pools", pools)
        .block();
}

AddressLayout readAddressLayout(const YamlValue& value) {
    const YamlFields fields(value, {"tiers", "position_bits", "pods", "pools"});
    AddressLayout layout{fields["tiers"].integer(0, 3), fields.integerOr("position_bits", 0, 20, 0)};
    for (const YamlValue& entry : fields.list("pools")) {
        const YamlFields row(entry, {"fabric", "planes", "leaves_in_su", "port_bits"});
        layout.pools[row["fabric"].orFail(parseNetworkId(row["fabric"].text()))] = {
            row["planes"].integer(1, 16), row["leaves_in_su"].integer(1, maxSeatNumber),
            row["port_bits"].integer(0, 13)};
    }
    for (const YamlValue& entry : fields.list("pods")) {
        const std::vector<YamlValue> numbers = entry.items();
        if (numbers.size() != 3)
            entry.fail(Text::tr("Write an SU, its pod and its place in that pod: [5, 1, 0]."));
        layout.pods[UnitNumber{numbers[0].integer(1, maxSeatNumber)}] = {
            numbers[1].integer(0, maxSeatNumber), numbers[2].integer(0, maxSeatNumber)};
    }
    return layout;
}

void readNumberSeats(Seats& seats, const YamlFields& fields) {
    seats.lastUnit = UnitNumber{fields.integerOr("last_su", 0, maxSeatNumber, 0)};
    seats.lastNodeNumber = fields.integerOr("last_node", 0, maxEdition, 0);
    seats.ufmUnit = UnitNumber{fields.integerOr("ufm_su", 0, maxSeatNumber, 0)};
    for (const YamlValue& entry : fields.list("last_keys"))
        seats.lastOrdinals[withoutOrdinal(readKeyRun(entry).back())] = readKeyRun(entry).back().ordinal;
    for (const YamlValue& entry : fields.list("first_nodes")) {
        const YamlFields row(entry, {"su", "number"});
        seats.firstNumbers[UnitNumber{row["su"].integer(1, maxSeatNumber)}] =
            row["number"].integer(0, maxEdition);
    }
    for (const YamlValue& entry : fields.list("equipment")) {
        const YamlFields row(entry, {"key", "rack", "su", "index"});
        const DeviceKey key = readKeyRun(row["key"]).front();
        seats.equipment[{key.role,
                         {row.textOr("rack")},
                         UnitNumber{row.integerOr("su", 1, maxSeatNumber, 0)},
                         row.integerOr("index", 1, maxSeatNumber, 1) - 1}] = key.ordinal;
    }
}

} // namespace

Seats readSeats(const YamlValue& value, const RackNames& racks) {
    const YamlFields fields(value,
                            {"last_su", "last_node", "last_keys", "first_nodes", "ufm_su", "equipment",
                             "fabrics", "names", "places", "installed", "links", "retired", "addresses"});
    Seats seats;
    readNumberSeats(seats, fields);
    readDeviceSeats(seats, fields, racks);
    for (const YamlValue& entry : fields.list("fabrics"))
        readNetworkSeats(seats, entry);
    for (const YamlValue& entry : fields.list("links"))
        readLinkSeats(entry, seats.links);
    for (const YamlValue& entry : fields.list("retired")) {
        for (const SeatPort& port : readPortRun(entry))
            ++seats.retiredCables[port];
        if (sizeOf(seats.retiredCables) > maxSeatedDevices)
            entry.fail(Text::tr("The seats name more than %1 devices. Shorten the runs.")
                           .arg(grouped(maxSeatedDevices)));
    }
    if (const std::optional<YamlValue> addresses = fields.find("addresses"))
        seats.addresses = readAddressLayout(*addresses);
    return seats;
}

QString seatsBlock(const Seats& seats) {
    QStringList lastKeys;
    for (const auto& [kind, ordinal] : seats.lastOrdinals)
        lastKeys += toText(DeviceKey{kind.role, kind.fabric, kind.plane, kind.unit, ordinal});
    QStringList firstNodes;
    for (const auto& [unit, first] : seats.firstNumbers)
        firstNodes +=
            yaml::Record().add("su", yaml::number(number(unit))).add("number", yaml::number(first)).flow();
    QStringList equipment;
    for (const auto& [slot, ordinal] : seats.equipment)
        equipment += yaml::Record()
                         .add("key", toText(DeviceKey{.role = slot.role, .ordinal = ordinal}))
                         .add("rack", yaml::text(slot.rack.text))
                         .add("su", numberOrNothing(number(slot.unit)))
                         .add("index", slot.index == 0 ? QString() : yaml::number(slot.index + 1))
                         .flow();
    return yaml::Record()
        .add("last_su", numberOrNothing(number(seats.lastUnit)))
        .add("last_node", numberOrNothing(seats.lastNodeNumber))
        .add("last_keys", yaml::texts(lastKeys))
        .addRows("first_nodes", firstNodes)
        .add("ufm_su", numberOrNothing(number(seats.ufmUnit)))
        .addRows("equipment", equipment)
        .addRows("fabrics", networkBlocks(seats))
        .addRows("names", nameRows(seats))
        .addRows("places", placeRows(seats))
        .add("installed", yaml::list(installedRuns(seats)))
        .addRows("links", linkSeatRows(seats.links))
        .add("retired", yaml::list(portRuns(seats.retiredCables)))
        .addBlock("addresses", seats.addresses ? addressLayoutBlock(*seats.addresses) : QString())
        .block();
}

} // namespace railyard
