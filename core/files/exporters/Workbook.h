#pragma once

#include "core/base/Result.h"

#include <QStringList>

#include <functional>
#include <memory>

class QIODevice;

namespace railyard {

// An XLSX file of plain tables, written row by row. Every cell is text unless its column is of numbers.
class Workbook {
public:
    explicit Workbook(QString stamp); // For the head of each printed page.
    ~Workbook();

    // With a frozen heading and filters. Widths follow the first rows.
    void addSheet(const QString& name, const QStringList& headings, std::vector<bool> numbers = {});
    void addRow(const QStringList& cells);
    Status writeTo(QIODevice& out);

private:
    struct Book;
    std::unique_ptr<Book> m_book;
};

} // namespace railyard
