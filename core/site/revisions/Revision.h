#pragma once

#include "core/analysis/materials/Bill.h"
#include "core/site/revisions/CableTable.h"
#include "core/site/revisions/Configuration.h"
#include "core/site/revisions/PlanSource.h"

#include <QRectF>

namespace railyard {

struct StockKey {
    Category category = Category::Cable;
    QString part;
    Length length;

    bool operator==(const StockKey&) const = default;
    bool operator<(const StockKey& other) const {
        return std::tie(category, part, length) < std::tie(other.category, other.part, other.length);
    }
};

using Quantities = std::map<StockKey, int>;

struct FrozenDevice {
    QString name;
    QString type; // Into Revision::types.
    QString rack;
    int u = 0;
    std::optional<DeviceKey> key; // Its lasting key. Release 0.1 stored none.
    int refills = 0;              // How many nodes were deleted from its position before it came.
    QString neighbour;            // The far end of its first cable, by its place if it has one.
    bool isExplicit = false;      // It was imported or placed by hand.
    int placedAs = 0;             // The ordinal of its key while it was unwired, if it has been.
};

// A design as it was issued: plain facts that no later catalogue or release computes again.
struct Revision {
    QString name; // Empty for a design that was frozen only to be compared.
    QString designName;
    QString fingerprint;
    Paper paper = Paper::A4;
    CableTable cables;
    Quantities parts;
    std::map<QString, QRectF> racks;      // On the floor plan; null without a position.
    QHash<QString, FrozenDevice> devices; // By their case-folded names.
    std::map<QString, DeviceType> types;  // With no more than their product, cages and ports.
    std::map<RowIndex, StockKey> kept;    // Longer cables that serve in place of the listed parts.
    // By lasting key, each with its refills. An ordinal of 0 stands for a whole SU, and of explicit devices
    // only the last of each kind is listed.
    std::map<DeviceKey, int> deleted;
    int replans = 0; // How often the design had been re-planned.
    QString shapes;  // A digest of the settings by which the networks' switches were planned.
    // Unset for a revision that was issued into a log of version 1.
    std::optional<Configuration> configuration = Configuration();
    // These two are not stored.
    PlanSource source;
    bool hasClashes = false; // It uses a port, a name or a cable id twice.

    [[nodiscard]] StockKey listedCable(RowIndex row) const;
    [[nodiscard]] StockKey actualCable(RowIndex row) const;
    [[nodiscard]] QString actualText(RowIndex row) const;      // "MFP7E10-N010, 10 m"
    [[nodiscard]] QStringList actualCells(RowIndex row) const; // With a kept cable's part and length.
    [[nodiscard]] QString title() const; // "Revision B (3f2a91c0)", or the design's name.
    [[nodiscard]] const FrozenDevice* findDevice(const QString& device) const;
    [[nodiscard]] std::optional<StockKey> partOf(const FrozenDevice& device) const; // Unset without one.
    [[nodiscard]] QRectF spotOf(const QString& rack) const; // Null without a position.
};

using RevisionPtr = std::shared_ptr<const Revision>;

Result<RevisionPtr> freeze(const Evaluation& evaluation, const QString& name = {},
                           const Progress& progress = {});

// For comparing a plan as it stands in its file.
Result<RevisionPtr> freezeFile(const Evaluation& evaluation, PlanSource source,
                               const Progress& progress = {});

// Adds to a revision of release 0.1 what lets its devices be followed. `fabric` is of the design that was
// issued.
Revision withDeviceKeys(Revision revision, const Fabric& fabric);

// All but the name and the cables, as the log stores it. Later releases must go on reading these keys.
QByteArray factsJson(const Revision& revision);
Result<RevisionPtr> thaw(const QString& name, const QByteArray& facts, QByteArray cables);

} // namespace railyard
