#pragma once

#include "core/analysis/evaluate/Evaluation.h"

namespace railyard {

// One link, with what its columns read.
struct ScheduleRow {
    ScheduleRow(const Evaluation& source, LinkIndex linkIndex)
        : evaluation(source), fabric(source.fabric), index(linkIndex), link(fabric[index]),
          cable(source.cables[index]) {}

    const Evaluation& evaluation;
    const Fabric& fabric;
    LinkIndex index;
    const Link& link;
    const Cable& cable;
};

// All that a column's text depends on, in a generated design. The first three differ from link to link.
enum class CellSource : std::uint8_t { Stated, Patch, Link, DeviceA, DeviceB, PortA, PortB, Parts };

// The window's table and every schedule file read the same columns.
struct ScheduleColumn {
    const char* id;    // A public name: never renamed.
    const char* title; // Untranslated, in the context of Text.
    bool isNumber;
    QString (*computed)(const ScheduleRow& row);
    CellSource source = CellSource::Link;

    [[nodiscard]] QString text(const ScheduleRow& row) const; // What a plan stated, until the cable is known.
};

std::span<const ScheduleColumn> scheduleColumns();
int scheduleColumnOf(const char* id);

struct ScheduleQuery {
    QString filter;      // Words that must all occur in a row; "rail:3" asks for one column's whole value.
    int sortColumn = -1; // Schedule order when negative.
    bool isDescending = false;
    std::optional<std::vector<LinkIndex>> only;
};

Result<std::vector<LinkIndex>> querySchedule(const Evaluation& evaluation, const ScheduleQuery& query,
                                             const Progress& progress = {});

// For the clipboard. `columns` are places in scheduleColumns().
Result<QString> tabbedRows(const Evaluation& evaluation, const std::vector<LinkIndex>& links,
                           const std::vector<int>& columns, const Progress& progress);

// Why `filter` may have found nothing: it names a column that is not there. Otherwise empty.
QString filterHint(const QString& filter);

// What a plan stated gets columns of its own only once Railyard has chosen cables to set beside it.
bool isUsualColumn(const Evaluation& evaluation, const QString& id);

} // namespace railyard
