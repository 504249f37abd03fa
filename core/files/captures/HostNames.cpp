#include "core/files/captures/HostNames.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace railyard::captures {
namespace {

// "01-03,07". A range keeps the width of its first number.
std::optional<QStringList> numbersIn(const QString& ranges) {
    static const QRegularExpression form(R"(^(\d{1,9})(?:-(\d{1,9})(?:/([1-9]\d{0,3}))?)?$)");
    QStringList numbers;
    for (const QString& range : ranges.split(',')) {
        const QRegularExpressionMatch match = form.match(range);
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        if (!match.hasMatch() || last < first || numbers.size() + last - first >= maxFleetHosts)
            return std::nullopt;
        for (int one = first; one <= last; one += std::max(1, match.captured(3).toInt()))
            numbers += QString::number(one).rightJustified(match.capturedLength(1), '0');
    }
    return numbers;
}

// A name may hold several ranges: "r[1-2]n[01-18]".
std::optional<QStringList> expandHostPattern(const QString& pattern) {
    static const QRegularExpression bracket(R"([\[\]])");
    QStringList names{QString()};
    for (bool isRange = false; const QString& part : pattern.split(bracket)) {
        const std::optional<QStringList> endings = isRange ? numbersIn(part) : QStringList{part};
        if (!endings || names.size() * endings->size() > maxFleetHosts)
            return std::nullopt;
        QStringList longer;
        for (const QString& name : std::as_const(names)) {
            for (const QString& ending : *endings)
                longer += name + ending;
        }
        names = longer;
        isRange = !isRange;
    }
    return names;
}

// The nearest folder whose name says more than a date or a tool.
QString hostInFolders(const QString& path) {
    constexpr int maxLevels = 3;
    for (int level = 1; level <= maxLevels; ++level) {
        if (QString host = hostInLabel(path.section('/', -1 - level, -1 - level));
            !host.isEmpty() && host != hostInLabel(path.section('/', -1)))
            return host;
    }
    return {};
}

} // namespace

std::optional<QStringList> expandHostList(const QString& text) {
    constexpr qsizetype maxNameLetters = 255;
    static const QRegularExpression pattern(R"(\G((?:[\w.-]++|\[[\d,/-]++\])++)(?:,|$))");
    static const QRegularExpression ranges(R"(\[.*?\])");
    QStringList hosts;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const std::optional<QStringList> names =
            match.captured(1).replace(ranges, "0").size() > maxNameLetters
                ? std::nullopt
                : expandHostPattern(match.captured(1));
        if (!names || hosts.size() + names->size() > maxFleetHosts)
            return std::nullopt;
        hosts += *names;
        end = match.capturedEnd();
    }
    return end == text.size() && end > 0 ? std::optional(hosts) : std::nullopt;
}

QString hostInLabel(QString label) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression suffix(
        R"((?:\.(?:txt|log|json0?|xml|out|err|raw|kv|text|cap|dat|tar|t?gz|xz|bz2|zip))+$)", anyCase);
    static const QRegularExpression date(
        R"((?:^|[-_. ]+)(?:20\d\d([-_.]?)(?:0[1-9]|1[0-2])\1(?:[0-2]\d|3[01])|[0-3]\d([-_.])[0-3]\d\2(?:20\d\d)))"
        R"((?:[-_T ]?[0-2]\d[-_.:h]?[0-5]\d(?:[-_.:]?[0-5]\d)?(?:Z|[+-]\d\d:?\d\d)?)?(?=$|[-_. ]))");
    static const QRegularExpression words(
        R"((?:^|[-_. ]+)(?:(?:nv|net)[-_. ]show(?:[-_. ]interface)?|show|display|lldp(?:ctl|cli|d)?|)"
        R"(neighbou?rs?(?:-info(?:rmation)?)?|details?|brief|verbose|keyvalue|json0?|table|output|std(?:out|err)|)"
        R"(ibstat|ibdev2netdev(?:[-_. ]+v)?|mlxlink|mlx\d_\d+|ip(?:[-_. ]+br)?[-_. ]link|mac(?:[-_. ]address)?|fdb|)"
        R"((?:int(?:erfaces?)?[-_. ])?status)(?=$|[-_. ]))",
        anyCase);
    static const QRegularExpression edges("^[-_. ]+|[-_. ]+$");
    return label.remove(suffix).remove(date).remove(words).remove(edges);
}

bool isIpAddress(const QString& name) {
    return !name.isEmpty() && name.front().isDigit() && name.back().isDigit() && name.count('.') == 3;
}

QString hostKey(const QString& name) {
    return isIpAddress(name) ? name : name.section('.', 0, 0).toLower();
}

bool hasDigit(const QString& text) {
    return std::ranges::any_of(text, [](QChar letter) { return letter.isDigit(); });
}

QStringList hostsInPaths(const std::vector<CapturePath>& files) {
    QStringList hosts;
    QHash<QString, QSet<QString>> foldersOf;
    for (const CapturePath& file : files) {
        hosts += file.path == "-" ? QString() : hostInLabel(file.path.section('/', -1));
        if (!hasDigit(hosts.back()))
            foldersOf[hosts.back()] += file.path.section('/', 0, -2);
    }
    for (qsizetype next = 0; const CapturePath& file : files) {
        QString& host = hosts[next++];
        if (hasDigit(host))
            continue;
        // A name without a number that recurs in numbered folders is that of a command, and not of a host.
        const bool recurs = foldersOf.value(host).size() > 1;
        const QString folder = hostInFolders(file.path);
        if (host.isEmpty() ? recurs || (file.isFromFolder && hasDigit(folder)) : recurs && hasDigit(folder))
            host = folder;
    }
    return hosts;
}

} // namespace railyard::captures
