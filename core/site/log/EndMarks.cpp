#include "core/site/log/EndMarks.h"

#include "core/base/Text.h"

namespace railyard {
namespace {

constexpr QStringView patchedEndItem = u"patched-end";

QString letterOfSide(int side) {
    return side == 0 ? QStringLiteral("a") : QStringLiteral("b");
}

// An empty letter removes the row.
void notePatchedEnd(Ledger& ledger, const Recorded& cause, const QString& letter) {
    Recorded row = cause;
    static_cast<LogEntry&>(row) = {cause.subject, Topic::Scrap, patchedEndItem.toString(), letter};
    ledger.put(row);
}

// Without regard to what captures have found.
Stage markedStageOf(const Ledger& ledger, const QString& cable) {
    const Recorded* mark = ledger.fact(cable, Topic::Stage, {});
    return mark != nullptr ? stageOf(*mark) : Stage::Planned;
}

} // namespace

bool isEndMark(const LogEntry& entry) {
    return entry.topic == Topic::Stage && (entry.item == "a" || entry.item == "b") &&
           stageOf(entry) == Stage::Patched;
}

bool isPatchedEndRow(const LogEntry& row) {
    return row.topic == Topic::Scrap && row.item == patchedEndItem;
}

std::optional<int> onlyPatchedSide(const Ledger& ledger, const QString& cable) {
    const Recorded* row =
        ledger.facts.empty() ? nullptr : ledger.fact(cable, Topic::Scrap, patchedEndItem.toString());
    if (row == nullptr || markedStageOf(ledger, cable) != Stage::Pulled)
        return std::nullopt;
    return row->value == letterOfSide(0) ? 0 : 1;
}

QString onlyPatchedText(int side) {
    return Text::tr("only end %1 is patched").arg(letterOfSide(side).toUpper());
}

Stage stageAtEnd(const LogState& state, RackEnd end) {
    const Stage stage = state.stages[end.row];
    return stage == Stage::Pulled && onlyPatchedSide(state, state.revision->cables.id(end.row)) == end.side
               ? Stage::Patched
               : stage;
}

EntryOutcome applyWithEnds(Ledger& ledger, const Recorded& mark,
                           EntryOutcome (*applyWhole)(Ledger&, const Recorded&)) {
    const std::optional<int> patched = onlyPatchedSide(ledger, mark.subject);
    if (!isEndMark(mark)) {
        EntryOutcome outcome = applyWhole(ledger, mark);
        if (!ledger.facts.empty() && (!patched || markedStageOf(ledger, mark.subject) != Stage::Pulled))
            notePatchedEnd(ledger, mark, {});
        return outcome;
    }
    const Stage before = markedStageOf(ledger, mark.subject);
    const bool isOtherPatched = before == Stage::Patched || before == Stage::Verified ||
                                (patched && letterOfSide(*patched) != mark.item);
    Recorded whole = mark;
    whole.item.clear();
    whole.value = keyword(isOtherPatched ? Stage::Patched : Stage::Pulled);
    EntryOutcome outcome = applyWhole(ledger, whole);
    if (outcome.hasChanged)
        notePatchedEnd(ledger, mark, isOtherPatched ? QString() : mark.item);
    // Two techs at the two ends do not contradict one another.
    if (outcome.counts && before <= Stage::Patched)
        outcome.rival.reset();
    return outcome;
}

Result<LogAction> patchEndsAction(const Revision& revision, const std::vector<RackEnd>& named,
                                  const std::vector<RackEnd>& swept, const QString& note,
                                  const Signature& by) {
    QHash<QString, std::set<int>> sides;
    const auto rowsOf = [&](const std::vector<RackEnd>& ends) {
        std::vector<RowIndex> rows;
        for (const RackEnd& end : ends) {
            rows.push_back(end.row);
            sides[revision.cables.id(end.row)].insert(end.side);
        }
        return rows;
    };
    Result<LogAction> action = markAction(revision, Stage::Patched, rowsOf(named), rowsOf(swept), note, by);
    if (!action)
        return action;
    for (LogEntry& entry : action->entries) {
        if (const std::set<int>& own = sides[entry.subject]; own.size() == 1)
            entry.item = letterOfSide(*own.begin());
    }
    action->summary["one_end"] = std::ranges::any_of(action->entries, isEndMark);
    return action;
}

QString withEndsNamed(const QString& stage, const ActionHead& mark) {
    return mark.summary["one_end"].toBool() ? Text::tr("%1 at one end").arg(stage) : stage;
}

std::vector<RackEnd> endsAtSide(const std::vector<RowIndex>& rows, int side) {
    std::vector<RackEnd> ends;
    ends.reserve(rows.size());
    for (const RowIndex row : rows)
        ends.push_back({row, side});
    return ends;
}

} // namespace railyard
