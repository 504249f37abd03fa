#pragma once

#include "core/model/design/FieldSettings.h"
#include "core/site/field/Capture.h"

namespace railyard {

struct SignalFigure {
    std::optional<double> value; // Unset when it was not measured.
    bool isPastLimit = false;
};

// In the order of signalLimits(). The field log stores these positions, so a new figure goes last.
inline std::vector<SignalFigure> figuresOf(const PortReading& reading, const SignalLimits& limits) {
    const auto real = [](std::optional<std::int64_t> count) {
        return count ? std::optional(static_cast<double>(*count)) : std::nullopt;
    };
    std::vector<SignalFigure> figures;
    for (const std::optional<double>& value :
         {real(reading.symbolErrors), real(reading.receiveErrors), real(reading.linkDowns), reading.rawBer,
          reading.effectiveBer, reading.symbolBer, reading.weakestRxDbm, reading.strongestRxDbm}) {
        const auto limit = signalLimits()[figures.size()].value;
        const bool isLowerBound = limit == &SignalLimits::minRxDbm;
        figures.push_back({value, value && (isLowerBound ? *value < limits.*limit : *value > limits.*limit)});
    }
    return figures;
}

} // namespace railyard
