#pragma once

#include "core/base/Progress.h"
#include "core/files/captures/Scanner.h"

#include <QByteArray>

#include <vector>

namespace railyard::captures {

struct Line {
    Chars text; // Trimmed, and never empty.
    int number = 0;
    int indent = 0; // In columns.
};

// What one command printed.
struct Passage {
    // Reports progress as the lines go by, and ends early once the work is no longer wanted.
    struct Iterator {
        const Passage* passage;
        std::size_t position;

        const Line& operator*() const { return passage->lines[position]; }
        void operator++();
        bool operator==(const Iterator&) const = default;
    };

    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, lines.size()}; }

    std::vector<Line> lines;      // Without prompts, banners and complaints.
    std::vector<Line> complaints; // The tool's warnings and errors.
    QString host;                 // Where the prompt shows that the command ran.
    QString command;
    bool endsMidLine = false;
    Progress progress;
};

// UTF-8 with "\n" line ends, without byte order marks and terminal codes.
QByteArray plainText(const QByteArray& utf8);

// Splits at prompts, and where the heading of another run begins. The passages point into `text`.
std::vector<Passage> passagesOf(const QByteArray& text);

} // namespace railyard::captures
