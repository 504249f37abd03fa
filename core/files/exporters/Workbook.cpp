#include "core/files/exporters/Workbook.h"

#include "core/base/Text.h"
#include "core/files/exporters/WorkbookCheck.h"

#include <QDir>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <cerrno>

namespace railyard {

struct Workbook::Book {
    QTemporaryDir folder;
    QByteArray folderName = QFile::encodeName(folder.path());
    QString stamp;
    lxw_workbook* book = nullptr;
    lxw_worksheet* sheet = nullptr;
    lxw_format* heading = nullptr;
    lxw_format* text = nullptr;
    std::vector<bool> numbers;
    std::vector<qsizetype> widths;
    lxw_row_t row = 0;
    qint64 cells = 0;
    std::optional<Error> error;

    void check(lxw_error code) {
        // The library does not report a write that failed, but the system has left its reason.
        if (code == LXW_NO_ERROR && (errno == ENOSPC || errno == EFBIG || errno == EIO))
            code = LXW_ERROR_CREATING_TMPFILE;
        if (code == LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE && !error)
            error = failure(
                Text::tr("A sheet holds %1 rows, and this has more. Export CSV, or a part of the design.")
                    .arg(grouped(LXW_ROW_MAX)));
        else if (code != LXW_NO_ERROR && !error)
            error = Error{
                {QDir::tempPath()},
                Text::tr("Cannot make the workbook in this temporary folder: %1 Check that it has space.")
                    .arg(lxw_strerror(code))};
    }

    void finishSheet() {
        constexpr qsizetype widest = 60;
        if (sheet == nullptr)
            return;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const auto position = static_cast<lxw_col_t>(column);
            check(worksheet_set_column(sheet, position, position,
                                       (static_cast<double>(std::min(widths[column], widest)) * 1.1) + 2,
                                       numbers[column] ? nullptr : text));
        }
        check(worksheet_autofilter(sheet, 0, 0, row - 1, static_cast<lxw_col_t>(widths.size() - 1)));
    }
};

Workbook::Workbook(QString stamp) : m_book(std::make_unique<Book>()) {
    Book& own = *m_book;
    own.stamp = std::move(stamp);
    errno = 0;
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = own.folderName.data()};
    own.book = own.folder.isValid() ? workbook_new_opt((own.folderName + "/book.xlsx").constData(), &options)
                                    : nullptr;
    if (own.book == nullptr) {
        own.check(LXW_ERROR_CREATING_TMPFILE);
        return;
    }
    QByteArray title = own.stamp.left(200).toUtf8();
    lxw_doc_properties properties{
        .title = title.data(), .created = 315'532'800}; // 1980, so that the same input gives the same bytes.
    own.check(workbook_set_properties(own.book, &properties));
    own.heading = workbook_add_format(own.book);
    format_set_bold(own.heading);
    format_set_bg_color(own.heading, 0xE8EBF0);
    format_set_bottom(own.heading, LXW_BORDER_THIN);
    own.text = workbook_add_format(own.book);
    format_set_num_format(own.text, "@");
}

Workbook::~Workbook() {
    if (m_book->book != nullptr)
        workbook_close(m_book->book); // The only way to close its temporary files.
}

void Workbook::addSheet(const QString& name, const QStringList& headings, std::vector<bool> numbers) {
    constexpr int filterButton = 3;
    Book& own = *m_book;
    own.finishSheet();
    own.sheet = own.error
                    ? nullptr
                    : workbook_add_worksheet(own.book, name.left(LXW_SHEETNAME_MAX).toUtf8().constData());
    if (own.sheet == nullptr) {
        own.check(LXW_ERROR_CREATING_TMPFILE);
        return;
    }
    own.numbers = std::move(numbers);
    own.numbers.resize(headings.size());
    own.widths.clear();
    for (lxw_col_t column = 0; const QString& heading : headings) {
        own.check(worksheet_write_string(own.sheet, 0, column++, heading.toUtf8().constData(), own.heading));
        own.widths.push_back(heading.size() + filterButton);
    }
    own.cells += headings.size();
    own.row = 1;
    worksheet_freeze_panes(own.sheet, 1, 1);
    worksheet_set_landscape(own.sheet);
    own.check(worksheet_repeat_rows(own.sheet, 0, 0));
    own.check(worksheet_set_header(
        own.sheet, ("&L" + own.stamp.right(110).replace('&', "&&") + "&R&A, &P").toUtf8().constData()));
}

void Workbook::addRow(const QStringList& cells) {
    Book& own = *m_book;
    for (lxw_col_t column = 0; !own.error && column < cells.size(); ++column) {
        const QString& cell = cells[column];
        if (cell.isEmpty())
            continue;
        own.widths[column] = std::max(own.widths[column], cell.size());
        ++own.cells;
        bool isNumber = own.numbers[column];
        const double value = isNumber ? cell.toDouble(&isNumber) : 0;
        // libxlsxwriter writes such text as markup of its own.
        if (cell.startsWith(u"<r>") && cell.endsWith(u"</r>"))
            own.error = failure(
                Text::tr("A workbook cannot hold the text “%1”. Change its start or its end.").arg(cell));
        else
            own.check(isNumber ? worksheet_write_number(own.sheet, own.row, column, value, nullptr)
                               : worksheet_write_string(own.sheet, own.row, column, cell.toUtf8().constData(),
                                                        own.text));
    }
    ++own.row;
}

Status Workbook::writeTo(QIODevice& out) {
    Book& own = *m_book;
    own.finishSheet();
    if (!own.error)
        own.check(workbook_close(std::exchange(own.book, nullptr)));
    QFile file(own.folder.filePath("book.xlsx"));
    const QByteArray bytes = !own.error && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (!isWholeWorkbook(bytes, own.cells))
        own.check(LXW_ERROR_CREATING_XLSX_FILE);
    if (own.error)
        return *own.error;
    out.write(bytes);
    return Done{};
}

} // namespace railyard
