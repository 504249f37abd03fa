#include "core/files/exporters/tools/NetBoxTerms.h"

#include "core/base/Files.h"
#include "core/model/design/Design.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace railyard::netbox {
namespace {

const QStringList& libraryMakers() {
    static const QStringList spellings =
        readTextFile(":/handover/netbox-makers.csv", 1 << 20)->split('\n', Qt::SkipEmptyParts);
    return spellings;
}

} // namespace

QString slugOf(const QString& name) {
    static const QRegularExpression other("[^a-z0-9_]+");
    const QString slug = name.toLower().replace(other, " ").simplified().replace(' ', '-').left(90);
    const bool isAscii = std::ranges::all_of(name, [](QChar letter) { return letter.unicode() < 0x80; });
    return isAscii && !slug.isEmpty()
               ? slug
               : slug + QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Md5).toHex().left(8);
}

QString makerOf(const Part& part) {
    const QStringList& spellings = libraryMakers();
    const QString maker = part.maker.isEmpty() ? "Generic" : part.maker;
    const auto known = std::ranges::find_if(
        spellings, [&](const QString& spelling) { return slugOf(spelling) == slugOf(maker); });
    return known != spellings.end() ? *known : maker;
}

bool isInLibrary(const QString& maker) {
    return libraryMakers().contains(maker);
}

QString modelOf(const Part& part) {
    return part.productName().left(80) + " (Railyard)";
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
    if (!knownProtocol(fabric.design(), fabric.specOf(link).id))
        return "other";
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

QString panelPortType(const PanelType& panel) {
    if (panel.connector.startsWith("MPO"))
        return "mpo";
    return panel.connector.startsWith("LC") ? "lc" : "other";
}

} // namespace railyard::netbox
