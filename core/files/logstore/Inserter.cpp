#include "core/files/logstore/Inserter.h"

#include "core/base/Index.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace railyard {

// A server gets the rows as one JSON array, which saves a round trip for each. SQLite is quicker row by row.
Inserter::Inserter(Database& database, const QString& table, const QString& cells, const QString& tail)
    : m_database(database) {
    QStringList columns;
    for (const QChar cell : cells) {
        const QString text = database.isServer() ? database.boundCell(sizeOf(columns)) : QString('?');
        columns += cell == 'N' ? "CAST(" + text + " AS BIGINT)" : text;
    }
    const QString source = database.isServer()
                               ? "SELECT " + columns.join(", ") + " FROM " + database.boundRows()
                               : "VALUES (" + columns.join(", ") + ')';
    m_sql = "INSERT INTO " + table + ' ' + source + tail;
}

void Inserter::add(QVariantList row) {
    const int maxRows = m_database.isServer() ? 20'000 : 2000;
    m_rows.push_back(std::move(row));
    if (sizeOf(m_rows) == maxRows)
        flush();
}

void Inserter::flush() {
    const std::vector<QVariantList> rows = std::exchange(m_rows, {});
    if (rows.empty())
        return;
    if (!m_database.isServer())
        return m_database.runForEach(m_sql, rows);
    QJsonArray json;
    for (const QVariantList& row : rows)
        json.append(QJsonArray::fromVariantList(row));
    m_database.run(m_sql, {QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact))});
}

} // namespace railyard
