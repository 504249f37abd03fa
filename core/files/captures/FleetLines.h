#pragma once

#include "core/files/captures/Transcript.h"

#include <QStringList>

#include <span>

namespace railyard::captures {

// The lines that pdsh, clush, Ansible and shell loops put around their hosts' output.

enum class HeadingStyle : std::uint8_t {
    Tool,    // Ansible's, pssh's, clush -b's or dshbak's.
    Framed,  // "=== gpu01 ==="
    Comment, // "# gpu01"
    Bare     // "gpu01" or "gpu01:"
};

struct HostHeading {
    HeadingStyle style = HeadingStyle::Tool;
    QStringList hosts; // Empty for the heading of a command or an adapter, under which the host stays.
    QString adapter;
    bool hasFailed = false;
    bool isUnreachable = false;
    Chars json;     // The start of Ansible's result.
    Chars escaped;  // The whole output on one line, from "ansible -o".
    int length = 1; // In lines.
};

// The heading that begins at the first of `lines`.
std::optional<HostHeading> headingAt(std::span<const Line> lines);

// "gpu01: text", as pdsh and clush print every line.
struct PrefixedLine {
    Chars host;
    Line line;
};
std::optional<PrefixedLine> withoutHostPrefix(const Line& line);

// What ssh, pdsh or clush say of hosts on which the command failed.
struct HostFailure {
    QStringList hosts;
    bool isUnreachable = true;
};
std::optional<HostFailure> failureIn(Chars line);

bool isPlaybookLine(Chars line); // A play's or a task's title, or the recap.

} // namespace railyard::captures
