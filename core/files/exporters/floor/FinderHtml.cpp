#include "core/analysis/evaluate/Schedule.h"
#include "core/base/Files.h"
#include "core/base/Language.h"
#include "core/files/exporters/KeptCables.h"
#include "core/files/exporters/Stamp.h"
#include "core/files/exporters/floor/FloorFiles.h"
#include "core/site/field/Verification.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace railyard {
namespace {

QJsonObject finderWords(const ExportRequest& request) {
    const Verification* verification = request.verification.get();
    return {{"title", request.evaluation->design().name},
            {"language", QString(currentLanguage().id).replace('_', '-')},
            {"stamp", stampOf(request)},
            {"search", Text::tr("Cable, device or rack")},
            {"cables", Text::tr("Cables")},
            {"repairs", Text::tr("Repairs")},
            {"found", Text::tr("Cables found: %1")},
            {"more", Text::tr("Show more")},
            {"place", Text::tr("Rack %1, U%2")},
            {"rack", Text::tr("Rack %1")},
            {"rail", Text::tr("rail %1")},
            {"repair", Text::tr("✗ Needs repair %1")},
            {"check", verification != nullptr ? headline(*verification)
                                              : Text::tr("No capture was checked when this file was made.")}};
}

QJsonArray finderRepairs(const ExportRequest& request, const std::vector<LinkIndex>& links) {
    const Fabric& fabric = request.evaluation->fabric;
    QJsonArray repairs;
    for (const Fault& fault : request.verification ? request.verification->faults : std::vector<Fault>()) {
        QJsonArray cables;
        for (const LinkIndex link : fault.links) {
            if (std::ranges::binary_search(links, link))
                cables += fabric.cableId(link);
        }
        if (!cables.isEmpty() || fault.links.empty())
            repairs += QJsonObject{{"number", fault.number},
                                   {"title", QStringList{whereText(fabric, fault.devices.front()),
                                                         display(fault.kind), display(fault.severity)}
                                                 .join(" · ")},
                                   {"problem", (fault.problem + ' ' + fault.interruption).trimmed()},
                                   {"steps", QJsonArray::fromStringList(fault.steps)},
                                   {"cables", cables}};
    }
    return repairs;
}

// Inside a script element, only "<" could end the text early.
QByteArray scriptText(const QJsonArray& array) {
    return QJsonDocument(array).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
}

} // namespace

Status writeFinderHtml(const ExportRequest& request, QIODevice& out) {
    const Result<EvaluationPtr> actual = withKeptCables(request);
    if (!actual)
        return actual.error();
    const Evaluation& evaluation = **actual;
    const Result<QByteArray> page = readFile(":/handover/finder.html", 1 << 20);
    if (!page)
        return page.error();
    const QByteArray hole = "/*DATA*/";
    const std::vector<LinkIndex> links = request.links();
    // In the order in which the page reads them.
    std::vector<const ScheduleColumn*> columns;
    for (const char* id :
         {"cable_id", "a_device", "a_port", "a_tool_port", "a_rack", "a_u", "a_panel", "b_device", "b_port",
          "b_tool_port", "b_rack", "b_u", "b_panel", "rail", "part", "length_m"})
        columns.push_back(&scheduleColumns()[scheduleColumnOf(id)]);
    out.write(page->left(page->indexOf(hole)) + '[' +
              scriptText({finderWords(request), finderRepairs(request, links)}));
    for (int done = 0; const LinkIndex link : links) {
        const ScheduleRow row(evaluation, link);
        QStringList cells;
        for (const ScheduleColumn* column : columns)
            cells += column->text(row);
        if (const std::optional<std::int64_t> length = fromDecimalText(cells.back()))
            cells.back() = display(Length{*length}, evaluation.design().handover.schedule.unit);
        out.write(",\n" +
                  scriptText(QJsonArray::fromStringList(cells + QStringList{display(row.link.fabric)})));
        if (++done; done % 1024 == 0 && !request.progress.reached(done, sizeOf(links)))
            return cancelled();
    }
    out.write(']' + page->mid(page->indexOf(hole) + hole.size()));
    return Done{};
}

} // namespace railyard
