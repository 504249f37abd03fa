#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/analysis/materials/Bill.h"

namespace railyard {

// Counts what links need. A splitter, a twin-port module, a trunk or a panel is counted with the first link
// that needs it, so that successive lists add up to the bill.
class Picker {
public:
    struct Line {
        Category category = Category::Cable;
        QString part; // Empty for links that no cable is known for.
        Length length;
        int quantity = 0;
    };

    // What the phases before `phase` need is taken to be there.
    Picker(const Evaluation& evaluation, std::optional<int> phase);
    std::vector<Line> pick(std::span<const LinkIndex> links); // By kind, part and length.

private:
    const Evaluation& m_evaluation;
    std::set<LinkIndex> m_assemblies;
    std::set<std::pair<DeviceIndex, QString>> m_cages;
    std::set<QString> m_shared;
};

} // namespace railyard
