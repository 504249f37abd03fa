#include "core/files/storage/IdRecord.h"

#include "core/base/Csv.h"
#include "core/base/Files.h"
#include "core/base/Overwriting.h"
#include "core/base/Text.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QStandardPaths>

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
    if (const int vni = value.toInt(); kind == "vni" && vni >= 1 && vni <= maxVni)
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

// A folder that was made anew under the same name has a birth time of its own.
QString IdRecord::sparePathFor(const QString& design) {
    const QFileInfo record(pathFor(design));
    const QFileInfo folder(record.absolutePath());
    const QStringList place{folder.canonicalFilePath(), record.fileName(),
                            QString::number(folder.birthTime().toMSecsSinceEpoch())};
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/railyard/ids/" +
           QCryptographicHash::hash(place.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

Result<IdRecord> IdRecord::readFor(const QString& design) {
    IdRecord record;
    if (!QFileInfo::exists(pathFor(design)))
        return record;
    for (const QString& path : {sparePathFor(design), pathFor(design)}) {
        if (const Status read = QFileInfo::exists(path) ? record.readFile(path) : Done{}; !read)
            return read.error();
    }
    return record;
}

Status IdRecord::readFile(const QString& path) {
    constexpr qint64 maxBytes = qint64{32} << 20;
    const Result<QString> text = readTextFile(path, maxBytes);
    const Result<std::vector<CsvRecord>> rows = text ? splitCsv(*text, ',', path) : text.error();
    if (!rows)
        return rows.error();
    for (const CsvRecord& row : *rows) {
        if (!readRow(row.cells))
            return Error{{path, row.line},
                         Text::tr("This record of the design's VRFs, VNIs and keys has a line that cannot be "
                                  "read. Write it "
                                  "like “vni,100002,blue”. After a merge, keep the lines of both sides.")};
    }
    return Done{};
}

// A second row for an id, as after a merge, adds its names only if it is of the same tenant.
bool IdRecord::readRow(const QStringList& cells) {
    if (cells.join(',').compare(idRecordHeadings, Qt::CaseInsensitive) == 0)
        return true;
    const QString kind = cells.value(0).toLower();
    bool isNumber = false;
    const int count = cells.value(1).toInt(&isNumber);
    if (kind == "last_id" || kind == "edition") {
        int& highest = kind == "edition" ? m_edition : m_lastId;
        highest = std::max(highest, count);
        return isNumber && count >= 0 && count <= (kind == "edition" ? maxEdition : maxGpuNetworks);
    }
    if (TenantHistory::hasRowsOfKind(kind)) {
        m_history.readRow(kind, count, cells.value(2).toLower());
        return isNumber && count >= 0 && count <= maxEdition;
    }
    if (kind == "network") {
        m_networks.try_emplace(cells.value(2).toLower(), GpuNetworkId{count});
        return count >= 1 && count <= m_lastId;
    }
    std::vector<GivenId> names;
    for (const QString& tenant : cells.value(2).split(' ')) {
        const std::optional<GivenId> id = givenIdIn(kind, cells.value(1), tenant);
        if (!id)
            return false;
        names.push_back(*id);
    }
    if (!std::ranges::all_of(names, [&](const GivenId& id) { return isOfOtherTenant(id); }))
        std::ranges::for_each(names, [&](const GivenId& id) { noteOwner(id); });
    return true;
}

bool IdRecord::isOfOtherTenant(const GivenId& id) const {
    const auto found = m_owners.find(recordKeyOf(id));
    return found != m_owners.end() && std::ranges::none_of(found->second, [&](const GivenId& known) {
               return known.tenant.compare(id.tenant, Qt::CaseInsensitive) == 0;
           });
}

void IdRecord::addTo(Tenancy& tenancy) const {
    if (m_lastId > tenancy.lastId) {
        tenancy.lastIdOfFile = tenancy.lastIdOfFile.value_or(tenancy.lastId);
        tenancy.lastId = m_lastId;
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

bool IdRecord::knowsATenantOf(const Tenancy& tenancy) const {
    return std::ranges::any_of(ownersIn(tenancy), [&](const auto& owned) {
        return m_owners.contains(owned.first) && !isOfOtherTenant(owned.second);
    });
}

// A lineage of which nothing is on record does not come from what the switches have. A file without one shows
// its age only by the ids or the edition that it lacks.
bool IdRecord::hasOvertaken(const Tenancy& tenancy) const {
    const bool looksOlder = tenancy.isOutdated || !tenancy.lineage.isEmpty() || tenancy.lastIdOfFile ||
                            (tenancy.edition == 0 && m_edition > 0);
    return m_history.hasOvertaken(tenancy).value_or(looksOlder && m_history.wasEverConfigured());
}

void IdRecord::noteOwner(const GivenId& id) {
    if (!m_owners.contains(recordKeyOf(id)) || isOfOtherTenant(id))
        m_owners[recordKeyOf(id)].push_back(id);
}

void IdRecord::shareRenamings(Tenancy& tenancy) {
    for (Tenant& tenant : tenancy.tenants) {
        const auto isItsName = [&](const GivenId& known) { return tenant.isOrWasCalled(known.tenant); };
        for (const GpuNetwork& network : tenant.networks) {
            for (const GivenId& id : idsOfNetwork(network, tenant.name)) {
                const auto names = m_owners.find(recordKeyOf(id));
                if (names == m_owners.end() || std::ranges::none_of(names->second, isItsName))
                    continue;
                noteOwner(id);
                for (const GivenId& known : names->second)
                    tenant.formerNames += isItsName(known) ? QStringList() : QStringList{known.tenant};
            }
        }
    }
}

// A network that was only renamed stays under both names, since a script may create it under either.
void IdRecord::noteDeletions(const Tenancy& before, const Tenancy& after) {
    std::set<GpuNetworkId> deleted;
    for (const auto& [name, id] : networkNumbersOf(before))
        deleted.insert(id);
    for (const auto& [name, id] : networkNumbersOf(after))
        deleted.erase(id);
    std::erase_if(m_networks, [&](const auto& network) { return deleted.contains(network.second); });
}

void IdRecord::note(const Tenancy& tenancy) {
    m_edition = std::max(m_edition, tenancy.edition);
    for (const auto& [name, id] : networkNumbersOf(tenancy)) {
        const GivenId vrf{IdKind::Vrf, GpuNetwork::numbered(id, {}).vrf, name.section('/', 0, 0)};
        if (number(id) <= tenancy.lastId && !isOfOtherTenant(vrf))
            m_networks[name] = id;
    }
    m_lastId = std::max(m_lastId, tenancy.lastId);
    for (const auto& [key, id] : ownersIn(tenancy))
        noteOwner(id);
}

// Names of tenants and VRFs hold no comma, space or quote, so no cell needs quoting.
QByteArray IdRecord::toCsv() const {
    QStringList lines{idRecordHeadings, QString("last_id,%1,").arg(m_lastId),
                      QString("edition,%1,").arg(m_edition)};
    for (const auto& [name, id] : m_networks)
        lines += QString("network,%1,").arg(number(id)) + name;
    for (const auto& [key, names] : m_owners) {
        QStringList tenants;
        std::ranges::transform(names, std::back_inserter(tenants), &GivenId::tenant);
        lines +=
            QStringList{idKindWords.at(number(key.first)), names.front().value, tenants.join(' ')}.join(',');
    }
    return (lines + m_history.rows()).join('\n').toUtf8() + '\n';
}

QString olderThanRecordText(const Tenancy& tenancy) {
    return tenancy.lastIdOfFile && !tenancy.isOutdated
               ? Text::tr(
                     "This file is older than the design's last save, and lacks GPU networks that were made "
                     "since. Their VRFs, VNIs and keys go to no other tenant, and free GPUs' ports stay "
                     "shut.")
               : QString();
}

} // namespace railyard
