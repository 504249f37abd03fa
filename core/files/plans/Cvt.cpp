#include "core/files/plans/Cvt.h"

#include "core/files/plans/Cells.h"
#include "core/files/plans/Headings.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace railyard::plans {
namespace {

using CvtRecord = std::map<QString, QString>; // By heading, in lower case without blanks.

QString squeezed(const QString& text) {
    return plainHeading(text).remove(' ');
}

std::vector<CvtRecord> recordsOf(const std::vector<PlanSheet>& sheets, const QString& name) {
    std::vector<CvtRecord> records;
    const auto sheet =
        std::ranges::find_if(sheets, [&](const PlanSheet& one) { return squeezed(one.name) == name; });
    if (sheet == sheets.end() || sheet->rows.empty())
        return records;
    QStringList headings;
    for (const QString& heading : sheet->rows.front().cells)
        headings += squeezed(heading);
    for (std::size_t row = 1; row < sheet->rows.size(); ++row) {
        CvtRecord& record = records.emplace_back();
        for (qsizetype column = 0; column < std::min(headings.size(), sheet->rows[row].cells.size());
             ++column)
            record[headings[column]] = sheet->rows[row].cells[column].simplified();
    }
    return records;
}

} // namespace

bool isCvtSideSheet(const PlanSheet& sheet) {
    return QStringList{"nodes", "dcfloorlayout", "serverprofile", "legend"}.contains(squeezed(sheet.name));
}

void applyCvtSheets(std::vector<ListedLink>& links, const std::vector<PlanSheet>& sheets) {
    std::map<QString, CvtRecord> nodes;
    for (CvtRecord& node : recordsOf(sheets, "nodes"))
        nodes[node["nodename"].toLower()] = node;
    std::map<QString, int> unitOfRack;
    for (CvtRecord& rack : recordsOf(sheets, "dcfloorlayout"))
        unitOfRack[rack["rack"]] = numberIn(rack["scalableunit"]).value_or(0);
    std::map<std::pair<QString, QString>, CvtRecord> adapters;
    for (CvtRecord& adapter : recordsOf(sheets, "serverprofile")) {
        for (const char* name : {"customnicname", "nicosname"})
            adapters[{adapter["serverprofile"], adapter[name].toLower()}] = adapter;
    }
    for (ListedLink& link : links) {
        for (ListedEnd* end : {&link.a, &link.b}) {
            if (!nodes.contains(end->device.toLower()))
                continue;
            CvtRecord& node = nodes.at(end->device.toLower());
            end->kind = node["nodetype"];
            end->model = node["nodemodel"];
            end->rack = node["rack"];
            end->u = numberIn(node["unit"]).value_or(0);
            end->su = end->rack.isEmpty() ? 0 : unitOfRack[end->rack];
            CvtRecord& adapter = adapters[{node["serverprofile"], end->port.toLower()}];
            end->toolPort = adapter[link.protocol == Protocol::Ethernet ? "nicosname" : "rdmaname"];
            link.fabric = link.fabric ? link.fabric : fromKeyword<Purpose>(node["fabricid"]);
        }
    }
}

void nameCvtHostPorts(std::vector<ListedLink>& links) {
    // The sheet does not say what a device is. A host is only ever on the left, with few, plain port numbers.
    static const QRegularExpression switchName("leaf|spine|core|switch",
                                               QRegularExpression::CaseInsensitiveOption);
    constexpr int maxAdapters = 24;
    std::set<QString> switches;
    for (const ListedLink& link : links) {
        switches.insert(link.b.device.toLower());
        if (link.a.port.toInt() < 1 || link.a.port.toInt() > maxAdapters ||
            link.a.device.contains(switchName))
            switches.insert(link.a.device.toLower());
    }
    for (ListedLink& link : links) {
        if (!switches.contains(link.a.device.toLower()) && link.a.toolPort.isEmpty())
            link.a.toolPort = "mlx5_" + QString::number(link.a.port.toInt() - 1);
    }
}

} // namespace railyard::plans
