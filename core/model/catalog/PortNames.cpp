#include "core/model/catalog/PortNames.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <array>

namespace railyard {

namespace {

using Match = const QRegularExpressionMatch&;

QString plain(Match match, int group, int offset = 0) {
    return QString::number(match.captured(group).toInt() + offset);
}

struct Spelling {
    QRegularExpression form;
    QString (*key)(Match match);
};

QString pciKey(qint64 domain, int bus, int slot, int function) {
    return QString("pci%1:%2:%3.%4").arg(domain).arg(bus).arg(slot).arg(function);
}

const std::vector<Spelling>& spellings() {
    static const std::vector<Spelling> all{
        {QRegularExpression(R"(^(?:u\d+/|m/)?(?:(?:ib\s*)?port|p)?[\s#]*(\d+)$)"),
         [](Match m) { return plain(m, 1); }},
        {QRegularExpression(R"(^(?:ib)?1/(\d+/\d+(?:/\d+)?)$)"), [](Match m) { return m.captured(1); }},
        {QRegularExpression(R"(^swp(\d+)(?:s(\d+))?$)"),
         [](Match m) { return m.hasCaptured(2) ? plain(m, 1) + '/' + plain(m, 2, 1) : plain(m, 1); }},
        {QRegularExpression(R"(^sw(\d+)p(\d+)(?:pl\d)?$)"),
         [](Match m) { return plain(m, 1) + '/' + plain(m, 2); }},
        {QRegularExpression(R"(^etp(\d+)([a-h])?$)"),
         [](Match m) {
             return m.hasCaptured(2)
                        ? plain(m, 1) + '/' + QString::number(m.captured(2).at(0).unicode() - 'a' + 1)
                        : plain(m, 1);
         }},
        {QRegularExpression(R"(^(mlx\d+_\d+|hca-\d+)(?:[/: ](?:p|port ?)?(\d))?$)"),
         [](Match m) {
             return m.captured(2).toInt() > 1 ? m.captured(1) + '/' + m.captured(2) : m.captured(1);
         }},
        {QRegularExpression(R"(^(?:ib|en|roce)(?:p(\d+))?p(\d+)s(\d+)(?:f(\d+)(?:np\d+)?|np0)?(?:/p1)?$)"),
         [](Match m) {
             return pciKey(m.captured(1).toLongLong(), m.captured(2).toInt(), m.captured(3).toInt(),
                           m.captured(4).toInt());
         }},
        {QRegularExpression(R"(^(?:([0-9a-f]{4,8}):)?([0-9a-f]{2}):([0-9a-f]{2})\.(\d)$)"),
         [](Match m) {
             return pciKey(m.captured(1).toLongLong(nullptr, 16), m.captured(2).toInt(nullptr, 16),
                           m.captured(3).toInt(nullptr, 16), m.captured(4).toInt());
         }},
        {QRegularExpression(R"(^(?:blade\s*(\d+)[\s_]*port\s*|l(\d+)/u)(\d+)/p?(\d+)$)"),
         [](Match m) {
             return 'l' + plain(m, m.hasCaptured(1) ? 1 : 2) + "/u" + plain(m, 3) + '/' + plain(m, 4);
         }},
        {QRegularExpression(R"(^l(\d+)/p?(\d+)$)"),
         [](Match m) { return 'l' + plain(m, 1) + '/' + plain(m, 2); }},
        // Linux's eth0 is not short for Ethernet0, which is the first data port of SONiC.
        {QRegularExpression("^eth0$"), [](Match m) { return m.captured(); }},
        {QRegularExpression(R"(^(?:ethernet-?|eth|et)\s*(\d[\d/]*)$)"),
         [](Match m) { return 'e' + m.captured(1); }},
        // SR Linux's name for ethernet-1/1 in a lab.
        {QRegularExpression(R"(^e(\d+(?:-\d+){1,2})$)"),
         [](Match m) { return 'e' + m.captured(1).replace('-', '/'); }},
        // The short forms of Huawei, H3C and IOS XR are not the start of the long ones.
        {QRegularExpression(
             R"(^(?:(ge)|(xge|xgigabitethernet|ten-gigabitethernet)|(wge|thge|twenty-fivegige)|)"
             R"((fge|fhge|fh)|(hge))\s*(\d[\d/:]*)$)"),
         [](Match m) {
             constexpr std::array starts{"gi", "te", "tw", "fo", "hu"};
             int form = 0;
             while (!m.hasCaptured(form + 1))
                 ++form;
             return starts.at(form) + m.captured(6);
         }},
        {QRegularExpression(R"(^(?:management|mgmt|ma)\s*(\d[\d/]*)$)"),
         [](Match m) { return "ma" + m.captured(1); }},
        // Cisco shortens its speed prefixes to two letters.
        {QRegularExpression(R"(^(fa|gi|te|tw|fo|hu)[a-z]*\s*(\d[\d/:]*)$)"),
         [](Match m) { return m.captured(1) + m.captured(2); }},
        {QRegularExpression(R"(^([a-z]+-[\d/:]+)\.0$)"), [](Match m) { return m.captured(1); }},
    };
    return all;
}

QString shapeOf(QString key) {
    return key.removeIf([](QChar letter) { return letter.isDigit(); });
}

} // namespace

QString portKey(const QString& spelling) {
    QString text = spelling.simplified().toLower();
    for (const Spelling& known : spellings()) {
        if (const QRegularExpressionMatch match = known.form.match(text); match.hasMatch())
            return known.key(match);
    }
    return text;
}

bool isManagementPort(const QString& spelling) {
    static const QRegularExpression form(
        R"(^(eth0|(management|mgmt|ma|fxp|em|me|vme|bmc|ipmi|console|re\d:mgmt)[-\s\d/.]*)$)",
        QRegularExpression::CaseInsensitiveOption);
    return !spelling.isEmpty() && QStringView(u"emfvbicr").contains(spelling.front().toLower()) &&
           form.match(spelling).hasMatch();
}

bool isControllerPortName(const QString& spelling) {
    static constexpr std::array words{u"bmc", u"ipmi", u"ilo", u"idrac", u"mgmt"};
    return std::ranges::any_of(
        words, [&](QStringView word) { return spelling.contains(word, Qt::CaseInsensitive); });
}

PortFinder::PortFinder(const DeviceType& type) {
    // A port's own name wins over another port's second name.
    for (const auto name : {&Port::pci, &Port::netdev, &Port::toolName, &Port::name}) {
        for (const PortIndex index : type.ports.indices()) {
            if (const QString& spelling = type.ports[index].*name; !spelling.isEmpty()) {
                const QString key = portKey(spelling);
                m_byKey[key] = index;
                m_shapes += shapeOf(key);
                if (!spelling.startsWith("swp") && !spelling.startsWith("etp"))
                    m_byBareKey[key] = index;
            }
        }
    }
}

std::optional<PortIndex> PortFinder::find(const QString& spelling) {
    if (const auto asked = m_asked.constFind(spelling); asked != m_asked.constEnd())
        return *asked;
    const QString key = portKey(spelling);
    std::optional<PortIndex> found = m_byKey.value(key);
    // A plan may give bare numbers for ports that the switch calls Ethernet5 or 1/1/5.
    if (!found && !m_shapes.contains(shapeOf(key)) && (key.startsWith('e') || spelling.startsWith("1/1/")))
        found = m_byBareKey.value(portKey(key.mid(key.startsWith('e') ? 1 : 2)));
    return m_asked[spelling] = found;
}

bool PortFinder::speaksLike(const QString& spelling) const {
    return m_shapes.contains(shapeOf(portKey(spelling)));
}

} // namespace railyard
