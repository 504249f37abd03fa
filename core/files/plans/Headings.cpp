#include "core/files/plans/Headings.h"

#include "core/analysis/evaluate/ScheduleTable.h"
#include "core/base/Index.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace railyard::plans {
namespace {

using Meaning = ColumnMeaning;

// Whether most of a column's first filled cells match.
bool holds(std::span<const CsvRecord> body, int column, const QRegularExpression& pattern) {
    constexpr int enough = 20;
    int filled = 0;
    int balance = 0;
    for (auto row = body.begin(); row != body.end() && filled < enough; ++row) {
        if (const QString cell = row->cells.value(column).trimmed(); !cell.isEmpty()) {
            ++filled;
            balance += cell.contains(pattern) ? 1 : -1;
        }
    }
    return balance > 0;
}

// "Module" and "Breakout" as often hold a transceiver or a cable, and are part of a port only as numbers. Of
// two columns such as "Slot" and "NIC", the second is within the first.
void settlePortParts(std::vector<Clue>& clues, std::span<const CsvRecord> body) {
    static const QRegularExpression index(R"(^([A-Za-z]?\d{1,2}(\.0)?|[a-hA-H]|\d\d? ?- ?\d\d?|-)$)");
    std::map<int, QString> firstSlotOfEnd;
    for (int column = 0; column < sizeOf(clues); ++column) {
        Clue& clue = clues[column];
        if ((clue.meaning == Meaning::ASubslot || clue.meaning == Meaning::ASubport) &&
            !holds(body, column, index))
            clue.meaning = Meaning::Ignored;
        else if (clue.meaning == Meaning::ASlot &&
                 firstSlotOfEnd.try_emplace(clue.end, clue.word).first->second != clue.word)
            clue.meaning = Meaning::ASubslot;
    }
}

// "Peer ID" is as a rule a label or an asset number, and the device only where nothing else names one.
std::vector<Clue> withIdsAsDevices(std::vector<Clue> clues) {
    for (Clue& clue : clues) {
        if (clue.word == "id" && clue.end >= 0)
            clue.meaning = Meaning::ADevice;
    }
    return clues;
}

// A row above the headings may name the ends over several columns each. Empty where it does not.
std::vector<Clue> cluesAbove(const PlanSheet& sheet, int row) {
    std::vector<Clue> above;
    for (const QString& heading : row > 0 ? sheet.rows[row - 1].cells.mid(0, maxHeadings) : QStringList())
        above.push_back(clueIn(heading));
    const auto names = [&](int end) {
        return std::ranges::any_of(above,
                                   [&](const Clue& clue) { return clue.end == end && clue.word.isEmpty(); });
    };
    return names(0) && names(1) ? above : std::vector<Clue>();
}

void applyUpperRow(std::vector<Clue>& clues, const PlanSheet& sheet, int row) {
    const std::vector<Clue> above = cluesAbove(sheet, row);
    if (above.empty())
        return;
    int end = -1;
    for (int i = 0; i < sizeOf(clues); ++i) {
        if (i < sizeOf(above) && !sheet.rows[row - 1].cells[i].trimmed().isEmpty())
            end = above[i].end;
        if (clues[i].end < 0)
            clues[i].end = end;
    }
}

class ColumnAssigner {
public:
    explicit ColumnAssigner(std::vector<Clue> clues) : m_clues(std::move(clues)) {
        m_mapping.columns.resize(m_clues.size());
    }

    SheetMapping assign() {
        placeStated();
        placeInOrder(Meaning::ADevice);
        for (int i = 0; i < sizeOf(m_clues); ++i) {
            for (const int end : {0, 1}) {
                if (m_clues[i].end < 0 && m_clues[i].isOfEnd() && !m_clues[i].owner.isEmpty() &&
                    m_clues[i].owner == ownerAt(end) && ownerAt(0) != ownerAt(1))
                    place(i, m_clues[i].end = end);
            }
        }
        for (int meaning = number(Meaning::APort); meaning < number(Meaning::BDevice); ++meaning)
            placeInOrder(static_cast<Meaning>(meaning));
        settle(0);
        settle(1);
        return m_mapping;
    }

private:
    [[nodiscard]] int deviceAt(int end) const {
        const int device = m_mapping.columnOf(atEnd(end, Meaning::ADevice));
        return device >= 0 ? device : m_mapping.columnOf(atEnd(end, Meaning::ADeviceAndPort));
    }
    [[nodiscard]] QString ownerAt(int end) const {
        return deviceAt(end) < 0 ? QString() : m_clues[deviceAt(end)].owner;
    }

    void place(int column, int end) {
        const Meaning meaning = atEnd(end, m_clues[column].meaning);
        if (m_mapping.columnOf(meaning) < 0 && m_mapping.columns[column] == Meaning::Ignored)
            m_mapping.columns[column] = meaning;
    }

    // A label is a better cable id than a row number.
    void placeStated() {
        for (const bool isWeak : {false, true}) {
            for (int i = 0; i < sizeOf(m_clues); ++i) {
                const Clue& clue = m_clues[i];
                if ((clue.word == "id") == isWeak && (clue.end >= 0 || !clue.isOfEnd()))
                    place(i, clue.isOfEnd() ? clue.end : 0);
            }
        }
    }

    // A heading that occurs twice is once of each end; one that occurs once is of the device before it.
    void placeInOrder(Meaning meaning) {
        std::vector<int> columns;
        for (int i = 0; i < sizeOf(m_clues); ++i) {
            if (m_clues[i].meaning == meaning && m_clues[i].end < 0)
                columns.push_back(i);
        }
        if (meaning == Meaning::ADevice) {
            for (const int column : columns) {
                if (deviceAt(0) < 0 || deviceAt(1) < 0)
                    place(column, deviceAt(0) < 0 ? 0 : 1);
            }
            return;
        }
        const int first = deviceAt(0) <= deviceAt(1) ? 0 : 1;
        const auto hasAt = [&](int end) { return m_mapping.columnOf(atEnd(end, meaning)) >= 0; };
        if (columns.size() > 1) {
            place(columns[0], first);
            place(columns[1], 1 - first);
        } else if (columns.size() == 1 && hasAt(0) != hasAt(1) && !m_clues[columns[0]].owner.isEmpty()) {
            // Beside "Peer type", "Node type" is the other end's.
            place(columns[0], hasAt(0) ? 1 : 0);
        } else if (columns.size() == 1 && meaning != Meaning::AKind && meaning != Meaning::AModel) {
            // A lone "Type" or "Model" is the cable's.
            place(columns[0], columns[0] < deviceAt(1 - first) ? first : 1 - first);
        }
    }

    // "Source" alone is the device when the port has a column, and "Source device/port" is both when not.
    void settle(int end) {
        const auto column = [&](Meaning meaning) { return m_mapping.columnOf(atEnd(end, meaning)); };
        const int both = column(Meaning::ADeviceAndPort);
        const int device = column(Meaning::ADevice);
        const int port = column(Meaning::APort);
        const bool hasPort = port >= 0 || column(Meaning::ASlot) >= 0 || column(Meaning::ASubslot) >= 0;
        if (both >= 0 && hasPort)
            m_mapping.columns[both] = device >= 0 ? Meaning::Ignored : atEnd(end, Meaning::ADevice);
        else if (both >= 0 && device >= 0)
            m_mapping.columns[both] = atEnd(end, Meaning::APort);
        else if (device < 0 && port >= 0 && !m_clues[port].owner.isEmpty())
            m_mapping.columns[port] = atEnd(end, Meaning::ADeviceAndPort);
    }

    std::vector<Clue> m_clues;
    SheetMapping m_mapping;
};

SheetMapping ownMapping(const QStringList& headings, Dialect dialect) {
    SheetMapping mapping;
    for (const QString& heading : headings) {
        const Meaning meaning = fromKeyword<Meaning>(factName(heading)).value_or(Meaning::Fact);
        const bool isTyped =
            meaning != Meaning::Ignored && meaning < Meaning::CableLength && mapping.columnOf(meaning) < 0;
        mapping.columns.push_back(isTyped                       ? meaning
                                  : heading.trimmed().isEmpty() ? Meaning::Ignored
                                                                : Meaning::Fact);
    }
    // People's own tables borrow a_device and a_port, and head the rest as they like.
    for (int column = 0; dialect == Dialect::Schedule && column < sizeOf(headings); ++column) {
        if (mapping.columns[column] != Meaning::Fact || isScheduleHeading(headings[column]))
            continue;
        const Meaning meaning = clueIn(headings[column]).meaning;
        if (meaning > Meaning::CableId && mapping.columnOf(meaning) < 0)
            mapping.columns[column] = meaning;
    }
    return mapping;
}

// "switch1, Port 1, switch2, Port 2" could be headings, but not when the next row reads alike.
bool isCableRow(const PlanSheet& sheet, int row, const SheetMapping& mapping) {
    static const QRegularExpression digits(R"(\d+)");
    // In "a, 1, b, 2", the number gives it away.
    const auto [first, last] =
        std::minmax({mapping.columnOf(Meaning::ADeviceAndPort), mapping.columnOf(Meaning::BDeviceAndPort)});
    for (int column = first; first >= 0 && column < last; ++column) {
        if (sheet.rows[row].cells.value(column).toInt() > 0)
            return true;
    }
    const QStringList& neighbour =
        sheet.rows[row + 1 < sizeOf(sheet.rows) ? row + 1 : std::max(row - 1, 0)].cells;
    return std::ranges::any_of(
        std::array{Meaning::ADevice, Meaning::APort, Meaning::BPort}, [&](Meaning meaning) {
            QString cell = sheet.rows[row].cells.value(mapping.columnOf(meaning));
            return cell.contains(digits) &&
                   cell.remove(digits) == neighbour.value(mapping.columnOf(meaning)).remove(digits);
        });
}

} // namespace

QString factName(const QString& heading) {
    return heading.simplified().toLower().replace(' ', '_');
}

bool isScheduleHeading(const QString& heading) {
    static const QStringList ids = allScheduleColumnIds() << "end";
    const QString name = factName(heading);
    return ids.contains(name.endsWith("_ft") ? name.chopped(2) + 'm' : name);
}

Dialect dialectOf(const QStringList& headings) {
    QStringList plain;
    for (const QString& heading : headings.mid(0, maxHeadings))
        plain += plainHeading(heading);
    const auto has = [&](const char* heading) { return plain.contains(QLatin1String(heading)); };
    if (has("a device") && has("b device") && has("a port") && has("b port") &&
        ((has("cable id") && has("speed gbps")) || headings.contains("a_device")))
        return has("a guid") ? Dialect::CableList : Dialect::Schedule;
    if (has("start port") && has("end device"))
        return Dialect::Ndt;
    if (has("side a name") || has("termination a"))
        return Dialect::NetBox;
    if (has("hca port") && plain.count("name") > 1)
        return Dialect::CvtInfiniBand;
    if (has("a node name") && has("z node name"))
        return Dialect::CvtEthernet;
    return has("a node") && has("z node") ? Dialect::CvtUnified : Dialect::Free;
}

QString formatOf(Dialect dialect) {
    constexpr std::array ids{"sheet", "cable-list", "schedule", "ndt", "netbox", "cvt", "cvt", "cvt-unified"};
    return ids.at(number(dialect));
}

QStringList headingsAt(const PlanSheet& sheet, int row) {
    QStringList headings = row < 0 ? QStringList() : sheet.rows[row].cells;
    const int titled = sizeOf(cluesAbove(sheet, row));
    headings.resize(std::max(sizeOf(headings), titled));
    for (int column = 0; column < titled; ++column) {
        if (headings[column].trimmed().isEmpty())
            headings[column] = sheet.rows[row - 1].cells[column];
    }
    return headings;
}

SheetMapping mappingAt(const PlanSheet& sheet, int row) {
    static const QRegularExpression rackUnit(R"(^R?U ?\d+$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression smallNumber(R"(^\d{1,2}$)");
    const QStringList headings = headingsAt(sheet, row).mid(0, maxHeadings);
    const Dialect dialect = dialectOf(headings);
    if (dialect == Dialect::Schedule || dialect == Dialect::CableList)
        return ownMapping(headings, dialect);
    const std::span<const CsvRecord> body = std::span(sheet.rows).subspan(row + 1);
    std::vector<Clue> clues;
    for (const QString& heading : headings) {
        const int column = sizeOf(clues);
        Clue& clue = clues.emplace_back(clueIn(heading));
        // CVT's manual heads the second rack unit "Name".
        if ((clue.word.startsWith("loc") && holds(body, column, rackUnit)) ||
            (clue.word == "name" && heading == headings.value(column + 1) &&
             holds(body, column, smallNumber)))
            clue.meaning = Meaning::AU;
        else if (dialect == Dialect::NetBox && clue.word == "name")
            clue.meaning = Meaning::APort;
        else if (dialect == Dialect::NetBox && (clue.word == "type" || clue.word == "location"))
            clue.meaning = Meaning::Ignored;
    }
    applyUpperRow(clues, sheet, row);
    settlePortParts(clues, body);
    SheetMapping mapping = ColumnAssigner(clues).assign();
    if (mapping.isComplete())
        return mapping;
    const SheetMapping byIds = ColumnAssigner(withIdsAsDevices(std::move(clues))).assign();
    return byIds.isComplete() ? byIds : mapping;
}

SheetMapping guessColumns(const PlanSheet& sheet) {
    SheetMapping best;
    std::array<qsizetype, 3> bestScore{};
    for (int row = 0; row < std::min(maxTitleRows, sizeOf(sheet.rows)); ++row) {
        SheetMapping mapping = mappingAt(sheet, row);
        if (isCableRow(sheet, row, mapping))
            mapping = {};
        mapping.headerRow = row;
        const QStringList& cells = sheet.rows[row].cells;
        const qsizetype known =
            sizeOf(mapping.columns) - std::ranges::count(mapping.columns, Meaning::Ignored);
        // Where no row is a sure header, the first that is as wide as the table is the likeliest.
        const std::array<qsizetype, 3> score{
            mapping.isComplete() ? 1 : 0, mapping.isComplete() ? known : 0,
            mapping.isComplete() ? 0 : std::min<qsizetype>(cells.size() - cells.count(QString()), 4)};
        if (score > bestScore) {
            best = std::move(mapping);
            bestScore = score;
        }
    }
    return best;
}

} // namespace railyard::plans
