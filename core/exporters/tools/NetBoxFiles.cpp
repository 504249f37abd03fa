#include "core/evaluate/Schedule.h"
#include "core/exporters/Stamp.h"
#include "core/exporters/tools/ToolFiles.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace railyard {
namespace {

// NetBox would keep the apostrophe that guards a formula from a spreadsheet, so such a name is refused.
class NetBoxTable {
public:
    explicit NetBoxTable(const char* headings) : m_text(headings) { m_text += '\n'; }

    void add(const QStringList& cells) {
        for (const QString& cell : cells) {
            if (!cell.isEmpty() && QStringView(u"=+-@").contains(cell.front()))
                m_refused = cell;
        }
        appendCsvRow(m_text, cells);
    }

    [[nodiscard]] Status writeTo(const Folder& folder, const QString& name) const {
        if (!m_refused.isEmpty())
            return failure(Text::tr("NetBox files cannot hold the name “%1”, which a spreadsheet would run "
                                    "as a formula. Start it with a letter or a digit.")
                               .arg(m_refused));
        return folder.add(name, m_text.toUtf8());
    }

private:
    QString m_text;
    QString m_refused;
};

QString slugOf(const QString& name) {
    static const QRegularExpression other("[^a-z0-9_]+");
    const QString slug = name.toLower().replace(other, " ").simplified().replace(' ', '-').left(90);
    const bool isAscii = std::ranges::all_of(name, [](QChar letter) { return letter.unicode() < 0x80; });
    return isAscii && !slug.isEmpty()
               ? slug
               : slug + QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Md5).toHex().left(8);
}

QString makerOf(const DeviceType& type) {
    return type.maker.isEmpty() ? "Generic" : type.maker;
}

QString interfaceType(const Fabric& fabric, LinkIndex link, End end) {
    static const std::map<std::int64_t, QString> infiniBand{
        {100, "edr"}, {200, "hdr"}, {400, "ndr"}, {800, "xdr"}};
    static const std::map<std::pair<std::int64_t, QString>, QString> ethernet{
        {{1, "RJ45"}, "1000base-t"},
        {{100, "QSFP"}, "100gbase-x-qsfp28"},
        {{200, "QSFP"}, "200gbase-x-qsfp56"},
        {{400, "QSFP"}, "400gbase-x-qsfp112"},
        {{400, "OSFP"}, "400gbase-x-osfp"},
        {{800, "OSFP"}, "800gbase-x-osfp"},
        {{400, "QSFP-DD"}, "400gbase-x-qsfpdd"}};
    const std::int64_t speed = fabric.speed(link).amount;
    if (fabric.specOf(link).protocol == Protocol::InfiniBand)
        return infiniBand.contains(speed) ? "infiniband-" + infiniBand.at(speed) : "other";
    const QString& form = fabric.cage(end).plug.form;
    const auto type = ethernet.find({speed, form.contains("DD") ? "QSFP-DD" : form.left(4)});
    return type != ethernet.end() ? type->second : "other";
}

QString cableType(const ScheduleRow& row) {
    static const std::map<QString, QString> types{{"dac", "dac-passive"}, {"acc", "dac-active"},
                                                  {"aoc", "aoc"},         {"mmf", "mmf"},
                                                  {"smf", "smf"},         {"cat", "cat6"}};
    static const QStringList graded{"mmf-om3", "mmf-om4", "mmf-om5", "smf-os2"};
    const auto type = types.find(scheduleColumns()[scheduleColumnOf("medium")].text(row));
    if (type == types.end())
        return {};
    const QString withGrade =
        type->second + '-' + (row.cable.grade != nullptr ? row.cable.grade->toLower() : QString());
    return graded.contains(withGrade) ? withGrade : type->second;
}

} // namespace

Status writeNetBox(const ExportRequest& request, const Folder& folder) {
    constexpr int longestName = 64;
    const Excerpt excerpt(request.evaluation->fabric, request.links());
    const Fabric& fabric = excerpt.fabric;
    const Design& design = fabric.design();
    const QString site = design.handover.site.isEmpty() ? design.name : design.handover.site;
    NetBoxTable sites("name,slug,status,description");
    NetBoxTable racks("site,name,status,width,u_height");
    NetBoxTable makers("name,slug");
    NetBoxTable roles("name,slug,color");
    NetBoxTable types("manufacturer,model,slug,u_height");
    NetBoxTable devices("name,role,manufacturer,device_type,status,site,rack,position,face");
    NetBoxTable interfaces("device,name,label,type,speed,mgmt_only");
    NetBoxTable cables("side_a_site,side_a_device,side_a_type,side_a_name,side_b_site,side_b_device,side_b_"
                       "type,side_b_name,type,status,label,length,length_unit");
    sites.add({site.left(100), slugOf(site), "planned", revisionText(request)});
    std::set<std::pair<const NetBoxTable*, QString>> listed;
    const auto addOnce = [&](NetBoxTable& table, const QString& key, const QStringList& cells) {
        if (!key.isEmpty() && listed.emplace(&table, key).second)
            table.add(cells);
    };
    for (const auto& [index, links] : excerpt.devices) {
        const Device& device = fabric[index];
        const DeviceType& type = *device.type;
        if (device.name.size() > longestName)
            return failure(Text::tr("NetBox cannot hold the name “%1”. Use at most %2 letters.")
                               .arg(device.name)
                               .arg(longestName));
        const QString role = keyword(device.role());
        const QString& rack = fabric.rackName(index);
        const bool isMounted = !rack.isEmpty() && device.u > 0 && type.heightU > 0;
        addOnce(racks, rack,
                {site.left(100), rack, "planned", "19",
                 QString::number(std::max(design.typeOf(device.rack).heightU, 1))});
        addOnce(makers, makerOf(type), {makerOf(type), slugOf(makerOf(type))});
        addOnce(roles, role, {role, role, railColour(number(device.role())).name().mid(1)});
        addOnce(
            types, type.productName(),
            {makerOf(type), type.productName(), slugOf(type.productName()), QString::number(type.heightU)});
        devices.add({device.name, role, makerOf(type), type.productName(), "planned", site.left(100), rack,
                     isMounted ? QString::number(device.u) : QString(), isMounted ? "front" : ""});
    }
    // An interface has the name that its device knows it by, and the front panel's as its label.
    const auto nameAt = [&](LinkIndex link, End end) {
        return isSwitch(fabric[end.device].role()) ? fabric.port(end).name : excerpt.toolPort(link, end);
    };
    const ScheduleColumn& lengths = scheduleColumns()[scheduleColumnOf("length_m")];
    for (int done = 0; const LinkIndex link : excerpt.links) {
        const ScheduleRow row(*request.evaluation, link);
        QStringList cells;
        for (const End end : {row.link.a, row.link.b}) {
            const bool isManagement = row.link.fabric == FabricKind::Oob && !isSwitch(fabric.roleAt(end));
            interfaces.add({fabric[end.device].name, nameAt(link, end), fabric.port(end).name,
                            interfaceType(fabric, link, end),
                            fabric.speed(link).isZero()
                                ? QString()
                                : QString::number(fabric.speed(link).amount * 1'000'000),
                            isManagement ? "true" : "false"});
            cells += {site.left(100), fabric[end.device].name, "dcim.interface", nameAt(link, end)};
        }
        // NetBox keeps two decimals.
        const std::optional<std::int64_t> length = fromDecimalText(lengths.text(row));
        cables.add(cells + QStringList{cableType(row), "planned", fabric.cableId(link),
                                       length ? decimalText(roundUp<std::int64_t>(*length, 10)) : QString(),
                                       length ? "m" : ""});
        if (++done; done % 1024 == 0 && !request.progress.reached(done, sizeOf(excerpt.links)))
            return cancelled();
    }
    const std::vector<std::pair<const NetBoxTable*, const char*>> files{
        {&sites, "1-sites"},           {&racks, "2-racks"},        {&makers, "3-manufacturers"},
        {&roles, "4-device-roles"},    {&types, "5-device-types"}, {&devices, "6-devices"},
        {&interfaces, "7-interfaces"}, {&cables, "8-cables"}};
    for (const auto& [table, name] : files) {
        if (Status written = table->writeTo(folder, name + QString(".csv")); !written)
            return written;
    }
    return Done{};
}

} // namespace railyard
