#include "core/files/papers/WorkOrder.h"

#include "core/base/Files.h"
#include "core/files/exporters/PageFlow.h"
#include "core/files/exporters/Workbook.h"
#include "core/site/revisions/Reuse.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace railyard {
namespace {

QString orderSubject(const Changes& changes) {
    return Text::tr("From %1 to %2").arg(changes.before->title(), changes.after->title());
}

Listing stockListing(const QString& title, const Quantities& quantities) {
    Listing listing{
        title, {Text::tr("Kind"), Text::tr("Part"), Text::tr("Length, m"), Text::tr("Quantity")}, {2, 3}};
    for (const auto& [key, count] : quantities)
        listing.rows.push_back(
            {display(key.category), key.part.isEmpty() ? Text::tr("No part is known") : key.part,
             key.length.isZero() ? QString() : decimalText(key.length.amount), QString::number(count)});
    return listing;
}

// Empty for a device without a part.
QString productIn(const Changes& changes, const DeviceChange& change) {
    const Revision& revision = change.after != nullptr ? *changes.after : *changes.before;
    const FrozenDevice& device = change.after != nullptr ? *change.after : *change.before;
    return revision.partOf(device).value_or(StockKey()).part;
}

Listing deviceListing(const Changes& changes) {
    const auto whereIs = [](const FrozenDevice* device) {
        if (device == nullptr)
            return QString();
        const QString place =
            device->u > 0 ? Text::tr("%1 U%2").arg(device->rack, QString::number(device->u)) : device->rack;
        return (place + ' ' + device->name).trimmed();
    };
    Listing listing{Text::tr("Devices"),
                    {Text::tr("Task"), Text::tr("Part"), Text::tr("Before"), Text::tr("After")}};
    for (const DeviceChange& change : changes.devices)
        listing.rows.push_back({display(change.task), productIn(changes, change), whereIs(change.before),
                                whereIs(change.after)});
    return listing;
}

QJsonArray devicesJson(const Changes& changes) {
    const auto factsOf = [](const FrozenDevice* device) {
        return device == nullptr ? QJsonValue()
                                 : QJsonObject{{"name", device->name},
                                               {"rack", device->rack},
                                               {"u", device->u > 0 ? device->u : QJsonValue()}};
    };
    QJsonArray lines;
    for (const DeviceChange& change : changes.devices)
        lines += QJsonObject{{"task", keyword(change.task)},
                             {"part", productIn(changes, change)},
                             {"before", factsOf(change.before)},
                             {"after", factsOf(change.after)}};
    return lines;
}

Listing warningListing(const Changes& changes) {
    Listing listing{Text::tr("Warnings"), {Text::tr("Before the work starts")}};
    for (const OrderWarning& warning : changes.warnings())
        listing.rows.push_back({warning.message});
    return listing;
}

QJsonArray warningsJson(const Changes& changes) {
    QJsonArray lines;
    for (const auto& [kind, message] : changes.warnings())
        lines += QJsonObject{{"kind", keyword(kind)}, {"message", message}};
    return lines;
}

QJsonArray stockJson(const Quantities& quantities) {
    QJsonArray lines;
    for (const auto& [key, count] : quantities)
        lines += QJsonObject{{"category", keyword(key.category)},
                             {"part", key.part},
                             {"length_m", key.length.isZero() ? QJsonValue() : inMetres(key.length)},
                             {"quantity", count}};
    return lines;
}

QJsonValue settingsJson(const Changes& changes) {
    const std::optional<std::vector<SettingChange>> changed = changes.settings();
    if (!changed)
        return {};
    QJsonArray lines;
    for (const auto& [setting, subject, before, after] : *changed)
        lines += QJsonObject{
            {"setting", keyword(setting)}, {"subject", subject}, {"before", before}, {"after", after}};
    return lines;
}

QByteArray workOrderCsv(const Changes& changes) {
    const std::array<std::tuple<const char*, Heading, int>, 10> facts{{{"a_rack", Heading::Rack, 0},
                                                                       {"a_u", Heading::U, 0},
                                                                       {"a_device", Heading::Device, 0},
                                                                       {"a_port", Heading::Port, 0},
                                                                       {"b_rack", Heading::Rack, 1},
                                                                       {"b_u", Heading::U, 1},
                                                                       {"b_device", Heading::Device, 1},
                                                                       {"b_port", Heading::Port, 1},
                                                                       {"part", Heading::Part, 0},
                                                                       {"length_m", Heading::Metres, 0}}};
    Listing listing{{}, {"cable_id", "change", "task", "reuses", "print_labels", "instruction"}};
    for (const QString prefix : {"old_", "new_"}) {
        for (const auto& fact : facts)
            listing.headings += prefix + std::get<0>(fact);
    }
    // In every row, so that no filter hides them.
    listing.headings += "warnings";
    const QString warnings = changes.shortWarnings().join(" · ");
    const QStringList ids = changes.labelsToPrint();
    const QSet<QString> printed(ids.begin(), ids.end());
    for (const CableChange& change : changes.cables) {
        QStringList row{change.id,
                        keyword(change.kind),
                        keyword(change.task),
                        change.takes,
                        printed.contains(change.id) ? "yes" : "no",
                        changes.instruction(change)};
        for (const auto& [revision, index] :
             {std::pair(changes.before, change.before), std::pair(changes.after, change.after)}) {
            for (const auto& [id, heading, side] : facts)
                row += index ? revision->cables.cell(*index, heading, side) : QString();
        }
        listing.rows.push_back(row << warnings);
    }
    if (listing.rows.empty() && !warnings.isEmpty())
        listing.rows.push_back(QStringList(listing.headings.size() - 1) << warnings);
    return toCsv(listing);
}

Status writeWorkOrderXlsx(const Changes& changes, QIODevice& out) {
    Workbook book(orderSubject(changes));
    std::vector<Listing> listings = workOrderListings(changes);
    if (const Listing warnings = warningListing(changes); !warnings.rows.empty())
        listings.insert(listings.begin(), warnings);
    for (const Listing& listing : listings) {
        std::vector<bool> numbers(listing.headings.size());
        for (const int column : listing.numbers)
            numbers[column] = true;
        book.addSheet(listing.title, listing.headings, numbers);
        for (const QStringList& row : listing.rows)
            book.addRow(row);
    }
    return book.writeTo(out);
}

Status writeWorkOrderPdf(const Changes& changes, QIODevice& out, const Progress& progress) {
    const FlowHead head{Text::tr("Work order"), changes.after->designName, orderSubject(changes),
                        changes.after->paper};
    return writeFlow({.progress = progress}, head, out, [&](PageFlow& flow) -> Status {
        flow.title(Text::tr("Work order: %1").arg(head.subject));
        flow.paragraph(head.stamp);
        flow.paragraph(changes.counts());
        setListing(flow, warningListing(changes));
        std::vector<Listing> listings = workOrderListings(changes);
        // Parts are fetched before the work starts, and paper has no room for cables that need none.
        std::erase_if(listings.front().rows,
                      [](const QStringList& row) { return row[1] == display(Task::None); });
        listings.front().headings.prepend(Text::tr("Done"));
        for (QStringList& row : listings.front().rows)
            row.prepend("☐");
        for (int done = 0; const int part : {2, 6, 0, 1, 3, 4, 5}) {
            if (flow.reached(done++, sizeOf(listings)))
                setListing(flow, listings[part]);
        }
        return Done{};
    });
}

} // namespace

std::vector<Listing> workOrderListings(const Changes& changes) {
    const CableTable& old = changes.before->cables;
    const CableTable& now = changes.after->cables;
    Listing cables{Text::tr("Cables"),
                   {Text::tr("Cable"), Text::tr("Task"), Text::tr("Change"), Text::tr("What to do")}};
    for (const CableChange& change : changes.cables)
        cables.rows.push_back(
            {change.id, display(change.task), display(change.kind), changes.instruction(change)});
    Listing reuses{Text::tr("Reuse"),
                   {Text::tr("Old cable"), Text::tr("Part"), Text::tr("Serves as"), Text::tr("In place of")}};
    for (const Reuse& reuse : changes.reuses)
        reuses.rows.push_back({old.id(reuse.from), changes.before->actualText(reuse.from), now.id(reuse.to),
                               now.partText(reuse.to)});
    Listing labels{Text::tr("Labels to reprint"), {Text::tr("Cable"), Text::tr("End A"), Text::tr("End B")}};
    for (const QString& id : changes.reprints) {
        if (const std::optional<RowIndex> row = now.find(id))
            labels.rows.push_back({id, now.endText(*row, 0), now.endText(*row, 1)});
    }
    Listing settings{Text::tr("Tenants and addresses"),
                     {Text::tr("Setting"), Text::tr("Subject"), Text::tr("Before"), Text::tr("After")}};
    if (const std::optional<std::vector<SettingChange>> changed = changes.settings()) {
        for (const auto& [setting, subject, before, after] : *changed)
            settings.rows.push_back({display(setting), subject, before.isEmpty() ? Text::tr("none") : before,
                                     after.isEmpty() ? Text::tr("none") : after});
    }
    return {cables,
            reuses,
            stockListing(Text::tr("To buy"), changes.toBuy),
            stockListing(Text::tr("Left over"), changes.leftOver),
            labels,
            settings,
            deviceListing(changes)};
}

QByteArray changesJson(const Changes& changes) {
    std::array<QStringList, 4> ids;
    QJsonArray work;
    QJsonArray reuses;
    for (const CableChange& change : changes.cables) {
        ids.at(number(change.kind)) += change.id;
        work += QJsonObject{{"cable_id", change.id},
                            {"change", keyword(change.kind)},
                            {"task", keyword(change.task)},
                            {"columns", QJsonArray::fromStringList(change.columns)},
                            {"message", changes.instruction(change)}};
    }
    for (const Reuse& reuse : changes.reuses)
        reuses += QJsonObject{{"from", changes.before->cables.id(reuse.from)},
                              {"to", changes.after->cables.id(reuse.to)}};
    QJsonObject json{{"work", work},
                     {"devices", devicesJson(changes)},
                     {"reuse", reuses},
                     {"configuration", settingsJson(changes)},
                     {"not_compared", QJsonArray::fromStringList(changes.uncompared)},
                     {"warnings", warningsJson(changes)},
                     {"buy", stockJson(changes.toBuy)},
                     {"left_over", stockJson(changes.leftOver)},
                     {"print_labels", QJsonArray::fromStringList(changes.labelsToPrint())},
                     {"reprint", QJsonArray::fromStringList(changes.reprints)}};
    for (int kind = 0; QStringList & list : ids) {
        list.sort();
        json[keyword(static_cast<ChangeKind>(kind++))] = QJsonArray::fromStringList(list);
    }
    return QJsonDocument(json).toJson();
}

QString changesText(const Changes& changes) {
    QString text = orderSubject(changes) + '\n' + changes.headline() + '\n';
    for (const Listing& listing : workOrderListings(changes))
        text += toText(listing);
    return text;
}

Status exportWorkOrder(const Changes& changes, const QString& path, const Progress& progress) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "csv")
        return writeAtomically(path, workOrderCsv(changes));
    if (suffix != "pdf" && suffix != "xlsx")
        return Error{{path}, Text::tr("A work order is a .pdf, .xlsx or .csv file. End the name in one.")};
    return writeAtomically(path, [&](QIODevice& out) {
        return suffix == "pdf" ? writeWorkOrderPdf(changes, out, progress) : writeWorkOrderXlsx(changes, out);
    });
}

Status exportChangedLabels(const Changes& changes, ExportRequest request, const QString& path) {
    request.keptCables = [&](const Evaluation& /*after*/) {
        return keptById(*changes.after, keptCables(changes));
    };
    request.filter.cables = changes.labelsToPrint();
    if (request.filter.cables.isEmpty())
        return failure(Text::tr("No label needs printing."));
    const Result<const Exporter*> exporter = findExporter("labels-" + QFileInfo(path).suffix().toLower());
    if (!exporter)
        return Error{{path}, Text::tr("Labels are a .pdf, .csv or .zpl file. End the name in one.")};
    return exportToFile(**exporter, request, path);
}

} // namespace railyard
