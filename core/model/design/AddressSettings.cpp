#include "core/model/design/AddressSettings.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace railyard {

QString toText(Asn asn) {
    return QString::number(static_cast<std::uint32_t>(asn));
}

QString toText(AsnRange range) {
    return toText(range.first) + ".." + toText(range.last);
}

Result<AsnRange> parseAsnRange(const QString& text) {
    static const QRegularExpression syntax(R"(^\s*([0-9]{1,10})\s*(?:\.\.|-|–)\s*([0-9]{1,10})\s*\z)");
    const QRegularExpressionMatch match = syntax.match(text);
    const AsnRange range{Asn{match.captured(1).toUInt()}, Asn{match.captured(2).toUInt()}};
    if (range.first == Asn{0} || range.last < range.first)
        return failure(Text::tr("“%1” is not a range of ASNs. Write one like 64512..65534.").arg(text));
    // RFC 6793 and RFC 7300.
    for (const Asn kept : {Asn{23'456}, Asn{65'535}, Asn{4'294'967'295}}) {
        if (range.overlaps({kept, kept}))
            return failure(Text::tr("ASN %1 is reserved. Choose a range without it.").arg(toText(kept)));
    }
    return range;
}

const PoolChoices& AddressSettings::of(NetworkId network) const {
    static const PoolChoices usual;
    return networks.contains(network) ? networks.at(network) : usual;
}

bool AddressSettings::operator==(const AddressSettings& other) const {
    const auto isAlike = [&](const auto& entry) { return of(entry.first) == other.of(entry.first); };
    return hosts == other.hosts && hostLayout == other.hostLayout && release == other.release &&
           std::ranges::all_of(networks, isAlike) && std::ranges::all_of(other.networks, isAlike);
}

} // namespace railyard
