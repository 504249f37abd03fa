#include "core/files/plans/SheetRows.h"

#include "core/analysis/evaluate/ScheduleTable.h"
#include "core/base/Index.h"
#include "core/base/Text.h"
#include "core/files/plans/Cells.h"
#include "core/files/plans/NameWords.h"
#include "core/files/plans/PortRanges.h"
#include "core/files/plans/RowScreen.h"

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

class CableRowReader {
public:
    CableRowReader(PlanBuilder& builder, const PlanSheet& sheet, const SheetMapping& mapping,
                   QStringList headings, const ImportOptions& options)
        : m_builder(builder), m_row(builder, sheet, mapping, std::move(headings), options) {
        for (int column = 0; column < sizeOf(mapping.columns); ++column) {
            if (mapping.columns[column] != ColumnMeaning::Fact)
                continue;
            const QString heading = m_row.headings().value(column, Text::tr("Column %1").arg(column + 1));
            QString name = m_row.isExact() ? heading : factName(heading);
            if (name.isEmpty())
                name = "column_" + QString::number(column + 1);
            if (m_row.dialect() == Dialect::Schedule && name == "end") {
                m_endColumn = column;
                continue;
            }
            if (m_row.dialect() == Dialect::Schedule && name.endsWith("_ft")) {
                name = name.chopped(2) + 'm';
                m_inFeet.insert(column);
            }
            m_factNames += name;
            m_facts.emplace_back(column, builder.factColumn(name));
        }
        const auto headingOf = [&](ColumnMeaning meaning) {
            return plainHeading(m_row.headings().value(m_row.columnOf(meaning)));
        };
        m_lengthScale = scaleOfUnit(headingOf(ColumnMeaning::CableLength).section(' ', -1));
        m_lengthScale = m_lengthScale > 0 ? m_lengthScale : scaleOfUnit(options.lengthUnit);
        m_isInMegabits = headingOf(ColumnMeaning::Speed).contains(" mb");
        m_isInGigabits = m_row.isOwn() && headingOf(ColumnMeaning::Speed) == "speed gbps";
        for (int column = 0; column < sizeOf(m_row.headings()); ++column) {
            for (const int end : {0, 1}) {
                if (plainHeading(m_row.headings()[column]) == (end == 0 ? "side a type" : "side b type"))
                    m_terminationColumns.at(end) = column;
            }
        }
        for (const CsvRecord& row : sheet.rows) {
            for (const int end : {0, 1}) {
                const auto text = [&](ColumnMeaning meaning) {
                    return row.cells.value(m_row.columnOf(atEnd(end, meaning)));
                };
                m_ranges.notePort(text(ColumnMeaning::ADevice), text(ColumnMeaning::APort));
            }
        }
    }

    [[nodiscard]] Dialect dialect() const { return m_row.dialect(); }

    void read(const CsvRecord& row) {
        if (!m_row.moveTo(row))
            return;
        ListedLink link{.a = endAt(0), .b = endAt(1), .cableId = m_row.nameIn(ColumnMeaning::CableId)};
        if (!m_row.admits(link))
            return;
        if (m_row.cell(ColumnMeaning::Protocol).compare("nvlink", Qt::CaseInsensitive) == 0) {
            m_row.remark(ColumnMeaning::Protocol,
                         Text::tr("NVLink is no part of the fabric, so this row is left out."));
            return;
        }
        readCable(link);
        readFacts(link);
        if (m_row.dialect() == Dialect::NetBox && (link.a.port.contains(',') || link.b.port.contains(',')))
            addLegs(link);
        else if (m_endColumn >= 0)
            addEnd(std::move(link));
        else if (m_row.isExact() || !m_ranges.addLinks(m_builder, link, row.line))
            m_builder.add(std::move(link), row.line);
    }

private:
    template <typename Value>
    std::optional<Value> figure(ColumnMeaning meaning, std::optional<Value> value, const QString& example) {
        static const QStringList blanks{"", "-", "n/a", "na", "tbd"};
        if (!value && !blanks.contains(m_row.cell(meaning), Qt::CaseInsensitive))
            m_row.remark(meaning,
                         Text::tr("“%1” under “%2” is not understood, and is left blank. Write it like %3.")
                             .arg(m_row.cell(meaning).left(80), titleOf(meaning), example));
        return value;
    }

    std::optional<int> whole(ColumnMeaning meaning) {
        return m_row.cell(meaning).isEmpty() ? std::nullopt
                                             : figure(meaning, numberIn(m_row.cell(meaning)), "12");
    }

    ListedEnd endAt(int end) {
        using enum ColumnMeaning;
        const auto text = [&](ColumnMeaning meaning) { return m_row.nameIn(atEnd(end, meaning)); };
        ListedEnd listed{text(ADevice), text(APort), text(AToolPort), text(AKind), text(AModel), text(ARack)};
        if (m_row.columnOf(atEnd(end, ADeviceAndPort)) >= 0)
            splitDeviceAndPort(text(ADeviceAndPort).left(400), listed);
        listed.u = whole(atEnd(end, AU)).value_or(0);
        listed.su = whole(atEnd(end, ASu)).value_or(0);
        if (!text(AGuid).isEmpty())
            listed.guid =
                figure(atEnd(end, AGuid), parseGuid(text(AGuid)), "0x0002c90300fed670").value_or(Guid::None);
        if (const QString type = m_row.cellAt(m_terminationColumns.at(end));
            type.endsWith("frontport") || type.endsWith("rearport"))
            listed.kind = "panel";
        if (!m_row.isExact() && !looksLikeDate(listed.port))
            joinPortParts(listed, end);
        return listed;
    }

    // A port may be spread over the columns of a slot, a module, the port and a sub-port.
    void joinPortParts(ListedEnd& listed, int end) const {
        using enum ColumnMeaning;
        static const QRegularExpression decimal(R"([.,]0+$)");
        QStringList slot;
        for (const ColumnMeaning meaning : {ASlot, ASubslot}) {
            if (QString part = m_row.nameIn(atEnd(end, meaning)); !part.isEmpty() && !isPlaceholder(part))
                slot += part.remove(decimal);
        }
        if (!m_row.isOwn() || !slot.isEmpty())
            tidyEnd(listed, slot.join('/'));
        listed.port = withSubport(listed.port, m_row.nameIn(atEnd(end, ASubport)));
    }

    void readCable(ListedLink& link) {
        if (const QString speed = m_row.cell(ColumnMeaning::Speed); m_isInGigabits && speed.toLongLong() > 0)
            link.speed = gbps(speed.toLongLong());
        else if (!speed.isEmpty())
            link.speed =
                figure(ColumnMeaning::Speed, speedIn(speed, m_isInMegabits), "400G").value_or(Bandwidth());
        link.protocol = protocolIn(m_row.cell(ColumnMeaning::Protocol));
        if (const QString text = m_row.cell(ColumnMeaning::Protocol);
            !link.protocol && !text.isEmpty() && !m_row.isExact())
            m_builder.noteRow(
                m_row.line(),
                Text::tr("Rows whose protocol is not understood: %1 (%2). Write ethernet or infiniband."),
                text);
        if (!link.protocol && (m_row.dialect() == Dialect::Ndt || m_row.dialect() == Dialect::CvtInfiniBand))
            link.protocol = Protocol::InfiniBand;
        else if (!link.protocol && m_row.dialect() == Dialect::CvtEthernet)
            link.protocol = Protocol::Ethernet;
        link.fabric = fromKeyword<Purpose>(m_row.cell(ColumnMeaning::Fabric));
        link.network = networkCalled(m_row.cell(ColumnMeaning::Fabric));
        if (const QString text = m_row.cell(ColumnMeaning::Fabric);
            !link.fabric && !text.isEmpty() && (!m_row.isExact() || m_row.isOwn()))
            link.fabric = purposeAmong(wordsIn(text));
        if (m_row.isOwn() && !link.network)
            figure(ColumnMeaning::Fabric, link.fabric, allKeywords<Purpose>().join(", "));
        else if (const QString text = m_row.cell(ColumnMeaning::Fabric); !link.fabric && !text.isEmpty())
            m_builder.noteRow(m_row.line(),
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
            QString text = m_row.cellAt(column);
            if (m_row.dialect() == Dialect::Schedule && text.contains(',') &&
                (m_row.headings().value(column).endsWith("_m") || m_inFeet.contains(column)))
                text.replace(decimalComma, "\\1.\\2");
            set(position, m_inFeet.contains(column) ? metresOfFeetText(text) : text);
        }
        const QString text = m_row.cell(ColumnMeaning::CableLength);
        if (text.isEmpty())
            return;
        const double stated = scaleOfUnit(m_row.cell(ColumnMeaning::LengthUnit));
        const double scale = stated > 0 ? stated : m_lengthScale;
        const std::optional<Length> length =
            figure(ColumnMeaning::CableLength, lengthIn(text, scale), "1.5 m");
        if (length && !length->isZero())
            set(m_builder.factColumn("length_m"), decimalText(length->amount));
        else if (length && scale == 0)
            m_builder.noteRow(
                m_row.line(),
                Text::tr("Lengths that are left out, since they have no unit: %1 (%2). Put the unit in "
                         "the heading, import with --length-unit, or choose it in the import dialog."),
                text);
    }

    // A schedule with a row for each end has end B in its “a_” columns in every second row.
    void addEnd(ListedLink link) {
        if (m_row.cellAt(m_endColumn).compare("B", Qt::CaseInsensitive) == 0) {
            std::swap(link.a, link.b);
            const QStringList facts = link.facts;
            for (qsizetype fact = 0; fact < m_factNames.size(); ++fact) {
                const QString& name = m_factNames[fact];
                const qsizetype opposite = m_factNames.indexOf(oppositeColumnId(name));
                link.facts[m_facts[fact].second] =
                    opposite < 0 || name == "cable_qty" ? QString() : facts[m_facts[opposite].second];
            }
        }
        m_builder.add(std::move(link), m_row.line(), true);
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
            m_row.leaveOut(ColumnMeaning::APort,
                           Text::tr("The ends of this breakout do not pair up, so it is left out. "
                                    "Write a row for each link."));
            return;
        }
        for (qsizetype i = 0; i < count; ++i) {
            ListedLink leg = legOf(link, i);
            for (QString* text : {&leg.a.device, &leg.a.port, &leg.b.device, &leg.b.port})
                *text = legs(*text) == 1 ? *text : text->section(',', i, i).trimmed();
            if (m_row.checkEnd(leg.a, 0) && m_row.checkEnd(leg.b, 1))
                m_builder.add(std::move(leg), m_row.line());
        }
    }

    PlanBuilder& m_builder;
    RowScreen m_row;
    std::vector<std::pair<int, qsizetype>> m_facts; // A column, and its place among the facts.
    QStringList m_factNames;
    std::set<int> m_inFeet;
    int m_endColumn = -1;
    double m_lengthScale = 0;
    bool m_isInMegabits = false;
    bool m_isInGigabits = false;
    PortRanges m_ranges;
    std::array<int, 2> m_terminationColumns{-1, -1}; // NetBox's, which tell a panel's ports from interfaces.
};

} // namespace

Result<Dialect> readRows(PlanBuilder& builder, const PlanSheet& sheet, const SheetMapping& mapping,
                         const ImportOptions& options, const Progress& progress) {
    constexpr int step = 1024;
    const int header = std::clamp(mapping.headerRow, -1, sizeOf(sheet.rows) - 1);
    CableRowReader reader(builder, sheet, mapping, headingsAt(sheet, header), options);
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
