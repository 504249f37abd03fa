#include "core/presentation/properties/Property.h"

#include <QRegularExpression>

namespace railyard {

Edit Property::editTo(const QString& text) const {
    return {Text::tr("Set “%1”").arg(label),
            [change = set, value = text.trimmed()](Design& design) { return change(design, value); }};
}

Property Property::explained(QString text) && {
    hint = std::move(text);
    return std::move(*this);
}

Properties mergeProperties(const std::vector<Properties>& lists) {
    Properties merged;
    for (const Property& first : lists.empty() ? Properties() : lists.front()) {
        const auto all = std::make_shared<Properties>();
        for (const Properties& list : lists) {
            if (const auto found = std::ranges::find(list, first.id, &Property::id); found != list.end())
                all->push_back(*found);
        }
        if (all->size() != lists.size())
            continue;
        Property& property = merged.emplace_back(first);
        property.get = [all](const Design& design) {
            const QString value = all->front().get(design);
            return std::ranges::all_of(*all, [&](const Property& one) { return one.get(design) == value; })
                       ? value
                       : QString();
        };
        property.set = [all](Design& design, const QString& text) -> Status {
            for (const Property& one : *all) {
                if (Status changed = one.set(design, text); !changed)
                    return changed;
            }
            return Done{};
        };
    }
    return merged;
}

Result<std::int64_t> parseThousandths(const QString& text, std::int64_t least, std::int64_t most) {
    // 1,500 could be either of two numbers.
    static const QRegularExpression ambiguous(R"(^[1-9]\d{0,2},\d{3}$)");
    const std::optional<std::int64_t> value =
        text.contains(ambiguous) ? std::nullopt : fromDecimalText(QString(text).replace(',', '.'));
    if (!value || *value < least || *value > most)
        return failure(Text::tr("“%1” will not do. Type a number from %2 to %3.")
                           .arg(text, decimalText(least), decimalText(most)));
    return *value;
}

Result<QString> parseName(const QString& text) {
    if (text.isEmpty())
        return failure(Text::tr("The name cannot be empty."));
    if (const Status plain = checkPlainText(text); !plain)
        return plain.error();
    return text;
}

Result<QString> parseOptionalName(const QString& text) {
    return text.isEmpty() ? text : parseName(text);
}

Property wholeProperty(QString id, QString label, std::pair<int, int> range,
                       std::function<int(const Design&)> get, std::function<Status(Design&, int)> set) {
    return {.id = std::move(id),
            .label = std::move(label),
            .kind = Property::Kind::Whole,
            .get = [get = std::move(get)](const Design& design) { return QString::number(get(design)); },
            .set = [range, set = std::move(set)](Design& design, const QString& text) -> Status {
                bool isNumber = false;
                const int value = text.toInt(&isNumber);
                if (!isNumber || value < range.first || value > range.second)
                    return failure(
                        Text::tr("Type a whole number from %1 to %2.").arg(range.first).arg(range.second));
                return set(design, value);
            },
            .least = range.first,
            .most = range.second};
}

Property choiceProperty(QString id, QString label, const QStringList& choices,
                        std::function<int(const Design&)> get, std::function<Status(Design&, int)> set) {
    return {
        .id = std::move(id),
        .label = std::move(label),
        .kind = Property::Kind::Choice,
        .get = [choices, get = std::move(get)](const Design& design) { return choices.value(get(design)); },
        .set = [choices, set = std::move(set)](Design& design, const QString& text) -> Status {
            if (!choices.contains(text))
                return failure(Text::tr("Choose one of: %1.").arg(choices.join(", ")));
            return set(design, static_cast<int>(choices.indexOf(text)));
        },
        .choices = choices};
}

QStringList idsSpeaking(const Shelf<DeviceType>& shelf, Protocol protocol) {
    QStringList ids;
    for (const DeviceType& type : shelf) {
        if (speaks(type.protocols, protocol))
            ids += type.id.text;
    }
    return ids;
}

} // namespace railyard
