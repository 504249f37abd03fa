#include "core/base/NamePattern.h"

#include "core/base/Text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

namespace railyard {

void appendNumber(QString& name, int number, int width) {
    std::array<char, 12> digits{};
    const QLatin1String text(digits.data(),
                             std::to_chars(digits.data(), std::to_address(digits.end()), number).ptr);
    for (qsizetype length = text.size(); length < width; ++length)
        name += '0';
    name += text;
}

Result<NamePattern> NamePattern::parse(const QString& text, const QStringList& fields) {
    static const QRegularExpression fieldSyntax(R"(\{([A-Za-z_0-9]+)(?::(\d))?\})");
    const QString choices = '{' + fields.join("}, {") + '}';
    NamePattern pattern;
    pattern.m_text = text;
    qsizetype position = 0;
    for (const QRegularExpressionMatch& match : fieldSyntax.globalMatch(text)) {
        const auto field = static_cast<int>(fields.indexOf(match.captured(1).toLower()));
        if (field < 0)
            return failure(Text::tr("The pattern has an unknown field %1. Use one of %2.")
                               .arg(match.captured(), choices));
        pattern.m_pieces.push_back(
            {text.mid(position, match.capturedStart() - position), field, match.captured(2).toInt()});
        position = match.capturedEnd();
    }
    pattern.m_pieces.push_back({text.mid(position)});
    for (const Piece& piece : pattern.m_pieces) {
        if (piece.prefix.contains('{') || piece.prefix.contains('}'))
            return failure(
                Text::tr(
                    "The pattern has a stray brace. Write a field as {name} or {name:2}, with one of %1.")
                    .arg(choices));
    }
    return pattern;
}

bool NamePattern::usesField(int field) const {
    return std::ranges::find(m_pieces, field, &Piece::field) != m_pieces.end();
}

QString NamePattern::expand(std::initializer_list<Value> values) const {
    QString name;
    name.reserve(m_text.size());
    for (const Piece& piece : m_pieces) {
        name += piece.prefix;
        if (piece.field < 0)
            continue;
        const Value& value = std::span(values)[piece.field];
        if (const int* number = std::get_if<int>(&value))
            appendNumber(name, *number, piece.width);
        else
            name += std::get<QStringView>(value);
    }
    return name;
}

} // namespace railyard
