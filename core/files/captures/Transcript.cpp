#include "core/files/captures/Transcript.h"

#include "core/base/Index.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <utility>

namespace railyard::captures {
namespace {

// ECMA-48: a control sequence ends with a byte from '@' to '~', and a window title with a bell.
std::size_t escapeLength(Chars text) {
    text = text.substr(0, std::min<std::size_t>(text.substr(0, 256).find('\n'), 256));
    if (text.size() < 3)
        return text.size();
    if (text[1] == ']')
        return std::min(text.find_first_of("\a\\", 2), text.size() - 1) + 1;
    if (text[1] != '[')
        return text[1] == '(' || text[1] == ')' ? 3 : 2;
    std::size_t end = 2;
    while (end + 1 < text.size() && text[end] < '@')
        ++end;
    return end + 1;
}

// What editors, web pages and mail programs put in: byte order marks, special blanks and curled quotes.
const std::pair<Chars, Chars>* typographicAt(Chars text) {
    static constexpr std::array<std::pair<Chars, Chars>, 7> plain{
        {{"\ufeff", ""}, {"\u200b", ""}, {"\u00a0", " "}, {"“", "\""}, {"”", "\""}, {"‘", "'"}, {"’", "'"}}};
    const auto* found =
        std::ranges::find_if(plain, [&](const auto& one) { return text.starts_with(one.first); });
    return found == plain.end() ? nullptr : found;
}

bool startsWithAny(Chars text, std::initializer_list<Chars> starts) {
    // Every line of a capture comes here, and the first letter settles nearly all.
    return std::ranges::any_of(
        starts, [&](Chars start) { return text.starts_with(start.front()) && text.starts_with(start); });
}

// "Mon Mar  2 10:00:00.000 UTC", as IOS XR and `date` print it.
bool isClockLine(Chars text) {
    static const QRegularExpression clock(R"(^[A-Z]\w\w [A-Z]\w\w +\d+ \d\d:\d\d:\d\d[\w .+:-]*$)");
    return text.size() > 18 && text[3] == ' ' && text[7] == ' ' && toString(text).contains(clock);
}

bool isBanner(Chars text) {
    return isClockLine(text) ||
           startsWithAny(text, {"=~=~=", "```", "Script started", "Script done", "Last login:", "[sudo] ",
                                "{master", "{backup", "{primary", "login as:", "Connection to ", "--{ ",
                                "Warning: Permanently added", "[WARNING]", "[DEPRECATION"}) ||
           (text.starts_with("ibwarn:") && has(text, "attached as client")) || text == "logout" ||
           text == "exit" || (text.starts_with("DR path ") && has(text, "->"));
}

bool isComplaint(Chars text) {
    constexpr std::array<Chars, 7> endings{
        "command not found", "Permission denied",  ": not found",         "No such file or directory",
        "discover failed",   "Connection refused", "Connection timed out"};
    return startsWithAny(text, {"ibwarn:",
                                "ibpanic:",
                                "iberror:",
                                "-E- ",
                                "-W- ",
                                "-F- ",
                                "% ",
                                "Error:",
                                "ERROR:",
                                "error:",
                                "sudo:",
                                "Failed to open",
                                "DR path ",
                                "syntax error",
                                "ibnetdiscover:",
                                "iblinkinfo:",
                                "ssh: ",
                                "Host key verification failed",
                                "Connection closed by",
                                "Connection reset by",
                                "kex_exchange_",
                                "client_loop:",
                                "Query SA failed"}) ||
           std::ranges::any_of(
               endings,
               [&](Chars ending) { return text.ends_with(ending.back()) && text.ends_with(ending); }) ||
           (!text.starts_with('[') &&
            (has(text, "ibnetdisc.c:") || has(text, "query_smp.c:") || has(text, " iberror: ") ||
             has(text, "[WARN/") || has(text, "[INFO/") ||
             (text.ends_with(").") && has(text, "Permission denied ("))));
}

// Removes what a pager left in front of the line.
Chars withoutPager(Chars text) {
    const Chars start = trimmed(text);
    if (start.starts_with("--More--"))
        return start.substr(8);
    if (start.starts_with("---- More ----"))
        return start.substr(14);
    if (start.starts_with("---(more") && has(start, ")---"))
        return start.substr(start.find(")---") + 4);
    return text;
}

struct Prompt {
    QString host;
    QString command;
};

// <leaf1>display lldp neighbor, [~leaf1], as Huawei and H3C have it. XML and ibnetdiscover use brackets too.
std::optional<Prompt> bracketPromptIn(Chars text) {
    static const QRegularExpression form(
        R"(^[<\[][~*]?([A-Za-z][\w.-]*)[>\]] *((?:dis|scr|quit|sys|ret)[^<]*)?$)");
    static const QRegularExpression nameLike(R"([\dA-Z])");
    if (text.size() < 3 || (text[0] != '<' && text[0] != '[') || isDigit(text[1]))
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(toString(text.substr(0, 2000)));
    if (!match.hasMatch() || (!match.hasCaptured(2) && !match.captured(1).contains(nameLike)))
        return std::nullopt;
    return Prompt{match.captured(1), match.captured(2)};
}

std::optional<Prompt> promptIn(Chars text) {
    if (std::optional<Prompt> prompt = bracketPromptIn(text))
        return prompt;
    const Chars head = text.substr(0, 160);
    const auto* sign = std::ranges::find_if(head, [](char letter) {
        return letter == '$' || letter == '#' || letter == '>' || letter == '%' || letter == '"' ||
               letter == '=';
    });
    if (sign == head.end() || *sign == '"' || *sign == '=' || text.size() > 2000 ||
        Chars(head.begin(), sign).ends_with(": "))
        return std::nullopt;
    static const std::array forms{
        // cumulus@leaf01:mgmt:~$, [root@ufm tmp]#, admin@qfx>
        QRegularExpression(R"(^(?:\(\S+\) )?\[?[\w.\\-]+@([\w.-]+)(?:[: ][^$#>]*?)?\]? ?[$#>%](?: +(.*))?$)"),
        // leaf01(config)#, ufm [ mgmt-ha-active ] (config) #. A known verb tells it from a description.
        QRegularExpression(
            R"(^(?:RP/[\w/]+:|[AB]:(?:\w+@)?)?([A-Za-z][\w.-]*)(?::\S*?)?(?: ?\[[^\]]*\])?(?: ?\([^)]*\))? ?[$#>] *)"
            R"(((?:sh|sudo |ib|lldp|mlx|ip |ls |bridge |nv |net |cat |exit|quit|term|en|conf|ssh |run ).*)?$)"),
        QRegularExpression(
            R"(^()(?:\$(?: +(.*))?|[#>%] ((?:sudo )?(?:ibnetdiscover|iblinkinfo|lldpctl))"
            R"((?: -.*| [a-z]+\d\S*)?|(?:sudo )?(?:lldpcli|nv|net) .*show.*|show lldp.*|)"
            R"((?:sudo )?(?:mlxlink -.*|ibstat(?: mlx.*)?|ibdev2netdev(?: -v)?|ibqueryerrors(?: -.*)?)))$)")};
    const QString line = toString(text);
    for (const QRegularExpression& form : forms) {
        if (const QRegularExpressionMatch match = form.match(line); match.hasMatch())
            return Prompt{match.captured(1), match.captured(match.hasCaptured(3) ? 3 : 2)};
    }
    return std::nullopt;
}

// A prompt names the shell's host, which is not the one that a remote command or a stored file describes.
QString hostOf(const Prompt& prompt) {
    static const QRegularExpression remote(
        R"(\bssh +(?:-[bcEeFiJlmop] *\S+ +|-\w+ +)*(?:\S+@)?([\w.-]+) +\S)");
    static const QRegularExpression stored(
        R"(^(?:sudo )?(?:cat|less|more|head|tail|jq) |^(?:ssh|for|while|pdsh|clush|pssh|ansible|srun) )");
    if (const QRegularExpressionMatch match = remote.match(prompt.command); match.hasMatch())
        return match.captured(1);
    return prompt.command.contains(stored) || prompt.host.startsWith("bash-") ? QString() : prompt.host;
}

int indentOf(Chars text) {
    int columns = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(text.size(), 1000) && isBlank(text[i]); ++i)
        columns += text[i] == '\t' ? 8 - columns % 8 : 1;
    return columns;
}

} // namespace

void addLine(std::vector<Passage>& passages, const Line& line, bool isCut) {
    Passage& passage = passages.back();
    const bool isUsed = !passage.lines.empty() || !passage.complaints.empty();
    if (isBanner(line.text))
        return;
    if (isComplaint(line.text)) {
        passage.complaints.push_back(line);
    } else if (const std::optional<Prompt> prompt = promptIn(line.text)) {
        // People often copy the prompt that follows the output, and not the one before it.
        if (passages.size() == 1 && passage.host.isEmpty() && passage.command.isEmpty())
            passage.host = prompt->host;
        Passage& next = isUsed ? passages.emplace_back() : passage;
        next.host = hostOf(*prompt);
        next.command = prompt->command;
    } else {
        const bool beginsRun =
            startsWithAny(line.text, {"# Topology file: generated", "# This database file was"}) &&
            sizeOf(passage.lines) > 8;
        Passage& current = beginsRun ? passages.emplace_back() : passage;
        current.lines.push_back(line);
        current.endsMidLine = isCut;
    }
}

Line lineOf(Chars raw, int number) {
    return {trimmed(raw), number, indentOf(raw)};
}

void Passage::Iterator::operator++() {
    constexpr std::size_t step = 8192;
    ++position;
    if (position % step == 0 &&
        !passage->progress.reached(static_cast<qint64>(position), sizeOf(passage->lines)))
        position = passage->lines.size();
}

QByteArray plainText(const QByteArray& utf8) {
    const Chars text(utf8.constData(), utf8.size());
    // Most captures are plain already, and are not copied.
    if (std::ranges::all_of(text, [](char letter) {
            return (letter >= ' ' && letter <= '~') || letter == '\n' || letter == '\t';
        }))
        return utf8;
    QByteArray plain(utf8.size(), Qt::Uninitialized);
    char* const first = plain.data();
    char* out = first;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        const auto code = static_cast<unsigned char>(letter);
        const auto* const typographic = code > 0x7f ? typographicAt(text.substr(i)) : nullptr;
        if ((code >= ' ' && code != 0x7f && typographic == nullptr) || letter == '\n' || letter == '\t') {
            *out++ = letter;
        } else if (letter == '\r') {
            const std::size_t next = std::min(text.find_first_not_of('\r', i), text.size());
            if (!text.substr(next).starts_with('\n'))
                *out++ = '\n';
            i = next - 1;
        } else if (letter == '\x1b') {
            i += escapeLength(text.substr(i)) - 1;
        } else if (letter == '\b') {
            out -= out != first && out[-1] != '\n' ? 1 : 0;
        } else if (typographic != nullptr) {
            const auto& [from, to] = *typographic;
            out = std::ranges::copy(to, out).out;
            i += from.size() - 1;
        }
    }
    plain.truncate(out - first);
    return plain;
}

std::vector<Passage> passagesOf(const QByteArray& text) {
    std::vector<Passage> passages(1);
    passages.front().lines.reserve(text.count('\n') + 1);
    Chars rest(text.constData(), text.size());
    for (int number = 1; !rest.empty(); ++number) {
        const std::size_t end = rest.find('\n');
        const Chars raw = withoutPager(rest.substr(0, end));
        rest.remove_prefix(end == Chars::npos ? rest.size() : end + 1);
        if (const Line line = lineOf(raw, number); !line.text.empty())
            addLine(passages, line, end == Chars::npos);
    }
    return passages;
}

} // namespace railyard::captures
