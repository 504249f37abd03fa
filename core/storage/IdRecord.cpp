#include "core/storage/IdRecord.h"

#include "core/base/Csv.h"
#include "core/base/Files.h"
#include "core/base/Overwriting.h"
#include "core/base/Text.h"
#include "core/tenancy/GivenIds.h"

#include <QFileInfo>

#include <set>

namespace railyard {
namespace {

using RecordKey = std::pair<IdKind, QString>;

constexpr std::array idKindWords{"vrf", "vni", "pkey"};

RecordKey recordKeyOf(const GivenId& id) {
    return {id.kind, id.value.toCaseFolded()};
}

// Each id with the tenant that the design says it belongs to. Its list of given ids outranks its networks.
std::map<RecordKey, GivenId> ownersIn(const Tenancy& tenancy) {
    std::map<RecordKey, GivenId> owners;
    for (const GivenId& id : tenancy.given)
        owners.try_emplace(recordKeyOf(id), id);
    for (const Tenant& tenant : tenancy.tenants) {
        for (const GpuNetwork& network : tenant.networks) {
            for (const GivenId& id : idsOfNetwork(network, tenant.name))
                owners.try_emplace(recordKeyOf(id), id);
        }
    }
    return owners;
}

std::set<RecordKey> idsThatFollowFromNumbers(int lastId) {
    std::set<RecordKey> keys;
    for (int network = 1; network <= lastId; ++network) {
        for (const GivenId& id : idsOfNetwork(GpuNetwork::numbered(GpuNetworkId{network}, {})))
            keys.insert(recordKeyOf(id));
    }
    return keys;
}

std::optional<GivenId> givenIdIn(const QString& kind, const QString& value, const QString& tenant) {
    if (!parseTenantName(tenant))
        return std::nullopt;
    if (kind == "vrf" && parseVrfName(value))
        return GivenId{IdKind::Vrf, value, tenant};
    if (const int vni = value.toInt(); kind == "vni" && vni >= 1 && vni <= mostVni)
        return GivenId{IdKind::Vni, QString::number(vni), tenant};
    if (const Result<PartitionKey> key = parsePartitionKey(value); kind == "pkey" && key)
        return GivenId{IdKind::Key, toText(*key), tenant};
    return std::nullopt;
}

} // namespace

QString IdRecord::pathFor(const QString& design) {
    const QFileInfo file(design);
    const QString path = file.isSymLink() ? file.symLinkTarget() : design;
    return (path.endsWith(".bak") ? path.chopped(4) : path) + ".ids";
}

Result<IdRecord> IdRecord::readFor(const QString& design) {
    constexpr qint64 maxBytes = qint64{32} << 20;
    const QString path = pathFor(design);
    IdRecord record;
    if (!QFileInfo::exists(path))
        return record;
    const Result<QString> text = readTextFile(path, maxBytes);
    const Result<std::vector<CsvRecord>> rows = text ? splitCsv(*text, ',', path) : text.error();
    if (!rows)
        return rows.error();
    for (const CsvRecord& row : *rows) {
        if (const Status read = record.readRow(row.cells); !read)
            return Error{{path, row.line}, read.error().message};
    }
    return record;
}

Status IdRecord::readRow(const QStringList& cells) {
    if (cells.join(',').compare(idRecordHeadings, Qt::CaseInsensitive) == 0)
        return Done{};
    const QString kind = cells.value(0).toLower();
    bool isNumber = false;
    const int last = cells.value(1).toInt(&isNumber);
    if (kind == "last_id" && isNumber && last >= 0 && last <= mostGpuNetworks)
        m_lastId = std::max(m_lastId, last);
    else if (const std::optional<GivenId> id = givenIdIn(kind, cells.value(1), cells.value(2)))
        noteOwner(*id);
    else
        return failure(
            Text::tr("This record of the design's VRFs, VNIs and keys has a line that cannot be read. "
                     "Write it like “vni,100002,blue”, or put the file back from a backup."));
    return Done{};
}

bool IdRecord::isOfOtherTenant(const GivenId& id) const {
    const auto found = m_owners.find(recordKeyOf(id));
    return found != m_owners.end() && std::ranges::none_of(found->second, [&](const GivenId& known) {
               return known.tenant.compare(id.tenant, Qt::CaseInsensitive) == 0;
           });
}

void IdRecord::addTo(Tenancy& tenancy) const {
    if (m_lastId > tenancy.lastId) {
        tenancy.lastIdOfFile = std::exchange(tenancy.lastId, m_lastId);
        tenancy.isOpened = false;
    }
    if (m_owners.empty())
        return;
    const std::map<RecordKey, GivenId> own = ownersIn(tenancy);
    const std::set<RecordKey> numbered = idsThatFollowFromNumbers(tenancy.lastId);
    std::erase_if(tenancy.given, [&](const GivenId& id) { return isOfOtherTenant(id); });
    for (const auto& [key, names] : m_owners) {
        const auto held = own.find(key);
        if (held != own.end() ? isOfOtherTenant(held->second) : !numbered.contains(key))
            tenancy.given.push_back(names.back());
    }
}

std::optional<GivenId> IdRecord::idGivenTwice(const Tenancy& tenancy, const Tenancy& before) const {
    const std::map<RecordKey, GivenId> earlier = ownersIn(before);
    for (const auto& [key, id] : ownersIn(tenancy)) {
        if (isOfOtherTenant(id) && (!earlier.contains(key) || isOfOtherTenant(earlier.at(key))))
            return m_owners.at(key).back();
    }
    return std::nullopt;
}

void IdRecord::noteOwner(const GivenId& id) {
    if (!m_owners.contains(recordKeyOf(id)) || isOfOtherTenant(id))
        m_owners[recordKeyOf(id)].push_back(id);
}

void IdRecord::note(const Tenancy& tenancy) {
    m_lastId = std::max(m_lastId, tenancy.lastId);
    for (const auto& [key, id] : ownersIn(tenancy))
        noteOwner(id);
}

// Names of tenants and VRFs hold no comma or quote, so no cell needs quoting.
QByteArray IdRecord::toCsv() const {
    QStringList lines{idRecordHeadings, QString("last_id,%1,").arg(m_lastId)};
    for (const auto& [key, names] : m_owners) {
        for (const GivenId& id : names)
            lines += QStringList{idKindWords.at(number(id.kind)), id.value, id.tenant}.join(',');
    }
    return lines.join('\n').toUtf8() + '\n';
}

QString olderThanRecordText(const Tenancy& tenancy) {
    return tenancy.lastIdOfFile
               ? Text::tr(
                     "This file is older than the design's last save, and lacks GPU networks that were made "
                     "since. Their VRFs, VNIs and keys go to no other tenant, and free GPUs' ports stay "
                     "shut.")
               : QString();
}

} // namespace railyard
