#include "core/files/captures/FleetLines.h"

#include "core/files/captures/HostNames.h"

#include <QRegularExpression>

#include <algorithm>

namespace railyard::captures {
namespace {

constexpr bool isNameLetter(char letter) {
    return isDigit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           letter == '.' || letter == '-' || letter == '_';
}

// clush draws 15 dashes and dshbak 16.
bool isFoldRule(Chars text) {
    return (text.size() == 15 || text.size() == 16) && text.find_first_not_of('-') == Chars::npos;
}

std::optional<HostHeading> foldedHeadingAt(std::span<const Line> lines) {
    static const QRegularExpression count(R"( \(\d+\)$)");
    if (lines.size() < 3 || !isFoldRule(lines[0].text) || lines[2].text != lines[0].text)
        return std::nullopt;
    const std::optional<QStringList> hosts = expandHostList(toString(lines[1].text).remove(count));
    // A list that cannot be expanded must still end the output of the hosts before it.
    return HostHeading{.hosts = hosts.value_or(QStringList{toString(lines[1].text.substr(0, 80))}),
                       .isUnreachable = !hosts,
                       .length = 3};
}

std::optional<HostHeading> toolHeadingIn(Chars text) {
    static const QRegularExpression form(
        R"(^(?|([\w.-]+) \| (CHANGED|SUCCESS|FAILED|UNREACHABLE|SKIPPED|success)\b)"
        R"(|(?:ok|changed|fatal|failed): \[([\w.-]+)(?: -> [^\]]*)?\](?:: (FAILED|UNREACHABLE))?)"
        R"(|\[\d+\] [\d:]{8} \[(?=SUCCESS|FAILURE)\w+\] (?:\S+@)?([\w.-]+)))");
    const Chars head = text.substr(0, 300);
    if (!has(head, " | ") && !has(head, ": [") && !has(head, "] "))
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(toString(head));
    if (!match.hasMatch())
        return std::nullopt;
    HostHeading heading{.hosts = {match.captured(1)},
                        .hasFailed = match.captured(2) == "FAILED" || has(head, "[FAILURE]"),
                        .isUnreachable = match.captured(2) == "UNREACHABLE" || has(head, "error code 255")};
    if (const std::size_t start = head.find("(stdout) "); start != Chars::npos)
        heading.escaped = text.substr(start + 9, text.rfind(" (stderr) ") - start - 9);
    else if (has(head, "=> {"))
        heading.json = text.substr(head.find("=> {") + 3);
    return heading;
}

// The words of a loop's heading may name a host, an adapter and a command.
std::optional<HostHeading> loopHeadingOf(HeadingStyle style, QString words) {
    static const QRegularExpression adapter(R"(\bmlx\d_\d+\b|\b(?:[\da-f]{4}:)?[\da-f]{2}:[\da-f]{2}\.\d\b)");
    static const QRegularExpression title(
        R"(^(?:host(?:name)?|node|server|switch|device)(?:: *| +)|^\S+@|:$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression host(R"(^(?:[A-Za-z][\w.-]*|\d+(?:\.\d+){3})$)");
    static const QRegularExpression port(R"(^(?:eth|swp|en[ops]|ib[ps]?|Ethernet|bond)\d\w*$)");
    HostHeading heading{.style = style, .adapter = adapter.match(words).captured()};
    const QString given = words.remove(adapter).trimmed().remove(title);
    const bool isPath = style == HeadingStyle::Framed && given.contains('/') && !given.contains(' ');
    const QString name = (isPath ? hostsInPaths({{given, true}}).front() : hostInLabel(given)).remove(':');
    if (name.contains(host) && !name.contains(port) && (style == HeadingStyle::Framed || hasDigit(name)))
        heading.hosts += name;
    else if (!name.isEmpty() || (style != HeadingStyle::Framed && heading.adapter.isEmpty()))
        return std::nullopt;
    return heading;
}

} // namespace

std::optional<HostHeading> headingAt(std::span<const Line> lines) {
    static const QRegularExpression framed(R"(^[=#*>+-]{2,} *\[?(\w[^=#*<>\]]*?)\]? *[=#*<>+-]*$)");
    constexpr std::size_t maxLetters = 160;
    const Chars text = lines.front().text;
    if (std::optional<HostHeading> heading = foldedHeadingAt(lines))
        return heading;
    if (std::optional<HostHeading> heading = toolHeadingIn(text))
        return heading;
    if (text.size() > maxLetters || lines.front().indent > 0 ||
        std::ranges::none_of(text, [](char letter) { return letter != '-' && isNameLetter(letter); }))
        return std::nullopt;
    if (text.starts_with("# "))
        return loopHeadingOf(HeadingStyle::Comment, toString(text.substr(2)));
    if (!isNameLetter(text.front()) || text.front() == '-') {
        const QRegularExpressionMatch match = framed.match(toString(text));
        return match.hasMatch() ? loopHeadingOf(HeadingStyle::Framed, match.captured(1)) : std::nullopt;
    }
    const bool isTitled = text.starts_with("Host") || text.starts_with("HOST") || text.starts_with("Node: ");
    return isTitled || std::ranges::all_of(text.substr(0, text.size() - 1), isNameLetter)
               ? loopHeadingOf(HeadingStyle::Bare, toString(text))
               : std::nullopt;
}

std::optional<PrefixedLine> withoutHostPrefix(const Line& line) {
    const Chars host(line.text.begin(), std::ranges::find_if_not(line.text, isNameLetter));
    const Chars rest = line.text.substr(host.size());
    if (host.empty() || std::ranges::all_of(host, isDigit) || (rest != ":" && !rest.starts_with(": ")))
        return std::nullopt;
    return PrefixedLine{host, lineOf(rest.substr(std::min<std::size_t>(2, rest.size())), line.number)};
}

std::optional<HostFailure> failureIn(Chars line) {
    static const QRegularExpression ofRunner(R"(^(?:pdsh@\S+|clush|collect): (\S+)(?: \(\d+\))?: (.*)$)");
    static const QRegularExpression ofCommand(R"(exited with exit code (?!255\b)\d+$)");
    static const QRegularExpression ofSsh(
        R"(^(?|ssh: (?:connect to host|Could not resolve hostname) ([\w.-]+)|\S+@([\w.-]+): Permission denied))");
    if (line.starts_with("pdsh@") || line.starts_with("clush: ") || line.starts_with("collect: ")) {
        const QRegularExpressionMatch match = ofRunner.match(toString(line));
        if (const std::optional<QStringList> hosts = expandHostList(match.captured(1)))
            return HostFailure{*hosts, !match.captured(2).contains(ofCommand)};
    } else if (line.starts_with("ssh: ") || line.ends_with(").")) {
        if (const QRegularExpressionMatch match = ofSsh.match(toString(line)); match.hasMatch())
            return HostFailure{{match.captured(1)}};
    }
    return std::nullopt;
}

bool isPlaybookLine(Chars line) {
    return line.starts_with("PLAY ") || line.starts_with("TASK [") || line.starts_with("skipping: [") ||
           line == "...ignoring" || (has(line, ": ok=") && has(line, "unreachable="));
}

} // namespace railyard::captures
