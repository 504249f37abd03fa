#include "core/files/logstore/IssuedIds.h"

#include "core/analysis/evaluate/Fingerprint.h"
#include "core/files/storage/IdRecord.h"
#include "core/files/storage/TenancySection.h"
#include "core/site/log/LogAddress.h"

#include <QDir>
#include <QJsonArray>

namespace railyard {
namespace {

int lastIdIssuedIn(const ActionHead& issue) {
    return issue.summary["last_network_id"].toInt();
}

int editionIssuedIn(const ActionHead& issue) {
    return issue.summary["edition"].toInt();
}

NetworkNumbers networksIssuedIn(const ActionHead& issue) {
    NetworkNumbers numbers;
    const QJsonObject networks = issue.summary["networks"].toObject();
    for (auto network = networks.begin(); network != networks.end(); ++network)
        numbers[network.key()] = GpuNetworkId{network.value().toInt()};
    return numbers;
}

// Two copies of a design that share a log may each have given the next id.
QString idOfAnotherTenantText(const LogState& state, const Tenancy& own) {
    const NetworkNumbers present = networkNumbersOf(own);
    std::map<GpuNetworkId, std::pair<QString, const ActionHead*>> holders;
    for (const ActionHead& issue : state.revisions) {
        const NetworkNumbers issued = networksIssuedIn(issue);
        // Release 0.1 kept no former names, so its revisions tell only once a network has another id than it
        // had.
        const bool tellsOwners =
            issue.summary.contains("configuration") ||
            (&issue == &state.revisions.back() && std::ranges::any_of(issued, [&](const auto& network) {
                return present.contains(network.first) && present.at(network.first) != network.second;
            }));
        if (!tellsOwners)
            continue;
        for (const auto& [name, id] : issued)
            holders[id] = {name.section('/', 0, 0), &issue};
    }
    for (const Tenant& tenant : own.tenants) {
        for (const GpuNetwork& network : tenant.networks) {
            if (const auto holder = holders.find(network.id);
                holder != holders.end() && !tenant.isOrWasCalled(holder->second.first))
                return Text::tr(
                           "The design file is out of date: %1 has the id that revision %2 issued to %3.")
                    .arg(tenant.name + '/' + network.name, holder->second.second->title,
                         holder->second.first);
        }
    }
    return {};
}

int lastIdInFile(const Tenancy& tenancy) {
    return tenancy.lastIdOfFile.value_or(tenancy.lastId);
}

// The tenant may have been renamed since.
QString presentOwnerOf(const Tenancy& own, int network, const QString& owner) {
    for (const Tenant& tenant : own.tenants) {
        if (std::ranges::count(tenant.networks, GpuNetworkId{network}, &GpuNetwork::id) > 0)
            return tenant.name;
    }
    return owner;
}

} // namespace

void noteIdsInSummary(QJsonObject& summary, const Tenancy& tenancy) {
    QJsonArray ids;
    for (const GivenId& id : tenancy.given)
        ids.append(QJsonArray{number(id.kind), id.value, id.tenant});
    for (const Tenant& tenant : tenancy.tenants) {
        for (const GpuNetwork& network : tenant.networks) {
            Tenancy setByHand;
            noteGivenIds(setByHand, tenant, network);
            for (const GivenId& id : setByHand.given)
                ids.prepend(QJsonArray{number(id.kind), id.value, id.tenant, number(network.id)});
        }
    }
    summary["last_network_id"] = tenancy.lastId;
    QJsonObject networks;
    for (const auto& [name, id] : networkNumbersOf(tenancy))
        networks[name] = number(id);
    summary["networks"] = networks;
    summary["edition"] = tenancy.edition;
    summary["given_ids"] = ids;
}

void noteIdsOfVersion1(QJsonObject& summary, const QString& savedDesign) {
    noteIdsInSummary(summary, tenancyWithoutGpusIn(savedDesign));
}

Tenancy issuedIds(const LogState& state, const Tenancy& own) {
    Tenancy all;
    for (const ActionHead& issue : state.revisions) {
        Tenancy issued{.lastId = lastIdIssuedIn(issue)};
        for (const QJsonValue id : issue.summary["given_ids"].toArray()) {
            if (const int kind = id[0].toInt(-1); kind >= 0 && kind <= number(IdKind::Key))
                issued.given.push_back({static_cast<IdKind>(kind), id[1].toString(),
                                        presentOwnerOf(own, id[3].toInt(), id[2].toString())});
        }
        addGivenIds(all, issued);
        all.edition = editionIssuedIn(issue);
    }
    return all;
}

NearbyIds idsRecordedNear(const QString& path, const Tenancy& own) {
    if (path.isEmpty())
        return {};
    const LogAddress log = startedLogOf(path);
    const Result<IdRecord> ownRecord = IdRecord::readFor(path);
    NearbyIds all;
    if (ownRecord)
        ownRecord->addTo(all.ids);
    const int lastOwnId = all.ids.lastId;
    for (const QFileInfo& file : QFileInfo(path).dir().entryInfoList({"*.ids"}, QDir::Files)) {
        const QString design = file.dir().filePath(file.completeBaseName());
        // A record that cannot be read is told of when its own design is opened or saved.
        const Result<IdRecord> record = IdRecord::readFor(design);
        if (!record || (!record->knowsATenantOf(own) && (log.isEmpty() || startedLogOf(design) != log)))
            continue;
        record->addTo(all.ids);
        std::ranges::copy_if(record->networks(), std::inserter(all.networks, all.networks.end()),
                             [&](const auto& network) { return number(network.second) > lastOwnId; });
    }
    return all;
}

NetworkNumbers issuedNetworks(const LogState& state) {
    return state.revisions.empty() ? NetworkNumbers() : networksIssuedIn(state.revisions.back());
}

bool hasLeftBehind(const Tenancy& own, const ActionHead& older, const LogState& state) {
    return own.edition >= editionIssuedIn(state.revisions.back()) &&
           (own.edition > editionIssuedIn(older) || lastIdInFile(own) > lastIdIssuedIn(older));
}

QString whyTenantsAreOutOfDate(const LogState& state, const Evaluation& evaluation) {
    const Tenancy& own = evaluation.design().tenancy;
    if (std::ranges::all_of(state.revisions,
                            [](const ActionHead& issue) { return lastIdIssuedIn(issue) == 0; }))
        return {};
    const QString digits = configurationFingerprint(evaluation);
    const ActionHead& newest = state.revisions.back();
    if (newest.summary["configuration"] == digits)
        return {};
    for (const ActionHead& issue : state.revisions) {
        if (lastIdInFile(own) < lastIdIssuedIn(issue))
            return Text::tr("The design file is out of date: it lacks GPU networks that were issued up to "
                            "revision %1.")
                .arg(newest.title);
        if (issue.summary["configuration"] == digits && !hasLeftBehind(own, issue, state))
            return Text::tr("The design file is out of date: it has the tenants and addresses of revision "
                            "%1, which revision %2 has changed.")
                .arg(issue.title, newest.title);
    }
    if (own.edition < editionIssuedIn(newest))
        return Text::tr("The design file is out of date: its tenants are from before revision %1.")
            .arg(newest.title);
    return idOfAnotherTenantText(state, own);
}

} // namespace railyard
