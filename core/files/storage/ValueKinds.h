#pragma once

#include "core/files/storage/KeyTable.h"

// The kinds of value that the rows of a KeyTable can have.
namespace railyard::as {

ValueKind<QString> text();
ValueKind<QString> path(); // Absolute in a design, and from the design's folder in its file.
ValueKind<bool> flag();
ValueKind<int> integer(int least, int most);
ValueKind<std::int64_t> thousandths(std::int64_t least, std::int64_t most); // Of a decimal number.
ValueKind<Length> length(Length least = {});
ValueKind<Power> kilowatts();
ValueKind<Point> point();
ValueKind<PartId> partId(); // The catalogue need not have it.
ValueKind<RackId> rack();
ValueKind<std::vector<RackId>> racks(); // With ranges: [A01..A04, A06].
ValueKind<DeviceKey> deviceKey();
ValueKind<NetworkId> networkId();
ValueKind<Prefix> prefix();

// Forms alone, for the rows that have a reader and a writer of their own. A list may also be a lone item.
ValueForm choiceForm(const QStringList& words);
ValueForm listForm(const ValueForm& item, bool isBlock = false);
ValueForm rowsForm(const AnyKeyTable& table); // A list of maps, each on lines of its own.
ValueForm mapForm(const AnyKeyTable& table, bool isBlock = false);

// A number that has a type of its own, such as UnitNumber.
template <typename Number>
ValueKind<Number> typedInteger(int least, int most) {
    return {integer(least, most),
            [=](const YamlValue& value, ReadContext&) { return Number{value.integer(least, most)}; },
            [](Number value, const WriteContext&) { return yaml::number(number(value)); }};
}

// The limits are in thousandths, as a Quantity is.
template <typename Amount>
ValueKind<Amount> decimal(std::int64_t least, std::int64_t most) {
    return {thousandths(least, most),
            [=](const YamlValue& value, ReadContext&) { return Amount{value.thousandths(least, most)}; },
            [](Amount value, const WriteContext&) { return yaml::decimal(value); }};
}

template <typename Enum>
ValueKind<Enum> choice() {
    return {choiceForm(allKeywords<Enum>()),
            [](const YamlValue& value, ReadContext&) { return value.choice<Enum>(); },
            [](Enum value, const WriteContext&) { return keyword(value); }};
}

template <typename Type>
ValueKind<PartId> part(Shelf<Type> Catalog::* shelf) {
    ValueKind<PartId> kind = partId();
    kind.read = [shelf](const YamlValue& value, ReadContext& context) {
        return value.part(context.design.catalog().*shelf).id;
    };
    return kind;
}

// Text with a grammar of its own. `spell` turns a value back into text.
template <typename Value, typename Spell>
ValueKind<Value> parsed(Result<Value> (*parse)(const QString&), Spell spell) {
    return {
        text(), [parse](const YamlValue& value, ReadContext&) { return value.orFail(parse(value.text())); },
        [spell](const Value& value, const WriteContext&) { return yaml::text(std::invoke(spell, value)); }};
}

// The same for a value that is text, or has a toText().
template <typename Value>
ValueKind<Value> parsed(Result<Value> (*parse)(const QString&)) {
    if constexpr (std::is_same_v<Value, QString>)
        return parsed(parse, std::identity());
    else
        return parsed(parse, [](const Value& value) { return toText(value); });
}

template <typename Item>
using ListOf = std::conditional_t<std::is_same_v<Item, QString>, QStringList, std::vector<Item>>;

// On one line, unless `isBlock` gives each item its own.
template <typename Item>
ValueKind<ListOf<Item>> list(const ValueKind<Item>& item, bool isBlock = false) {
    return {listForm(item, isBlock),
            [read = item.read](const YamlValue& value, ReadContext& context) {
                ListOf<Item> items;
                for (const YamlValue& entry : value.items())
                    items.push_back(read(entry, context));
                return items;
            },
            [write = item.write, isBlock](const ListOf<Item>& items, const WriteContext& context) {
                QStringList pieces;
                for (const Item& entry : items)
                    pieces += write(entry, context);
                return isBlock ? yaml::rows(pieces) : yaml::list(pieces);
            }};
}

template <typename Item>
ValueKind<ListOf<Item>> rows(const ValueKind<Item>& item) {
    return list(item, true);
}

// On one line, unless `isBlock` gives each key its own. The table must be static.
template <typename T>
ValueKind<T> map(const KeyTable<T>& table, bool isBlock = false) {
    return {mapForm(table, isBlock),
            [&table](const YamlValue& value, ReadContext& context) { return table.read(value, context); },
            [&table, isBlock](const T& object, const WriteContext& context) {
                const yaml::Record record = table.write(object, context);
                return isBlock ? record.block() : record.flow();
            }};
}

template <typename T>
ValueKind<T> block(const KeyTable<T>& table) {
    return map(table, true);
}

// A std::map that is a list in the file. Each entry has the keys of a pair.
template <typename Index, typename Value>
ValueKind<std::map<Index, Value>> pairs(const KeyTable<std::pair<Index, Value>>& table,
                                        bool isBlock = false) {
    return {rowsForm(table),
            [&table](const YamlValue& list, ReadContext& context) {
                std::map<Index, Value> entries;
                for (const YamlValue& entry : list.items()) {
                    auto [index, value] = table.read(entry, context);
                    entries[index] = std::move(value);
                }
                return entries;
            },
            [&table, isBlock](const std::map<Index, Value>& entries, const WriteContext& context) {
                QStringList pieces;
                for (const auto& pair : entries) {
                    const yaml::Record record = table.write(pair, context);
                    pieces += isBlock ? record.block() : record.flow();
                }
                return yaml::rows(pieces);
            }};
}

} // namespace railyard::as
