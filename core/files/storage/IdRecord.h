#pragma once

#include "core/files/storage/TenantHistory.h"
#include "core/planning/tenancy/GivenIds.h"

#include <map>

namespace railyard {

// Every VRF, VNI and key that a design has been saved or exported with, and whose it was. The record is a
// file of its own beside the design, so that it is still there when an older copy of the design is put back.
class IdRecord {
public:
    // "pod.yaml.ids" for pod.yaml, and for its backup too.
    static QString pathFor(const QString& design);
    // A second copy in the user's own data, for when version control rolls the record back with the design.
    static QString sparePathFor(const QString& design);
    // What both copies say. It is empty where the one beside the design is absent.
    static Result<IdRecord> readFor(const QString& design);

    // Teaches `tenancy` what was given since its file was saved, and which of its ids were another tenant's.
    void addTo(Tenancy& tenancy) const;
    // The record and `tenancy` each learn the other's names for the same tenants. Call it before the others.
    void shareRenamings(Tenancy& tenancy);

    // An id of `tenancy` that is on record as another tenant's, with that tenant's name. A tenant that had
    // the id in `before`, under a name on record, has only been renamed.
    [[nodiscard]] std::optional<GivenId> idGivenTwice(const Tenancy& tenancy, const Tenancy& before) const;

    void note(const Tenancy& tenancy);
    void noteDeletions(const Tenancy& before, const Tenancy& after);

    // Whether one of the tenants is on record with an id that it has, as in a copy of the record's design.
    [[nodiscard]] bool knowsATenantOf(const Tenancy& tenancy) const;

    // Whether the switches were given newer tenants than those of a file, to which addTo() was applied.
    [[nodiscard]] bool hasOvertaken(const Tenancy& tenancy) const;

    [[nodiscard]] TenantHistory& history() { return m_history; }
    [[nodiscard]] int lastId() const { return m_lastId; }
    [[nodiscard]] int edition() const { return m_edition; }
    [[nodiscard]] const NetworkNumbers& networks() const { return m_networks; } // That no edit has deleted.
    [[nodiscard]] QByteArray toCsv() const;

    bool operator==(const IdRecord&) const = default;

private:
    Status readFile(const QString& path);
    bool readRow(const QStringList& cells);
    void noteOwner(const GivenId& id);
    [[nodiscard]] bool isOfOtherTenant(const GivenId& id) const;

    int m_lastId = 0;
    int m_edition = 0;
    NetworkNumbers m_networks;
    TenantHistory m_history;
    // By kind and case-folded value. An id has one entry for each name that its tenant has had, oldest first.
    std::map<std::pair<IdKind, QString>, std::vector<GivenId>> m_owners;
};

// For whoever opens a design that is older than its record. Empty for any other, and where a finding says it.
QString olderThanRecordText(const Tenancy& tenancy);

} // namespace railyard
