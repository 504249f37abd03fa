#include "core/analysis/evaluate/ScheduleTable.h"
#include "core/base/Text.h"
#include "core/files/exporters/KeptCables.h"

namespace railyard {

Status writeScheduleCsv(const ExportRequest& request, QIODevice& out) {
    constexpr qsizetype chunk = 1 << 16;
    const Result<EvaluationPtr> actual = withKeptCables(request);
    if (!actual)
        return actual.error();
    const Evaluation& evaluation = **actual;
    const ScheduleTable table(evaluation);
    const std::vector<LinkIndex> links = request.links();
    QString text;
    const auto appendRow = [&](const auto& cell) {
        for (const ScheduleTable::Column& column : table.columns()) {
            appendCell(text, cell(column));
            text += ',';
        }
        text.back() = '\n';
    };
    appendRow([](const ScheduleTable::Column& column) { return column.heading; });
    for (int done = 0; done < sizeOf(links) && !request.isPastPreview(done); ++done) {
        const ScheduleRow row(evaluation, links[done]);
        for (int rowOfLink = 0; rowOfLink < table.rowsPerLink(); ++rowOfLink)
            appendRow([&](const ScheduleTable::Column& column) {
                return ScheduleTable::cell(column, row, rowOfLink);
            });
        if (text.size() < chunk)
            continue;
        out.write(text.toUtf8());
        text.resize(0);
        if (!request.progress.reached(done, sizeOf(links)))
            return cancelled();
    }
    out.write(text.toUtf8());
    return Done{};
}

} // namespace railyard
