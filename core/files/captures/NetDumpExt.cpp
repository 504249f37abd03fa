#include "core/base/Text.h"
#include "core/files/captures/Columns.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/InfiniBand.h"
#include "core/files/captures/LidLinks.h"

#include <algorithm>

namespace railyard::captures {
namespace {

void addErrorFigures(Survey& survey, const SeenPort& port, const Columns& columns,
                     std::span<const Chars> row) {
    const PortReading reading{.port = port,
                              .symbolErrors = countOf(columns.cell(row, "symbolerr")),
                              .rawBer = realOf(columns.cell(row, "rawber")),
                              .effectiveBer = realOf(columns.cell(row, "effectiveber")),
                              .symbolBer = realOf(columns.cell(row, "symbolber"))};
    if (reading.symbolErrors || reading.rawBer || reading.effectiveBer || reading.symbolBer)
        survey.readings.push_back(reading);
}

bool readExtendedRow(Survey& survey, const Line& line, const Columns& columns, std::vector<LidRow>& rows) {
    const std::vector<Chars> row = cellsOf(line.text, ':', columns.size());
    const Guid guid = guidOf(columns.cell(row, "guid"));
    const std::optional<Chars> description = quoted(row.back());
    if (row.size() != columns.size() || guid == Guid::None || (!description && row.back().starts_with('"')))
        return false;
    const SeenIndex index = survey.node(guid, kindNamed(row.front()), description.value_or(row.back()));
    const LidPort near{Scanner(columns.cell(row, "lid")).number().value_or(0), columns.cell(row, "#")};
    SeenLink link{.a = portNamed(index, near.port), .at = {0, line.number}};
    if (const int stated = smallNumberOf(columns.cell(row, "#ib")); stated > 0)
        link.a.number = stated;
    SurveyNode& node = survey.nodes[index];
    node.lid = near.lid;
    node.listsAllPorts = true;
    node.portCount = node.kind == SeenKind::Switch ? std::max(node.portCount, link.a.number) : 0;
    survey.lastBlock = index;

    Scanner peer(columns.cell(row, "connlid(#)")); // 180 (1/1/1)
    const int lid = peer.number().value_or(0);
    if (const std::optional<Chars> port = peer.take("(") ? peer.until(")") : std::nullopt) {
        link.b = portNamed({}, trimmed(*port));
        setSpeed(link, columns.cell(row, "lwa"), columns.cell(row, "lsa"));
        rows.push_back({link, near, {lid, trimmed(*port)}});
        addErrorFigures(survey, link.a, columns, row);
    } else if (columns.cell(row, "sta") == "DOWN") {
        survey.downPorts.push_back(link.a);
    }
    return true;
}

} // namespace

bool isNetDumpExt(Chars line) {
    return line.starts_with("Ty") && has(line, "Conn LID");
}

Survey readNetDumpExt(const Passage& passage) {
    Survey survey{.format = "ibdiagnet-net_dump_ext"};
    Columns columns;
    std::vector<LidRow> rows;
    for (const Line& line : passage) {
        if (isNetDumpExt(line.text))
            columns = Columns(cellsOf(line.text, ':'));
        else if (!line.text.starts_with('#') && !readExtendedRow(survey, line, columns, rows))
            survey.skip(line);
    }
    addLidLinks(survey, rows);
    for (const SeenLink& link : survey.links) {
        if (survey.nodes[link.b.node].guid == Guid::None && survey.truncation.isEmpty())
            survey.cutShort(Text::tr("LID %1 is named as a neighbour, but has no row of its own")
                                .arg(survey.nodes[link.b.node].lid));
    }
    return survey;
}

} // namespace railyard::captures
