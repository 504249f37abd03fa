#include "core/presentation/properties/HandoverProperties.h"

#include "core/analysis/evaluate/Labels.h"
#include "core/analysis/evaluate/ScheduleTable.h"
#include "core/presentation/properties/AddressProperties.h"
#include "core/presentation/properties/RoutingProperties.h"
#include "core/site/acceptance/Trials.h"

namespace railyard {
namespace {

template <typename Field>
Property optionalText(const QString& id, const QString& label, const Field& field) {
    return fieldProperty(id, label, field, std::identity(), parseOptionalName);
}

Property paperProperty() {
    return enumProperty("paper", Text::tr("Paper"), {Text::tr("A4"), Text::tr("Letter")},
                        [](auto& design) -> auto& { return design.handover.paper; });
}

Property siteProperty() {
    return optionalText("site", Text::tr("Site"), [](auto& design) -> auto& { return design.handover.site; });
}

Property unitProperty() {
    return enumProperty("schedule_unit", Text::tr("Lengths in"), {Text::tr("Metres"), Text::tr("Feet")},
                        [](auto& design) -> auto& { return design.handover.schedule.unit; });
}

Property labelStockProperty() {
    QStringList descriptions;
    for (const LabelStock& stock : labelStocks())
        descriptions += stock.description;
    const auto get = [](const Design& design) {
        const Result<LabelStock> stock = findLabelStock(design.handover.labels.stock);
        return stock ? stock->description : QString();
    };
    const auto set = [descriptions](Design& design, const QString& text) -> Status {
        const qsizetype listed = descriptions.indexOf(text);
        const Result<LabelStock> stock = listed >= 0 ? labelStocks()[listed] : findLabelStock(text.trimmed());
        if (!stock)
            return stock.error();
        design.handover.labels.stock = listed == 0 ? QString() : stock->id;
        return Done{};
    };
    return Property{"label_stock", Text::tr("Stock"), Property::Kind::OpenChoice, get, set, descriptions}
        .explained(Text::tr("Or type a size in millimetres, such as 62x29."));
}

Property labelPatternProperty() {
    const QString usual = usualLabelPattern();
    const auto get = [usual](const Design& design) {
        return design.handover.labels.pattern.isEmpty() ? usual : design.handover.labels.pattern;
    };
    const auto set = [usual](Design& design, const QString& text) -> Status {
        const Result<QString> plain = parseOptionalName(text);
        if (const Result<LabelPattern> pattern = plain ? parseLabelPattern(*plain) : plain.error(); !pattern)
            return pattern.error();
        design.handover.labels.pattern = *plain == usual ? QString() : *plain;
        return Done{};
    };
    return Property{"label_pattern",
                    Text::tr("Each end"),
                    Property::Kind::OpenChoice,
                    get,
                    set,
                    {usual, "tia-606", "{device} {tool_port}"}}
        .explained(Text::tr("tia-606, or your own text with any of {%1}.").arg(labelFields().join("}, {")));
}

Property labelQrCodeProperty() {
    return enumProperty("label_qr", Text::tr("QR code"), {Text::tr("None"), Text::tr("Of the cable id")},
                        [](auto& design) -> auto& { return design.handover.labels.hasQrCode; });
}

Property labelDotsProperty() {
    return wholeProperty("label_dots", Text::tr("Dots to a mm"), {6, 24},
                         [](auto& design) -> auto& { return design.handover.labels.dotsPerMillimetre; })
        .explained(Text::tr("8 for 203 dpi, 12 for 300 dpi."));
}

Property revisionProperty() {
    return followedBy(optionalText("revision", Text::tr("Revision"),
                                   [](auto& design) -> auto& { return design.handover.revision; }),
                      [](Design& design) { design.handover.issued.clear(); })
        .explained(
            Text::tr("Printed on every sheet. A sheet says “Draft” until the field log has issued it."));
}

Property scheduleRowsProperty() {
    return enumProperty("schedule_rows", Text::tr("One row for"),
                        {Text::tr("Each link"), Text::tr("Each end")},
                        [](auto& design) -> auto& { return design.handover.schedule.rows; });
}

Property kubernetesPrefixProperty() {
    return optionalText("kubernetes_prefix", Text::tr("Label prefix"),
                        [](auto& design) -> auto& { return design.handover.kubernetesPrefix; })
        .explained(Text::tr("Before the tier's number. Empty for Topograph's."));
}

} // namespace

Properties acceptanceProperties(const Design& shown) {
    Properties properties = routingProperties(shown, NetworkId::Compute);
    properties.pop_back(); // PXN is for all-to-all, which no test runs.
    for (int position = 0; position < sizeOf(Keywords<TrialKind>::words); ++position) {
        const auto kind = static_cast<TrialKind>(position);
        properties.push_back(wholeProperty(
            "pass_" + keyword(kind), Text::tr("%1, %").arg(display(kind)), {1, 100},
            [kind](const Design& design) { return passPercent(design.handover.acceptance, kind); },
            [kind](Design& design, int percent) -> Status {
                design.handover.acceptance.percents[kind] = percent;
                return Done{};
            }));
    }
    properties.push_back(optionalText("nccl_tests", Text::tr("nccl-tests folder"), [](auto& design) -> auto& {
                             return design.handover.acceptance.programFolder;
                         }).explained(Text::tr("On the nodes. Empty when the programs are on the PATH.")));
    properties.push_back(optionalText("application", Text::tr("Application"), [](auto& design) -> auto& {
                             return design.handover.acceptance.application;
                         }).explained(Text::tr("The model and command line of the last test.")));
    return properties;
}

Properties formatProperties(FormatSettings settings) {
    Properties properties;
    const auto offer = [&](FormatSetting setting, Property (*make)()) {
        if (settings.testFlag(setting))
            properties.push_back(make());
    };
    offer(FormatSetting::Revision, revisionProperty);
    offer(FormatSetting::Site, siteProperty);
    offer(FormatSetting::Paper, paperProperty);
    offer(FormatSetting::ScheduleRows, scheduleRowsProperty);
    offer(FormatSetting::LabelStock, labelStockProperty);
    offer(FormatSetting::LabelPattern, labelPatternProperty);
    offer(FormatSetting::LabelQrCode, labelQrCodeProperty);
    offer(FormatSetting::Unit, unitProperty);
    offer(FormatSetting::LabelDots, labelDotsProperty);
    offer(FormatSetting::CumulusVersion, cumulusProperty);
    offer(FormatSetting::KubernetesPrefix, kubernetesPrefixProperty);
    return properties;
}

Edit chooseScheduleColumns(const QStringList& ids) {
    return {Text::tr("Choose the schedule's columns"), [ids](Design& design) -> Status {
                const Result<QStringList> columns = scheduleColumnIds(ids);
                if (!columns || columns->isEmpty())
                    return columns ? failure(Text::tr("A schedule needs a column. Keep at least one."))
                                   : columns.error();
                design.handover.schedule.columns =
                    *columns == allScheduleColumnIds() ? QStringList() : *columns;
                return Done{};
            }};
}

Edit setSoftware(std::vector<SoftwareEntry> software) {
    std::erase(software, SoftwareEntry());
    return {Text::tr("Change the firmware and software"), [software](Design& design) -> Status {
                for (const SoftwareEntry& entry : software) {
                    if (entry.component.isEmpty())
                        return failure(Text::tr("A line has no component. Name it, or clear the line."));
                    if (Status plain = checkPlainText(entry.component + entry.part.text + entry.version);
                        !plain)
                        return plain;
                }
                design.handover.software = software;
                return Done{};
            }};
}

Edit setOperations(const QString& monitoring, const QString& replacement) {
    return {Text::tr("Change the monitoring and replacement plan"), [=](Design& design) -> Status {
                for (const QString& text : {monitoring, replacement}) {
                    if (Status plain = checkProse(text); !plain)
                        return plain;
                }
                design.handover.monitoring = monitoring.trimmed();
                design.handover.replacement = replacement.trimmed();
                return Done{};
            }};
}

std::vector<SoftwareEntry> withUsualSoftware(const Evaluation& evaluation,
                                             std::vector<SoftwareEntry> software) {
    std::set<PartId> seen;
    const auto offer = [&](const Part& part, const QStringList& components) {
        const PartId id{part.productName()};
        if (!seen.insert(id).second ||
            std::ranges::find(software, id, &SoftwareEntry::part) != software.end())
            return;
        for (const QString& component : components)
            software.push_back({component, id, {}});
    };
    for (const Device& device : evaluation.fabric.devices()) {
        if (device.role() == Role::Node)
            offer(*device.type, {Text::tr("NIC firmware"), Text::tr("GPU driver")});
        else if (isSwitch(device.role()))
            offer(*device.type, {Text::tr("Switch firmware")});
    }
    for (const Cable& cable : evaluation.cables) {
        for (const ModuleType* module : {cable.aModule, cable.bModule}) {
            if (module != nullptr)
                offer(*module, {Text::tr("Module firmware")});
        }
    }
    return software;
}

} // namespace railyard
