#include "core/base/TextLayout.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace railyard {
namespace {

// The main ranges that Unicode's annex 11 calls wide.
bool isWide(QChar letter) {
    const char16_t code = letter.unicode();
    return (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xFF01 && code <= 0xFF60);
}

qsizetype terminalCells(const QString& text) {
    return text.size() + std::ranges::count_if(text, isWide);
}

} // namespace

QString alignedText(const std::vector<QStringList>& rows, const std::set<int>& toRight,
                    const QString& indent) {
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (int column = 0; row.size() > 1 && column < row.size(); ++column)
            widths[column] = std::max(widths[column], terminalCells(row[column]));
    }
    QString text;
    for (const QStringList& row : rows) {
        text += row.size() > 1 ? indent : QString();
        for (int column = 0; column < row.size(); ++column) {
            const QString cell = QString(row[column]).replace('\n', ' ');
            const QString gap(std::max<qsizetype>(0, widths[column] - terminalCells(cell)), ' ');
            text += (toRight.contains(column) ? gap + cell : cell + gap) + "  ";
        }
        while (text.endsWith(' '))
            text.chop(1);
        text += '\n';
    }
    return text;
}

QStringList unbrokenPieces(const QString& text) {
    QTextBoundaryFinder rules(QTextBoundaryFinder::Line,
                              std::ranges::any_of(text, isWide) ? text : QString());
    const auto breaksBefore = [&](qsizetype at) {
        if (!isWide(text[at - 1]) && !isWide(text[at]))
            return text[at - 1] == ' ' && text[at] != ' ';
        rules.setPosition(at);
        return rules.isAtBoundary();
    };
    QStringList pieces;
    for (qsizetype start = 0, end = 1; end <= text.size(); ++end) {
        if (end == text.size() || breaksBefore(end)) {
            pieces += text.sliced(start, end - start);
            start = end;
        }
    }
    return pieces;
}

} // namespace railyard
