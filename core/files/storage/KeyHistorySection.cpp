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
    using OfNode = std::pair<DeviceKey, int>;
    static const KeyTable<OfUnit> unitShift(
        "unitShift",
        {{"su", "The first SU", &OfUnit::first, as::typedInteger<UnitNumber>(1, maxHistoryNumber), Required},
         {"by", "How much lower its number is", &OfUnit::second, as::integer(0, maxHistoryNumber),
          Required}});
    static const KeyTable<OfNode> nodeShift(
        "nodeShift", {{"node", "The first node's key", &OfNode::first, as::parsed(parseOneKey), Required},
                      {"by", "How much lower its position is", &OfNode::second,
                       as::integer(0, maxHistoryNumber), Required}});
    static const KeyTable<OfNode> refill(
        "refill", {{"node", "Its key before any Re-plan", &OfNode::first, as::parsed(parseOneKey), Required},
                   {"times", "How often", &OfNode::second, as::integer(1, maxHistoryNumber), Required}});
    static const KeyTable<KeyHistory> table(
        "keyHistory",
        {{"replans", "How often the design was re-planned", &KeyHistory::replans,
          as::integer(0, maxHistoryNumber), UnlessUsual},
         {"sus", "SUs that Re-plan has renumbered", &KeyHistory::unitShifts, as::pairs(unitShift)},
         {"nodes", "Nodes that Re-plan has moved up in their SU", &KeyHistory::nodeShifts,
          as::pairs(nodeShift)},
         {"refilled", "Nodes that took the position of a deleted one", &KeyHistory::refills,
          as::pairs(refill)}});
    return as::block(table);
}

} // namespace railyard
