#include "core/analysis/evaluate/Schedule.h"
#include "core/base/Parallel.h"
#include "core/base/Text.h"

#include <boost/container_hash/hash.hpp>

#include <unordered_map>

namespace railyard {
namespace {

// Rows with the same key have the same text in the columns of that source.
using SourceKey = std::array<const void*, 3>;

SourceKey sourceKey(CellSource source, const ScheduleRow& row) {
    const End end = source == CellSource::DeviceA || source == CellSource::PortA ? row.link.a : row.link.b;
    if (source == CellSource::Parts)
        return {row.cable.type, row.cable.aModule, row.cable.bModule};
    if (source == CellSource::DeviceA || source == CellSource::DeviceB)
        return {&row.fabric[end.device]};
    return {&row.fabric.port(end), &row.fabric.specOf(row.index)};
}

// It remembers its answers, so each thread needs its own.
struct Term {
    struct Group {
        std::vector<const ScheduleColumn*> columns;
        std::unordered_map<SourceKey, bool, boost::hash<SourceKey>> known;
    };

    const ScheduleColumn* column = nullptr; // Any, when null.
    QString text;
    std::map<CellSource, Group, std::greater<>> searched; // Where a free word may stand, the cheapest first.

    bool matches(const ScheduleRow& row) {
        if (column != nullptr)
            return column->text(row).compare(text, Qt::CaseInsensitive) == 0;
        for (auto& [source, group] : searched) {
            if (source <= CellSource::Link || row.link.given != nullptr) {
                if (isIn(group, row))
                    return true;
                continue;
            }
            const auto [answer, isNew] = group.known.try_emplace(sourceKey(source, row));
            answer->second = isNew ? isIn(group, row) : answer->second;
            if (answer->second)
                return true;
        }
        return false;
    }

    [[nodiscard]] bool isIn(const Group& group, const ScheduleRow& row) const {
        return std::ranges::any_of(group.columns,
                                   [&](const ScheduleColumn* any) { return holds(any->text(row)); });
    }

    // Most cells lack even the first letter, which is far quicker to see than to search them.
    [[nodiscard]] bool holds(const QString& cell) const {
        constexpr char16_t lowerCase = 0x20;
        const char16_t first = text.front().unicode();
        const auto mayStart = [&](QChar letter) {
            return letter.unicode() > 0x7F || (letter.unicode() | lowerCase) == (first | lowerCase);
        };
        return cell.size() >= text.size() && (first > 0x7F || std::ranges::any_of(cell, mayStart)) &&
               cell.contains(text, Qt::CaseInsensitive);
    }
};

Term freeTerm(const QString& word, const std::vector<const ScheduleColumn*>& searched) {
    const bool mayBeNumber = std::ranges::none_of(word, [](QChar letter) { return letter.isLetter(); });
    Term term{nullptr, word};
    for (const ScheduleColumn* column : searched) {
        if (mayBeNumber || !column->isNumber)
            term.searched[column->source].columns.push_back(column);
    }
    return term;
}

// Where a free word may stand.
std::vector<const ScheduleColumn*> searchedColumns(const Evaluation& evaluation) {
    const bool hasStatedFacts = !evaluation.design().wiring->factColumns.isEmpty();
    const bool hasPatches =
        std::ranges::any_of(evaluation.cables, [](const Cable& cable) { return cable.patch != nullptr; });
    std::vector<const ScheduleColumn*> searched;
    for (const ScheduleColumn& column : scheduleColumns()) {
        const bool isBlank = !hasStatedFacts && (column.source == CellSource::Stated ||
                                                 (column.source == CellSource::Patch && !hasPatches));
        // “unverified” holds the ids of other columns, which would match words such as "part" everywhere.
        if (!isBlank && qstrcmp(column.id, "unverified") != 0)
            searched.push_back(&column);
    }
    return searched;
}

std::vector<Term> termsOf(const QString& filter, const std::vector<const ScheduleColumn*>& searched) {
    std::vector<Term> terms;
    for (const QString& word : filter.simplified().split(' ', Qt::SkipEmptyParts)) {
        const int column = word.contains(':')
                               ? scheduleColumnOf(word.section(':', 0, 0).toLower().toUtf8().constData())
                               : -1;
        terms.push_back(column < 0 ? freeTerm(word, searched)
                                   : Term{&scheduleColumns()[column], word.section(':', 1)});
    }
    return terms;
}

template <typename Key>
void sortRows(std::vector<LinkIndex>& rows, bool isDescending, const Key& key) {
    std::vector<std::pair<decltype(key(LinkIndex())), LinkIndex>> keyed(rows.size());
    const auto less = [&](const auto& a, const auto& b) {
        return isDescending ? b.first < a.first : a.first < b.first;
    };
    const auto sortPart = [&](int first, int end) {
        for (int row = first; row < end; ++row)
            keyed[row] = {key(rows[row]), rows[row]};
        std::stable_sort(keyed.begin() + first, keyed.begin() + end, less);
        return std::pair(first, end);
    };
    for (const auto& [first, end] : inParts(sizeOf(rows), sortPart))
        std::inplace_merge(keyed.begin(), keyed.begin() + first, keyed.begin() + end, less);
    std::ranges::transform(keyed, rows.begin(), [](const auto& entry) { return entry.second; });
}

} // namespace

Result<std::vector<LinkIndex>> querySchedule(const Evaluation& evaluation, const ScheduleQuery& query,
                                             const Progress& progress) {
    const std::vector<const ScheduleColumn*> searched =
        query.filter.isEmpty() ? std::vector<const ScheduleColumn*>() : searchedColumns(evaluation);
    const auto filterPart = [&](int first, int end) {
        std::vector<Term> terms = termsOf(query.filter, searched);
        std::vector<LinkIndex> found;
        for (LinkIndex link{first}; number(link) < end && !progress.stop.stop_requested();
             link = LinkIndex{number(link) + 1}) {
            const ScheduleRow row(evaluation, link);
            if ((!query.only || std::ranges::binary_search(*query.only, link)) &&
                std::ranges::all_of(terms, [&](Term& term) { return term.matches(row); }))
                found.push_back(link);
        }
        return found;
    };
    std::vector<LinkIndex> rows;
    for (const std::vector<LinkIndex>& part : inParts(evaluation.fabric.installedLinks().size(), filterPart))
        rows.insert(rows.end(), part.begin(), part.end());
    if (progress.stop.stop_requested())
        return cancelled();
    if (query.sortColumn < 0)
        return rows;
    const ScheduleColumn& column = scheduleColumns()[query.sortColumn];
    const auto text = [&](LinkIndex link) { return column.text({evaluation, link}); };
    const auto value = [&](LinkIndex link) {
        const QString cell = text(link);
        return cell.isEmpty() ? -1.0 : cell.toDouble();
    };
    if (column.isNumber)
        sortRows(rows, query.isDescending, value);
    else
        sortRows(rows, query.isDescending, [&](LinkIndex link) { return naturalKey(text(link)); });
    return rows;
}

Result<QString> tabbedRows(const Evaluation& evaluation, const std::vector<LinkIndex>& links,
                           const std::vector<int>& columns, const Progress& progress) {
    QString text;
    for (int done = 0; const LinkIndex link : links) {
        if (!progress.reached(done++, sizeOf(links)))
            return cancelled();
        for (const int column : columns) {
            appendCell(text, scheduleColumns()[column].text({evaluation, link}));
            text += column == columns.back() ? '\n' : '\t';
        }
    }
    return text;
}

QString filterHint(const QString& filter) {
    QStringList ids;
    for (const ScheduleColumn& column : scheduleColumns())
        ids += column.id;
    for (const Term& term : termsOf(filter, {})) {
        if (const QString name = term.text.section(':', 0, 0);
            term.column == nullptr && term.text.indexOf(':') > 0)
            return Text::tr("No column “%1”. Did you mean %2?").arg(name.left(24), nearest(name, ids));
    }
    return {};
}

} // namespace railyard
