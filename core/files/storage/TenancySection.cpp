#include "core/files/storage/TenancySection.h"

#include "core/base/Text.h"
#include "core/files/storage/YamlWriter.h"
#include "core/model/design/Design.h"

#include <QRegularExpression>

namespace railyard {
namespace {

// Explicit nodes go by their names, where a name can be told from a key and from another node's.
struct NodeNames {
    explicit NodeNames(const ExplicitWiring& wiring) {
        for (const ExplicitDevice& device : wiring.devices) {
            if (device.key.role == Role::Node && !device.name.contains(':') && !device.name.contains("..") &&
                !device.name.isEmpty() && !parseDeviceKey(device.name) && !keys.contains(device.name)) {
                keys[device.name] = device.key;
                names[device.key] = device.name;
            }
        }
    }

    std::map<QString, DeviceKey> keys;
    std::map<DeviceKey, QString> names;
    int room = maxGpus; // For more nodes in the file: a range is short to write and long to expand.
};

void readGpus(GpuNetwork& network, const YamlValue& value, NodeNames& nodes) {
    const GpuPhrase phrase = value.orFail(parseGpuPhrase(value.text()));
    nodes.room -= sizeOf(phrase.nodes);
    if (nodes.room < 0)
        value.fail(
            Text::tr("The GPU networks name more than %1 nodes. Shorten the ranges.").arg(grouped(maxGpus)));
    for (const QString& node : phrase.nodes) {
        const std::optional<DeviceKey> key =
            nodes.keys.contains(node) ? nodes.keys[node] : parseDeviceKey(node);
        if (!key && !nodes.keys.empty())
            value.fail(Text::tr("The cables have no node “%1”. Take it out of this GPU network.").arg(node));
        if (!key || key->role != Role::Node)
            value.fail(
                Text::tr("“%1” is not a node's key. Write one like su2/node10, and quote a list of GPUs: "
                         "\"su2/node10:0,1\".")
                    .arg(node));
        network.gpus[*key] |= phrase.gpus;
    }
}

template <typename Items>
QString newNameAmong(const Items& items, const YamlValue& value) {
    QString name = value.orFail(parseTenantName(value.text()));
    if (findNamed(items, name) != nullptr)
        value.fail(Text::tr("There is already “%1”. Choose another name.").arg(name));
    return name;
}

GpuNetwork readGpuNetwork(const YamlValue& entry, const Tenant& tenant, NodeNames& nodes) {
    const YamlFields row(entry, {"id", "name", "project", "vrf", "vni", "pkey", "gpus"});
    GpuNetwork network = GpuNetwork::numbered(GpuNetworkId{row["id"].integer(1, maxGpuNetworks)},
                                              newNameAmong(tenant.networks, row["name"]));
    network.project = row.textOr("project");
    if (!network.project.isEmpty() && !tenant.projects.contains(network.project))
        row["project"].fail(Text::tr("%1 has no project “%2”. Add it to the tenant's projects.")
                                .arg(tenant.name, network.project));
    if (const std::optional<YamlValue> vrf = row.find("vrf"))
        network.vrf = vrf->orFail(parseVrfName(vrf->text()));
    network.vni = Vni{row.integerOr("vni", 1, maxVni, number(network.vni))};
    if (const std::optional<YamlValue> key = row.find("pkey"))
        network.key = key->orFail(parsePartitionKey(key->text()));
    for (const YamlValue& gpus : row.list("gpus"))
        readGpus(network, gpus, nodes);
    return network;
}

void readGivenIds(const YamlValue& entry, std::vector<GivenId>& given) {
    const YamlFields row(entry, {"tenant", "vrf", "vni", "pkey"});
    const QString tenant = row["tenant"].orFail(parseTenantName(row["tenant"].text()));
    if (const std::optional<YamlValue> vrf = row.find("vrf"))
        given.push_back({IdKind::Vrf, vrf->orFail(parseVrfName(vrf->text())), tenant});
    if (const std::optional<YamlValue> vni = row.find("vni"))
        given.push_back({IdKind::Vni, QString::number(vni->integer(1, maxVni)), tenant});
    if (const std::optional<YamlValue> key = row.find("pkey"))
        given.push_back({IdKind::Key, toText(key->orFail(parsePartitionKey(key->text()))), tenant});
}

QString givenIdRecord(const GivenId& id) {
    return yaml::Record()
        .add("tenant", yaml::text(id.tenant))
        .add(std::array{"vrf", "vni", "pkey"}.at(number(id.kind)),
             id.kind == IdKind::Vrf ? yaml::text(id.value) : id.value)
        .flow();
}

QString gpuNetworkRecord(const GpuNetwork& network, const std::map<DeviceKey, QString>& names) {
    std::vector<std::pair<QString, GpuSet>> nodes;
    nodes.reserve(network.gpus.size());
    for (const auto& [key, gpus] : network.gpus)
        nodes.emplace_back(names.contains(key) ? names.at(key) : toText(key), gpus);
    return yaml::Record()
        .add("id", yaml::number(number(network.id)))
        .add("name", yaml::text(network.name))
        .add("project", yaml::text(network.project))
        .add("vrf", yaml::text(network.vrf))
        .add("vni", yaml::number(number(network.vni)))
        .add("pkey", toText(network.key))
        .add("gpus", yaml::texts(gpuPhrases(nodes)))
        .flow();
}

} // namespace

Tenancy readTenancy(const YamlValue& value, const ExplicitWiring& wiring) {
    const YamlFields fields(value, {"last_id", "edition", "given", "opened", "lineage", "tenants"});
    Tenancy tenancy;
    NodeNames nodes(wiring);
    for (const YamlValue& entry : fields.list("tenants")) {
        const YamlFields row(entry, {"name", "formerly", "projects", "networks"});
        if (sizeOf(tenancy.tenants) == maxTenants)
            entry.fail(Text::tr("A design holds up to %1 tenants. Delete some.").arg(grouped(maxTenants)));
        Tenant tenant{newNameAmong(tenancy.tenants, row["name"])};
        for (const YamlValue& project : row.list("projects"))
            tenant.projects += project.orFail(parseTenantName(project.text()));
        tenant.projects.removeDuplicates();
        for (const YamlValue& name : row.list("formerly"))
            tenant.formerNames += name.orFail(parseTenantName(name.text()));
        for (const YamlValue& network : row.list("networks")) {
            tenant.networks.push_back(readGpuNetwork(network, tenant, nodes));
            tenancy.lastId = std::max(tenancy.lastId, number(tenant.networks.back().id));
        }
        tenancy.tenants.push_back(std::move(tenant));
    }
    tenancy.lastId = fields.integerOr("last_id", 0, maxGpuNetworks, tenancy.lastId);
    tenancy.edition = fields.integerOr("edition", 0, maxEdition, 0);
    for (const YamlValue& entry : fields.list("given"))
        readGivenIds(entry, tenancy.given);
    if (const std::optional<YamlValue> opened = fields.find("opened"))
        tenancy.isOpened = opened->flag();
    for (const YamlValue& digest : fields.list("lineage"))
        tenancy.lineage += digest.text();
    return tenancy;
}

Tenancy tenancyWithoutGpusIn(const QString& savedDesign) {
    static const QRegularExpression section(R"(\ntenancy:\n((?: .*+\n)++))");
    static const QRegularExpression gpus(R"re(, gpus: \[(?:"(?:[^"\\]|\\.)*+"|[^\]"])*+\])re");
    const QString block = section.match(savedDesign).captured(1).remove(gpus);
    const Result<Tenancy> tenancy = catchingReadErrors(
        [&] { return block.isEmpty() ? Tenancy() : readTenancy(YamlValue(*parseYaml(block, {})), {}); });
    return tenancy ? *tenancy : Tenancy();
}

QString tenancyBlock(const Tenancy& tenancy, const ExplicitWiring& wiring) {
    const NodeNames nodes(wiring);
    QStringList tenants;
    for (const Tenant& tenant : tenancy.tenants) {
        QStringList networks;
        for (const GpuNetwork& network : tenant.networks)
            networks += gpuNetworkRecord(network, nodes.names);
        tenants += yaml::Record()
                       .add("name", yaml::text(tenant.name))
                       .add("formerly", yaml::texts(tenant.formerNames))
                       .add("projects", yaml::texts(tenant.projects))
                       .addRows("networks", networks)
                       .block();
    }
    const int lastId = tenancy.lastIdOfFile.value_or(tenancy.lastId);
    QStringList given;
    std::ranges::transform(tenancy.given, std::back_inserter(given), givenIdRecord);
    return yaml::Record()
        .add("last_id", lastId > 0 ? yaml::number(lastId) : QString())
        .add("edition", tenancy.edition > 0 ? yaml::number(tenancy.edition) : QString())
        .addRows("given", given)
        .add("opened", tenancy.isOpened ? "true" : QString())
        .add("lineage", yaml::texts(tenancy.lineage))
        .addRows("tenants", tenants)
        .block();
}

} // namespace railyard
