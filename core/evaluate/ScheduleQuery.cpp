#include "core/evaluate/Schedule.h"

#include "core/base/Text.h"

namespace railyard {
namespace {

struct Term {
    const ScheduleColumn* column = nullptr; // Any, when null.
    QString text;

    [[nodiscard]] bool matches(const ScheduleRow& row) const {
        if (column != nullptr)
            return column->text(row).compare(text, Qt::CaseInsensitive) == 0;
        // The last column holds the ids of other columns, which would match words such as "part" everywhere.
        return std::ranges::any_of(
            scheduleColumns().first(scheduleColumns().size() - 1),
            [&](const ScheduleColumn& any) { return any.text(row).contains(text, Qt::CaseInsensitive); });
    }
};

std::vector<Term> termsOf(const QString& filter) {
    std::vector<Term> terms;
    for (const QString& word : filter.simplified().split(' ', Qt::SkipEmptyParts)) {
        const int column = word.contains(':')
                               ? scheduleColumnOf(word.section(':', 0, 0).toLower().toUtf8().constData())
                               : -1;
        terms.push_back(column < 0 ? Term{nullptr, word}
                                   : Term{&scheduleColumns()[column], word.section(':', 1)});
    }
    return terms;
}

template <typename Key, typename Less>
void sortRows(std::vector<LinkIndex>& rows, bool isDescending, Key key, Less less) {
    std::vector<std::pair<decltype(key(LinkIndex())), LinkIndex>> keyed;
    keyed.reserve(rows.size());
    for (const LinkIndex link : rows)
        keyed.emplace_back(key(link), link);
    std::ranges::stable_sort(keyed, [&](const auto& a, const auto& b) {
        return isDescending ? less(b.first, a.first) : less(a.first, b.first);
    });
    std::ranges::transform(keyed, rows.begin(), [](const auto& entry) { return entry.second; });
}

} // namespace

Result<std::vector<LinkIndex>> querySchedule(const Evaluation& evaluation, const ScheduleQuery& query,
                                             const Progress& progress) {
    const std::vector<Term> terms = termsOf(query.filter);
    std::vector<LinkIndex> rows;
    for (const LinkIndex link : evaluation.fabric.installedLinks()) {
        if (progress.stop.stop_requested())
            return cancelled();
        const ScheduleRow row(evaluation, link);
        if ((!query.only || std::ranges::binary_search(*query.only, link)) &&
            std::ranges::all_of(terms, [&](const Term& term) { return term.matches(row); }))
            rows.push_back(link);
    }
    if (query.sortColumn < 0)
        return rows;
    const ScheduleColumn& column = scheduleColumns()[query.sortColumn];
    const auto text = [&](LinkIndex link) { return column.text({evaluation, link}); };
    const auto value = [&](LinkIndex link) {
        const QString cell = text(link);
        return cell.isEmpty() ? -1.0 : cell.toDouble();
    };
    if (column.isNumber)
        sortRows(rows, query.isDescending, value, std::less<>());
    else
        sortRows(rows, query.isDescending, text, naturalLess);
    return rows;
}

QString filterHint(const QString& filter) {
    QStringList ids;
    for (const ScheduleColumn& column : scheduleColumns())
        ids += column.id;
    for (const Term& term : termsOf(filter)) {
        if (const QString name = term.text.section(':', 0, 0);
            term.column == nullptr && term.text.indexOf(':') > 0)
            return Text::tr("No column “%1”. Did you mean %2?").arg(name.left(24), nearest(name, ids));
    }
    return {};
}

} // namespace railyard
