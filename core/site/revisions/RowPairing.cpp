#include "core/site/revisions/RowPairing.h"

#include "core/model/catalog/PortNames.h"

#include <QRegularExpression>

namespace railyard {
namespace {

// Release 0.1 marked no id, and numbered an imported plan's cables by their rows.
Table<RowIndex, char> madeUpIds(const Revision& revision) {
    static const QRegularExpression byRow(R"(^R\d{4,}$)");
    const CableTable& table = revision.cables;
    const bool hasMarks = table.columns().contains("marks");
    Table<RowIndex, char> isMadeUp(table.size());
    if (hasMarks && !table.text().contains(QByteArrayView(madeUpIdMark.data(), madeUpIdMark.size())))
        return isMadeUp;
    for (const RowIndex row : table.rows())
        isMadeUp[row] = (hasMarks ? table.hasMark(row, madeUpIdMark)
                                  : table.id(row).contains(byRow) && isUnknownRow(revision, row))
                            ? 1
                            : 0;
    return isMadeUp;
}

class RowMatcher {
public:
    RowMatcher(const Revision& before, const Revision& after, const std::map<QString, QString>& renamed)
        : m_old(before.cables), m_now(after.cables), m_renamed(renamed), m_wasMadeUp(madeUpIds(before)),
          m_isMadeUp(madeUpIds(after)), m_pairs(m_now.size()), m_isTaken(m_old.size()) {}

    Table<RowIndex, std::optional<RowIndex>> run() {
        pairByIds([&](RowIndex old, RowIndex now) {
            return (m_wasMadeUp[old] == 0 && m_isMadeUp[now] == 0) || m_old.line(old) == m_now.line(now);
        });
        if (std::ranges::count(m_wasMadeUp, 1) + std::ranges::count(m_isMadeUp, 1) == 0)
            return std::move(m_pairs);
        for (const RowIndex row : m_old.rows()) {
            for (int side = 0; side < 2 && m_isTaken[row] == 0; ++side) {
                for (const QString& key : keysOfEnd(m_old, row, side, true))
                    m_byEnd.insert(key, {row, side});
            }
        }
        pairByEnds(true);
        // A part may name the ports otherwise than its placeholder did.
        pairByIds([&](RowIndex old, RowIndex now) {
            return deviceAt(m_old, old, 0, true) == deviceAt(m_now, now, 0, false) &&
                   m_old.id(old).contains('.');
        });
        pairByEnds(false);
        return std::move(m_pairs);
    }

private:
    void pair(RowIndex old, RowIndex now) {
        m_pairs[now] = old;
        m_isTaken[old] = 1;
    }

    // Cables that share an id are paired in their order.
    template <typename IsSame>
    void pairByIds(IsSame isSame) {
        QHash<QString, QList<RowIndex>> repeats;
        if (!m_old.repeatedId().isEmpty()) {
            for (const RowIndex row : m_old.rows()) {
                if (m_old.find(m_old.id(row)) != row && m_isTaken[row] == 0)
                    repeats[m_old.id(row).toCaseFolded()] += row;
            }
        }
        for (const RowIndex row : m_now.rows()) {
            std::optional<RowIndex> same = m_pairs[row] ? std::nullopt : m_old.find(m_now.id(row));
            if (same && m_isTaken[*same] != 0) {
                QList<RowIndex>& others = repeats[m_now.id(row).toCaseFolded()];
                same = others.isEmpty() ? std::nullopt : std::optional(others.takeFirst());
            }
            if (same && isSame(*same, row))
                pair(*same, row);
        }
    }

    [[nodiscard]] QString deviceAt(const CableTable& table, RowIndex row, int side, bool isOld) const {
        const QString name = table.cell(row, Heading::Device, side).toCaseFolded();
        return isOld && m_renamed.contains(name) ? m_renamed.at(name).toCaseFolded() : name;
    }

    QStringList keysOfEnd(const CableTable& table, RowIndex row, int side, bool isOld) {
        const QString device = deviceAt(table, row, side, isOld) + '\n';
        QStringList keys;
        for (const Heading heading : {Heading::Port, Heading::ToolPort, Heading::StatedPort}) {
            const QString spelling = table.cell(row, heading, side);
            auto known = m_portKeys.find(spelling);
            if (known == m_portKeys.end())
                known = m_portKeys.insert(spelling, portKey(spelling));
            if (!spelling.isEmpty() && !keys.contains(device + *known))
                keys += device + *known;
        }
        return keys;
    }

    void pairByEnds(bool needsBoth) {
        for (const RowIndex row : m_now.rows()) {
            if (m_pairs[row])
                continue;
            for (const QString& key : keysOfEnd(m_now, row, 0, false)) {
                for (const auto& [old, side] : m_byEnd.values(key)) {
                    if (m_pairs[row] || m_isTaken[old] != 0 ||
                        (m_wasMadeUp[old] == 0 && m_isMadeUp[row] == 0))
                        continue;
                    const bool hasSameFarEnd =
                        deviceAt(m_old, old, 1 - side, true) == deviceAt(m_now, row, 1, false) &&
                        isSamePort(m_old, old, 1 - side, m_now, row, 1);
                    if (needsBoth ? hasSameFarEnd : side == 0)
                        pair(old, row);
                }
            }
        }
    }

    const CableTable& m_old;
    const CableTable& m_now;
    const std::map<QString, QString>& m_renamed;
    Table<RowIndex, char> m_wasMadeUp;
    Table<RowIndex, char> m_isMadeUp;
    Table<RowIndex, std::optional<RowIndex>> m_pairs;
    Table<RowIndex, char> m_isTaken;
    QMultiHash<QString, std::pair<RowIndex, int>> m_byEnd;
    QHash<QString, QString> m_portKeys;
};

} // namespace

bool isUnknownRow(const Revision& revision, RowIndex row) {
    if (revision.cables.columns().contains("marks"))
        return revision.cables.hasMark(row, unknownCableMark);
    // Release 0.1 gave an imported plan's racks no position.
    return !revision.racks.empty() && revision.racks.begin()->second.isNull();
}

bool isSamePort(const CableTable& a, RowIndex aRow, int aSide, const CableTable& b, RowIndex bRow,
                int bSide) {
    for (const Heading own : {Heading::Port, Heading::ToolPort, Heading::StatedPort}) {
        for (const Heading other : {Heading::Port, Heading::ToolPort, Heading::StatedPort}) {
            const QString spelling = a.cell(aRow, own, aSide);
            if (!spelling.isEmpty() && portKey(spelling) == portKey(b.cell(bRow, other, bSide)))
                return true;
        }
    }
    return false;
}

Table<RowIndex, std::optional<RowIndex>> pairRows(const Revision& before, const Revision& after,
                                                  const std::map<QString, QString>& renamed) {
    return RowMatcher(before, after, renamed).run();
}

} // namespace railyard
