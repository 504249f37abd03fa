#include "core/base/Text.h"

#include "core/base/Language.h"
#include "core/base/TextLayout.h"

#include <QLocale>

#include <algorithm>
#include <limits>
#include <numeric>
#include <vector>

namespace railyard {
namespace {

int editDistance(QStringView from, QStringView to) {
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        int diagonal = row[0]++;
        for (qsizetype i = 1; i <= to.size(); ++i) {
            const int replace = diagonal + (letter.toLower() == to[i - 1].toLower() ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replace, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

// Removes the leading digits from `text` and returns them without their leading zeros.
QStringView takeNumber(QStringView& text) {
    qsizetype end = 0;
    while (end < text.size() && text[end].isDigit())
        ++end;
    QStringView digits = text.first(end);
    text = text.sliced(end);
    while (digits.startsWith(u'0'))
        digits = digits.sliced(1);
    return digits;
}

} // namespace

QString grouped(qint64 number) {
    return QLocale().toString(number).replace(u',', QChar(currentLanguage().thousands));
}
QString cableCount(int count) {
    return Text::tr("%Ln cable(s)", nullptr, count);
}
QString linkCount(int count) {
    return Text::tr("%Ln link(s)", nullptr, count);
}
QString nodeCount(int count) {
    return Text::tr("%Ln node(s)", nullptr, count);
}
QString gpuCount(int count) {
    return Text::tr("%Ln GPU(s)", nullptr, count);
}
QString hostPortCount(int count) {
    return Text::tr("%Ln host port(s)", nullptr, count);
}
QString faultCount(int count) {
    return Text::tr("%Ln fault(s)", nullptr, count);
}
QString lineCount(int count) {
    return Text::tr("%Ln line(s)", nullptr, count);
}
QString leafCount(int count) {
    return Text::tr("%Ln leaf(s)", nullptr, count);
}
QString spineCount(int count) {
    return Text::tr("%Ln spine(s)", nullptr, count);
}
QString coreCount(int count) {
    return Text::tr("%Ln core(s)", nullptr, count);
}
QString switchCount(int count) {
    return Text::tr("%Ln switch(es)", nullptr, count);
}
QString rackCount(int count) {
    return Text::tr("%Ln rack(s)", nullptr, count);
}
QString unitCount(int count) {
    return Text::tr("%Ln SU(s)", nullptr, count);
}
QString portCount(int count) {
    return Text::tr("%Ln port(s)", nullptr, count);
}
QString subnetCount(int count) {
    return Text::tr("%Ln subnet(s)", nullptr, count);
}
QString caseCount(qint64 count) {
    // Qt counts in int, and a sweep of pairs may pass that.
    const int form = static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max()));
    return Text::tr("%Ln case(s)", nullptr, form).replace(grouped(form), grouped(count));
}

QString timeText(const QDateTime& time) {
    return time.toLocalTime().toString("yyyy-MM-dd HH:mm");
}

QString shortList(const QStringList& items, int most) {
    if (items.size() <= most)
        return items.join(", ");
    return Text::tr("%1 and %2 more").arg(items.first(most).join(", "), grouped(items.size() - most));
}

QString nearest(const QString& word, const QStringList& candidates) {
    constexpr qsizetype longestCompared = 64; // Keeps a huge word from costing time.
    const QString start = word.left(longestCompared);
    QString best;
    int fewest = std::numeric_limits<int>::max();
    for (const QString& candidate : candidates) {
        if (const int edits = editDistance(start, candidate); edits < fewest) {
            fewest = edits;
            best = candidate;
        }
    }
    return best;
}

Status checkPlainText(const QString& text) {
    constexpr int maxCharacters = 500;
    if (text.size() > maxCharacters)
        return failure(Text::tr("The text is longer than %1 characters. Shorten it.").arg(maxCharacters));
    const auto isControl = [](QChar letter) {
        return letter.category() == QChar::Other_Control || letter.isNonCharacter() || letter == QChar::Nbsp;
    };
    if (std::ranges::any_of(text, isControl) || !text.isValidUtf16())
        return failure(Text::tr("The text holds a line break or another control character. Remove it."));
    return Done{};
}

void appendCell(QString& line, const QString& cell) {
    if (cell.isEmpty())
        return;
    const QChar first = cell.front();
    const bool isFormula = first == '=' || first == '+' || first == '-' || first == '@';
    if (!isFormula && std::ranges::none_of(cell, [](QChar letter) {
            return letter == ',' || letter == '"' || letter == ';';
        })) {
        line += cell;
        return;
    }
    line += isFormula ? "\"'" : "\"";
    line += QString(cell).replace('"', "\"\"") + '"';
}

QString naturalKey(QStringView text) {
    QString key;
    key.reserve(text.size() * 2);
    while (!text.isEmpty()) {
        if (text[0].isDigit()) {
            const QStringView digits = takeNumber(text);
            key.append(u'0').append(QChar(static_cast<char16_t>(digits.size()))).append(digits);
        } else {
            key += text[0];
            text = text.sliced(1);
        }
    }
    return key;
}

bool naturalLess(QStringView left, QStringView right) {
    while (!left.isEmpty() && !right.isEmpty()) {
        if (left[0].isDigit() && right[0].isDigit()) {
            const QStringView a = takeNumber(left);
            const QStringView b = takeNumber(right);
            if (a != b)
                return a.size() != b.size() ? a.size() < b.size() : a < b;
        } else if (left[0] != right[0]) {
            return left[0] < right[0];
        } else {
            left = left.sliced(1);
            right = right.sliced(1);
        }
    }
    return left.size() < right.size();
}

void appendCsvRow(QString& text, const QStringList& cells) {
    for (const QString& cell : cells) {
        appendCell(text, cell);
        text += ',';
    }
    text.back() = '\n';
}

Status checkProse(const QString& text) {
    constexpr int maxLetters = 20'000;
    if (text.size() > maxLetters)
        return failure(Text::tr("The text has more than %1 letters. Shorten it.").arg(grouped(maxLetters)));
    for (const QString& word : unbrokenPieces(text.simplified())) {
        if (Status plain = checkPlainText(word); !plain)
            return plain;
    }
    return Done{};
}

QString withoutDigits(QString name) {
    return name.removeIf([](QChar letter) { return letter.isDigit(); });
}

} // namespace railyard
