#pragma once

#include "core/base/Result.h"
#include "core/model/design/Keys.h"

#include <bitset>

namespace railyard {

enum class GpuNetworkId : std::int32_t {};
enum class Vni : std::int32_t {};
enum class PartitionKey : std::int32_t {};

constexpr int maxGpuNetworks = 0x7ffe; // 0x7fff is InfiniBand's default partition.
constexpr int maxEdition = 1'000'000'000;
constexpr int maxTenants = 10'000;
constexpr int maxVni = 16'777'214;

// Of one node, by their numbers. With every bit set it is the whole node, of whatever type.
using GpuSet = std::bitset<64>;

// GPUs that reach one another and no others.
struct GpuNetwork {
    GpuNetworkId id{}; // Numbers its route distinguishers, and gives its first VRF, VNI and key.
    QString name;
    QString project; // Empty for none.
    QString vrf;
    Vni vni{};
    PartitionKey key{};
    std::map<DeviceKey, GpuSet> gpus;

    static GpuNetwork numbered(GpuNetworkId id, const QString& name);
    bool operator==(const GpuNetwork&) const = default;
};

struct Tenant {
    QString name;
    QStringList projects;
    std::vector<GpuNetwork> networks;
    QStringList formerNames;

    [[nodiscard]] bool isOrWasCalled(const QString& other) const {
        return name.compare(other, Qt::CaseInsensitive) == 0 ||
               formerNames.contains(other, Qt::CaseInsensitive);
    }
    bool operator==(const Tenant&) const = default;
};

enum class IdKind : std::uint8_t { Vrf, Vni, Key };

// A VRF, a VNI or a partition key that was set by hand, and whose it is or was.
struct GivenId {
    IdKind kind = IdKind::Vrf;
    QString value;
    QString tenant;
    bool operator==(const GivenId&) const = default;
};

struct Tenancy {
    std::vector<Tenant> tenants;
    int lastId = 0; // A deleted network's id is not given again, since switches may still hold it.
    std::vector<GivenId> given;
    // The last GPU network is gone, and the user has let all GPUs reach one another again.
    bool isOpened = false;
    // What the design's file said, if the record beside it had a higher lastId. Until the tenants are edited,
    // it is saved in place of lastId, so that the file stays known as an old one.
    std::optional<int> lastIdOfFile;
    // Counts the edits of the tenants. It tells a file that follows a revision from one that came before it.
    int edition = 0;
    // The tenantDigest() of the last few saves, oldest first. They tell what a copy was edited from.
    QStringList lineage;
    // The file was put back after newer tenants had been exported to the switches, and the user has not said
    // that this was meant. It is found out on reading, and not saved.
    bool isOutdated = false;

    [[nodiscard]] bool hasGpuNetworks() const {
        return std::ranges::any_of(tenants, [](const Tenant& tenant) { return !tenant.networks.empty(); });
    }
    // Whether the ports of free GPUs are shut. They stay so when the last GPU network is deleted.
    [[nodiscard]] bool isolatesGpus() const { return hasGpuNetworks() || (lastId > 0 && !isOpened); }
    bool operator==(const Tenancy&) const = default;
};

// Of tenants or of GPU networks, in any letter case; null when there is none.
template <typename Items>
auto* findNamed(Items& items, const QString& name) {
    const auto found = std::ranges::find_if(
        items, [&](const auto& item) { return item.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == items.end() ? nullptr : &*found;
}

// These refuse what could break out of a line of a configuration file.
Result<QString> parseTenantName(const QString& text); // Also of a project or a GPU network.
Result<QString> parseVrfName(const QString& text);

QString toText(PartitionKey key); // "0x0010"
Result<PartitionKey> parsePartitionKey(const QString& text);

// Nodes by name or key, and the same GPUs of each: "n1..n4", or "n5:0,4..7".
struct GpuPhrase {
    QStringList nodes;
    GpuSet gpus;
};

Result<GpuPhrase> parseGpuPhrase(const QString& text);
QStringList gpuPhrases(const std::vector<std::pair<QString, GpuSet>>& nodes);

} // namespace railyard
