#include "core/files/plans/Xlsx.h"

#include "core/base/Index.h"
#include "core/base/Text.h"
#include "core/files/plans/CellFormats.h"
#include "core/files/plans/XmlPart.h"

#include <QDate>
#include <QDir>
#include <QHash>

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

namespace railyard::plans {
namespace {

constexpr zip_uint64_t maxUnpackedBytes = zip_uint64_t{256} << 20;
constexpr std::size_t maxWorkbookParts = 4096;

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Archive openArchive(const QByteArray& bytes) {
    zip_source_t* const source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
    Archive archive(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr,
                    zip_discard);
    if (!archive)
        zip_source_free(source);
    return archive;
}

// Without regard to its namespace, which differs between the strict and the usual form.
QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

bool isTrueInXml(const QString& value) {
    return value == "1" || value == "true";
}

// The text of the current element's <t> and <v> parts, without phonetic hints and formulas.
QString cellText(XmlPart& part) {
    constexpr int maxLetters = 1000; // Any number of cells can share one string.
    const QXmlStreamReader& xml = part.token();
    QString text;
    bool isText = false;
    bool isHint = false;
    for (const int depth = part.depth(); part.advance() && part.depth() >= depth;) {
        if (xml.isCharacters() && isText && !isHint)
            text += xml.text().left(maxLetters - text.size());
        else if (xml.name() == u"t" || xml.name() == u"v")
            isText = xml.isStartElement();
        else if (xml.name() == u"rPh")
            isHint = xml.isStartElement();
    }
    return text.remove("_x000D_");
}

struct CellPlace {
    int column = -1; // From 0.
    int row = 0;
};

CellPlace placeOf(QStringView reference) {
    int column = 0;
    qsizetype i = 0;
    for (; i < std::min<qsizetype>(reference.size(), 3) && reference[i].isLetter(); ++i)
        column = column * 26 + reference[i].toUpper().unicode() - 'A' + 1;
    return {column - 1, reference.mid(i).toInt()};
}

class WorkbookReader {
public:
    WorkbookReader(zip_t* archive, const Progress& progress) : m_archive(archive), m_progress(progress) {}

    Result<std::vector<PlanSheet>> read() {
        std::map<QString, QString> targets;
        const QString relations = "xl/_rels/workbook.xml.rels";
        const QString book = "xl/workbook.xml";
        reserve(relations);
        reserve(book);
        visit(relations, [&](const QXmlStreamReader& xml, XmlPart& /*part*/) {
            const QString target = attributeOf(xml, u"Target");
            const QString path = target.startsWith('/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
            targets[attributeOf(xml, u"Id")] = targets[attributeOf(xml, u"Type").section('/', -1)] = path;
            checkPartCount(targets.size());
        });
        std::vector<std::tuple<QString, QString, bool>>
            parts; // A sheet's name, its path, and whether it is hidden.
        visit(book, [&](const QXmlStreamReader& xml, XmlPart& /*part*/) {
            if (xml.name() == u"sheet")
                parts.emplace_back(attributeOf(xml, u"name"), targets[attributeOf(xml, u"id")],
                                   attributeOf(xml, u"state").endsWith("hidden", Qt::CaseInsensitive));
            else if (xml.name() == u"workbookPr" && isTrueInXml(attributeOf(xml, u"date1904")))
                m_dayZero = QDate(1904, 1, 1);
            checkPartCount(parts.size());
        });
        reserve(targets["styles"]);
        reserve(targets["sharedStrings"]);
        for (const auto& [name, path, isHidden] : parts)
            reserve(path);
        readStyles(targets["styles"]);
        visit(targets["sharedStrings"], [&](const QXmlStreamReader& xml, XmlPart& part) {
            if (xml.name() == u"si" && count(1))
                m_strings += cellText(part);
        });
        std::vector<PlanSheet> sheets;
        sheets.reserve(parts.size());
        for (const auto& [name, path, isHidden] : parts)
            sheets.push_back({name,
                              readSheet(path),
                              std::exchange(m_currencies, {}),
                              std::exchange(m_hiddenLines, {}),
                              isHidden,
                              {},
                              {},
                              std::exchange(m_struckCells, {})});
        if (m_problem)
            return *m_problem;
        return sheets;
    }

private:
    void refuseAsDamaged() {
        m_problem =
            failure(Text::tr("This is not an XLSX workbook, or it is damaged or has a password. Open it in "
                             "a spreadsheet, and save it as XLSX or CSV."));
    }

    void refuseAsTooLarge() {
        m_problem =
            failure(Text::tr("The workbook unpacks to more than %1 MiB or %2 cells. Save the sheets that "
                             "are needed alone.")
                        .arg(grouped(maxUnpackedBytes >> 20), grouped(maxSheetCells)));
    }

    bool count(qsizetype cells) {
        m_cells += cells;
        if (m_cells > maxSheetCells)
            refuseAsTooLarge();
        return !m_problem;
    }

    std::optional<zip_stat_t> find(const QString& path) {
        zip_stat_t stated;
        if (zip_stat(m_archive, path.toUtf8().constData(), ZIP_FL_NOCASE, &stated) == 0)
            return stated;
        refuseAsDamaged();
        return std::nullopt;
    }

    // Counts a part by the size that the archive declares, before any of it is unpacked.
    void reserve(const QString& path) {
        const std::optional<zip_stat_t> stated = m_problem || path.isEmpty() ? std::nullopt : find(path);
        if (stated && stated->size > maxUnpackedBytes - m_unpacked)
            refuseAsTooLarge();
        else if (stated)
            m_unpacked += stated->size;
    }

    // Calls `onElement` at each start tag of a part. An empty path is a part that the workbook does without.
    template <typename Visitor>
    void visit(const QString& path, Visitor onElement) {
        constexpr int step = 1 << 15;
        const std::optional<zip_stat_t> stated = m_problem || path.isEmpty() ? std::nullopt : find(path);
        if (!stated)
            return;
        XmlPart part(m_archive, *stated);
        for (int tokens = 1; !m_problem && part.advance(); ++tokens) {
            if (part.token().isStartElement())
                onElement(part.token(), part);
            if (tokens % step == 0 && !m_progress.reached(part.unpacked(), static_cast<qint64>(stated->size)))
                m_problem = cancelled();
        }
        if (part.flaw() == XmlPart::Flaw::Damaged)
            refuseAsDamaged();
        else if (part.flaw() == XmlPart::Flaw::PastLimit)
            m_problem = failure(Text::tr("The workbook's XML is nested more than %1 deep, or has a tag or a "
                                         "text of more than %2 KiB. Save the sheet as CSV.")
                                    .arg(XmlPart::maxDepth)
                                    .arg(XmlPart::maxTokenBytes >> 10));
    }

    void checkPartCount(std::size_t parts) {
        if (parts > maxWorkbookParts)
            m_problem = failure(Text::tr("The workbook has more than %1 sheets and other parts. Save the "
                                         "sheets that are needed alone.")
                                    .arg(grouped(maxWorkbookParts)));
    }

    void readStyles(const QString& path) {
        QHash<int, QString> codes;
        bool isOfCells = false;
        bool isOfFonts = false;
        QList<bool> struckFonts;
        visit(path, [&](const QXmlStreamReader& xml, XmlPart& /*part*/) {
            const int id = attributeOf(xml, u"numFmtId").toInt();
            if (xml.name() == u"fonts" || xml.name() == u"dxfs")
                isOfFonts = xml.name() == u"fonts";
            else if (xml.name() == u"font" && isOfFonts && count(1))
                struckFonts += false;
            else if (xml.name() == u"strike" && isOfFonts && !struckFonts.isEmpty())
                struckFonts.back() =
                    attributeOf(xml, u"val").isEmpty() || isTrueInXml(attributeOf(xml, u"val"));
            else if (xml.name() == u"xf" && isOfCells)
                m_isStruckStyle += struckFonts.value(attributeOf(xml, u"fontId").toInt());
            if (xml.name() == u"numFmt" && count(8))
                codes[id] = attributeOf(xml, u"formatCode").left(200);
            else if (xml.name().endsWith(u"Xfs"))
                isOfCells = xml.name() == u"cellXfs";
            else if (xml.name() == u"xf" && isOfCells && count(8))
                m_formats += cellFormatOf(id, codes.value(id));
        });
    }

    QString valueOf(XmlPart& part) const {
        const QXmlStreamAttributes attributes = part.token().attributes();
        const QStringView type = attributes.value("t");
        const bool isDate = m_formats.value(attributes.value("s").toInt()).isDate;
        const QString text = cellText(part);
        if (type == u"s")
            return text.isEmpty() ? text : m_strings.value(text.toInt());
        bool isNumber = false;
        const double value = text.toDouble(&isNumber);
        if (!isNumber || (!type.isEmpty() && type != u"n"))
            return text;
        constexpr double lastDay = 3e6;
        constexpr int digits = 15; // What a spreadsheet shows of a number.
        if (isDate && value >= 0 && value < lastDay)
            return m_dayZero.addDays(static_cast<qint64>(value)).toString(Qt::ISODate);
        return QString::number(value, 'g', digits);
    }

    void setCell(CsvRecord& row, int column, const QString& text) {
        if (text.trimmed().isEmpty() || column < 0 || column >= maxHeadings)
            return;
        const int ofRow = row.cells.isEmpty() ? 4 : 0; // As in hasTooManyCells().
        if (column >= row.cells.size() && count(ofRow + column + 1 - row.cells.size()))
            row.cells.resize(column + 1);
        if (column < row.cells.size())
            row.cells[column] = text;
    }

    // Only downwards: a title merged across the table must not read as a row of cells.
    void fillMerged(std::vector<CsvRecord>& rows, const QString& range) {
        const CellPlace first = placeOf(range.section(':', 0, 0));
        const CellPlace last = placeOf(range.section(':', 1));
        auto row =
            std::ranges::partition_point(rows, [&](const CsvRecord& one) { return one.line < first.row; });
        const QString text =
            row != rows.end() && row->line == first.row ? row->cells.value(first.column) : QString();
        for (; row != rows.end() && row->line <= last.row && count(1); ++row)
            setCell(*row, first.column, text);
    }

    std::vector<CsvRecord> readSheet(const QString& path) {
        std::vector<CsvRecord> rows;
        int column = -1;
        visit(path, [&](const QXmlStreamReader& xml, XmlPart& part) {
            constexpr int lastRow = 1 << 20;
            if (xml.name() == u"c" && !rows.empty()) {
                const int stated = placeOf(xml.attributes().value("r")).column;
                column = stated >= 0 ? stated : column + 1;
                const QString currency = m_formats.value(xml.attributes().value("s").toInt()).currency;
                const bool isStruck = m_isStruckStyle.value(xml.attributes().value("s").toInt());
                const QString value = valueOf(part);
                if (isStruck && !value.isEmpty() && count(4))
                    m_struckCells.emplace(rows.back().line, column);
                setCell(rows.back(), column, value);
                // A format shows its currency only beside a number.
                if (!currency.isEmpty() && value.toDouble() != 0 && count(4))
                    m_currencies[{rows.back().line, column}] = currency;
            } else if (xml.name() == u"row") {
                const int next = rows.empty() ? 1 : rows.back().line + 1;
                if (!rows.empty() && rows.back().cells.isEmpty())
                    rows.pop_back();
                rows.push_back({std::max(next, std::min(xml.attributes().value("r").toInt(), lastRow))});
                column = -1;
                if (isTrueInXml(attributeOf(xml, u"hidden")) && count(4))
                    m_hiddenLines.insert(rows.back().line);
            } else if (xml.name() == u"mergeCell") {
                fillMerged(rows, attributeOf(xml, u"ref"));
            }
        });
        std::erase_if(rows, [](const CsvRecord& row) { return row.cells.isEmpty(); });
        for (const CsvRecord& row : rows) {
            const auto struck = std::distance(m_struckCells.lower_bound({row.line, 0}),
                                              m_struckCells.lower_bound({row.line + 1, 0}));
            if (struck > 0 && struck * 2 >= row.cells.size() - row.cells.count(QString()))
                m_hiddenLines.insert(row.line);
        }
        return rows;
    }

    zip_t* m_archive;
    const Progress& m_progress;
    std::optional<Error> m_problem;
    zip_uint64_t m_unpacked = 0;
    qsizetype m_cells = 0;
    QStringList m_strings;
    QList<CellFormat> m_formats;
    decltype(PlanSheet::currencies) m_currencies; // Of the sheet that is being read.
    std::set<int> m_hiddenLines;                  // Likewise.
    decltype(PlanSheet::struckCells) m_struckCells;
    QList<bool> m_isStruckStyle;
    QDate m_dayZero{1899, 12, 30};
};

} // namespace

Result<std::vector<PlanSheet>> readXlsx(const QByteArray& bytes, const QString& fileName,
                                        const Progress& progress) {
    const Archive archive = openArchive(bytes);
    if (!archive)
        return Error{{fileName}, Text::tr("The workbook is damaged or cut short. Copy or save it again.")};
    Result<std::vector<PlanSheet>> sheets = WorkbookReader(archive.get(), progress).read();
    if (!sheets && !progress.stop.stop_requested())
        return Error{{fileName}, sheets.error().message};
    return sheets;
}

} // namespace railyard::plans
