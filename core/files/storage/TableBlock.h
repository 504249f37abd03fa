#pragma once

#include "core/base/Csv.h"

#include <functional>

namespace railyard {

// A long table is kept in a design as one block of CSV under its key. It is cut out before the YAML is
// parsed, which would take many times the time and the memory.
struct TableBlock {
    QString csv;
    SourceLocation where; // Of its key.

    [[nodiscard]] SourceLocation placeOfLine(int line) const { return {where.file, where.line + line, 3}; }
};

// Leaves blank lines in its place, so that the rest keeps its line numbers.
std::optional<TableBlock> takeTableBlock(QString& text, const QString& key, const QString& path);

struct BlockColumn {
    QString heading;
    std::function<QString(int row)> cell;
};

// Leaves out the columns that are empty throughout. Without rows, it is empty.
QString tableBlockText(const QString& key, const std::vector<BlockColumn>& columns, int rows);

// The rows of a block, whose cells are found by their headings. Every mismatch throws a located ReadError.
class BlockRows {
public:
    // A heading must be one of `known`, or start with `freePrefix`.
    BlockRows(const TableBlock& block, const QStringList& known, const QString& freePrefix = {});

    [[nodiscard]] const QStringList& headings() const { return m_headings; }
    [[nodiscard]] int size() const { return std::max(0, static_cast<int>(m_records.size()) - 1); }
    bool next(); // Goes to the first row, and then to each after it. False after the last.

    [[nodiscard]] QString text(QLatin1String heading) const { return textAt(m_headings.indexOf(heading)); }
    [[nodiscard]] QString textAt(qsizetype column) const;
    [[nodiscard]] int integerOr(QLatin1String heading, int least, int most, int fallback) const;
    [[noreturn]] void fail(const QString& message) const;

private:
    const TableBlock& m_block;
    std::vector<CsvRecord> m_records;
    QStringList m_headings;
    std::size_t m_row = 0;
};

} // namespace railyard
