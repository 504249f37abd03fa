#include "core/model/design/CloudNetwork.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace railyard {

CloudNetwork usualCloudNetwork(const Catalog& catalog) {
    const auto current = std::ranges::find(catalog.cloudProfiles, PartId(), &CloudProfile::replacedBy);
    const CloudProfile& profile =
        current != catalog.cloudProfiles.end() ? *current : *catalog.cloudProfiles.begin();
    return {.profile = profile.id,
            .instance = profile.instances.front(),
            .zone = profile.zones.front(),
            .subnets = profile.subnetCounts.front()};
}

Result<QString> parseCloudName(const QString& text) {
    // The cloud takes 63 characters, and Railyard adds numbers to this name.
    static const QRegularExpression syntax(R"(^[a-z]([a-z0-9-]{0,38}[a-z0-9])?\z)");
    if (!text.contains(syntax))
        return failure(
            Text::tr("The cloud cannot hold the name “%1”. Use up to 40 small Latin letters, digits "
                     "and hyphens, and start with a letter.")
                .arg(text));
    return text;
}

} // namespace railyard
