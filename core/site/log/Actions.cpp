#include "core/site/log/Actions.h"

#include "core/base/Files.h"
#include "core/base/NameRanges.h"

namespace railyard {
namespace {

Error unknownSubject(const Revision& revision, const QString& name) {
    constexpr int maxCompared = 100'000; // More would delay the answer.
    QStringList candidates = revision.devices.keys();
    candidates.sort();
    for (QString& key : candidates)
        key = revision.devices[key].name;
    for (const RowIndex row : revision.cables.rows())
        candidates += revision.cables.id(row);
    const QString near =
        name.size() > 60 || candidates.size() > maxCompared ? QString() : nearest(name, candidates);
    return failure(
        Text::tr("Revision %1 has no cable or device “%2”.").arg(revision.name, name.left(60)) + ' ' +
        (near.isEmpty() ? Text::tr("Check the label.") : Text::tr("The nearest is %1.").arg(near)));
}

// A device may run several components of the matrix, so the entry must say which.
Result<QString> componentOf(const QString& product, const QString& given,
                            const std::vector<SoftwareEntry>& matrix) {
    QStringList components;
    for (const SoftwareEntry& line : matrix) {
        if (line.part != PartId{product} && !line.part.isEmpty())
            continue;
        if (line.component.compare(given, Qt::CaseInsensitive) == 0)
            return line.component;
        components += line.part.isEmpty() ? QStringList() : QStringList{line.component};
    }
    if (components.isEmpty() || (given.isEmpty() && components.size() == 1))
        return components.value(0, given);
    return failure(Text::tr("The matrix lists these components for %1: %2. Name one of them.")
                       .arg(product, components.join(", ")));
}

// "leaf-01-0 1/5/2", with or without the rack and U that labels put before it.
std::vector<RowIndex> cablesAtPort(const Revision& revision, const QString& text) {
    const QString end = ' ' + text.simplified();
    const QString port = end.section(' ', -1);
    std::vector<RowIndex> rows;
    for (const RowIndex row : revision.cables.rows()) {
        for (const int side : {0, 1}) {
            if (revision.cables.cell(row, Heading::Port, side).compare(port, Qt::CaseInsensitive) == 0 &&
                end.endsWith(' ' + revision.cables.cell(row, Heading::Device, side) + ' ' + port,
                             Qt::CaseInsensitive))
                rows.push_back(row);
        }
    }
    return rows;
}

} // namespace

QJsonObject summaryOfWorkTo(const Revision& revision) {
    return {{"revision", revision.name}, {"fingerprint", revision.fingerprint}};
}

std::vector<RowIndex> findCables(const Revision& revision, const QString& label) {
    const QString id = label.trimmed();
    if (const std::optional<RowIndex> row = revision.cables.find(id))
        return std::vector{*row};
    std::vector<RowIndex> legs;
    constexpr int maxLegs = 16;
    for (int leg = 0; leg <= maxLegs; ++leg) {
        if (const std::optional<RowIndex> row = revision.cables.find(id + '.' + QString::number(leg)))
            legs.push_back(*row);
    }
    if (!legs.empty() || id.isEmpty())
        return legs;
    for (const RowIndex row : revision.cables.rows()) {
        if (revision.cables.cell(row, Heading::Trunk).startsWith(id + '.', Qt::CaseInsensitive))
            legs.push_back(row);
    }
    return legs.empty() && id.contains(' ') ? cablesAtPort(revision, id) : legs;
}

Result<std::vector<RowIndex>> cablesLabelled(const Revision& revision, const QString& label) {
    const QString id = label.trimmed();
    if (std::vector<RowIndex> rows = findCables(revision, id); !rows.empty())
        return rows;
    if (revision.findDevice(id) != nullptr)
        return failure(Text::tr("%1 is a device. Name a cable.").arg(id));
    return unknownSubject(revision, id);
}

Result<std::vector<RowIndex>> cablesOfBundle(const Revision& revision, const QString& bundle) {
    std::vector<RowIndex> rows;
    std::set<QString> names;
    for (const RowIndex row : revision.cables.rows()) {
        if (names.insert(revision.cables.cell(row, Heading::Bundle))
                .first->compare(bundle.trimmed(), Qt::CaseInsensitive) == 0)
            rows.push_back(row);
    }
    if (rows.empty())
        return failure(Text::tr("Revision %1 has no bundle “%2”. The nearest is “%3”.")
                           .arg(revision.name, bundle, nearest(bundle, {names.begin(), names.end()})));
    return rows;
}

Result<std::vector<RackEnd>> endsInRack(const Revision& revision, const QString& rack,
                                        std::vector<RowIndex> among) {
    struct Placed {
        RackEnd end;
        int u = 0;
        QString text;
    };
    const CableTable& cables = revision.cables;
    if (among.empty()) {
        for (const RowIndex row : cables.rows())
            among.push_back(row);
    }
    std::vector<Placed> placed;
    for (const RowIndex row : among) {
        for (const int side : {0, 1}) {
            if (cables.cell(row, Heading::Rack, side).compare(rack.trimmed(), Qt::CaseInsensitive) == 0)
                placed.push_back(
                    {{row, side},
                     cables.cell(row, Heading::U, side).toInt(),
                     cables.cell(row, Heading::Device, side) + '\t' + cables.cell(row, Heading::Port, side)});
        }
    }
    if (placed.empty())
        return failure(
            Text::tr("Revision %1 has no cable in a rack “%2”. Check the name.").arg(revision.name, rack));
    std::ranges::stable_sort(placed, [](const Placed& a, const Placed& b) {
        return a.u != b.u ? a.u > b.u : naturalLess(a.text, b.text);
    });
    std::vector<RackEnd> ends;
    std::ranges::transform(placed, std::back_inserter(ends), &Placed::end);
    return ends;
}

Result<LogAction> markAction(const Revision& revision, Stage stage, const std::vector<RowIndex>& named,
                             const std::vector<RowIndex>& swept, const QString& note, const Signature& by) {
    if (const Status plain = checkPlainText(note); !plain)
        return plain.error();
    const bool isStep = stage != Stage::Planned && stage != Stage::Faulty;
    StageSet sweptFrom = isStep ? stagesFrom(Stage::Planned, stage) : StageSet().set();
    sweptFrom.reset(number(stage));
    LogAction action = newAction(ActionKind::Mark, by, keyword(stage));
    action.summary = summaryOfWorkTo(revision);
    std::set<RowIndex> taken;
    for (const std::vector<RowIndex>* rows : {&named, &swept}) {
        for (const RowIndex row : *rows) {
            if (taken.insert(row).second)
                action.entries.push_back({revision.cables.id(row),
                                          Topic::Stage,
                                          {},
                                          keyword(stage),
                                          note,
                                          rows == &named ? StageSet().set() : sweptFrom});
        }
    }
    if (action.entries.empty())
        return failure(Text::tr("There is nothing to mark. Name cables, a bundle or a rack."));
    return action;
}

Result<QString> findSubject(const Revision& revision, const QString& name) {
    if (const std::optional<RowIndex> row = revision.cables.find(name.trimmed()))
        return revision.cables.id(*row);
    if (const FrozenDevice* device = revision.findDevice(name.trimmed()))
        return device->name;
    return unknownSubject(revision, name.trimmed());
}

QString productOf(const Revision& revision, const QString& subject, const QString& item) {
    if (const std::optional<RowIndex> row = revision.cables.find(subject)) {
        const QString module =
            item.isEmpty() ? QString() : revision.cables.cell(*row, Heading::Module, item == "b" ? 1 : 0);
        return module.isEmpty() ? revision.cables.cell(*row, Heading::Part) : module;
    }
    const FrozenDevice* device = revision.findDevice(subject);
    const auto type = device != nullptr ? revision.types.find(device->type) : revision.types.end();
    return type != revision.types.end() ? type->second.productName() : QString();
}

Result<LogAction> recordAction(const Revision& revision, LogEntry entry,
                               const std::vector<SoftwareEntry>& matrix, const Signature& by) {
    const Result<QString> subject = findSubject(revision, entry.subject);
    if (!subject)
        return subject.error();
    entry.subject = *subject;
    entry.value = entry.value.trimmed();
    for (const Status& plain :
         {entry.topic == Topic::Note ? checkProse(entry.value) : checkPlainText(entry.value),
          checkPlainText(entry.item)}) {
        if (!plain)
            return plain.error();
    }
    if (entry.topic == Topic::Note && entry.value.isEmpty())
        return failure(Text::tr("The note is empty. Write something."));
    if (revision.cables.find(entry.subject)) {
        entry.item = entry.item.toLower();
        if (!entry.item.isEmpty() && entry.item != "a" && entry.item != "b")
            return failure(Text::tr("%1 is a cable. Name its end a or b, or neither.").arg(entry.subject));
    } else if (entry.topic == Topic::Firmware) {
        const Result<QString> component =
            componentOf(productOf(revision, entry.subject, {}), entry.item, matrix);
        if (!component)
            return component.error();
        entry.item = *component;
    }
    LogAction action = newAction(ActionKind::Record, by, keyword(entry.topic));
    action.summary = summaryOfWorkTo(revision);
    action.entries.push_back(entry);
    return action;
}

Result<LogAction> withdrawAction(const std::vector<ActionHead>& history, qint64 number, const QString& reason,
                                 const Signature& by) {
    if (const Status plain = checkPlainText(reason); !plain)
        return plain.error();
    const auto target = std::ranges::find(history, number, &ActionHead::number);
    if (target == history.end())
        return failure(Text::tr("The history has no action %1. Look its number up there.").arg(number));
    if (target->kind != ActionKind::Mark && target->kind != ActionKind::Record &&
        target->kind != ActionKind::Capture)
        return failure(
            Text::tr("Action %1 cannot be withdrawn. Name a capture, a mark or a record.").arg(number));
    if (withdrawalOf(history, *target) != nullptr)
        return failure(Text::tr("Action %1 is already withdrawn.").arg(number));
    LogAction action = newAction(ActionKind::Withdraw, by, target->title);
    action.summary = {{"withdraws", target->uid}, {"note", reason.trimmed()}};
    return action;
}

} // namespace railyard
