#include "core/files/captures/Formats.h"
#include "core/files/captures/Lldp.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace railyard::captures {
namespace {

// A table of Cumulus Linux or SONiC. Any cell can be empty, so the rule under the heading places them.
class RuledTable {
public:
    RuledTable(const Line& heading, const Line* rule) {
        static const QRegularExpression gap(R"(\s{2,}|\t)");
        const QStringList titles = toString(heading.text.substr(0, 4000)).split(gap);
        const std::vector<Word> dashes = rule != nullptr ? placedWords(*rule) : std::vector<Word>();
        const std::vector<Word> words = placedWords(heading);
        std::size_t word = 0;
        for (const QString& title : titles) {
            if (word >= words.size())
                break;
            m_starts.push_back(sizeOf(dashes) == titles.size() ? dashes[m_starts.size()].column
                                                               : words[word].column);
            m_titles += title.toLower().remove(' ');
            word += title.count(' ') + 1;
        }
    }

    // False when a word lies across the start of a column, as in a line that is no row.
    bool read(const Line& line) {
        m_cells = QStringList(m_titles.size());
        for (const Word& word : placedWords(line)) {
            const auto next = std::ranges::upper_bound(m_starts, word.column + 1);
            if (next != m_starts.end() && word.column + toString(word.text).size() > *next + 1)
                return false;
            QString& cell = m_cells[std::max<qsizetype>(next - m_starts.begin(), 1) - 1];
            if (word.text != "+")
                cell += (cell.isEmpty() ? "" : " ") + toString(word.text);
        }
        return m_titles.size() > 2;
    }

    [[nodiscard]] QString cell(std::initializer_list<const char*> titles) const {
        for (const char* title : titles) {
            if (m_titles.contains(title))
                return m_cells[m_titles.indexOf(title)];
        }
        return {};
    }

private:
    std::vector<int> m_starts;
    QStringList m_titles;
    QStringList m_cells;
};

// `port` is that of the row before, which a second neighbour's row may leave out.
bool addRuledRow(NeighbourList& list, const RuledTable& table, int line, QString& port) {
    const QString own = table.cell({"interface", "localport"});
    if (own.contains(' '))
        return false;
    port = own.isEmpty() ? port : own;
    const QString speed = table.cell({"speed"});
    const Neighbour entry{.line = line,
                          .localPort = port,
                          .name = table.cell({"remotehost", "remotedevice", "neighbor"}),
                          .portId = table.cell({"remoteport", "remoteportid"}),
                          .portDescription = table.cell({"remoteportdescr"}),
                          .capabilities = table.cell({"capability"}),
                          .speed = gbps(speed.endsWith('G') ? speed.chopped(1).toUShort() : 0)};
    const bool isWrapped = own.isEmpty() && !list.entries.empty() && list.entries.back().localPort == port &&
                           entry.name.isEmpty() != entry.portId.isEmpty();
    if (isWrapped) {
        list.entries.back().name += entry.name;
        list.entries.back().portId += entry.portId;
    } else if (!entry.name.isEmpty() || !entry.portId.isEmpty()) {
        list.entries.push_back(entry);
    } else if (table.cell({"operstatus", "state"}) == "down" && table.cell({"type"}) == "swp") {
        list.downPorts += port;
    }
    return true;
}

} // namespace

bool isRuledTable(Chars line) {
    if (line.starts_with("LocalPort"))
        return has(line, " RemoteDevice ") || has(line, " RemoteHost ");
    return (line.starts_with("Interface ") && has(line, " Remote Host ")) ||
           (line.starts_with("Neighbor ") && has(line, " Remote Port"));
}

Survey readRuledTable(const Passage& passage) {
    static const QRegularExpression oneInterface(R"(interface (\S+) lldp)");
    NeighbourList list;
    std::optional<RuledTable> table;
    QString port = oneInterface.match(passage.command).captured(1);
    for (const Line& line : passage) {
        if (isRuledTable(line.text)) {
            const Line* next = &line == &passage.lines.back() ? nullptr : &line + 1;
            table.emplace(line, next != nullptr && isRule(next->text) ? next : nullptr);
            list.survey.format = has(line.text, "RemoteDevice") ? "sonic-table" : "nvue-table";
        } else if (isRule(line.text) || line.text.starts_with("Capability codes") ||
                   list.checkTotal(line.text)) {
            continue;
        } else if (!table || !table->read(line) || !addRuledRow(list, *table, line.number, port)) {
            list.survey.skip(line);
        }
    }
    return lldpSurvey(std::move(list), passage);
}

} // namespace railyard::captures
