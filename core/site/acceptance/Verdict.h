#pragma once

#include "core/site/acceptance/NcclRun.h"
#include "core/site/field/CheckOutcome.h"

namespace railyard {

enum class Judgement : std::uint8_t { Pass, Fail, Unjudged };
template <>
struct Keywords<Judgement> {
    static constexpr std::array words{"pass", "fail", "unjudged"};
};
QString display(Judgement judgement); // With a glyph.

struct Verdict {
    Judgement judgement = Judgement::Unjudged;
    QString trialId; // Empty for a run that is not of the plan.
    QString reason;
    NcclRun run; // Empty for the application.
    std::optional<ByteRate> ceiling;
    std::optional<ByteRate> threshold;
};

// What the user says of a log, in place of what it says itself.
struct Expectation {
    QString trialId;
    std::optional<ByteRate> least; // For a run that is not of the plan.
};

// The figure that counts is the bus bandwidth at the largest message.
Verdict judge(const Fabric& fabric, const AcceptancePlan& plan, NcclRun run,
              const Expectation& expected = {});

// One run cannot be two tests, so where it is given for several, it passes none.
void refuseCopies(std::vector<Verdict>& verdicts);

// Throughputs in any one unit, such as samples a second.
Verdict judgeApplication(const Trial& application, double ofOneNode, double ofAllNodes);

// A decimal point or comma; above zero.
Result<double> parseThroughput(const QString& text);
Result<Expectation> expectAtLeast(const QString& gigabytesASecond);

// From throughputs as typed. Unset when the plan has no application test.
Result<std::optional<Verdict>> judgeApplication(const AcceptancePlan& plan, const QString& ofOneNode,
                                                const QString& ofAllNodes);

// The ids of the plan's tests that have no verdict.
QStringList testsNotRun(const AcceptancePlan& plan, const std::vector<Verdict>& verdicts);

// Whether every test of the plan was run, and every run was judged.
bool isComplete(const AcceptancePlan& plan, const std::vector<Verdict>& verdicts);

// A run that failed or could not be judged is an error.
CheckOutcome outcomeOf(const AcceptancePlan& plan, const std::vector<Verdict>& verdicts);
QString outcomeText(const AcceptancePlan& plan, const std::vector<Verdict>& verdicts);

QString sizeText(qint64 bytes); // "8 GiB"

} // namespace railyard
