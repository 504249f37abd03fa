#include "core/analysis/evaluate/Labels.h"
#include "core/analysis/evaluate/ScheduleTable.h"
#include "core/base/Text.h"
#include "core/files/storage/DesignSections.h"

namespace railyard {
namespace {

QStringList readScheduleColumns(const YamlValue& list, ReadContext& /*context*/) {
    QStringList columns;
    for (const YamlValue& column : list.items())
        columns = column.orFail(scheduleColumnIds(columns + QStringList{column.text()}));
    return columns;
}

const KeyTable<ScheduleLayout>& scheduleKeys() {
    static const KeyTable<ScheduleLayout> table(
        "schedule", {{"columns", "Column ids, in order", &ScheduleLayout::columns,
                      as::list(as::text()).readBy(readScheduleColumns)},
                     {"unit", "Of lengths", &ScheduleLayout::unit, as::choice<LengthUnit>(), UnlessUsual},
                     {"rows", "One row for each link, or each end", &ScheduleLayout::rows,
                      as::choice<RowKind>(), UnlessUsual}});
    return table;
}

// Text that is kept as it was typed, once `parse` has accepted it.
template <auto parse>
QString readAcceptedText(const YamlValue& value, ReadContext& /*context*/) {
    (void)value.orFail(parse(value.text()));
    return value.text();
}

const KeyTable<LabelSettings>& labelKeys() {
    static const KeyTable<LabelSettings> table(
        "labels", {{"stock", "A stock's name, or a size in millimetres: 62x29", &LabelSettings::stock,
                    as::text().readBy(readAcceptedText<findLabelStock>)},
                   {"pattern", "tia-606, or text with fields: {rack} {device} {port}",
                    &LabelSettings::pattern, as::text().readBy(readAcceptedText<parseLabelPattern>)},
                   {"qr", "Print a QR code", &LabelSettings::hasQrCode, as::flag(), UnlessUsual},
                   {"dots_per_mm", "Of the label printer", &LabelSettings::dotsPerMillimetre,
                    as::integer(6, 24), UnlessUsual}});
    return table;
}

const KeyTable<SoftwareEntry>& softwareKeys() {
    static const KeyTable<SoftwareEntry> table(
        "software",
        {{"component", "Such as Switch firmware", &SoftwareEntry::component, as::text(), Required},
         {"part", "The part that it is on; the whole cluster when left out", &SoftwareEntry::part,
          as::partId()},
         {"version", "The version", &SoftwareEntry::version, as::text()}});
    return table;
}

using PassPercents = std::map<TrialKind, int>;

KeyRow<PassPercents> passPercentRow(TrialKind kind, const char* help) {
    return mapEntryRow<PassPercents>(Keywords<TrialKind>::words.at(number(kind)), help, std::identity(), kind,
                                     as::integer(1, 100));
}

const KeyTable<AcceptanceSettings>& acceptanceKeys() {
    static_assert(Keywords<TrialKind>::words.size() == 8, "Each kind of trial needs a row here.");
    static const KeyTable<PassPercents> percents(
        "passPercent",
        {passPercentRow(TrialKind::Node, "One node"), passPercentRow(TrialKind::Unit, "All GPUs of an SU"),
         passPercentRow(TrialKind::Rail, "One GPU of every node"),
         passPercentRow(TrialKind::AcrossUnits, "A ring for each rail"),
         passPercentRow(TrialKind::Concurrent, "Two jobs that share every leaf"),
         passPercentRow(TrialKind::Storage, "With storage traffic"),
         passPercentRow(TrialKind::FailedSpine, "With a spine off"),
         passPercentRow(TrialKind::Application, "Your model's scaling")});
    static const KeyTable<AcceptanceSettings> table(
        "acceptance",
        {{"pass_percent", "The share of its predicted bandwidth from which each test passes",
          &AcceptanceSettings::percents, as::map(percents), UnlessUsual},
         {"nccl_tests", "The folder of the nccl-tests programs", &AcceptanceSettings::programFolder,
          as::text()},
         {"application", "The command that runs your model", &AcceptanceSettings::application, as::text()}});
    return table;
}

QString readProse(const YamlValue& value, ReadContext& /*context*/) {
    if (value.node().kind != YamlNode::Kind::Scalar)
        return value.text();
    value.check(checkProse(value.node().text));
    return value.node().text.trimmed();
}

ValueKind<QString> asProse() {
    return as::text().readBy(readProse).withSchema(R"("type": ["string", "number"], "maxLength": 20000)");
}

} // namespace

ValueKind<Handover> handoverSection() {
    static const KeyTable<Handover> table(
        "handover",
        {{"revision", "The name of the revision on every sheet", &Handover::revision, as::text()},
         {"issued", "The fingerprint of the cables when that revision was issued", &Handover::issued,
          as::text()},
         {"site", "The site's name", &Handover::site, as::text()},
         {"paper", "The size of pages", &Handover::paper, as::choice<Paper>(), UnlessUsual},
         {"schedule", "The layout of schedules", &Handover::schedule, as::block(scheduleKeys())},
         {"labels", "Cable labels", &Handover::labels, as::block(labelKeys())},
         {"software", "The firmware and software matrix", &Handover::software,
          as::rows(as::map(softwareKeys()))},
         {"monitoring", "The report's text on monitoring", &Handover::monitoring, asProse()},
         {"replacement", "The report's text on replacing parts", &Handover::replacement, asProse()},
         {"acceptance", "The acceptance tests", &Handover::acceptance, as::block(acceptanceKeys())},
         {"kubernetes_prefix", "The start of the nodes' topology labels", &Handover::kubernetesPrefix,
          as::text()}});
    return as::block(table);
}

} // namespace railyard
