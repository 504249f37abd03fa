#include "core/base/Ipv4.h"

#include "core/base/Text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <bit>

namespace railyard {

Prefix Prefix::around(Ipv4 address, int length) {
    const std::uint64_t mask = ~std::uint64_t{0} << (32 - length);
    return {static_cast<Ipv4>(static_cast<std::uint64_t>(address) & mask), length};
}

int bitsFor(std::int64_t count) {
    return count <= 1 ? 0 : static_cast<int>(std::bit_width(static_cast<std::uint64_t>(count - 1)));
}

QString toText(Ipv4 address) {
    QString text;
    for (const int shift : {24, 16, 8, 0})
        text += QString::number((static_cast<std::uint32_t>(address) >> shift) & 255U) + '.';
    return text.chopped(1);
}

QString toText(Ipv4 address, int length) {
    return toText(address) + '/' + QString::number(length);
}

QString toText(Prefix prefix) {
    return toText(prefix.first, prefix.length);
}

bool isPrivate(Prefix prefix) {
    const std::array ranges{Prefix{ipv4(10, 0, 0, 0), 8}, Prefix{ipv4(172, 16, 0, 0), 12},
                            Prefix{ipv4(192, 168, 0, 0), 16}, Prefix{ipv4(100, 64, 0, 0), 10},
                            Prefix{ipv4(198, 18, 0, 0), 15}};
    return std::ranges::any_of(
        ranges, [&](Prefix range) { return prefix.length >= range.length && prefix.overlaps(range); });
}

Status checkPrivate(Prefix prefix) {
    if (isPrivate(prefix))
        return Done{};
    return failure(
        Text::tr(
            "%1 holds public addresses. Choose a range within 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16.")
            .arg(toText(prefix)));
}

Result<Prefix> parsePrefix(const QString& text) {
    // Some programs read a leading zero as octal, so none is taken.
    static const QString octet = "(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])";
    static const QRegularExpression syntax('^' + QStringList(4, octet).join("\\.") +
                                           R"(\s*/\s*(3[0-2]|[12]?[0-9])\z)");
    const QRegularExpressionMatch match = syntax.match(text.trimmed());
    if (!match.hasMatch())
        return failure(Text::tr("“%1” is not an IPv4 prefix. Write one like 10.1.0.0/16.").arg(text));
    const auto part = [&](int group) { return match.captured(group).toUInt(); };
    const Ipv4 first = ipv4(part(1), part(2), part(3), part(4));
    const Prefix prefix = Prefix::around(first, static_cast<int>(part(5)));
    if (prefix.first != first)
        return failure(Text::tr("%1 does not start a /%2. Did you mean %3?")
                           .arg(toText(first), QString::number(prefix.length), toText(prefix)));
    for (const Prefix barred : {Prefix{ipv4(0, 0, 0, 0), 8}, Prefix{ipv4(127, 0, 0, 0), 8},
                                Prefix{ipv4(224, 0, 0, 0), 4}, Prefix{ipv4(255, 255, 255, 255), 32}}) {
        if (prefix.overlaps(barred))
            return failure(Text::tr("%1 reaches into %2, which no interface may use. Choose another range.")
                               .arg(toText(prefix), toText(barred)));
    }
    return prefix;
}

} // namespace railyard
