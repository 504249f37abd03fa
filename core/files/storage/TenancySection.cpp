#include "core/files/storage/TenancySection.h"

#include "core/base/Text.h"
#include "core/files/storage/DesignSections.h"

#include <QRegularExpression>

namespace railyard {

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

namespace {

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

void readGpuList(const YamlValue& list, GpuNetwork& network, ReadContext& context) {
    for (const YamlValue& gpus : list.items())
        readGpus(network, gpus, *context.nodes);
}

QString gpuListPiece(const GpuNetwork& network, const WriteContext& context) {
    const std::map<DeviceKey, QString>& names = context.nodes->names;
    std::vector<std::pair<QString, GpuSet>> nodes;
    nodes.reserve(network.gpus.size());
    for (const auto& [key, gpus] : network.gpus)
        nodes.emplace_back(names.contains(key) ? names.at(key) : toText(key), gpus);
    return yaml::texts(gpuPhrases(nodes));
}

ValueKind<QString> asTenantName() {
    return as::parsed(parseTenantName)
        .withSchema(R"("type": ["string", "number"], "pattern": "^[A-Za-z0-9][A-Za-z0-9._-]{0,62}$")");
}

ValueKind<QString> asVrfName() {
    return as::parsed(parseVrfName)
        .withSchema(R"("type": ["string"], "pattern": "^[A-Za-z][A-Za-z0-9_-]{0,14}$")");
}

ValueKind<PartitionKey> asPartitionKey() {
    return as::parsed(parsePartitionKey)
        .withSchema(R"("type": ["integer", "string"], "minimum": 1, "maximum": 32766, )"
                    R"("pattern": "^0[xX][0-9A-Fa-f]+$")");
}

// The id is read first, since it gives the VRF, VNI and key that later rows may replace.
const KeyTable<GpuNetwork>& gpuNetworkKeys() {
    static const KeyTable<GpuNetwork> table(
        "gpuNetwork",
        {{"id", "Its id, from which the VRF, VNI and key follow", as::integer(1, maxGpuNetworks),
          [](const YamlValue& value, GpuNetwork& network) {
              network = GpuNetwork::numbered(GpuNetworkId{value.integer(1, maxGpuNetworks)}, {});
          },
          [](const GpuNetwork& network) { return yaml::number(number(network.id)); }, Required},
         {"name", "Its name", &GpuNetwork::name, asTenantName(), Required},
         {"project", "One of the tenant's projects", &GpuNetwork::project, as::text()},
         {"vrf", "The VRF's name", &GpuNetwork::vrf, asVrfName()},
         {"vni", "The VNI", &GpuNetwork::vni, as::typedInteger<Vni>(1, maxVni)},
         {"pkey", "The partition key, from 0x0001 to 0x7ffe", &GpuNetwork::key, asPartitionKey()},
         {"gpus", R"(Nodes by their keys, or some of their GPUs: "su2/node1:0..2,5")",
          as::listForm(as::text()), readGpuList, gpuListPiece}});
    return table;
}

// Reads a tenant or a GPU network, and adds it unless its name is taken.
template <typename Item>
const Item& addNewlyNamed(std::vector<Item>& items, const KeyTable<Item>& table, const YamlValue& entry,
                          ReadContext& context) {
    Item item = table.read(entry, context);
    if (findNamed(items, item.name) != nullptr)
        table.fields(entry)["name"].fail(
            Text::tr("There is already “%1”. Choose another name.").arg(item.name));
    return items.emplace_back(std::move(item));
}

void readGpuNetworks(const YamlValue& list, Tenant& tenant, ReadContext& context) {
    for (const YamlValue& entry : list.items()) {
        const GpuNetwork& network = addNewlyNamed(tenant.networks, gpuNetworkKeys(), entry, context);
        if (!network.project.isEmpty() && !tenant.projects.contains(network.project))
            gpuNetworkKeys().fields(entry)["project"].fail(
                Text::tr("%1 has no project “%2”. Add it to the tenant's projects.")
                    .arg(tenant.name, network.project));
    }
}

const KeyTable<Tenant>& tenantKeys() {
    static const KeyTable<Tenant> table(
        "tenant",
        {{"name", "Its name", &Tenant::name, asTenantName(), Required},
         {"formerly", "Its earlier names", &Tenant::formerNames, as::list(asTenantName())},
         {"projects", "Its projects", &Tenant::projects, as::list(asTenantName())},
         {"networks", "Its GPU networks", as::rowsForm(gpuNetworkKeys()), readGpuNetworks,
          [](const Tenant& tenant, const WriteContext& context) {
              return gpuNetworkKeys().writeEach(tenant.networks, context);
          }}},
        [](Tenant& tenant, const YamlFields&) { tenant.projects.removeDuplicates(); });
    return table;
}

std::vector<Tenant> readTenants(const YamlValue& list, ReadContext& context) {
    std::vector<Tenant> tenants;
    for (const YamlValue& entry : list.items()) {
        if (sizeOf(tenants) == maxTenants)
            entry.fail(Text::tr("A design holds up to %1 tenants. Delete some.").arg(grouped(maxTenants)));
        addNewlyNamed(tenants, tenantKeys(), entry, context);
    }
    return tenants;
}

// One entry of “given”. A file may have several ids in it, and each is saved in an entry of its own.
struct GivenIds {
    QString tenant;
    std::map<IdKind, QString> values;
};

template <typename Id>
KeyRow<GivenIds> givenIdRow(const char* key, const char* help, IdKind idKind, const ValueKind<Id>& kind,
                            QString (*spell)(Id)) {
    ValueKind<QString> asText = as::text().withSchema(kind.schema);
    asText.read = [spell, read = kind.read](const YamlValue& value, ReadContext& context) {
        return spell(read(value, context));
    };
    return mapEntryRow<GivenIds>(key, help, &GivenIds::values, idKind, asText);
}

const KeyTable<GivenIds>& givenIdKeys() {
    static const KeyTable<GivenIds> table(
        "givenId",
        {{"tenant", "Whose it is or was", &GivenIds::tenant, asTenantName(), Required},
         mapEntryRow<GivenIds>("vrf", "A VRF's name", &GivenIds::values, IdKind::Vrf, asVrfName()),
         givenIdRow<int>("vni", "A VNI", IdKind::Vni, as::integer(1, maxVni),
                         [](int vni) { return QString::number(vni); }),
         givenIdRow<PartitionKey>("pkey", "A partition key", IdKind::Key, asPartitionKey(), toText)});
    return table;
}

void readGivenIds(const YamlValue& list, Tenancy& tenancy, ReadContext& context) {
    for (const YamlValue& entry : list.items()) {
        const GivenIds ids = givenIdKeys().read(entry, context);
        for (const auto& [kind, value] : ids.values)
            tenancy.given.push_back({kind, value, ids.tenant});
    }
}

QStringList givenIdLines(const Tenancy& tenancy, const WriteContext& context) {
    QStringList lines;
    for (const GivenId& id : tenancy.given)
        lines += givenIdKeys().write({id.tenant, {{id.kind, id.value}}}, context).flow();
    return lines;
}

QString lastIdPiece(const Tenancy& tenancy) {
    const int lastId = tenancy.lastIdOfFile.value_or(tenancy.lastId);
    return lastId > 0 ? yaml::number(lastId) : QString();
}

void finishTenancy(Tenancy& tenancy, const YamlFields& fields) {
    if (fields.has("last_id"))
        return;
    for (const Tenant& tenant : tenancy.tenants) {
        for (const GpuNetwork& network : tenant.networks)
            tenancy.lastId = std::max(tenancy.lastId, number(network.id));
    }
}

const KeyTable<Tenancy>& tenancyKeys() {
    static const KeyTable<Tenancy> table(
        "tenancy",
        {{"last_id", "The last id that a GPU network was given", as::integer(0, maxGpuNetworks),
          [](const YamlValue& value, Tenancy& tenancy) { tenancy.lastId = value.integer(0, maxGpuNetworks); },
          lastIdPiece},
         {"edition", "How often the tenants were edited", &Tenancy::edition, as::integer(0, maxEdition),
          UnlessUsual},
         {"given", "The ids that were set by hand, which no other tenant gets", as::rowsForm(givenIdKeys()),
          readGivenIds, givenIdLines},
         {"opened", "Whether the GPUs' ports are open again, now that no GPU network is left",
          &Tenancy::isOpened, as::flag().withSchema(R"("type": ["boolean"])"), UnlessUsual},
         {"lineage", "Digits of the tenants at the last few saves, by which an older copy is known",
          &Tenancy::lineage, as::list(as::text().withSchema(R"("type": ["string"])"))},
         {"tenants", "The tenants", &Tenancy::tenants,
          as::rows(as::block(tenantKeys()))
              .readBy(readTenants)
              .withLimits(QString(R"("maxItems": %1)").arg(maxTenants))}},
        finishTenancy);
    return table;
}

Tenancy readTenancy(const YamlValue& value, ReadContext& outer) {
    NodeNames nodes(*outer.design.wiring);
    ReadContext context{.design = outer.design, .folder = outer.folder, .nodes = &nodes};
    return tenancyKeys().read(value, context);
}

QString tenancyBlock(const Tenancy& tenancy, const WriteContext& outer) {
    const NodeNames nodes(*outer.design.wiring);
    return tenancyKeys().write(tenancy, {outer.design, outer.folder, &nodes}).block();
}

} // namespace

ValueKind<Tenancy> tenancySection() {
    return {as::mapForm(tenancyKeys(), true), readTenancy, tenancyBlock};
}

Tenancy tenancyWithoutGpusIn(const QString& savedDesign) {
    static const QRegularExpression section(R"(\ntenancy:\n((?: .*+\n)++))");
    static const QRegularExpression gpus(R"re(, gpus: \[(?:"(?:[^"\\]|\\.)*+"|[^\]"])*+\])re");
    const QString block = section.match(savedDesign).captured(1).remove(gpus);
    static const Design empty;
    ReadContext context{empty};
    const Result<Tenancy> tenancy = catchingReadErrors(
        [&] { return block.isEmpty() ? Tenancy() : readTenancy(YamlValue(*parseYaml(block, {})), context); });
    return tenancy ? *tenancy : Tenancy();
}

} // namespace railyard
