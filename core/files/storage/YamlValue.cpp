#include "core/files/storage/YamlValue.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace railyard {
namespace {

using Kind = YamlNode::Kind;

bool isKey(const YamlValue& entry, const char* key) {
    return entry.key().compare(QLatin1String(key), Qt::CaseInsensitive) == 0;
}

} // namespace

void YamlValue::fail(const QString& message) const {
    throw ReadError({m_where, message});
}

QString YamlValue::text() const {
    if (m_node->kind != Kind::Scalar || m_node->text.isEmpty())
        fail(Text::tr("“%1” needs one plain value here. Put quotes around text that starts with a brace or a "
                      "bracket.")
                 .arg(m_key));
    check(checkPlainText(m_node->text));
    return m_node->text;
}

bool YamlValue::flag() const {
    const QString word = text().toLower();
    if (word != "true" && word != "yes" && word != "false" && word != "no")
        failChoice({"true", "false"});
    return word == "true" || word == "yes";
}

int YamlValue::integer(int least, int most) const {
    static const QRegularExpression digits(R"(^[+-]?[0-9]{1,15}(\.0{1,2})?$)");
    const QString word = text();
    const qint64 value = word.section('.', 0, 0).toLongLong();
    if (!digits.match(word).hasMatch() || value < least || value > most)
        fail(Text::tr("“%1” is %2. Write a whole number from %3 to %4.")
                 .arg(m_key, word, QString::number(least), QString::number(most)));
    return static_cast<int>(value);
}

std::int64_t YamlValue::thousandths(std::int64_t least, std::int64_t most) const {
    const std::optional<std::int64_t> value = fromDecimalText(text());
    if (!value || *value < least || *value > most)
        fail(Text::tr("“%1” is %2. Write a number from %3 to %4, with a decimal point, at most three "
                      "decimals and no unit.")
                 .arg(m_key, text(), decimalText(least), decimalText(most)));
    return *value;
}

Point YamlValue::point() const {
    const std::vector<YamlValue> pair = items();
    if (pair.size() != 2)
        fail(Text::tr("“%1” needs two numbers in metres, with decimal points: [1.5, 2.4].").arg(m_key));
    return {pair[0].length(metres(-100'000)), pair[1].length(metres(-100'000))};
}

std::vector<YamlValue> YamlValue::items() const {
    if (m_node->kind != Kind::List)
        return {*this};
    std::vector<YamlValue> values;
    values.reserve(m_node->children.size());
    for (const YamlPtr& child : m_node->children)
        values.emplace_back(*child, m_key, child->where);
    return values;
}

std::vector<YamlValue> YamlValue::entries() const {
    if (m_node->kind != Kind::Map)
        fail(m_key.isEmpty()
                 ? Text::tr("This is not a Railyard file: it should start with “format: 1”.")
                 : Text::tr("“%1” needs keys with values here, written as key: value.").arg(m_key));
    std::vector<YamlValue> values;
    for (std::size_t i = 0; i + 1 < m_node->children.size(); i += 2)
        values.emplace_back(*m_node->children[i + 1], m_node->children[i]->text, m_node->children[i]->where);
    return values;
}

void YamlValue::failChoice(const QStringList& choices) const {
    fail(Text::tr("“%1” cannot be %2. Write one of: %3.").arg(m_key, text(), choices.join(", ")));
}

void YamlValue::failPart(const QStringList& known) const {
    fail(Text::tr("Unknown part “%1” for “%2”. Did you mean %3? If not, add it under “parts”.")
             .arg(text(), m_key, nearest(text(), known)));
}

YamlFields::YamlFields(YamlValue map, const QStringList& known)
    : m_map(std::move(map)), m_entries(m_map.entries()) {
    for (const YamlValue& entry : m_entries) {
        if (known.contains(entry.key(), Qt::CaseInsensitive))
            continue;
        if (entry.isNull() && !entry.key().isEmpty() && entry.key().front().isDigit())
            entry.fail(Text::tr("A comma splits this value in two. Write numbers with a decimal point, and "
                                "put quotes around text with commas."));
        entry.fail(Text::tr("Unknown key “%1”. Did you mean “%2”? The keys here are: %3.")
                       .arg(entry.key().left(80), nearest(entry.key(), known), known.join(", ")));
    }
}

std::optional<YamlValue> YamlFields::find(const char* key) const {
    const auto found =
        std::ranges::find_if(m_entries, [&](const YamlValue& entry) { return isKey(entry, key); });
    return found == m_entries.end() || found->isNull() ? std::nullopt : std::optional(*found);
}

YamlValue YamlFields::operator[](const char* key) const {
    if (const std::optional<YamlValue> value = find(key))
        return *value;
    m_map.fail(Text::tr("The key “%1” is missing here. Add it with a value.").arg(key));
}

std::vector<YamlValue> YamlFields::list(const char* key) const {
    const std::optional<YamlValue> value = find(key);
    return value ? value->items() : std::vector<YamlValue>();
}

QString YamlFields::textOr(const char* key, const QString& fallback) const {
    const std::optional<YamlValue> value = find(key);
    return value ? value->text() : fallback;
}

int YamlFields::integerOr(const char* key, int least, int most, int fallback) const {
    const std::optional<YamlValue> value = find(key);
    return value ? value->integer(least, most) : fallback;
}

Length YamlFields::lengthOr(const char* key, Length fallback) const {
    const std::optional<YamlValue> value = find(key);
    return value ? value->length() : fallback;
}

void checkFormat(const YamlValue& root, int newest) {
    for (const YamlValue& entry : root.entries()) {
        if (!isKey(entry, "format"))
            continue;
        if (const int format = entry.integer(1, 1'000'000'000); format > newest)
            entry.fail(Text::tr("This file has format %1, and this release reads up to format %2. Open it "
                                "with a newer Railyard.")
                           .arg(format)
                           .arg(newest));
        return;
    }
    root.fail(
        Text::tr("The file does not state its format. If it is a Railyard file, start it with “format: %1”.")
            .arg(newest));
}

} // namespace railyard
