#pragma once

#include "core/files/captures/Survey.h"

#include <span>
#include <vector>

namespace railyard::captures {

// One entry of an LLDP neighbour list, as printed.
struct Neighbour {
    int line = 0;
    QString localPort;
    QString chassis;
    QString name;
    QString portId;
    QString portDescription;
    QString capabilities; // Those enabled, as words or letters.
    Bandwidth speed;
};

struct NeighbourList {
    Neighbour& add(int line, Chars localPort) {
        return entries.emplace_back(Neighbour{line, toString(localPort)});
    }

    // Takes a line such as "Total entries displayed: 3", which the entries must meet. False for any other
    // line.
    bool checkTotal(Chars line);

    Survey survey; // Its format, unread lines and truncation.
    SeenKind localKind = SeenKind::Switch;
    QString localName; // Where the output states it.
    std::vector<Neighbour> entries;
    QStringList downPorts;
    int total = 0;
};

// The local device is the survey's first node.
Survey lldpSurvey(NeighbourList list, const Passage& passage);

Guid macIn(const QString& text); // None unless all of the text is a MAC address.

// A line of a detailed list: "- System Name: "leaf1"". The key is empty when there is no colon.
struct Detail {
    explicit Detail(Chars line);

    Chars key;
    Chars value; // Without quotes around it.
};

// Details may come in any number and wording, so only a line that cannot be one is unread.
class DetailFilter {
public:
    void begin(const Line& heading) { m_indent = heading.indent; }
    bool accepts(const Line& line, const Detail& detail);

private:
    std::optional<int> m_indent;
    bool m_isInDescription = false;
};

// A value on a last line without a line end may be the start of a longer one.
bool mayBeCut(const Line& line, const Passage& passage);

bool isCapabilityLegend(Chars line);
bool isRule(Chars line); // Dashes, blanks and ellipses only.

// A word of a table row, and the column at which it starts.
struct Word {
    Chars text;
    int column;
};

std::vector<Word> placedWords(const Line& line);
int columnOf(const Line& heading, Chars title); // -1 when it is absent.
QString joined(std::span<const Word> words);

} // namespace railyard::captures
