#pragma once

#include "core/base/Guid.h"
#include "core/base/Id.h"
#include "core/base/Result.h"
#include "core/model/design/Keys.h"

#include <QString>

#include <cstdint>
#include <vector>

namespace railyard {

// What the field calls a device or a port, and what the plan does. A * stands for the same text in both.
struct Alias {
    QString seen;
    QString planned;

    bool operator==(const Alias&) const = default;
};

// What a user has confirmed: the switch with this GUID or chassis MAC address is this one of the plan.
struct ConfirmedSwitch {
    Guid guid = Guid::None;
    DeviceKey device;

    bool operator==(const ConfirmedSwitch&) const = default;
};

// The names that some hosts give their adapters on one network, each with the plan's port. Unlike port
// aliases, it holds only for the hosts that show these names.
using AdapterNames = std::vector<Alias>;

// Past any of these a link is marginal. They are starting points for the user to set, not a vendor's figures.
struct SignalLimits {
    double symbolErrors = 100;
    double receiveErrors = 100;
    double linkDowns = 100; // A reboot of either end counts as one.
    double rawBer = 1e-5;
    double effectiveBer = 1e-12;
    double symbolBer = 1e-12;
    double minRxDbm = -6;
    double maxRxDbm = 5;

    bool operator==(const SignalLimits&) const = default;
};

// How captures are compared with this design.
struct FieldSettings {
    std::vector<Alias> deviceAliases;
    std::vector<Alias> portAliases;
    std::vector<ConfirmedSwitch> switches;
    std::vector<AdapterNames> adapterNames;
    std::vector<RackId> poweredRacks;
    bool ignoresSpeed = false;
    SignalLimits limits;

    bool operator==(const FieldSettings&) const = default;
};

struct SignalLimit {
    const char* key;   // In design files.
    const char* title; // Untranslated, in the context of Text.
    double SignalLimits::* value;
};

const std::vector<SignalLimit>& signalLimits();

Result<double> parseSignalLimit(const QString& text);
Status setSignalLimit(SignalLimits& limits, const QString& assignment); // "raw_ber=1e-6"

// `text` as the first alias that fits spells it; unchanged when none does.
QString aliased(const std::vector<Alias>& aliases, const QString& text);

// "gpu-* = dgx-*"
Result<Alias> parseAlias(const QString& text);
QString toText(const Alias& alias);

// "0x0002c90300fed670 = su1/leaf0"
Result<ConfirmedSwitch> parseConfirmedSwitch(const QString& text);
QString toText(const ConfirmedSwitch& confirmed);

struct Design;

// "A01..A08, B03", or "all".
Result<std::vector<RackId>> racksNamed(const Design& design, const QString& text);

} // namespace railyard
