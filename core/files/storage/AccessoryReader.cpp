#include "core/files/storage/AccessoryReader.h"

#include "core/base/Text.h"
#include "core/files/storage/CatalogReader.h"

#include <vector>

namespace railyard {
namespace {

// Not looked up: a product may come in a later catalogue file, or only as a variant that is sold as it.
std::vector<PartId> productIds(const YamlFields& fields, const char* key) {
    std::vector<PartId> ids;
    for (const YamlValue& id : fields.list(key))
        ids.push_back({id.text()});
    return ids;
}

} // namespace

PanelType readPanel(const YamlValue& entry) {
    const YamlFields fields = partFields(entry, {"connector", "adapters", "loss_db"});
    PanelType panel;
    readPart(panel, fields);
    panel.connector = fields["connector"].text().toUpper().section('/', 0, 0);
    panel.ports = fields["adapters"].integer(1, 10'000);
    panel.loss = {fields["loss_db"].thousandths(0, 10'000)};
    return panel;
}

LicenceType readLicence(const YamlValue& entry) {
    const YamlFields fields = partFields(entry, {"per", "devices"});
    LicenceType licence;
    readPart(licence, fields);
    licence.per = fields["per"].choice<LicenceBasis>();
    licence.devices = productIds(fields, "devices");
    if (licence.per == LicenceBasis::Device && licence.devices.empty())
        entry.fail(Text::tr("The licence is per device, but names none. List them under “devices”."));
    return licence;
}

BreakoutLimit readBreakout(const YamlValue& entry) {
    const YamlFields fields =
        partFields(entry, {"switches", "most_ports", "neighbour_off_from", "setup_from", "setup"});
    BreakoutLimit limit;
    readPart(limit, fields);
    limit.switches = productIds(fields, "switches");
    limit.maxPorts = fields["most_ports"].integer(1, 8);
    limit.neighbourOffFrom = fields.integerOr("neighbour_off_from", 2, 8, 0);
    limit.setupFrom = fields.integerOr("setup_from", 2, 8, 0);
    limit.setup = limit.setupFrom > 0 ? fields["setup"].text() : QString();
    return limit;
}

} // namespace railyard
