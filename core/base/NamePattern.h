#pragma once

#include "core/base/Result.h"

#include <QStringList>

#include <initializer_list>
#include <variant>
#include <vector>

namespace railyard {

// Pads with zeros up to `width`. It makes no string of its own, since a schedule has millions of such
// numbers.
void appendNumber(QString& name, int number, int width = 0);

// Text with fields in braces: "leaf-{su:2}-{leaf}". The number after the colon pads with zeros.
class NamePattern {
public:
    using Value = std::variant<int, QStringView>;

    static Result<NamePattern> parse(const QString& text, const QStringList& fields);

    // `values` are in the order of the fields given to parse().
    [[nodiscard]] QString expand(std::initializer_list<Value> values) const;
    [[nodiscard]] bool usesField(int field) const; // By its place among those given to parse().
    [[nodiscard]] const QString& text() const { return m_text; }
    bool operator==(const NamePattern& other) const { return m_text == other.m_text; }

private:
    struct Piece {
        QString prefix;
        int field = -1;
        int width = 0;
    };

    QString m_text;
    std::vector<Piece> m_pieces;
};

} // namespace railyard
