#include "core/exporters/Exporters.h"

#include "core/evaluate/Schedule.h"

namespace railyard {
namespace {

template <typename Cell>
void appendRow(QString& text, Cell cell) {
    for (const ScheduleColumn& column : scheduleColumns()) {
        appendCell(text, cell(column));
        text += ',';
    }
    text.back() = '\n';
}

} // namespace

Status writeScheduleCsv(const ExportRequest& request, QIODevice& out) {
    constexpr qsizetype chunk = 1 << 16;
    const Evaluation& evaluation = *request.evaluation;
    const std::vector<LinkIndex> links = request.links();
    QString text;
    appendRow(text, [](const ScheduleColumn& column) { return QString(column.id); });
    for (const LinkIndex link : links) {
        const ScheduleRow row(evaluation, link);

        appendRow(text, [&](const ScheduleColumn& column) { return column.text(row); });
        if (text.size() < chunk)
            continue;
        out.write(text.toUtf8());
        text.resize(0);
        if (!request.progress.reached(number(link), number(links.back())))
            return cancelled();
    }
    out.write(text.toUtf8());
    return Done{};
}

} // namespace railyard
