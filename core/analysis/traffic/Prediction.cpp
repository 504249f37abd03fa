#include "core/analysis/traffic/Prediction.h"

#include "core/base/Text.h"

#include <cmath>

namespace railyard {

QString display(ByteRate rate) {
    return Text::tr("%1 GB/s").arg(decimalText((rate.amount + 5) / 10 * 10));
}

ByteRate rateOf(double gigabytesASecond) {
    // Rounded down, so that no rate passes a bound that is rounded in the same way.
    return {static_cast<std::int64_t>(std::floor((gigabytesASecond * 1000) + 1e-4))};
}

QString display(Routing routing) {
    return QStringList{Text::tr("Static"), Text::tr("ECMP"), Text::tr("Adaptive")}.at(number(routing));
}

} // namespace railyard
