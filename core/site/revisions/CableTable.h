#pragma once

#include "core/base/Index.h"
#include "core/base/Result.h"

#include <QHash>
#include <QStringList>

#include <array>
#include <set>

namespace railyard {

enum class RowIndex : std::int32_t {}; // Valid within one CableTable.

// The columns that code reads. An end's are those of end A; see CableTable::cell().
enum class Heading : std::uint8_t {
    Device,
    Port = 2,
    Cage = 4,
    Rack = 6,
    U = 8,
    Unit = 10,
    Role = 12,
    Module = 14,
    Panel = 16,
    Cord = 18,
    Id = 20,
    Network,
    Rail,
    Metres,
    Medium,
    Part,
    Quantity,
    Trunk,
    Bundle,
    Type,
    Label,
    StatedMetres,
    StatedPart,
    Marks,
    ToolPort,
    StatedPort = ToolPort + 2
};

// The words of the column "marks". Later releases must go on reading them.
inline constexpr QLatin1String madeUpIdMark("made-up-id");
inline constexpr QLatin1String unknownCableMark("unknown");
inline constexpr QLatin1String retiredMark("retired="); // With the count of earlier cables under this label.

// A cable schedule as text, one link to a line. It needs no catalogue, so it reads the same for ever.
class CableTable {
public:
    CableTable() = default;
    // UTF-8 lines with tabs between the cells; the first holds the columns' ids.
    explicit CableTable(QByteArray text);

    [[nodiscard]] const QByteArray& text() const { return m_text; }
    [[nodiscard]] const QStringList& columns() const { return m_columns; }
    [[nodiscard]] int size() const { return sizeOf(m_rows); }
    [[nodiscard]] IndexRange<RowIndex> rows() const { return m_rows.indices(); }

    [[nodiscard]] QByteArrayView line(RowIndex row) const;
    [[nodiscard]] QStringList cells(RowIndex row) const;
    [[nodiscard]] QString cell(RowIndex row, Heading heading, int side = 0) const; // Side 1 is end B.
    [[nodiscard]] const QString& id(RowIndex row) const { return m_rows[row].id; }
    [[nodiscard]] std::optional<RowIndex> find(const QString& id) const;     // In any letter case.
    [[nodiscard]] const QString& repeatedId() const { return m_repeatedId; } // Empty when there is none.

    [[nodiscard]] bool hasMark(RowIndex row, QLatin1String mark) const {
        return cell(row, Heading::Marks).contains(mark);
    }
    [[nodiscard]] bool endsAtAnyOf(RowIndex row,
                                   const std::set<QString>& devices) const; // Case-folded names.
    [[nodiscard]] QString portText(RowIndex row, int side) const;           // "dgx-042 OSFP3P1"
    [[nodiscard]] QString endText(RowIndex row, int side) const;            // "B03 U11 dgx-042 OSFP3P1"
    [[nodiscard]] QString partText(RowIndex row) const;                     // "MFP7E10-N010, 10 m"

private:
    struct Line {
        qsizetype start = 0;
        qsizetype length = 0;
        QString id;
    };

    QByteArray m_text;
    QStringList m_columns;
    std::array<qsizetype, number(Heading::StatedPort) + 2> m_places{};
    Table<RowIndex, Line> m_rows;
    QHash<QString, RowIndex> m_byId;
    QString m_repeatedId;
};

} // namespace railyard
