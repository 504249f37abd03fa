#include "core/base/Units.h"

#include "core/base/Language.h"
#include "core/base/Text.h"

#include <QRegularExpression>

#include <cmath>

namespace railyard {
namespace {

// Where commas do not group digits, points do, and 7.015 would read as seven thousand. 7.0150 cannot.
QString unmistakable(const QString& number) {
    const bool looksGrouped = number.size() > 4 && number[number.size() - 4] == '.';
    return looksGrouped && currentLanguage().thousands != u',' ? number + '0' : number;
}

QString shownDecimal(std::int64_t thousandths) {
    return unmistakable(decimalText(thousandths));
}

} // namespace

QString decimalText(std::int64_t thousandths) {
    if (thousandths < 0)
        return '-' + decimalText(-thousandths);
    QString text = QString::number(thousandths / 1000);
    std::int64_t rest = thousandths % 1000;
    if (rest != 0)
        text += '.';
    for (std::int64_t place = 100; rest != 0; place /= 10) {
        text += static_cast<char>('0' + (rest / place));
        rest %= place;
    }
    return text;
}

std::optional<std::int64_t> fromDecimalText(const QString& text) {
    static const QRegularExpression decimal(R"(^([+-]?)(?=\.?[0-9])([0-9]{0,12})(?:\.([0-9]{0,3})0*)?$)");
    const QRegularExpressionMatch match = decimal.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const std::int64_t size =
        (match.captured(2).toLongLong() * 1000) + match.captured(3).leftJustified(3, '0').toLongLong();
    return match.captured(1) == "-" ? -size : size;
}

QString display(Length length) {
    return Text::tr("%1 m").arg(shownDecimal(length.amount));
}

QString display(Bandwidth bandwidth) {
    if (bandwidth < gbps(1000))
        return Text::tr("%1 Gb/s").arg(bandwidth.amount);
    return Text::tr("%1 Tb/s").arg(shownDecimal(bandwidth.amount));
}

QString heatText(Power power) {
    constexpr double btuPerWattHour = 3.412142;
    return Text::tr("%1 BTU/h")
        .arg(grouped(std::llround(static_cast<double>(power.amount) * btuPerWattHour)));
}

QString display(Power power) {
    if (power.amount < 1000)
        return Text::tr("%1 W").arg(power.amount);
    return Text::tr("%1 kW").arg(shownDecimal(power.amount));
}

QString display(Mass mass) {
    return Text::tr("%1 kg").arg(shownDecimal(mass.amount));
}

QString display(Loss loss) {
    return Text::tr("%1 dB").arg(shownDecimal(loss.amount));
}

QString ratioText(double downOverUp) {
    // The least oversubscription must not read as 1:1.
    if (downOverUp > 1 && std::llround(downOverUp * 100) == 100)
        return Text::tr("%1:1").arg(shownDecimal(std::max(1001LL, std::llround(downOverUp * 1000))));
    return Text::tr("%1:1").arg(decimalText(std::llround(downOverUp * 100) * 10));
}

QString numberIn(LengthUnit unit, Length length) {
    return decimalText(unit == LengthUnit::Metres
                           ? length.amount
                           : std::llround(static_cast<double>(length.amount) * 100 / millimetresIn(unit)) *
                                 10);
}

QString symbolOf(LengthUnit unit) {
    return unit == LengthUnit::Feet ? Text::tr("ft") : Text::tr("m");
}

QString display(Length length, LengthUnit unit) {
    return unmistakable(numberIn(unit, length)) + ' ' + symbolOf(unit);
}

} // namespace railyard
