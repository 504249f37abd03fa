#pragma once

#include "core/base/Text.h"
#include "core/model/design/Edits.h"

namespace railyard {

// One thing that a form can show and change, as the text that a person reads and types.
struct Property {
    enum class Kind : std::uint8_t { Text, Whole, Choice, OpenChoice };

    QString id; // Stable, for tests and for merging; never shown.
    QString label;
    Kind kind = Kind::Text;
    std::function<QString(const Design&)> get;
    std::function<Status(Design&, const QString&)> set;
    QStringList choices;
    int least = 0;
    int most = 0;
    QString hint;

    [[nodiscard]] Edit editTo(const QString& text) const;
    [[nodiscard]] Property explained(QString text) &&;
};

using Properties = std::vector<Property>;

// The properties that all lists have. One whose values differ reads as empty, and setting it sets them all.
Properties mergeProperties(const std::vector<Properties>& lists);

// A decimal point or a decimal comma, and at most three decimals.
Result<std::int64_t> parseThousandths(const QString& text, std::int64_t least, std::int64_t most);
Result<QString> parseName(const QString& text);
Result<QString> parseOptionalName(const QString& text);

// In the builders, `field` takes a design, const or not, and returns a reference into it.
template <typename Field, typename Show, typename Parse>
Property fieldProperty(QString id, QString label, const Field& field, const Show& show, const Parse& parse) {
    return {
        std::move(id), std::move(label), Property::Kind::Text,
        [field, show](const Design& design) -> QString { return show(field(design)); },
        [field, parse = std::decay_t<const Parse&>(parse)](Design& design, const QString& text) -> Status {
            const auto value = parse(text);
            if (!value)
                return value.error();
            field(design) = {*value};
            return Done{};
        }};
}

template <typename Field>
Property textProperty(QString id, QString label, Field field) {
    return fieldProperty(std::move(id), std::move(label), field, std::identity(), parseName);
}

template <typename Field>
Property decimalProperty(QString id, QString label, Field field, std::int64_t least, std::int64_t most) {
    return fieldProperty(
        std::move(id), std::move(label), field, [](auto quantity) { return decimalText(quantity.amount); },
        [=](const QString& text) { return parseThousandths(text, least, most); });
}

Property wholeProperty(QString id, QString label, std::pair<int, int> range,
                       std::function<int(const Design&)> get, std::function<Status(Design&, int)> set);

template <typename Field>
Property wholeProperty(QString id, QString label, std::pair<int, int> range, Field field) {
    return wholeProperty(std::move(id), std::move(label), range, field,
                         [=](Design& design, int value) -> Status {
                             field(design) = value;
                             return Done{};
                         });
}

// `get` and `set` speak in positions of `choices`.
Property choiceProperty(QString id, QString label, const QStringList& choices,
                        std::function<int(const Design&)> get, std::function<Status(Design&, int)> set);

template <typename Field>
Property enumProperty(QString id, QString label, const QStringList& choices, Field field) {
    return choiceProperty(
        std::move(id), std::move(label), choices, [=](const Design& design) { return number(field(design)); },
        [=](Design& design, int position) -> Status {
            field(design) = static_cast<std::remove_reference_t<decltype(field(design))>>(position);
            return Done{};
        });
}

template <typename Field>
Property partProperty(QString id, QString label, const QStringList& ids, Field field) {
    return choiceProperty(
        std::move(id), std::move(label), ids,
        [=](const Design& design) { return static_cast<int>(ids.indexOf(field(design).text)); },
        [=](Design& design, int position) -> Status {
            field(design) = {ids[position]};
            return Done{};
        });
}

// The ids on `shelf` of the devices that can join a fabric.
QStringList idsSpeaking(const Shelf<DeviceType>& shelf, Protocol protocol);

} // namespace railyard
