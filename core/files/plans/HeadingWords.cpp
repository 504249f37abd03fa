#include "core/files/plans/HeadingWords.h"

#include "core/base/Index.h"

#include <QRegularExpression>

namespace railyard::plans {
namespace {

using Meaning = ColumnMeaning;

// Removes the words that name an end, and gives that end. "End" alone is B, but "A end" is A.
int takeEnd(QStringList& words) {
    static const std::array<QStringList, 4> names{
        QString("a src source from start local near origin left this von quelle origen").split(' '),
        QString("b z dst dest destination to remote far peer target neighbor neighbour right other nach ziel "
                "destino")
            .split(' '),
        QStringList{"1"}, QStringList{"2", "end"}};
    const bool isNumber = words.size() == 1 && words.front().front().isDigit();
    for (int i = 0; i < sizeOf(names) && !isNumber; ++i) {
        if (words.removeIf([&](const QString& word) { return names.at(i).contains(word); }) > 0) {
            words.removeAll("end");
            return i % 2;
        }
    }
    return -1;
}

Meaning meaningOf(const QString& word) {
    const auto whole = [](const char* pattern) {
        return QRegularExpression(QRegularExpression::anchoredPattern(QLatin1String(pattern)));
    };
    static const std::vector<std::pair<QRegularExpression, Meaning>> meanings{
        {whole("(host|sys)?name|desc(ription)?"), Meaning::ADevice},
        {whole("(hca|nic|ib|physical|phys)?(port|interface|intf|iface|if|termination)s?(name|id|label)?"),
         Meaning::APort},
        {whole("(slot|hca|nic|adapter|(line)?card|tray|blade|fpc)(name|id)?"), Meaning::ASlot},
        {whole("subslot|module|mod|pic|mda|cage|connector|osfp|qsfp"), Meaning::ASubslot},
        {whole("sub(port|interface)?|lane|channel|leg|(breakout|split)(port|lane|leg|index)?"),
         Meaning::ASubport},
        {whole("toolport|rdma(name|device)?"), Meaning::AToolPort},
        {whole("type|role|kind|function"), Meaning::AKind},
        {whole("model"), Meaning::AModel},
        {whole("(rack|cabinet|cab)(name|id)?|location|loc"), Meaning::ARack},
        {whole("(rack)?(u|ru|unit|elevation)(height|position|pos)?|position"), Meaning::AU},
        {whole("su|scalableunit"), Meaning::ASu},
        {whole("(port)?guid|mac(address)?"), Meaning::AGuid},
        {whole("(cable|link)(id|label|tag)?|label|id"), Meaning::CableId},
        {whole("(link|port)?(speed|rate|bandwidth)(g|gbps|gbs|mbps|mbs)?|gbs|gbps"), Meaning::Speed},
        {whole("protocol"), Meaning::Protocol},
        {whole("fabric|network"), Meaning::Fabric},
        {whole("(cable)?length(unit|units)"), Meaning::LengthUnit},
        {whole("(cable)?(length|len)(in)?(m|meters?|metres?|cm|mm|ft|feet)?"), Meaning::CableLength}};
    for (const auto& [pattern, meaning] : meanings) {
        if (word.contains(pattern))
            return meaning;
    }
    return Meaning::Ignored;
}

} // namespace

Clue clueIn(const QString& heading) {
    static const QStringList owners =
        QString("device node host hostname server switch leaf spine core tor system equipment dev")
            .split(' ');
    static const QStringList fillers = QString("side fields no num number nr").split(' ');
    // In "Port (Device A)", the device only carries the letter.
    static const QRegularExpression ofDevice("^(.+) (?:of )?(?:device|node|host|switch) ([abz12])$");
    QStringList words = plainHeading(heading).replace(ofDevice, "\\2 \\1").split(' ', Qt::SkipEmptyParts);
    Clue clue;
    clue.end = takeEnd(words);
    words.removeIf([](const QString& word) { return fillers.contains(word); });
    if (!words.isEmpty() && owners.contains(words.front()))
        clue.owner = words.front();
    while (!words.isEmpty() && owners.contains(words.front()))
        words.removeFirst();
    clue.word = words.join("");
    if (clue.word.isEmpty() || (clue.word == "id" && !clue.owner.isEmpty()))
        clue.meaning = !clue.owner.isEmpty() ? Meaning::ADevice
                       : clue.end >= 0       ? Meaning::ADeviceAndPort
                                             : Meaning::Ignored;
    else if (!clue.word.startsWith("desc") || clue.owner == "node")
        clue.meaning = meaningOf(clue.word);
    if (clue.meaning == Meaning::CableId && clue.end >= 0)
        clue.meaning = Meaning::Ignored;
    return clue;
}

QString plainHeading(const QString& heading) {
    static const QRegularExpression seam(R"((?<=[a-z])(?=[A-Z\d])|(?<=^[ABZ])(?=[A-Z][a-z]))");
    static const QRegularExpression glued("^(src|source|dst|dest|destination|start|end|local|remote)"
                                          "(?=device|port|host|node|switch|rack|name)");
    static const QRegularExpression other(R"([^\p{L}\d]+)");
    static const std::vector<std::pair<QString, QString>> translations{
        {"子端口", "subport"}, {"端口号", "port"},   {"端口", "port"},      {"接口", "port"},
        {"本端", "local"},     {"源端", "source"},   {"源", "source"},      {"起始", "start"},
        {"起点", "start"},     {"对端", "peer"},     {"远端", "remote"},    {"目的", "target"},
        {"目标", "target"},    {"终点", "target"},   {"设备", "device"},    {"主机", "host"},
        {"服务器", "server"},  {"交换机", "switch"}, {"名称", "name"},      {"名", "name"},
        {"机柜", "rack"},      {"机架", "rack"},     {"u位", "u"},          {"位置", "location"},
        {"型号", "model"},     {"类型", "type"},     {"槽位", "slot"},      {"网卡", "nic"},
        {"线缆", "cable"},     {"长度", "length"},   {"线长", "length"},    {"米", "m"},
        {"速率", "speed"},     {"标签", "label"},    {"编号", "id"},        {"端", ""},
        {"gerät", "device"},   {"länge", "length"},  {"anschluss", "port"}, {"schrank", "rack"},
        {"kabel", "cable"}};
    static const QRegularExpression foreignWord([] {
        QStringList words;
        for (const auto& [foreign, english] : translations)
            words += foreign;
        return words.join('|');
    }());
    QString text = heading.left(80).replace(seam, " ").toLower();
    if (text.contains(foreignWord)) {
        for (const auto& [foreign, english] : translations)
            text.replace(foreign, ' ' + english + ' ');
    }
    return text.replace(other, " ").trimmed().replace(glued, "\\1 ");
}

ColumnMeaning meaningOfHeading(const QString& heading) {
    return clueIn(heading).meaning;
}

int endNamedBy(const QString& cell) {
    const Clue clue = clueIn(cell);
    return clue.word.isEmpty() && clue.owner.isEmpty() ? clue.end : -1;
}

} // namespace railyard::plans
