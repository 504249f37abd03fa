#pragma once

#include "core/files/logstore/Database.h"

namespace railyard {

// Gathers rows and inserts them many at a time.
class Inserter {
public:
    // `cells` has N for each column of numbers and T for each of text.
    Inserter(Database& database, const QString& table, const QString& cells, const QString& tail = {});

    void add(QVariantList row);
    void flush();

private:
    Database& m_database;
    QString m_sql;
    std::vector<QVariantList> m_rows;
};

} // namespace railyard
