#include "core/files/storage/RackNames.h"

#include "core/base/NameRanges.h"
#include "core/base/Text.h"

namespace railyard {

RackNames::RackNames(const Design& design) {
    for (const Rack& rack : design.racks)
        m_known.insert(rack.id);
}

RackId RackNames::one(const YamlValue& value, const QString& name) const {
    if (const auto found = m_known.find({name}); found != m_known.end())
        return *found;
    value.fail(Text::tr("There is no rack %1. Correct the name, or add the rack under “racks”.").arg(name));
}

std::vector<RackId> RackNames::list(const YamlValue& value) {
    std::vector<RackId> ids;
    for (const YamlValue& item : value.items()) {
        for (const QString& name : item.orFail(expandRange(item.text(), maxRacks))) {
            if (--m_budget < 0)
                item.fail(Text::tr("The design names racks too many times. Give each SU only its own."));
            ids.push_back(one(item, name));
        }
    }
    return ids;
}

} // namespace railyard
