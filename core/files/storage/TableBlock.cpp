#include "core/files/storage/TableBlock.h"

#include "core/base/Text.h"
#include "core/files/storage/YamlTree.h"

#include <QRegularExpression>

namespace railyard {
namespace {

void appendBlockCell(QString& line, const QString& cell) {
    if (std::ranges::any_of(cell,
                            [](QChar letter) { return letter == ',' || letter == '"' || letter == '\n'; }))
        line += '"' + QString(cell).replace('"', "\"\"").replace('\n', "\n  ") + '"';
    else
        line += cell;
    line += ',';
}

} // namespace

std::optional<TableBlock> takeTableBlock(QString& text, const QString& key, const QString& path) {
    // As editors leave it, too: "Links: |- # comment".
    const QRegularExpression syntax(key + R"(: *\|[-+]? *(#.*)?\n(?=\n*( *)))",
                                    QRegularExpression::CaseInsensitiveOption);
    const qsizetype near = text.indexOf('\n' + key + ':', 0, Qt::CaseInsensitive);
    const QRegularExpressionMatch opening =
        near < 0 ? QRegularExpressionMatch()
                 : syntax.match(text, near + 1, QRegularExpression::NormalMatch,
                                QRegularExpression::AnchorAtOffsetMatchOption);
    if (!opening.hasMatch())
        return std::nullopt;
    const qsizetype start = opening.capturedStart();
    const QString indent = opening.captured(2);
    TableBlock block{{}, {path, static_cast<int>(QStringView(text).first(start).count('\n')) + 1, 1}};
    qsizetype end = opening.capturedEnd();
    int lines = 1;
    for (; end < text.size() && (text[end] == ' ' || text[end] == '\n'); ++lines) {
        const qsizetype next = text.indexOf('\n', end) + 1;
        const QStringView line = QStringView(text).sliced(end, (next == 0 ? text.size() : next) - end);
        block.csv += line.startsWith(indent) ? line.sliced(indent.size()) : line;
        end += line.size();
    }
    text.replace(start, end - start, QString(end == text.size() ? 0 : lines, '\n'));
    return block;
}

QString tableBlockText(const QString& key, const std::vector<BlockColumn>& columns, int rows) {
    if (rows == 0)
        return {};
    std::vector<const BlockColumn*> used;
    QString text = key + ": |\n  ";
    for (const BlockColumn& column : columns) {
        int row = 0;
        while (row < rows && column.cell(row).isEmpty())
            ++row;
        if (row < rows) {
            used.push_back(&column);
            appendBlockCell(text, column.heading);
        }
    }
    for (int row = 0; row < rows; ++row) {
        text.back() = '\n';
        text += "  ";
        for (const BlockColumn* column : used)
            appendBlockCell(text, column->cell(row));
    }
    text.chop(1);
    return text;
}

BlockRows::BlockRows(const TableBlock& block, const QStringList& known, const QString& freePrefix)
    : m_block(block) {
    Result<std::vector<CsvRecord>> records = splitCsv(block.csv, ',', block.where.file, CsvBlanks::Kept);
    if (!records)
        throw ReadError({block.placeOfLine(records.error().where.line), records.error().message});
    m_records = std::move(*records);
    if (m_records.empty())
        return;
    for (const QString& cell : m_records.front().cells) {
        const QString heading = cell.trimmed().toLower();
        if (m_headings.contains(heading))
            fail(Text::tr("The column “%1” is listed twice. Remove one.").arg(cell));
        if (!known.contains(heading) && (freePrefix.isEmpty() || !heading.startsWith(freePrefix)))
            fail(Text::tr("This table has no column “%1”. Did you mean %2?")
                     .arg(cell, nearest(heading, known)));
        m_headings += heading;
    }
}

bool BlockRows::next() {
    // A row that was read is not needed again, and a long table takes much memory.
    if (m_row < m_records.size())
        m_records[m_row].cells = {};
    if (++m_row >= m_records.size())
        return false;
    if (m_records[m_row].cells.size() > m_headings.size())
        fail(Text::tr(
            "This row has more cells than the headings. Put quotes around values that hold the separator."));
    return true;
}

QString BlockRows::textAt(qsizetype column) const {
    return m_records[m_row].cells.value(column).trimmed();
}

int BlockRows::integerOr(QLatin1String heading, int least, int most, int fallback) const {
    const QString cell = text(heading);
    bool isNumber = false;
    const int value = cell.toInt(&isNumber);
    if (!cell.isEmpty() && (!isNumber || value < least || value > most))
        fail(Text::tr("“%1” holds “%2”. Write a whole number from %3 to %4.")
                 .arg(heading, cell.left(40), grouped(least), grouped(most)));
    return cell.isEmpty() ? fallback : value;
}

void BlockRows::fail(const QString& message) const {
    throw ReadError({m_block.placeOfLine(m_records[m_row].line), message});
}

} // namespace railyard
