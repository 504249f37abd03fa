#pragma once

#include "core/base/Units.h"

#include <QStringList>

namespace railyard {

// Pieces of YAML text. One record goes on one line, so that one edit makes a diff of one line.
namespace yaml {

// yaml-cpp 0.7 writes some text bare that it then cannot read.
bool needsQuotes(const QString& value);

QString text(const QString& value); // Quoted where YAML needs it.
QString number(std::int64_t value);
QString list(const QStringList& pieces);
QString rows(const QStringList& pieces); // A list with each piece on lines of its own.
QString texts(const QStringList& values);
QString point(Point value);

template <typename Unit>
QString decimal(Quantity<Unit> thousandths) {
    return decimalText(thousandths.amount);
}

// Keys with pieces as values. An empty piece leaves its key out.
class Record {
public:
    Record& add(const char* key, const QString& piece);
    Record& addBlock(const char* key, const QString& block);
    Record& addRows(const char* key, const QStringList& pieces);
    void startParagraph(); // Puts a blank line before the next key of a block.

    [[nodiscard]] QString flow() const;
    [[nodiscard]] QString block() const;

private:
    void addEntry(const QString& entry);

    QStringList m_entries;
    bool m_startsParagraph = false;
};

} // namespace yaml
} // namespace railyard
