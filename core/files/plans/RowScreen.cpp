#include "core/files/plans/RowScreen.h"

#include "core/base/Index.h"
#include "core/files/plans/Cells.h"

#include <QRegularExpression>

#include <algorithm>

namespace railyard::plans {
namespace {

// What a spreadsheet shows for a formula that failed.
bool isFormulaError(const QString& text) {
    static const QRegularExpression error(R"(^#(N/A|NV|[A-Z/0]+[!?])$)");
    return text.startsWith('#') && text.trimmed().contains(error);
}

} // namespace

RowScreen::RowScreen(PlanBuilder& builder, const PlanSheet& sheet, const SheetMapping& mapping,
                     QStringList headings, const ImportOptions& options)
    : m_builder(builder), m_sheet(sheet), m_takesHidden(options.takesHidden),
      m_takesPlaceholders(options.takesPlaceholders), m_headings(std::move(headings)),
      m_dialect(dialectOf(m_headings)) {
    for (std::size_t meaning = 0; meaning < m_columns.size(); ++meaning)
        m_columns.at(meaning) = mapping.columnOf(static_cast<ColumnMeaning>(meaning));
    for (int column = 0; column < sizeOf(mapping.columns); ++column) {
        if (mapping.columns[column] == ColumnMeaning::Ignored ||
            mapping.columns[column] == ColumnMeaning::Fact)
            m_unreadColumns.push_back(column);
    }
}

bool RowScreen::moveTo(const CsvRecord& row) {
    if (!isOwn() && m_row != nullptr && std::ranges::any_of(row.cells, isDitto)) {
        CsvRecord filled = row;
        for (qsizetype column = 0; column < filled.cells.size(); ++column) {
            if (isDitto(filled.cells[column]))
                filled.cells[column] = m_row->cells.value(column);
        }
        m_filled = std::move(filled);
        m_row = &m_filled;
    } else {
        m_row = &row;
    }
    return !isNoCable() && checkWhole();
}

bool RowScreen::admits(const ListedLink& link) {
    return !isHidden(link) && !isFreePort(link) && checkEnd(link.a, 0) && checkEnd(link.b, 1);
}

QString RowScreen::cellAt(int column) const {
    static const QRegularExpression guarded("^'+[-=+@]");
    static const QRegularExpression textFormula("^=\"(.*)\"$"); // Keeps "1/2" from becoming a date.
    QString text = m_row->cells.value(column);
    if (!isExact() && std::ranges::any_of(std::as_const(text), [](QChar letter) { return letter.isSpace(); }))
        text = text.simplified();
    if (!isOwn()) // Full-width digits and signs, as East Asian keyboards type them.
        text = text.normalized(QString::NormalizationForm_KC);
    if (text.startsWith('\'') && (!isOwn() || text.contains(guarded)))
        text.remove(0, 1);
    else if (text.startsWith('=') && !isOwn())
        text.replace(textFormula, "\\1");
    return text;
}

QString RowScreen::nameIn(ColumnMeaning meaning) const {
    const QString text = cell(meaning);
    return !isExact() && isFormulaError(text) ? QString() : text;
}

void RowScreen::leaveOut(ColumnMeaning meaning, const QString& message) {
    m_builder.leaveOut(m_row->line, std::max(columnOf(meaning), 0) + 1, message);
}

void RowScreen::remark(ColumnMeaning meaning, const QString& message) {
    m_builder.remark(m_row->line, std::max(columnOf(meaning), 0) + 1, message);
}

// A repeated header, a comment, a total, or a note beside the table.
bool RowScreen::isNoCable() const {
    using enum ColumnMeaning;
    bool isEmpty = true;
    bool isHeader = !isExact();
    for (const ColumnMeaning meaning : {ADevice, APort, ADeviceAndPort, BDevice, BPort, BDeviceAndPort}) {
        const QString text = m_row->cells.value(columnOf(meaning)).trimmed();
        isEmpty = isEmpty && text.isEmpty();
        isHeader = isHeader && text == m_headings.value(columnOf(meaning)).trimmed();
    }
    const bool isComment =
        m_row->cells.front().startsWith('#') && !isFormulaError(m_row->cells.front()) &&
        (m_row->cells.size() == 1 || columnOf(ADevice) == 0 || columnOf(ADeviceAndPort) == 0);
    return isEmpty || isHeader || isComment || isTotal();
}

// A title such as "Total uplinks" may also stand beside a cable.
bool RowScreen::isTotal() const {
    using enum ColumnMeaning;
    return !isExact() && isTotalRow(m_row->cells) && std::ranges::any_of(std::array{0, 1}, [&](int end) {
        const QString device = cell(atEnd(end, ADevice)) + cell(atEnd(end, ADeviceAndPort));
        return device.isEmpty() || isTotalText(device);
    });
}

bool RowScreen::isHidden(const ListedLink& link) {
    using enum ColumnMeaning;
    const bool hasStruckEnd =
        std::ranges::any_of(std::array{ADevice, APort, ADeviceAndPort, BDevice, BPort, BDeviceAndPort},
                            [&](ColumnMeaning meaning) {
                                return m_sheet.struckCells.contains({m_row->line, columnOf(meaning)});
                            });
    const bool isCancelled = !isOwn() && std::ranges::any_of(m_unreadColumns, [&](int column) {
        return isCancellation(cellAt(column));
    });
    if (m_takesHidden || !(hasStruckEnd || isCancelled || m_sheet.hiddenLines.contains(m_row->line)))
        return false;
    m_builder.noteRow(m_row->line,
                      Text::tr("Rows that are hidden, struck out or marked as cancelled, and so left out: %1 "
                               "(%2). To take them in, "
                               "import with --hidden, or tick the box in the import dialog."),
                      link.cableId.isEmpty() ? link.a.device + ' ' + link.a.port : link.cableId);
    return true;
}

// One end is there, and the other is blank or a placeholder.
bool RowScreen::isFreePort(const ListedLink& link) {
    using enum ColumnMeaning;
    for (const int end : {0, 1}) {
        const ListedEnd& own = end == 0 ? link.a : link.b;
        const ListedEnd& other = end == 0 ? link.b : link.a;
        const QString both = cell(atEnd(end, ADeviceAndPort));
        const bool isBlank = (both + cell(atEnd(end, ADevice)) + cell(atEnd(end, APort))).isEmpty();
        const bool standsIn = !m_takesPlaceholders &&
                              (isPlaceholder(both) || isPlaceholder(own.device) || isPlaceholder(own.port));
        if (isExact() || !(isBlank || standsIn))
            continue;
        m_builder.noteRow(
            m_row->line,
            isBlank
                ? Text::tr("Free ports, whose rows have no other end and are left out: %1 (%2).")
                : Text::tr("Rows that are left out, since one end is a placeholder: %1 (%2). If those are "
                           "names, import with --placeholders, or tick the box in the import dialog."),
            isBlank ? other.device + ' ' + other.port : own.device + ' ' + own.port);
        return true;
    }
    return false;
}

// A bare 2,5 in a file of commas is two cells, and would read as 2 and shift the rest.
bool RowScreen::checkWhole() {
    static const QRegularExpression split(R"(^\d+,\d{1,3} ?\w{0,2}$)");
    const int column = columnOf(ColumnMeaning::CableLength);
    if (m_row->isCutShort)
        m_builder.leaveOut(m_row->line, sizeOf(m_row->cells), cutShortText());
    else if (column >= 0 && !m_headings.isEmpty() && m_row->cells.size() > m_headings.size() &&
             split.match(cellAt(column) + ',' + cellAt(column + 1)).hasMatch())
        leaveOut(
            ColumnMeaning::CableLength,
            Text::tr("The row has more cells than there are headings, so it is left out. Write its length "
                     "with a decimal point, or put quotes around it."));
    else
        return true;
    return false;
}

bool RowScreen::checkEnd(const ListedEnd& listed, int end) {
    using enum ColumnMeaning;
    const bool isJoined = columnOf(atEnd(end, ADeviceAndPort)) >= 0;
    const ColumnMeaning wanted = atEnd(end, isJoined                  ? ADeviceAndPort
                                            : listed.device.isEmpty() ? ADevice
                                                                      : APort);
    if (listed.device.isEmpty() || listed.port.isEmpty())
        leaveOut(wanted,
                 Text::tr("This row lacks its “%1”, so it is left out. Fill that in, or remove the row.")
                     .arg(titleOf(wanted)));
    else if (!isExact() && looksLikeDate(listed.port))
        leaveOut(wanted,
                 Text::tr("The port “%1” of %2 is a date: a spreadsheet does that to a port such as 1/2, "
                          "and the order of its numbers is lost. The row is left out. Format the column "
                          "as text and type the port again.")
                     .arg(listed.port, listed.device.left(80)));
    else if (!isOwn() && isAnnotatedPort(listed.port))
        leaveOut(wanted, Text::tr("The port “%1” of %2 has a doubt or a comment, so the row is left out. "
                                  "Write only the port there.")
                             .arg(listed.port.left(80), listed.device.left(80)));
    else
        return true;
    return false;
}

} // namespace railyard::plans
