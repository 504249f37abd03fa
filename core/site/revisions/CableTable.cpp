#include "core/site/revisions/CableTable.h"

#include "core/base/Text.h"

namespace railyard {

CableTable::CableTable(QByteArray text) : m_text(std::move(text)) {
    static constexpr std::array ids{"a_device",      "b_device",     "a_port",      "b_port",
                                    "a_cage",        "b_cage",       "a_rack",      "b_rack",
                                    "a_u",           "b_u",          "a_su",        "b_su",
                                    "a_role",        "b_role",       "a_module",    "b_module",
                                    "a_panel",       "b_panel",      "a_cord_m",    "b_cord_m",
                                    "cable_id",      "fabric",       "rail",        "length_m",
                                    "medium",        "part",         "cable_qty",   "trunk",
                                    "bundle",        "cable_type",   "label",       "stated_length_m",
                                    "stated_part",   "marks",        "a_tool_port", "b_tool_port",
                                    "stated_port_a", "stated_port_b"};
    static_assert(ids.size() == std::tuple_size_v<decltype(m_places)>);
    qsizetype start = m_text.indexOf('\n') + 1;
    m_columns = QString::fromUtf8(m_text.left(start)).trimmed().split('\t');
    for (std::size_t heading = 0; heading < ids.size(); ++heading)
        m_places.at(heading) = m_columns.indexOf(ids.at(heading));
    for (qsizetype end = 0; (end = m_text.indexOf('\n', start)) >= 0; start = end + 1)
        m_rows.add({start, end - start, {}});
    m_byId.reserve(m_rows.size());
    for (const RowIndex row : m_rows.indices()) {
        m_rows[row].id = cell(row, Heading::Id);
        const QString key = id(row).toCaseFolded();
        if (m_byId.contains(key))
            m_repeatedId = id(row);
        else
            m_byId.insert(key, row);
    }
}

QByteArrayView CableTable::line(RowIndex row) const {
    return QByteArrayView(m_text).sliced(m_rows[row].start, m_rows[row].length);
}

QStringList CableTable::cells(RowIndex row) const {
    return QString::fromUtf8(line(row)).split('\t');
}

QString CableTable::cell(RowIndex row, Heading heading, int side) const {
    const QByteArrayView text = line(row);
    const qsizetype place = m_places.at(number(heading) + side);
    const char* start = text.begin();
    for (qsizetype skipped = 0; skipped < place && start != text.end(); ++start)
        skipped += *start == '\t' ? 1 : 0;
    return place < 0 ? QString() : QString::fromUtf8(start, std::find(start, text.end(), '\t') - start);
}

std::optional<RowIndex> CableTable::find(const QString& id) const {
    const auto found = m_byId.constFind(id.toCaseFolded());
    return found == m_byId.cend() ? std::nullopt : std::optional(*found);
}

bool CableTable::endsAtAnyOf(RowIndex row, const std::set<QString>& devices) const {
    return !devices.empty() && (devices.contains(cell(row, Heading::Device, 0).toCaseFolded()) ||
                                devices.contains(cell(row, Heading::Device, 1).toCaseFolded()));
}

QString CableTable::portText(RowIndex row, int side) const {
    return cell(row, Heading::Device, side) + ' ' + cell(row, Heading::Port, side);
}

QString CableTable::endText(RowIndex row, int side) const {
    const QString u = cell(row, Heading::U, side);
    QStringList words{cell(row, Heading::Rack, side), u.isEmpty() ? u : 'U' + u,
                      cell(row, Heading::Device, side), cell(row, Heading::Port, side)};
    words.removeAll(QString());
    return words.join(' ');
}

QString CableTable::partText(RowIndex row) const {
    const QString length = cell(row, Heading::Metres);
    QStringList words{cell(row, Heading::Part), length.isEmpty() ? length : Text::tr("%1 m").arg(length)};
    words.removeAll(QString());
    return words.join(", ");
}

} // namespace railyard
