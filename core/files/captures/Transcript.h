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
    bool isHostGuessed = false; // It is from a heading that may be no host's name.
    bool hasFailed = false;     // The command ended with an error, so its output may lack anything.
    bool endsMidLine = false;
    Progress progress;
};

// UTF-8 with "\n" line ends, without byte order marks and terminal codes.
QByteArray plainText(const QByteArray& utf8);

// Splits at prompts, and where the heading of another run begins. The passages point into `text`.
std::vector<Passage> passagesOf(const QByteArray& text);

// Adds a line to the last passage, or begins another. `isCut` says that it has no line end.
void addLine(std::vector<Passage>& passages, const Line& line, bool isCut = false);
Line lineOf(Chars raw, int number); // Its text is empty for a blank line.

} // namespace railyard::captures
