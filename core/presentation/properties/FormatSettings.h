#pragma once

#include <QFlags>

#include <cstdint>

namespace railyard {

// A setting of the design that an exported file follows. The export dialog shows them in this order.
enum class FormatSetting : std::uint16_t {
    Revision = 1U << 0U,
    Site = 1U << 1U,
    Paper = 1U << 2U,
    ScheduleRows = 1U << 3U,
    LabelStock = 1U << 4U,
    LabelPattern = 1U << 5U,
    LabelQrCode = 1U << 6U,
    Unit = 1U << 7U,
    LabelDots = 1U << 8U,
    CumulusVersion = 1U << 9U,
    KubernetesPrefix = 1U << 10U,
    ScheduleColumns = 1U << 11U
};
using FormatSettings = QFlags<FormatSetting>;

} // namespace railyard

// Inside the namespace, these operators would hide those of Qt's own flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(railyard::FormatSettings)
