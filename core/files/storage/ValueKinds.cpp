#include "core/files/storage/ValueKinds.h"

#include "core/base/NameRanges.h"
#include "core/base/Text.h"

#include <QDir>

namespace railyard::as {

// Editors take text that looks like a number for one.
ValueKind<QString> text() {
    return {{R"("type": ["string", "number"], "minLength": 1, "maxLength": 500)"},
            [](const YamlValue& value, ReadContext&) { return value.text(); },
            [](const QString& value, const WriteContext&) { return yaml::text(value); }};
}

ValueKind<QString> path() {
    return {text(),
            [](const YamlValue& value, ReadContext& context) {
                return QDir::cleanPath(QDir(context.folder).absoluteFilePath(value.text()));
            },
            [](const QString& file, const WriteContext& context) {
                return file.isEmpty()
                           ? file
                           : yaml::text(QDir(QDir(context.folder).absolutePath()).relativeFilePath(file));
            }};
}

ValueKind<bool> flag() {
    return {{R"("enum": [true, false, "yes", "no"])"},
            [](const YamlValue& value, ReadContext&) { return value.flag(); },
            [](bool value, const WriteContext&) { return QString(value ? "true" : "false"); }};
}

ValueKind<int> integer(int least, int most) {
    return {{QString(R"("type": ["integer"], "minimum": %1, "maximum": %2)").arg(least).arg(most)},
            [=](const YamlValue& value, ReadContext&) { return value.integer(least, most); },
            [](int value, const WriteContext&) { return yaml::number(value); }};
}

ValueKind<std::int64_t> thousandths(std::int64_t least, std::int64_t most) {
    return {{QString(R"("type": ["number"], "minimum": %1, "maximum": %2)")
                 .arg(decimalText(least), decimalText(most))},
            [=](const YamlValue& value, ReadContext&) { return value.thousandths(least, most); },
            [](std::int64_t value, const WriteContext&) { return decimalText(value); }};
}

ValueKind<Length> length(Length least) {
    return decimal<Length>(least.amount, YamlValue::maxLength.amount);
}

ValueKind<Power> kilowatts() {
    return decimal<Power>(0, YamlValue::maxPower.amount);
}

ValueKind<Point> point() {
    return {{QString(R"("type": ["array"], "minItems": 2, "maxItems": 2, "items": {%1})")
                 .arg(length(YamlValue::maxLength * -1).schema)},
            [](const YamlValue& value, ReadContext&) { return value.point(); },
            [](Point value, const WriteContext&) { return yaml::point(value); }};
}

ValueKind<PartId> partId() {
    return {text(), [](const YamlValue& value, ReadContext&) { return PartId{value.text()}; },
            [](const PartId& id, const WriteContext&) { return yaml::text(id.text); }};
}

ValueKind<RackId> rack() {
    return {
        text(),
        [](const YamlValue& value, ReadContext& context) { return context.racks.one(value, value.text()); },
        [](const RackId& id, const WriteContext&) { return yaml::text(id.text); }};
}

ValueKind<std::vector<RackId>> racks() {
    return {listForm(text()),
            [](const YamlValue& value, ReadContext& context) { return context.racks.list(value); },
            [](const std::vector<RackId>& ids, const WriteContext&) {
                QStringList names;
                for (const RackId& id : ids)
                    names += id.text;
                return yaml::texts(compressRanges(names));
            }};
}

ValueKind<DeviceKey> deviceKey() {
    return {text(),
            [](const YamlValue& value, ReadContext&) {
                if (const std::optional<DeviceKey> key = parseDeviceKey(value.text()))
                    return *key;
                value.fail(Text::tr("“%1” is not a device's key. Write one like su2/node10, su2/leaf1 or "
                                    "spine5; the inspector shows keys.")
                               .arg(value.text()));
            },
            [](const DeviceKey& key, const WriteContext&) { return yaml::text(toText(key)); }};
}

ValueKind<NetworkId> networkId() {
    return {text(),
            [](const YamlValue& value, ReadContext&) { return value.orFail(parseNetworkId(value.text())); },
            [](NetworkId id, const WriteContext&) { return yaml::text(keyword(id)); }};
}

ValueKind<Prefix> prefix() {
    return parsed(parsePrefix).withSchema(R"("type": ["string"])");
}

ValueForm choiceForm(const QStringList& words) {
    QStringList choices;
    for (const QString& word : words) {
        choices += '"' + word + '"';
        if (word.front().isDigit() && fromDecimalText(word))
            choices += word;
    }
    return {R"("enum": [)" + choices.join(", ") + ']'};
}

ValueForm listForm(const ValueForm& item, bool isBlock) {
    return {QString(R"("anyOf": [{"type": ["array"], "items": {%1}}, {%1}])").arg(item.schema), item.tables,
            isBlock};
}

ValueForm rowsForm(const AnyKeyTable& table) {
    return listForm(mapForm(table), true);
}

ValueForm mapForm(const AnyKeyTable& table, bool isBlock) {
    return {QString(R"("type": ["object"], "allOf": [{"$ref": "#/definitions/%1"}])").arg(table.name()),
            {&table},
            isBlock};
}

} // namespace railyard::as
