#include "core/base/Csv.h"
#include "core/files/captures/Formats.h"

#include <QRegularExpression>

#include <algorithm>

namespace railyard::captures {
namespace {

struct InventoryColumns {
    QChar separator;
    qsizetype host = -1;
    qsizetype slot = -1;
    std::map<qsizetype, QString> addresses; // With the slot that the heading names, as in "mlx5_0 GUID".
};

QStringList inventoryCells(Chars line, QChar separator) {
    const Result<std::vector<CsvRecord>> records = splitCsv(toString(line), separator, {});
    return records && !records->empty() ? records->front().cells : QStringList();
}

std::optional<InventoryColumns> inventoryColumns(const QStringList& headings, QChar separator) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression filler("[^a-z0-9]");
    static const QRegularExpression address(
        R"([ _-]*(?:(?:node|port|hca|nic|ib)[ _-]?)?(?:guid|mac(?:[ _-]?addr(?:ess)?)?)s?(?![a-z])[ _-]*)",
        anyCase);
    static const QRegularExpression notAnAdapter("sys|switch|chassis|(?:bmc|ipmi).*guid", anyCase);
    // In order of preference.
    static const std::array hosts{QRegularExpression("^(?:host|server|node|system|machine)(?:name)?$"),
                                  QRegularExpression("^(?:device|devicename|name)$")};
    static const std::array slots{
        QRegularExpression(
            "^(?:slot|hca|ca|nic|adapter|rdma|ibdev|interface|iface|if|netdev)(?:name|device|id)?$"),
        QRegularExpression("^(?:device|dev|devicename|name)$"),
        QRegularExpression("^(?:port|portname|rail|pci)$")};
    InventoryColumns columns{separator};
    QStringList plain;
    for (const QString& heading : headings) {
        if (heading.contains(address) && !heading.contains(notAnAdapter))
            columns.addresses[plain.size()] = QString(heading).remove(address);
        plain += heading.toLower().remove(filler);
    }
    for (const QRegularExpression& host : hosts)
        columns.host = columns.host < 0 ? plain.indexOf(host) : columns.host;
    if (columns.host < 0 || columns.addresses.empty())
        return std::nullopt;
    plain[columns.host].clear();
    for (const QRegularExpression& slot : slots)
        columns.slot = columns.slot < 0 ? plain.indexOf(slot) : columns.slot;
    return columns;
}

std::optional<InventoryColumns> inventoryHeading(Chars line) {
    const QString text = line.size() < 2000 ? toString(line) : QString();
    if (!text.contains(u"guid", Qt::CaseInsensitive) && !text.contains(u"mac", Qt::CaseInsensitive))
        return std::nullopt;
    for (const QChar separator : QStringView(u",;\t|")) {
        if (std::optional<InventoryColumns> columns =
                inventoryColumns(inventoryCells(line, separator), separator))
            return columns;
    }
    return std::nullopt;
}

bool addOwners(Survey& survey, const InventoryColumns& columns, const QStringList& cells) {
    constexpr qsizetype minDigits = 11; // Fewer are a number that a spreadsheet has rounded.
    static const QRegularExpression controller("^(?:bmc|ipmi)$", QRegularExpression::CaseInsensitiveOption);
    bool isRead = false;
    for (const auto& [position, slot] : columns.addresses) {
        const QString text = cells.value(position);
        const Guid guid = text.size() < minDigits ? Guid::None : parseGuid(text).value_or(Guid::None);
        if (guid == Guid::None || cells.value(columns.host).isEmpty() || cells[columns.host].contains('"'))
            continue;
        const bool isOfController = slot.contains(controller);
        const QString own = isOfController ? "BMC" : slot;
        survey.inventory[guid] = {cells[columns.host],
                                  columns.slot < 0 || isOfController ? own : cells.value(columns.slot)};
        isRead = true;
    }
    // An inventory that Railyard has filled in beforehand has rows whose device nobody knows yet.
    const bool isOpenRow =
        cells.value(columns.host).isEmpty() && parseGuid(cells.value(columns.addresses.begin()->first));
    return isRead || isOpenRow || cells.isEmpty();
}

} // namespace

bool isInventory(Chars line) {
    return inventoryHeading(line).has_value();
}

Survey readInventory(const Passage& passage) {
    Survey survey{.format = "inventory"};
    std::optional<InventoryColumns> columns;
    for (const Line& line : passage) {
        // Trimming took the tabs of empty first cells, which the indent still counts.
        const bool isTabbed = columns && columns->separator == '\t';
        const QStringList cells = columns ? QStringList(isTabbed ? line.indent / 8 : 0) +
                                                inventoryCells(line.text, columns->separator)
                                          : QStringList();
        if (columns && addOwners(survey, *columns, cells))
            continue;
        if (std::optional<InventoryColumns> heading = inventoryHeading(line.text))
            columns = std::move(heading);
        else if (columns && !line.text.starts_with('#'))
            survey.skip(line);
    }
    return survey;
}

} // namespace railyard::captures
