#include "core/files/importers/ChassisImport.h"

#include "core/base/Text.h"
#include "core/model/catalog/PortNames.h"

#include <QRegularExpression>

namespace railyard {
namespace {

// What stands for one number of a port's name, given that number of each port of a card.
std::optional<QString> placeholderFor(const QStringList& numbers, int portsPerCage) {
    if (numbers.count(numbers.front()) == numbers.size())
        return numbers.front();
    std::map<QString, QStringList> runs;
    for (int index = 0; index < sizeOf(numbers); ++index) {
        const int cage = index / portsPerCage;
        const int port = index % portsPerCage;
        runs["{cage}"] += QString::number(cage + 1);
        runs["{cage0}"] += QString::number(cage);
        runs["{port}"] += QString::number(port + 1);
        runs["{port0}"] += QString::number(port);
        runs["{lane}"] += QString::number(firstLaneOf(port, portsPerCage) + 1);
    }
    const auto found = std::ranges::find_if(runs, [&](const auto& run) { return run.second == numbers; });
    return found == runs.end() ? std::nullopt : std::optional(found->first);
}

// Such as "Ethernet{slot}/{cage}/{lane}". Unset unless it gives every one of `names`, in their order.
std::optional<QString> patternOf(const QStringList& names, int portsPerCage) {
    static const QRegularExpression digits("[0-9]+");
    const QStringList words = names.front().split(digits);
    QList<QStringList> columns(words.size() - 1);
    for (const QString& name : names) {
        if (name.split(digits) != words)
            return std::nullopt;
        int column = 0;
        for (const QRegularExpressionMatch& match : digits.globalMatch(name))
            columns[column++] += match.captured();
    }
    QString pattern = words.front();
    for (int column = 0; column < sizeOf(columns); ++column) {
        const std::optional<QString> placeholder = placeholderFor(columns[column], portsPerCage);
        if (!placeholder)
            return std::nullopt;
        pattern += *placeholder + words[column + 1];
    }
    return pattern.replace("{module}", "{slot}");
}

} // namespace

Result<NetBoxDevice> withOneCard(const NetBoxDevice& chassis, const NetBoxDevice& card) {
    if (!card.isModuleType())
        return failure(
            Text::tr("%1 is no module type of a line card: the names of its ports have {module} in "
                     "them. Take a file from NetBox's module types.")
                .arg(card.fileName));
    const std::vector<int>& positions = chassis.cardSlots;
    if (positions.empty() || positions.back() - positions.front() != sizeOf(positions) - 1)
        return failure(
            Text::tr("%1 has no row of numbered bays for line cards. Copy a chassis of the catalogue "
                     "instead, and change its figures.")
                .arg(chassis.fileName));
    NetBoxDevice filled = chassis;
    std::erase_if(filled.interfaces, [](const NetBoxInterface& port) { return !port.isForManagement; });
    std::ranges::copy(card.interfaces, std::back_inserter(filled.interfaces));
    // The chassis's ratings and weight say little of a filled one.
    filled.ratedPower = {};
    filled.mass = {};
    return filled;
}

Status fillSlots(ImportedDevice& imported, const NetBoxDevice& chassis, const NetBoxDevice& card) {
    PartDraft& draft = imported.draft;
    const std::optional<QString> pattern =
        patternOf(draft.valueOf("port_names").split(", "), draft.valueOf("plug.ports").toInt());
    if (!pattern)
        return failure(
            Text::tr("The ports of %1 are not numbered in one row. Copy a chassis of the catalogue "
                     "instead, and change its figures.")
                .arg(card.fileName));
    std::erase_if(draft.fields, [](const PartDraft::Field& field) { return field.key == "port_names"; });
    draft.set("port_name", *pattern);
    draft.set("line_cards.slots", QString::number(chassis.cardSlots.size()));
    draft.set("line_cards.first_slot", QString::number(chassis.cardSlots.front()));
    draft.set("line_cards.part", card.partNumber.isEmpty() ? card.model : card.partNumber);
    draft.set("line_cards.description", card.maker + ' ' + card.model);
    for (Source& source : draft.sources) {
        source.figures.replaceInStrings("port_names", "port_name");
        if (source.trust == Trust::Unverified)
            source.figures += "line_cards";
        else
            source.from += " and the module type " + card.fileName;
    }
    imported.notes +=
        Text::tr("The bays %1 to %2 are assumed to take this card, and the power to be that of a "
                 "full chassis.")
            .arg(chassis.cardSlots.front())
            .arg(chassis.cardSlots.back());
    if (draft.valueOf("management_port").isEmpty()) {
        draft.set("management_port", {});
        imported.notes += Text::tr("The files name no management port, so it gets no out-of-band link until "
                                   "you give it one.");
    }
    return Done{};
}

} // namespace railyard
