#include "core/model/design/FieldSettings.h"

#include "core/base/NameRanges.h"
#include "core/base/Text.h"
#include "core/model/design/Design.h"

#include <cmath>
#include <set>

namespace railyard {

const std::vector<SignalLimit>& signalLimits() {
    static const std::vector<SignalLimit> all{
        {"symbol_errors", QT_TRANSLATE_NOOP("Text", "Symbol errors"), &SignalLimits::symbolErrors},
        {"receive_errors", QT_TRANSLATE_NOOP("Text", "Receive errors"), &SignalLimits::receiveErrors},
        {"link_downs", QT_TRANSLATE_NOOP("Text", "Link downs"), &SignalLimits::linkDowns},
        {"raw_ber", QT_TRANSLATE_NOOP("Text", "Raw bit error rate"), &SignalLimits::rawBer},
        {"effective_ber", QT_TRANSLATE_NOOP("Text", "Effective bit error rate"), &SignalLimits::effectiveBer},
        {"symbol_ber", QT_TRANSLATE_NOOP("Text", "Symbol bit error rate"), &SignalLimits::symbolBer},
        {"least_rx_dbm", QT_TRANSLATE_NOOP("Text", "Weakest light, dBm"), &SignalLimits::minRxDbm},
        {"most_rx_dbm", QT_TRANSLATE_NOOP("Text", "Strongest light, dBm"), &SignalLimits::maxRxDbm}};
    return all;
}

QString aliased(const std::vector<Alias>& aliases, const QString& text) {
    for (const Alias& alias : aliases) {
        const qsizetype star = alias.seen.indexOf('*');
        if (star < 0) {
            if (alias.seen.compare(text, Qt::CaseInsensitive) == 0)
                return alias.planned;
            continue;
        }
        const QStringView head = QStringView(alias.seen).first(star);
        const QStringView tail = QStringView(alias.seen).sliced(star + 1);
        if (const qsizetype rest = text.size() - head.size() - tail.size();
            rest >= 0 && text.startsWith(head, Qt::CaseInsensitive) &&
            text.endsWith(tail, Qt::CaseInsensitive))
            return QString(alias.planned).replace('*', text.sliced(star, rest));
    }
    return text;
}

Result<Alias> parseAlias(const QString& text) {
    const Alias alias{text.section('=', 0, 0).trimmed(), text.section('=', 1).trimmed()};
    if (alias.seen.isEmpty() || alias.planned.isEmpty() || alias.seen.count('*') > 1 ||
        alias.planned.count('*') > alias.seen.count('*'))
        return failure(Text::tr("“%1” is not an alias. Write the name in the field, =, and the name in the "
                                "plan, with at most one * on each side: gpu-* = dgx-*")
                           .arg(text));
    if (const Status plain = checkPlainText(text); !plain)
        return plain.error();
    return alias;
}

QString toText(const Alias& alias) {
    return alias.seen + " = " + alias.planned;
}

Result<ConfirmedSwitch> parseConfirmedSwitch(const QString& text) {
    const Guid guid = parseGuid(text.section('=', 0, 0).trimmed()).value_or(Guid::None);
    const std::optional<DeviceKey> device = parseDeviceKey(text.section('=', 1).trimmed());
    if (guid == Guid::None || !device)
        return failure(Text::tr("“%1” does not identify a switch. Write its GUID or MAC address, =, and its "
                                "key: 0x0002c90300fed670 = su1/leaf0")
                           .arg(text));
    return ConfirmedSwitch{guid, *device};
}

QString toText(const ConfirmedSwitch& confirmed) {
    return toText(confirmed.guid) + " = " + toText(confirmed.device);
}

Result<double> parseSignalLimit(const QString& text) {
    bool isNumber = false;
    const double value = text.trimmed().replace(',', '.').toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        return failure(
            Text::tr("“%1” is not a number. Write one like 100, -6.5 or 1e-12.").arg(text.trimmed()));
    return value;
}

Status setSignalLimit(SignalLimits& limits, const QString& assignment) {
    const QString key = assignment.section('=', 0, 0).trimmed();
    QStringList keys;
    for (const SignalLimit& limit : signalLimits()) {
        keys += limit.key;
        if (key.compare(keys.back(), Qt::CaseInsensitive) != 0)
            continue;
        const Result<double> value = parseSignalLimit(assignment.section('=', 1));
        if (!value)
            return value.error();
        limits.*limit.value = *value;
        return Done{};
    }
    return failure(Text::tr("There is no limit “%1”. Use one of: %2.").arg(key, keys.join(", ")));
}

Result<std::vector<RackId>> racksNamed(const Design& design, const QString& text) {
    std::set<RackId> known;
    for (const Rack& rack : design.racks)
        known.insert(rack.id);
    if (RackId{text.trimmed()} == RackId{"all"} && !known.contains({"all"}))
        return std::vector(known.begin(), known.end());
    std::vector<RackId> racks;
    for (const QString& range : text.split(',', Qt::SkipEmptyParts)) {
        const Result<QStringList> names = expandRange(range.trimmed(), maxRacks);
        if (!names)
            return names.error();
        for (const QString& name : *names) {
            const auto rack = known.find({name});
            if (rack == known.end())
                return failure(
                    Text::tr("The plan has no rack %1. Correct the name, or write “all”.").arg(name));
            racks.push_back(*rack);
        }
    }
    return racks;
}

} // namespace railyard
