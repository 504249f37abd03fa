#include "core/base/Text.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/HostNames.h"
#include "core/files/captures/Lldp.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace railyard::captures {
namespace {

// The tables of Dell, Aruba CX, Huawei and H3C, whose columns come in another order in some releases.
struct TableTitle {
    Chars text;
    QString Neighbour::* field; // Null for a column that is not read.
};

constexpr std::array<TableTitle, 20> tableTitles{{{"Loc PortID", &Neighbour::localPort},
                                                  {"LOCAL-PORT", &Neighbour::localPort},
                                                  {"Local Intf", &Neighbour::localPort},
                                                  {"Local Interface", &Neighbour::localPort},
                                                  {"Rem Host Name", &Neighbour::name},
                                                  {"SYS-NAME", &Neighbour::name},
                                                  {"Neighbor Dev", &Neighbour::name},
                                                  {"System Name", &Neighbour::name},
                                                  {"Rem Port Id", &Neighbour::portId},
                                                  {"PORT-ID", &Neighbour::portId},
                                                  {"Neighbor Intf", &Neighbour::portId},
                                                  {"Neighbor Interface", &Neighbour::portId},
                                                  {"Port ID", &Neighbour::portId},
                                                  {"PORT-DESC", &Neighbour::portDescription},
                                                  {"Rem Chassis Id", &Neighbour::chassis},
                                                  {"CHASSIS-ID", &Neighbour::chassis},
                                                  {"Chassis ID", &Neighbour::chassis},
                                                  {"TTL", nullptr},
                                                  {"Exptime", nullptr},
                                                  {"Expiry", nullptr}}};

// Null when the line is no heading. Commas and their like are those of a cable plan.
const char* tableFormatOf(Chars line) {
    if ((!line.starts_with('L') && !line.starts_with("System Name")) ||
        line.find_first_of(",;|\t") != Chars::npos)
        return nullptr;
    if (line.starts_with("Loc PortID") && has(line, "Rem Port Id"))
        return "dell-table";
    if (line.starts_with("LOCAL-PORT") && has(line, "PORT-ID"))
        return "aruba-table";
    if (line.starts_with("Local Int") && has(line, "Neighbor Dev") && has(line, "Neighbor Int"))
        return "huawei-table";
    return has(line, "Local Interface") && has(line, "Chassis ID") && has(line, "Port ID") ? "h3c-table"
                                                                                           : nullptr;
}

class TitledTable {
public:
    explicit TitledTable(const Line& heading) {
        for (const TableTitle& title : tableTitles) {
            if (const int column = columnOf(heading, title.text); column >= 0)
                m_fields.emplace(column, title.field);
        }
    }

    // Unset when the row's words cannot be dealt to the columns for sure.
    [[nodiscard]] std::optional<Neighbour> read(const Line& line) const {
        static const QRegularExpression gap(R"(\s{2,}|\t)");
        const QString text = toString(line.text.substr(0, 4000));
        for (const QStringList& cells : {cellsByPlace(line), text.split(gap), text.simplified().split(' ')}) {
            if (cells.size() != sizeOf(m_fields))
                continue;
            Neighbour entry{line.number};
            for (qsizetype next = 0; const auto& [column, field] : m_fields) {
                if (field != nullptr)
                    entry.*field = cells[next];
                ++next;
            }
            return entry;
        }
        return std::nullopt;
    }

    // Without a line end, only a last cell of a fixed form shows that the row is whole.
    [[nodiscard]] bool provesWhole(const Line& line) const {
        const std::vector<Word> words = placedWords(line);
        const auto last = m_fields.rbegin()->second;
        return last == nullptr
                   ? words.size() >= m_fields.size() && countOf(words.back().text) &&
                         words.back().column + 1 >= m_fields.rbegin()->first
                   : last == &Neighbour::chassis && macIn(toString(words.back().text)) != Guid::None;
    }

private:
    // Empty unless every cell starts under its title.
    [[nodiscard]] QStringList cellsByPlace(const Line& line) const {
        QStringList cells(sizeOf(m_fields));
        for (const Word& word : placedWords(line)) {
            const auto next = m_fields.upper_bound(word.column + 1);
            if (next == m_fields.begin())
                return {};
            QString& cell = cells[std::distance(m_fields.begin(), next) - 1];
            const bool overflows =
                next != m_fields.end() && word.column + sizeOf(word.text) > next->first + 1;
            if (overflows || (cell.isEmpty() && std::abs(word.column - std::prev(next)->first) > 1))
                return {};
            cell += (cell.isEmpty() ? "" : " ") + toString(word.text);
        }
        return cells;
    }

    std::map<int, QString Neighbour::*> m_fields; // By the column at which each starts.
};

void continueEntry(Neighbour& entry, const Neighbour& rest) {
    for (const auto field : {&Neighbour::localPort, &Neighbour::chassis, &Neighbour::name, &Neighbour::portId,
                             &Neighbour::portDescription})
        entry.*field += rest.*field;
}

bool isTablePreamble(Chars line) {
    return isRule(line) || line.starts_with("==") || line.starts_with("LLDP Neighbor Information") ||
           line.starts_with("Total Neighbor Entries") || line.ends_with("bridge neighbor");
}

bool addTitledRow(NeighbourList& list, const TitledTable& table, const Line& line) {
    const std::optional<Neighbour> entry = table.read(line);
    if (!entry)
        return false;
    // Only H3C wraps a long cell.
    if (entry->localPort.isEmpty() && !list.entries.empty() && list.survey.format == "h3c-table")
        continueEntry(list.entries.back(), *entry);
    else if (hasDigit(entry->localPort) && !entry->portId.isEmpty())
        list.entries.push_back(*entry);
    else
        return false;
    return true;
}

} // namespace

bool isLldpTable(Chars line) {
    return tableFormatOf(line) != nullptr;
}

Survey readLldpTable(const Passage& passage) {
    NeighbourList list;
    std::optional<TitledTable> table;
    for (const Line& line : passage) {
        if (const char* format = tableFormatOf(line.text)) {
            list.survey.format = format;
            table.emplace(line);
        } else if (!list.checkTotal(line.text) && !isTablePreamble(line.text) &&
                   (!table || (mayBeCut(line, passage) && !table->provesWhole(line)) ||
                    !addTitledRow(list, *table, line))) {
            list.survey.skip(line);
        }
    }
    return lldpSurvey(std::move(list), passage);
}

// In a narrow terminal the titles wrap, so only their start is sure.
bool isSrLinux(Chars line) {
    if (!line.starts_with('|'))
        return false;
    const std::vector<Chars> cells = cellsOf(line, '|');
    return cells.size() == 9 && cells[1] == "Name" && cells[2] == "Neighbor" &&
           cells[3].starts_with("Neighbor");
}

Survey readSrLinux(const Passage& passage) {
    NeighbourList list{{.format = "srlinux-table"}};
    bool isClosed = false;
    for (const Line& line : passage) {
        const std::vector<Chars> cells = cellsOf(line.text, '|');
        if (line.text.starts_with('+') || isSrLinux(line.text)) {
            isClosed = line.text.starts_with("+-");
        } else if (cells.size() != 9) {
            list.survey.skip(line);
        } else if (const Neighbour row{line.number, toString(cells[1]), toString(cells[4]),
                                       toString(cells[3]), toString(cells[7])};
                   cells[1].starts_with("eth") || cells[1].starts_with("mgmt")) {
            list.entries.push_back(row);
            isClosed = false;
        } else if (!list.entries.empty()) {
            continueEntry(list.entries.back(), row);
        }
    }
    if (!isClosed)
        list.survey.cutShort(Text::tr("its table does not close"));
    return lldpSurvey(std::move(list), passage);
}

} // namespace railyard::captures
