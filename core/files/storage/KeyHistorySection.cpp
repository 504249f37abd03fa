#include "core/files/storage/DesignSections.h"
#include "core/files/storage/DeviceKeyRun.h"

namespace railyard {
namespace {

constexpr int maxHistoryNumber = 99'999;

Result<DeviceKey> parseOneKey(const QString& text) {
    const Result<DeviceKeyRun> run = parseKeyRun(text);
    return run ? Result(run->first) : run.error();
}

} // namespace

ValueKind<KeyHistory> keyHistorySection() {
    using OfUnit = std::pair<UnitNumber, int>;
    using OfDevice = std::pair<DeviceKey, int>;
    static const KeyTable<OfUnit> unitShift(
        "unitShift",
        {{"su", "The first SU", &OfUnit::first, as::typedInteger<UnitNumber>(1, maxHistoryNumber), Required},
         {"by", "How much lower its number is", &OfUnit::second, as::integer(0, maxHistoryNumber),
          Required}});
    static const KeyTable<OfDevice> deviceShift(
        "deviceShift",
        {{"device", "The first device's key", &OfDevice::first, as::parsed(parseOneKey), Required},
         {"by", "How much lower its number is", &OfDevice::second,
          as::integer(-maxHistoryNumber, maxHistoryNumber), Required}});
    static const KeyTable<OfDevice> refill(
        "refill",
        {{"node", "Its key before any Re-plan", &OfDevice::first, as::parsed(parseOneKey), Required},
         {"times", "How often", &OfDevice::second, as::integer(1, maxHistoryNumber), Required}});
    static const KeyTable<OfDevice> cabled(
        "cabled",
        {{"device", "Its key before any Re-plan", &OfDevice::first, as::parsed(parseOneKey), Required},
         {"was", "Its number while it was unwired", &OfDevice::second, as::integer(1, maxHistoryNumber),
          Required}});
    static const KeyTable<KeyHistory> table(
        "keyHistory",
        {{"replans", "How often the design was re-planned", &KeyHistory::replans,
          as::integer(0, maxHistoryNumber), UnlessUsual},
         {"sus", "SUs that Re-plan has renumbered", &KeyHistory::unitShifts, as::pairs(unitShift)},
         {"devices", "Devices that Re-plan has renumbered", &KeyHistory::deviceShifts,
          as::pairs(deviceShift)},
         {"refilled", "Nodes that took the position of a deleted one", &KeyHistory::refills,
          as::pairs(refill)},
         {"cabled", "Devices that got their role from their first cable", &KeyHistory::placedAs,
          as::pairs(cabled)}});
    return as::block(table);
}

} // namespace railyard
