#include "core/files/storage/HandoverSection.h"

#include "core/analysis/evaluate/Labels.h"
#include "core/analysis/evaluate/ScheduleTable.h"
#include "core/files/storage/YamlWriter.h"

namespace railyard {
namespace {

ScheduleLayout readScheduleLayout(const YamlValue& value) {
    const YamlFields fields(value, {"columns", "unit", "rows"});
    ScheduleLayout layout{.unit = fields.choiceOr("unit", LengthUnit::Metres),
                          .rows = fields.choiceOr("rows", RowKind::Link)};
    for (const YamlValue& column : fields.list("columns"))
        layout.columns = column.orFail(scheduleColumnIds(layout.columns + QStringList{column.text()}));
    return layout;
}

LabelSettings readLabelSettings(const YamlValue& value) {
    const YamlFields fields(value, {"stock", "pattern", "qr", "dots_per_mm"});
    LabelSettings labels{fields.textOr("stock"), fields.textOr("pattern"),
                         !fields.has("qr") || fields["qr"].flag(),
                         fields.integerOr("dots_per_mm", 6, 24, LabelSettings().dotsPerMillimetre)};
    if (fields.has("stock"))
        (void)fields["stock"].orFail(findLabelStock(labels.stock));
    if (fields.has("pattern"))
        (void)fields["pattern"].orFail(parseLabelPattern(labels.pattern));
    return labels;
}

AcceptanceSettings readAcceptanceSettings(const YamlValue& value) {
    const YamlFields fields(value, {"pass_percent", "nccl_tests", "application"});
    AcceptanceSettings settings{.programFolder = fields.textOr("nccl_tests"),
                                .application = fields.textOr("application")};
    if (const std::optional<YamlValue> given = fields.find("pass_percent")) {
        const YamlFields percents(*given, allKeywords<TrialKind>());
        for (int kind = 0; const char* word : Keywords<TrialKind>::words) {
            if (percents.has(word))
                settings.percents[static_cast<TrialKind>(kind)] = percents[word].integer(1, 100);
            ++kind;
        }
    }
    return settings;
}

QString proseAt(const YamlFields& fields, const char* key) {
    const std::optional<YamlValue> value = fields.find(key);
    if (!value || value->node().kind != YamlNode::Kind::Scalar)
        return fields.textOr(key);
    value->check(checkProse(value->node().text));
    return value->node().text.trimmed();
}

QString textOrNothing(const QString& text) {
    return text.isEmpty() ? text : yaml::text(text);
}

template <typename Enum>
QString keywordUnlessFirst(Enum value) {
    return value == Enum() ? QString() : keyword(value);
}

QString scheduleLayoutRow(const ScheduleLayout& layout) {
    return yaml::Record()
        .add("columns", layout.columns.isEmpty() ? QString() : yaml::texts(layout.columns))
        .add("unit", keywordUnlessFirst(layout.unit))
        .add("rows", keywordUnlessFirst(layout.rows))
        .block();
}

QString labelSettingsRow(const LabelSettings& labels) {
    return yaml::Record()
        .add("stock", textOrNothing(labels.stock))
        .add("pattern", textOrNothing(labels.pattern))
        .add("qr", labels.hasQrCode ? "" : "false")
        .add("dots_per_mm", labels.dotsPerMillimetre == LabelSettings().dotsPerMillimetre
                                ? QString()
                                : yaml::number(labels.dotsPerMillimetre))
        .block();
}

QString acceptanceSettingsBlock(const AcceptanceSettings& settings) {
    yaml::Record percents;
    for (const auto& [kind, percent] : settings.percents)
        percents.add(Keywords<TrialKind>::words.at(static_cast<std::size_t>(kind)), yaml::number(percent));
    return yaml::Record()
        .add("pass_percent", settings.percents.empty() ? QString() : percents.flow())
        .add("nccl_tests", textOrNothing(settings.programFolder))
        .add("application", textOrNothing(settings.application))
        .block();
}

} // namespace

Handover readHandover(const YamlValue& value) {
    const YamlFields fields(value, {"revision", "issued", "site", "paper", "schedule", "labels", "software",
                                    "monitoring", "replacement", "acceptance", "kubernetes_prefix"});
    Handover handover{.revision = fields.textOr("revision"),
                      .issued = fields.textOr("issued"),
                      .site = fields.textOr("site"),
                      .paper = fields.choiceOr("paper", Paper::A4),
                      .monitoring = proseAt(fields, "monitoring"),
                      .replacement = proseAt(fields, "replacement"),
                      .kubernetesPrefix = fields.textOr("kubernetes_prefix")};
    if (fields.has("schedule"))
        handover.schedule = readScheduleLayout(fields["schedule"]);
    if (fields.has("labels"))
        handover.labels = readLabelSettings(fields["labels"]);
    if (fields.has("acceptance"))
        handover.acceptance = readAcceptanceSettings(fields["acceptance"]);
    for (const YamlValue& line : fields.list("software")) {
        const YamlFields entry(line, {"component", "part", "version"});
        handover.software.push_back(
            {entry["component"].text(), {entry.textOr("part")}, entry.textOr("version")});
    }
    return handover;
}

QString handoverBlock(const Handover& handover) {
    QStringList software;
    for (const SoftwareEntry& entry : handover.software)
        software += yaml::Record()
                        .add("component", yaml::text(entry.component))
                        .add("part", textOrNothing(entry.part.text))
                        .add("version", textOrNothing(entry.version))
                        .flow();
    return yaml::Record()
        .add("revision", textOrNothing(handover.revision))
        .add("issued", textOrNothing(handover.issued))
        .add("site", textOrNothing(handover.site))
        .add("paper", keywordUnlessFirst(handover.paper))
        .addBlock("schedule", scheduleLayoutRow(handover.schedule))
        .addBlock("labels", labelSettingsRow(handover.labels))
        .addRows("software", software)
        .add("monitoring", textOrNothing(handover.monitoring))
        .add("replacement", textOrNothing(handover.replacement))
        .addBlock("acceptance", acceptanceSettingsBlock(handover.acceptance))
        .add("kubernetes_prefix", textOrNothing(handover.kubernetesPrefix))
        .block();
}

} // namespace railyard
