#include "core/files/plans/Cells.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace railyard::plans {
namespace {

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

} // namespace

bool isPlaceholder(const QString& text) {
    static const QRegularExpression word = anyCase(
        R"(^[(<\[*]*((spare|tb[acd]|t\.b\.[acd]\.?|reserved?|future|unused|free)( port| use| expansion| for .*| #?\d+| ?\(.*\))?|)"
        R"(n/?[ac]|n\.[ac]\.?|none|null|not (used|connected|assigned|cabled|in use)|un(assigned|connected|known)|)"
        R"(no (connection|cable)|empty|open|vacant|frei|unbelegt|nicht belegt|预留|备用|空闲?|待定|未使用|[-–—]+|\?+|x{3,})[)>\]*]*$)");
    return text.contains(word);
}

bool isCancellation(const QString& text) {
    static const QRegularExpression word = anyCase(
        R"(^\W*(?:(?:cancell?ed|deleted|removed|obsolete|void|storniert|entfällt|gestrichen)(?:$| ?[-–—:,.;(!]| by| on| in| per))"
        R"(|do ?n[o']t (?:install|patch|cable|connect|pull)(?:$| ?[-–—:,.;(!])|已?取消|作废))");
    return text.size() > 1 && text.size() < 200 && text.trimmed().contains(word);
}

bool isDitto(const QString& text) {
    static const QRegularExpression mark =
        anyCase(R"(^(?:-? ?["“”„〃] ?-?|''|ditto|dto\.?|dito|same|(?:same )?as above|同上)$)");
    return text.size() < 16 && text.trimmed().contains(mark);
}

bool isAnnotatedPort(const QString& text) {
    static const QRegularExpression note = anyCase(R"(\?|->|→|\b(?:was|or|old|now|moved|maybe)\b)");
    return text.contains(note);
}

bool isTotalText(const QString& text) {
    static const QRegularExpression total = anyCase(
        R"(^((grand |sub[- ]?)?(totals?|sum)|summe|gesamt|合计|总计|小计)( \p{L}+){0,3}(:.*| [\d,.]+( \p{L}+)?)?$)");
    return text.size() < 80 && text.trimmed().contains(total);
}

bool isTotalRow(const QStringList& cells) {
    const auto first =
        std::ranges::find_if(cells, [](const QString& cell) { return !cell.trimmed().isEmpty(); });
    return first != cells.end() && isTotalText(*first);
}

QString withSubport(const QString& port, const QString& subport) {
    static const QRegularExpression cumulus = anyCase(R"(^swp\d+$)");
    static const QRegularExpression junos = anyCase(R"(^(ge|xe|et)-\d+/\d+/\d+$)");
    static const QRegularExpression decimal(R"([.,]0+$)");
    const QString leg = QString(subport).remove(decimal);
    if (leg.isEmpty() || port.isEmpty() || isPlaceholder(leg) || isPlaceholder(port))
        return port;
    if (leg.front().isLetter() && port.front().isLetter())
        return port + leg;
    if (port.contains(cumulus))
        return port + 's' + leg;
    return port + (port.contains(junos) ? ':' : '/') + leg;
}

void splitDeviceAndPort(const QString& text, ListedEnd& end) {
    // The surest separators come first, since names hold hyphens and ports hold slashes.
    static const std::array forms{anyCase(R"(^(.+?)[-_ :]((?:ge|xe|et)-\d+/.*)$)"),
                                  anyCase(R"(^([^:]+?) ?: ?(.+)$)"),
                                  anyCase(R"(^(.+?)[-_ ]+(port ?\d.*)$)"),
                                  anyCase(R"(^(.+?) ?[\[(](.+)[\])]$)"),
                                  anyCase(R"(^(.+?)(?: [-/])? (\S+)$)"),
                                  anyCase(R"(^([^/]+)/([a-z].*)$)"),
                                  anyCase(R"(^(.+)-([^-]+)$)"),
                                  anyCase(R"(^([^/]+)/(.+)$)"),
                                  anyCase(R"(^(.+)_([^_]+)$)")};
    end.device = text;
    for (const QRegularExpression& form : forms) {
        if (const QRegularExpressionMatch match = form.match(text); match.hasMatch()) {
            end.device = match.captured(1);
            end.port = match.captured(2);
            return;
        }
    }
}

void tidyEnd(ListedEnd& end, QString slot) {
    static const QString adapter = R"((?:mlx\d_\w+|HCA-\d+|ib[ops]?\d\w*|hfi\d_\d+|qib\d+))";
    static const QRegularExpression hostAndAdapter = anyCase("^(\\S+) (" + adapter + ")$");
    static const QRegularExpression adapterAlone = anyCase('^' + adapter + '$');
    static const QRegularExpression portNumber = anyCase(R"(^(?:port ?|p)?(\d+)$)");
    static const QRegularExpression decimal(R"(^(\d+)[.,]0+$)");
    end.port.replace(decimal, "\\1");
    if (end.device.contains(' ')) {
        if (const QRegularExpressionMatch match = hostAndAdapter.match(end.device); match.hasMatch()) {
            end.device = match.captured(1);
            slot = match.captured(2);
        } else if (end.port.toInt() == 0 && end.device.endsWith(' ' + end.port, Qt::CaseInsensitive)) {
            end.device.chop(end.port.size() + 1);
        }
    }
    if (end.port.startsWith(end.device + ' ', Qt::CaseInsensitive))
        end.port.remove(0, end.device.size() + 1);
    // A port such as Ethernet3/1 has its slot in its name.
    static const QRegularExpression wholePath = anyCase(R"(^[a-z-]+ ?\d+/\d)");
    if (slot.isEmpty() || isPlaceholder(end.port) ||
        (slot.front().isDigit() && end.port.contains(wholePath)) || end.port.startsWith(slot + '/') ||
        (end.port == slot && slot.toInt() == 0))
        return;
    const int number = slot.contains(adapterAlone) ? portNumber.match(end.port).captured(1).toInt() : 0;
    if (end.port.isEmpty() || number == 1)
        end.port = slot;
    else
        end.port = number > 1 ? slot + "/P" + QString::number(number) : slot + '/' + end.port;
}

bool looksLikeDate(const QString& port) {
    static const QString month =
        "(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\\.?";
    // The last form is a date's serial number, from 2000 to 2050.
    static const QRegularExpression date = anyCase(
        R"(^(?:\d\d?[-./ ]+)" + month + R"((?:[-./, ]+\d+)?|)" + month + R"([-./ ]+\d+(?:[-./, ]+\d+)?|)" +
        R"((?:\d\d?[-./]\d\d?[-./](?:19|20)\d\d|(?:19|20)\d\d[-./]\d\d?[-./]\d\d?)(?:[ T]\d.*)?|)"
        R"(\d\d/\d\d/0\d|(?:\d+年)?\d+月\d+日|(?:3[6-9]|4\d|5[0-4])\d{3})$)");
    return port.size() > 3 && port.contains(date);
}

std::optional<int> numberIn(const QString& text) {
    static const QRegularExpression form(R"(^[A-Za-z ]{0,6}(\d{1,6})(?:[.,]0+|[Uu]| ?- ?[A-Za-z]*\d+)?$)");
    bool isPlain = false;
    if (const int plain = text.toInt(&isPlain); isPlain)
        return plain >= 0 ? std::optional(plain) : std::nullopt;
    const QRegularExpressionMatch match = form.match(text);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

std::optional<Bandwidth> speedIn(const QString& text, bool isInMegabits) {
    static const QRegularExpression figure =
        anyCase(R"(^(?:[a-z]DR ?)?(\d{1,9}(?:\.\d+)?) ?(?:([MGT]).*)?$)");
    static const QRegularExpression generation = anyCase(R"(^(?:(\d\d?)x ?)?([SDQFEHNX])DR(10)?$)");
    constexpr std::array laneRates{2.5, 5.0, 10.0, 14.0, 25.0, 50.0, 100.0, 200.0};
    if (const QRegularExpressionMatch match = generation.match(text); match.hasMatch()) {
        const double rate = match.hasCaptured(3)
                                ? 10
                                : laneRates.at(QStringView(u"SDQFEHNX").indexOf(match.captured(2).toUpper()));
        return gbps(static_cast<std::int64_t>((match.hasCaptured(1) ? match.captured(1).toInt() : 4) * rate));
    }
    static const QRegularExpression thousands(R"((?<=\d),(?=\d{3}\b))");
    const QRegularExpressionMatch match = figure.match(QString(text).remove(thousands));
    if (!match.hasMatch())
        return std::nullopt;
    const double value = match.captured(1).toDouble();
    const QString unit = match.captured(2).toUpper();
    if (unit == "M" || (unit.isEmpty() && (isInMegabits || value >= 10'000 || value == 1000)))
        return gbps(static_cast<std::int64_t>(value / 1000));
    return gbps(static_cast<std::int64_t>(unit == "T" ? value * 1000 : value));
}

double scaleOfUnit(const QString& unit) {
    static const std::map<QString, double> scales{
        {"m", 1000},        {"meter", 1000},    {"metre", 1000},  {"米", 1000},
        {"cm", 10},         {"centimeter", 10}, {"mm", 1},        {"km", 1e6},
        {"kilometer", 1e6}, {"ft", 304.8},      {"feet", 304.8},  {"foot", 304.8},
        {"in", 25.4},       {"inch", 25.4},     {"inches", 25.4}, {"mi", 1'609'344}};
    const QString word = unit.toLower();
    const auto found = scales.find(word.endsWith("rs") || word.endsWith("res") ? word.chopped(1) : word);
    return found == scales.end() ? 0 : found->second;
}

std::optional<Length> lengthIn(const QString& text, double scale) {
    static const QRegularExpression form(R"(^(\d{1,6}(?:\.\d+|,\d\d?)?) ?(\p{L}*)$)");
    const QRegularExpressionMatch match = form.match(text);
    const double stated = scaleOfUnit(match.captured(2));
    if (!match.hasMatch() || (stated == 0 && !match.captured(2).isEmpty()))
        return std::nullopt;
    // In a unit so small that thousands are usual, the point in 1.500 may part them.
    static const QRegularExpression thousands(R"(^[1-9]\d{0,2}\.\d{3}$)");
    if (const double unit = stated > 0 ? stated : scale;
        unit > 0 && unit <= 10 && match.captured(1).contains(thousands))
        return std::nullopt;
    return millimetres(
        std::llround(match.captured(1).replace(',', '.').toDouble() * (stated > 0 ? stated : scale)));
}

std::optional<Protocol> protocolIn(const QString& text) {
    const QString word = text.toLower();
    if (word == "ib" || word == "infiniband")
        return Protocol::InfiniBand;
    return word == "eth" || word == "ethernet" || word.startsWith("roce") ? std::optional(Protocol::Ethernet)
                                                                          : std::nullopt;
}

} // namespace railyard::plans
