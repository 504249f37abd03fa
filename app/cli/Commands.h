#pragma once

#include "core/base/Result.h"

#include "core/design/Design.h"
#include "core/evaluate/Outage.h"
#include <QStringList>
#include <cstdint>

namespace railyard::cli {

// A public contract.
enum class ExitStatus : std::uint8_t { Fine = 0, HasErrors = 1, BadInput = 2 };

struct Arguments {
    QString plan;
    QString output;
    QString templateId;
    QString format;
    QString fabric;
    QString networks;
    QString device;
    QStringList captures;
    QStringList aliases;
    QStringList portAliases;
    QStringList powered;
    QStringList limits;
    QString scenario;
    QString prices;
    bool wantsExamplePrices = false;
    QStringList plans;
    QStringList failed;
    QStringList between;
    std::optional<int> rail;
    int sweep = 0;
    bool ignoresSpeed = false;
    int nodes = 0;
    std::optional<int> plannedNodes;
    bool wantsJson = false;
};

Result<ExitStatus> listTemplates(const Arguments& arguments);
Result<ExitStatus> newDesign(const Arguments& arguments);
Result<ExitStatus> printSummary(const Arguments& arguments);
Result<ExitStatus> checkDesign(const Arguments& arguments);
Result<ExitStatus> exportDesign(const Arguments& arguments);
Result<ExitStatus> verifyWiring(const Arguments& arguments);
Result<ExitStatus> auditWiring(const Arguments& arguments);
Result<ExitStatus> compareDesigns(const Arguments& arguments);
Result<ExitStatus> importPlan(const Arguments& arguments);
Result<ExitStatus> analyseFailures(const Arguments& arguments);

// With the options that say how captures are compared.
Result<EvaluationPtr> evaluateForField(Result<Design> design, const Arguments& arguments);
Result<Verification> verifyCaptures(const Evaluation& plan, const Arguments& arguments);
Result<Outage> outageFor(const EvaluationPtr& evaluation, const Arguments& arguments);

// A plan in any format. What was left out of it is told.
Result<Design> openDesign(const QString& path);

Result<ExitStatus> print(const QByteArray& bytes, ExitStatus status = ExitStatus::Fine);

// The options on prices replace the design's own setting.
Result<Design> withPrices(Result<Design> design, const Arguments& arguments);
void tellTotal(const Evaluation& evaluation, const QString& format,
               std::optional<FabricKind> fabric); // Of a bill.

// To standard error.
void tell(const QString& message);

} // namespace railyard::cli
