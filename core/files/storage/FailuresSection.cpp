#include "core/files/storage/FailuresSection.h"

#include "core/base/Text.h"
#include "core/files/storage/YamlWriter.h"

#include <algorithm>

namespace railyard {

Resilience readResilience(const YamlValue& value) {
    const YamlFields fields(value, {"scenarios", "maintenance", "policies"});
    Resilience resilience;
    for (const YamlValue& entry : fields.list("scenarios")) {
        const YamlFields row(entry, {"name", "fail"});
        Scenario scenario{row["name"].text()};
        if (resilience.findScenario(scenario.name) != nullptr)
            row["name"].fail(Text::tr("There is already a scenario “%1”. Rename one.").arg(scenario.name));
        for (const YamlValue& failed : row.list("fail"))
            scenario.failed += failed.text();
        resilience.scenarios.push_back(std::move(scenario));
    }
    for (const YamlValue& entry : fields.list("maintenance")) {
        const std::optional<DeviceKey> key = parseDeviceKey(entry.text());
        if (!key)
            entry.fail(Text::tr("“%1” is not a device's key. Write one like su2/node10, su2/leaf1 or "
                                "spine5; the inspector shows keys.")
                           .arg(entry.text()));
        resilience.maintenance.push_back(*key);
    }
    for (const YamlValue& entry : fields.list("policies")) {
        const YamlFields row(entry, {"after", "at_most"});
        const FailurePolicy policy{row["after"].choice<FailureKind>(),
                                   {row["at_most"].thousandths(minRatio.amount, maxRatio.amount)}};
        if (std::ranges::count(resilience.policies, policy.after, &FailurePolicy::after) > 0)
            entry.fail(
                Text::tr("There is already a policy for a failed %1. Keep one.").arg(display(policy.after)));
        resilience.policies.push_back(policy);
    }
    return resilience;
}

QString failuresBlock(const Resilience& resilience) {
    QStringList scenarios;
    for (const Scenario& scenario : resilience.scenarios)
        scenarios += yaml::Record()
                         .add("name", yaml::text(scenario.name))
                         .add("fail", yaml::texts(scenario.failed))
                         .flow();
    QStringList maintenance;
    for (const DeviceKey& device : resilience.maintenance)
        maintenance += toText(device);
    QStringList policies;
    for (const FailurePolicy& policy : resilience.policies)
        policies += yaml::Record()
                        .add("after", keyword(policy.after))
                        .add("at_most", yaml::decimal(policy.most))
                        .flow();
    return yaml::Record()
        .addRows("scenarios", scenarios)
        .add("maintenance", yaml::texts(maintenance))
        .addRows("policies", policies)
        .block();
}

} // namespace railyard
