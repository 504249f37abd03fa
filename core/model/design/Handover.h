#pragma once

#include "core/base/Id.h"
#include "core/base/Keywords.h"
#include "core/base/Units.h"

#include <map>

namespace railyard {

template <>
struct Keywords<LengthUnit> {
    static constexpr std::array words{"m", "ft"};
};

enum class RowKind : std::uint8_t { Link, End };
template <>
struct Keywords<RowKind> {
    static constexpr std::array words{"link", "end"};
};

// Of the schedule as CSV and as a workbook.
struct ScheduleLayout {
    QStringList columns; // Ids, in order; empty for all.
    LengthUnit unit = LengthUnit::Metres;
    RowKind rows = RowKind::Link;

    bool operator==(const ScheduleLayout&) const = default;
};

struct LabelSettings {
    QString stock;   // A name that labelStocks() lists, or a size such as "62x29"; empty for the first stock.
    QString pattern; // Of one end: "tia-606", or text with fields; empty for the usual.
    bool hasQrCode = true;
    int dotsPerMillimetre = 8; // Of a ZPL printer.

    bool operator==(const LabelSettings&) const = default;
};

// One line of the firmware and software matrix.
struct SoftwareEntry {
    QString component;
    PartId part; // The kind of device or module that runs it; empty for the cluster as a whole.
    QString version;

    bool operator==(const SoftwareEntry&) const = default;
};

enum class TrialKind : std::uint8_t {
    Node,
    Unit,
    Rail,
    AcrossUnits,
    Concurrent,
    Storage,
    FailedSpine,
    Application
};
template <>
struct Keywords<TrialKind> {
    static constexpr std::array words{"node",       "su",      "rail",         "across-sus",
                                      "concurrent", "storage", "failed-spine", "application"};
};

struct AcceptanceSettings {
    std::map<TrialKind, int> percents; // Of the prediction, where the user set one.
    QString programFolder;             // Of nccl-tests; empty when it is on the PATH.
    QString application;               // The command line of the application run.

    bool operator==(const AcceptanceSettings&) const = default;
};

enum class Paper : std::uint8_t { A4, Letter };
template <>
struct Keywords<Paper> {
    static constexpr std::array words{"a4", "letter"};
};

// What the files that are handed over need beyond the wiring.
struct Handover {
    QString revision; // Printed on every sheet.
    QString issued; // The cables' fingerprint when that revision was issued; empty for a name that was typed.
    QString site;
    Paper paper = Paper::A4;
    ScheduleLayout schedule;
    LabelSettings labels;
    std::vector<SoftwareEntry> software;
    QString monitoring;
    QString replacement;
    AcceptanceSettings acceptance;
    QString kubernetesPrefix; // Of the tier labels; empty for Topograph's.

    bool operator==(const Handover&) const = default;
};

} // namespace railyard
