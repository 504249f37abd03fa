#pragma once

#include "tests/support/Testing.h"

namespace railyard::test {

// How two designs' exported schedules differ, worked out without Railyard's own comparison.
struct ScheduleDifference {
    ScheduleDifference(const Design& before, const Design& after);

    // Each as "id a_role a_device", in the order of the ids.
    QStringList added;
    QStringList removed;
    QStringList moved; // To another port.
    // Names, in order.
    QStringList goneDevices;
    QStringList movedDevices; // To another rack or U.
};

} // namespace railyard::test
