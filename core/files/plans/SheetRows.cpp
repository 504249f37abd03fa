#include "core/files/plans/SheetRows.h"

#include "core/analysis/evaluate/ScheduleTable.h"
#include "core/base/Index.h"
#include "core/base/Text.h"
#include "core/files/plans/Cells.h"
#include "core/files/plans/NameWords.h"
#include "core/files/plans/PortRanges.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace railyard::plans {
namespace {

std::optional<NetworkId> networkCalled(QString text) {
    if (text.isEmpty())
        return std::nullopt;
    const Result<NetworkId> id = parseNetworkId(text.replace(' ', '-').replace('_', '-'));
    return id ? std::optional(*id) : std::nullopt;
}

// What a spreadsheet shows for a formula that failed.
bool isFormulaError(const QString& text) {
    static const QRegularExpression error(R"(^#(N/A|NV|[A-Z/0]+[!?])$)");
    return text.startsWith('#') && text.trimmed().contains(error);
}

class CableRowReader {
public:
    CableRowReader(PlanBuilder& builder, const PlanSheet& sheet, const SheetMapping& mapping,
                   QStringList headings, const ImportOptions& options)
        : m_builder(builder), m_sheet(sheet), m_takesHidden(options.takesHidden),
          m_takesPlaceholders(options.takesPlaceholders), m_headings(std::move(headings)),
          m_dialect(dialectOf(m_headings)) {
        for (std::size_t meaning = 0; meaning < m_columns.size(); ++meaning)
            m_columns.at(meaning) = mapping.columnOf(static_cast<ColumnMeaning>(meaning));
        for (int column = 0; column < sizeOf(mapping.columns); ++column) {
            if (mapping.columns[column] != ColumnMeaning::Fact)
                continue;
            const QString heading = m_headings.value(column, Text::tr("Column %1").arg(column + 1));
            QString name = isExact() ? heading : factName(heading);
            if (name.isEmpty())
                name = "column_" + QString::number(column + 1);
            if (m_dialect == Dialect::Schedule && name == "end") {
                m_endColumn = column;
                continue;
            }
            if (m_dialect == Dialect::Schedule && name.endsWith("_ft")) {
                name = name.chopped(2) + 'm';
                m_inFeet.insert(column);
            }
            m_factNames += name;
            m_facts.emplace_back(column, builder.factColumn(name));
        }
        const auto headingOf = [&](ColumnMeaning meaning) {
            return plainHeading(m_headings.value(columnOf(meaning)));
        };
        m_lengthScale = scaleOfUnit(headingOf(ColumnMeaning::CableLength).section(' ', -1));
        m_lengthScale = m_lengthScale > 0 ? m_lengthScale : scaleOfUnit(options.lengthUnit);
        m_isInMegabits = headingOf(ColumnMeaning::Speed).contains(" mb");
        m_isInGigabits = isOwn() && headingOf(ColumnMeaning::Speed) == "speed gbps";
        for (int column = 0; column < sizeOf(m_headings); ++column) {
            for (const int end : {0, 1}) {
                if (plainHeading(m_headings[column]) == (end == 0 ? "side a type" : "side b type"))
                    m_terminationColumns.at(end) = column;
            }
        }
        const bool hasHyphens = std::ranges::any_of(sheet.rows, [&](const CsvRecord& row) {
            return isHyphenatedPort(row.cells.value(columnOf(ColumnMeaning::APort))) ||
                   isHyphenatedPort(row.cells.value(columnOf(ColumnMeaning::BPort)));
        });
        m_hyphens = hasHyphens ? Hyphens::AreInNames : Hyphens::MakeRanges;
    }

    [[nodiscard]] Dialect dialect() const { return m_dialect; }

    void read(const CsvRecord& row) {
        m_row = hasDittos(row) ? &withoutDittos(row) : &row;
        if (isNoCable() || !checkWhole())
            return;
        ListedLink link{.a = endAt(0), .b = endAt(1), .cableId = nameIn(ColumnMeaning::CableId)};
        if (isHidden(link) || isFreePort(link) || !checkEnd(link.a, 0) || !checkEnd(link.b, 1))
            return;
        if (cell(ColumnMeaning::Protocol).compare("nvlink", Qt::CaseInsensitive) == 0) {
            remark(ColumnMeaning::Protocol,
                   Text::tr("NVLink is no part of the fabric, so this row is left out."));
            return;
        }
        readCable(link);
        readFacts(link);
        if (m_dialect == Dialect::NetBox && (link.a.port.contains(',') || link.b.port.contains(',')))
            addLegs(link);
        else if (m_endColumn >= 0)
            addEnd(std::move(link));
        else if (isExact() || !addPortRange(m_builder, link, row.line, m_hyphens))
            m_builder.add(std::move(link), row.line);
    }

private:
    // What a design of format 1 stored comes back to the letter.
    [[nodiscard]] bool isExact() const { return m_dialect == Dialect::CableList; }
    [[nodiscard]] bool isOwn() const { return isExact() || m_dialect == Dialect::Schedule; }
    [[nodiscard]] int columnOf(ColumnMeaning meaning) const { return m_columns.at(number(meaning)); }

    [[nodiscard]] bool hasDittos(const CsvRecord& row) const {
        return !isOwn() && m_row != nullptr && std::ranges::any_of(row.cells, isDitto);
    }

    const CsvRecord& withoutDittos(const CsvRecord& row) {
        CsvRecord filled = row;
        for (qsizetype column = 0; column < filled.cells.size(); ++column) {
            if (isDitto(filled.cells[column]))
                filled.cells[column] = m_row->cells.value(column);
        }
        return m_filled = std::move(filled);
    }

    [[nodiscard]] QString cellAt(int column) const {
        static const QRegularExpression guarded("^'+[-=+@]");
        static const QRegularExpression textFormula("^=\"(.*)\"$"); // Keeps "1/2" from becoming a date.
        QString text = m_row->cells.value(column);
        if (!isExact() &&
            std::ranges::any_of(std::as_const(text), [](QChar letter) { return letter.isSpace(); }))
            text = text.simplified();
        if (!isOwn()) // Full-width digits and signs, as East Asian keyboards type them.
            text = text.normalized(QString::NormalizationForm_KC);
        if (text.startsWith('\'') && (!isOwn() || text.contains(guarded)))
            text.remove(0, 1);
        else if (text.startsWith('=') && !isOwn())
            text.replace(textFormula, "\\1");
        return text;
    }
    [[nodiscard]] QString cell(ColumnMeaning meaning) const { return cellAt(columnOf(meaning)); }
    [[nodiscard]] QString nameIn(ColumnMeaning meaning) const {
        const QString text = cell(meaning);
        return !isExact() && isFormulaError(text) ? QString() : text;
    }

    void leaveOut(ColumnMeaning meaning, const QString& message) {
        m_builder.leaveOut(m_row->line, std::max(columnOf(meaning), 0) + 1, message);
    }

    void remark(ColumnMeaning meaning, const QString& message) {
        m_builder.remark(m_row->line, std::max(columnOf(meaning), 0) + 1, message);
    }

    // A repeated header, a comment, a total, or a note beside the table.
    [[nodiscard]] bool isNoCable() const {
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
    [[nodiscard]] bool isTotal() const {
        using enum ColumnMeaning;
        return !isExact() && isTotalRow(m_row->cells) && std::ranges::any_of(std::array{0, 1}, [&](int end) {
            const QString device = cell(atEnd(end, ADevice)) + cell(atEnd(end, ADeviceAndPort));
            return device.isEmpty() || isTotalText(device);
        });
    }

    bool isHidden(const ListedLink& link) {
        using enum ColumnMeaning;
        const bool hasStruckEnd =
            std::ranges::any_of(std::array{ADevice, APort, ADeviceAndPort, BDevice, BPort, BDeviceAndPort},
                                [&](ColumnMeaning meaning) {
                                    return m_sheet.struckCells.contains({m_row->line, columnOf(meaning)});
                                });
        if (m_takesHidden || !(hasStruckEnd || m_sheet.hiddenLines.contains(m_row->line)))
            return false;
        m_builder.noteRow(
            m_row->line,
            Text::tr("Rows that are hidden or struck out, and so left out: %1 (%2). To take them in, "
                     "import with --hidden, or tick the box in the import dialog."),
            link.cableId.isEmpty() ? link.a.device + ' ' + link.a.port : link.cableId);
        return true;
    }

    // One end is there, and the other is blank or a placeholder.
    bool isFreePort(const ListedLink& link) {
        using enum ColumnMeaning;
        for (const int end : {0, 1}) {
            const ListedEnd& own = end == 0 ? link.a : link.b;
            const ListedEnd& other = end == 0 ? link.b : link.a;
            const QString both = cell(atEnd(end, ADeviceAndPort));
            const bool isBlank = (both + cell(atEnd(end, ADevice)) + cell(atEnd(end, APort))).isEmpty();
            const bool standsIn = !m_takesPlaceholders && (isPlaceholder(both) || isPlaceholder(own.device) ||
                                                           isPlaceholder(own.port));
            if (isExact() || !(isBlank || standsIn))
                continue;
            m_builder.noteRow(
                m_row->line,
                isBlank ? Text::tr("Free ports, whose rows have no other end and are left out: %1 (%2).")
                        : Text::tr(
                              "Rows that are left out, since one end is a placeholder: %1 (%2). If those are "
                              "names, import with --placeholders, or tick the box in the import dialog."),
                isBlank ? other.device + ' ' + other.port : own.device + ' ' + own.port);
            return true;
        }
        return false;
    }

    // A bare 2,5 in a file of commas is two cells, and would read as 2 and shift the rest.
    bool checkWhole() {
        static const QRegularExpression split(R"(^\d+,\d{1,3} ?\w{0,2}$)");
        const int column = columnOf(ColumnMeaning::CableLength);
        if (m_row->isCutShort)
            m_builder.leaveOut(m_row->line, sizeOf(m_row->cells), cutShortText());
        else if (column >= 0 && !m_headings.isEmpty() && m_row->cells.size() > m_headings.size() &&
                 split.match(cellAt(column) + ',' + cellAt(column + 1)).hasMatch())
            leaveOut(
                ColumnMeaning::CableLength,
                Text::tr(
                    "The row has more cells than there are headings, so it is left out. Write its length "
                    "with a decimal point, or put quotes around it."));
        else
            return true;
        return false;
    }

    template <typename Value>
    std::optional<Value> figure(ColumnMeaning meaning, std::optional<Value> value, const QString& example) {
        static const QStringList blanks{"", "-", "n/a", "na", "tbd"};
        if (!value && !blanks.contains(cell(meaning), Qt::CaseInsensitive))
            remark(meaning,
                   Text::tr("“%1” under “%2” is not understood, and is left blank. Write it like %3.")
                       .arg(cell(meaning).left(80), titleOf(meaning), example));
        return value;
    }

    std::optional<int> whole(ColumnMeaning meaning) {
        return cell(meaning).isEmpty() ? std::nullopt : figure(meaning, numberIn(cell(meaning)), "12");
    }

    ListedEnd endAt(int end) {
        using enum ColumnMeaning;
        const auto text = [&](ColumnMeaning meaning) { return nameIn(atEnd(end, meaning)); };
        ListedEnd listed{text(ADevice), text(APort), text(AToolPort), text(AKind), text(AModel), text(ARack)};
        if (columnOf(atEnd(end, ADeviceAndPort)) >= 0)
            splitDeviceAndPort(text(ADeviceAndPort).left(400), listed);
        listed.u = whole(atEnd(end, AU)).value_or(0);
        listed.su = whole(atEnd(end, ASu)).value_or(0);
        if (!text(AGuid).isEmpty())
            listed.guid =
                figure(atEnd(end, AGuid), parseGuid(text(AGuid)), "0x0002c90300fed670").value_or(Guid::None);
        if (const QString type = cellAt(m_terminationColumns.at(end));
            type.endsWith("frontport") || type.endsWith("rearport"))
            listed.kind = "panel";
        if (!isExact() && !looksLikeDate(listed.port))
            joinPortParts(listed, end);
        return listed;
    }

    // A port may be spread over the columns of a slot, a module, the port and a sub-port.
    void joinPortParts(ListedEnd& listed, int end) const {
        using enum ColumnMeaning;
        static const QRegularExpression decimal(R"([.,]0+$)");
        QStringList slot;
        for (const ColumnMeaning meaning : {ASlot, ASubslot}) {
            if (QString part = nameIn(atEnd(end, meaning)); !part.isEmpty() && !isPlaceholder(part))
                slot += part.remove(decimal);
        }
        if (!isOwn() || !slot.isEmpty())
            tidyEnd(listed, slot.join('/'));
        listed.port = withSubport(listed.port, nameIn(atEnd(end, ASubport)));
    }

    bool checkEnd(const ListedEnd& listed, int end) {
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

    void readCable(ListedLink& link) {
        if (const QString speed = cell(ColumnMeaning::Speed); m_isInGigabits && speed.toLongLong() > 0)
            link.speed = gbps(speed.toLongLong());
        else if (!speed.isEmpty())
            link.speed =
                figure(ColumnMeaning::Speed, speedIn(speed, m_isInMegabits), "400G").value_or(Bandwidth());
        link.protocol = protocolIn(cell(ColumnMeaning::Protocol));
        if (const QString text = cell(ColumnMeaning::Protocol);
            !link.protocol && !text.isEmpty() && !isExact())
            m_builder.noteRow(
                m_row->line,
                Text::tr("Rows whose protocol is not understood: %1 (%2). Write ethernet or infiniband."),
                text);
        if (!link.protocol && (m_dialect == Dialect::Ndt || m_dialect == Dialect::CvtInfiniBand))
            link.protocol = Protocol::InfiniBand;
        else if (!link.protocol && m_dialect == Dialect::CvtEthernet)
            link.protocol = Protocol::Ethernet;
        link.fabric = fromKeyword<Purpose>(cell(ColumnMeaning::Fabric));
        link.network = networkCalled(cell(ColumnMeaning::Fabric));
        if (const QString text = cell(ColumnMeaning::Fabric);
            !link.fabric && !text.isEmpty() && (!isExact() || isOwn()))
            link.fabric = purposeAmong(wordsIn(text));
        if (isOwn() && !link.network)
            figure(ColumnMeaning::Fabric, link.fabric, allKeywords<Purpose>().join(", "));
        else if (const QString text = cell(ColumnMeaning::Fabric); !link.fabric && !text.isEmpty())
            m_builder.noteRow(m_row->line,
                              Text::tr("Rows whose network is not understood, and so is guessed: %1 (%2). "
                                       "Write compute, storage, inband or oob."),
                              text);
        link.plane = whole(ColumnMeaning::Plane);
        link.rail = whole(ColumnMeaning::Rail);
    }

    void readFacts(ListedLink& link) {
        static const QRegularExpression decimalComma(R"(^(\d+),(\d+)$)");
        const auto set = [&](qsizetype position, QString text) {
            link.facts.resize(std::max(link.facts.size(), position + 1));
            link.facts[position] = std::move(text);
        };
        link.facts.reserve(sizeOf(m_facts));
        for (const auto& [column, position] : m_facts) {
            QString text = cellAt(column);
            if (m_dialect == Dialect::Schedule && text.contains(',') &&
                (m_headings.value(column).endsWith("_m") || m_inFeet.contains(column)))
                text.replace(decimalComma, "\\1.\\2");
            set(position, m_inFeet.contains(column) ? metresOfFeetText(text) : text);
        }
        const QString text = cell(ColumnMeaning::CableLength);
        if (text.isEmpty())
            return;
        const double stated = scaleOfUnit(cell(ColumnMeaning::LengthUnit));
        const double scale = stated > 0 ? stated : m_lengthScale;
        const std::optional<Length> length =
            figure(ColumnMeaning::CableLength, lengthIn(text, scale), "1.5 m");
        if (length && !length->isZero())
            set(m_builder.factColumn("length_m"), decimalText(length->amount));
        else if (length && scale == 0)
            m_builder.noteRow(
                m_row->line,
                Text::tr("Lengths that are left out, since they have no unit: %1 (%2). Put the unit in "
                         "the heading, import with --length-unit, or choose it in the import dialog."),
                text);
    }

    // A schedule with a row for each end has end B in its “a_” columns in every second row.
    void addEnd(ListedLink link) {
        if (cellAt(m_endColumn).compare("B", Qt::CaseInsensitive) == 0) {
            std::swap(link.a, link.b);
            const QStringList facts = link.facts;
            for (qsizetype fact = 0; fact < m_factNames.size(); ++fact) {
                const QString& name = m_factNames[fact];
                const qsizetype opposite = m_factNames.indexOf(oppositeColumnId(name));
                link.facts[m_facts[fact].second] =
                    opposite < 0 || name == "cable_qty" ? QString() : facts[m_facts[opposite].second];
            }
        }
        m_builder.add(std::move(link), m_row->line, true);
    }

    // NetBox lists the terminations of a breakout with commas.
    void addLegs(const ListedLink& link) {
        const auto legs = [](const QString& text) { return text.count(',') + 1; };
        const qsizetype count = std::max(legs(link.a.port), legs(link.b.port));
        const QStringList lists{link.a.device, link.a.port, link.b.device, link.b.port};
        constexpr int maxLegs = 64;
        if (count > maxLegs || std::ranges::any_of(lists, [&](const QString& list) {
                return legs(list) != 1 && legs(list) != count;
            })) {
            leaveOut(ColumnMeaning::APort,
                     Text::tr("The ends of this breakout do not pair up, so it is left out. "
                              "Write a row for each link."));
            return;
        }
        for (qsizetype i = 0; i < count; ++i) {
            ListedLink leg = legOf(link, i);
            for (QString* text : {&leg.a.device, &leg.a.port, &leg.b.device, &leg.b.port})
                *text = legs(*text) == 1 ? *text : text->section(',', i, i).trimmed();
            if (checkEnd(leg.a, 0) && checkEnd(leg.b, 1))
                m_builder.add(std::move(leg), m_row->line);
        }
    }

    PlanBuilder& m_builder;
    const PlanSheet& m_sheet;
    bool m_takesHidden;
    bool m_takesPlaceholders;
    QStringList m_headings;
    Dialect m_dialect;
    std::array<int, Keywords<ColumnMeaning>::words.size()> m_columns{};
    std::vector<std::pair<int, qsizetype>> m_facts; // A column, and its place among the facts.
    QStringList m_factNames;
    std::set<int> m_inFeet;
    int m_endColumn = -1;
    double m_lengthScale = 0;
    bool m_isInMegabits = false;
    bool m_isInGigabits = false;
    Hyphens m_hyphens = Hyphens::MakeRanges;
    std::array<int, 2> m_terminationColumns{-1, -1}; // NetBox's, which tell a panel's ports from interfaces.
    const CsvRecord* m_row = nullptr;
    CsvRecord m_filled; // The last row that had ditto marks, without them.
};

} // namespace

Result<Dialect> readRows(PlanBuilder& builder, const PlanSheet& sheet, const SheetMapping& mapping,
                         const ImportOptions& options, const Progress& progress) {
    constexpr int step = 1024;
    const int header = std::clamp(mapping.headerRow, -1, sizeOf(sheet.rows) - 1);
    CableRowReader reader(builder, sheet, mapping, header < 0 ? QStringList() : sheet.rows[header].cells,
                          options);
    if (!sheet.note.isEmpty())
        builder.note(0, sheet.note);
    for (const int line : sheet.unpairedLines)
        builder.leaveOut(
            line, 1,
            Text::tr("This cable is left out, since it has not exactly two rows. Give it one for each end."));
    for (int row = header + 1; row < sizeOf(sheet.rows); ++row) {
        if (row % step == 0 && !progress.reached(row, sizeOf(sheet.rows)))
            return cancelled();
        if (!sheet.rows[row].cells.isEmpty())
            reader.read(sheet.rows[row]);
    }
    return reader.dialect();
}

} // namespace railyard::plans
