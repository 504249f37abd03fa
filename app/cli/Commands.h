#pragma once

#include "app/cli/LogArguments.h"
#include "core/analysis/evaluate/CableFilter.h"
#include "core/base/Result.h"
#include "core/base/Text.h"
#include "core/files/importers/Captures.h"
#include "core/files/importers/DeviceImport.h"
#include "core/files/storage/DesignSaving.h"
#include "core/model/design/Design.h"
#include "core/site/field/CheckOutcome.h"
#include "core/site/field/Outage.h"
#include "core/site/revisions/PlanSource.h"

#include <QStringList>

#include <cstdint>

namespace railyard::cli {

// A public contract. Incomplete means that no error was found, but that not everything was judged.
enum class ExitStatus : std::uint8_t { Fine = 0, HasErrors = 1, BadInput = 2, Incomplete = 3 };

struct HandoverArguments {
    QStringList units;
    QStringList racks;
    QString phase;
    QStringList cables;
    QString columns;
    QString unit;
    QString rows;
    QString stock;
    QString pattern;
    bool omitsQrCode = false;
    QString revision;
    QString paper;
    QStringList files;
    QString test;
    QString least;
    QStringList throughputs;
    QString type;
};

struct TenancyArguments {
    QString path;
    QString project;
    QStringList gpus;
    QStringList settings;
    int count = 0;
    bool takesAll = false;
    bool takesAbsent = false;
};

struct EditArguments {
    QStringList deletions;
    QStringList renamings;
    QStringList parts;
    QString racks;
    QStringList rackColumns;
    QString rackHeadingRow;
    bool takesHiddenRacks = false;
    QString places;
    QStringList pathways;
    bool laysTrays = false;
    QStringList moreNodes;
    int moreUnits = 0;
    bool replans = false;
    bool isDryRun = false;
};

struct OptimiseArguments {
    bool allowsCopper = false;
    bool avoidsServerRacks = false;
    bool movesExplicitSwitches = false;
    QStringList pinned;
    int seconds = 0;
};

struct ImportArguments {
    QString protocol;
    QString lengthUnit;
    bool takesHidden = false;
    bool takesPlaceholders = false;
    QString headingRow;
    QStringList columns;
    QStringList networks;
    QStringList roles;
    QStringList planes;
    QStringList rails;
};

struct IdentifyArguments {
    QStringList switches;
    bool confirmsSwitches = false;
    bool confirmsAdapters = false;
};

struct PredictArguments {
    QStringList collectives;
    QStringList hostFiles;
    QStringList tenants;
    QString routing;
    std::optional<int> queuePairs;
    std::optional<bool> usesPxn;
    QString tables;
};

struct Arguments {
    PredictArguments predict;
    EditArguments edit;
    OptimiseArguments optimise;
    HandoverArguments handover;
    TenancyArguments tenancy;
    QString plan;
    Encoding encoding;
    QString output;
    QString listFile;     // A second output: the links that were not judged, or the switches.
    FileVersion replaced; // Of the design that the command writes, from before it read anything.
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
    QStringList takenTimes;
    QString scenario;
    QString prices;
    bool wantsExamplePrices = false;
    bool isDryRun = false;
    bool needsFonts = false; // Set by an option that makes the command draw.
    QStringList plans;
    QStringList failed;
    QStringList between;
    std::optional<int> rail;
    int sweep = 0;
    bool ignoresSpeed = false;
    bool allowsPartial = false;
    ImportArguments importing;
    IdentifyArguments identifying;
    DeviceAnswers newDevice;
    QString lineCardFile;
    int nodes = 0;
    std::optional<int> plannedNodes;
    std::optional<int> nodesPerRack;
    bool wantsJson = false;
    LogArguments log;
};

Result<ExitStatus> listTemplates(const Arguments& arguments);
Result<ExitStatus> newDesign(const Arguments& arguments);
Result<ExitStatus> printSummary(const Arguments& arguments);
Result<ExitStatus> checkDesign(const Arguments& arguments);
Result<ExitStatus> exportDesign(const Arguments& arguments);
Result<ExitStatus> verifyWiring(const Arguments& arguments);
Result<ExitStatus> auditWiring(const Arguments& arguments);
Result<ExitStatus> compareDesigns(const Arguments& arguments);
Result<ExitStatus> judgeAcceptance(const Arguments& arguments);
Result<ExitStatus> checkNicMap(const Arguments& arguments);
Result<ExitStatus> importPlan(const Arguments& arguments);
Result<ExitStatus> analyseFailures(const Arguments& arguments);

// With the options that say how captures are compared.
Result<EvaluationPtr> evaluateForField(Result<Design> design, const Arguments& arguments);
Result<CapturePtr> loadCaptures(const Arguments& arguments, std::vector<CaptureInput>* kept = nullptr);
void tellSources(const Capture& capture); // What was wrong with them.
Result<Verification> verifyCaptures(const Evaluation& plan, const Arguments& arguments,
                                    std::vector<CaptureInput>* kept = nullptr);
Result<std::optional<NetworkId>> networkNamed(const Arguments& arguments); // By --fabric; unset without it.
// Narrows the scope to what --fabric, --su and --rack name.
Status applyScopeOptions(Verification& verification, const Fabric& fabric, const Arguments& arguments);
// With --partial, a check that is incomplete but has judged something is fine.
ExitStatus exitStatusOf(CheckOutcome outcome, bool mayBePartial);
ExitStatus exitStatusOf(const Verification& verification, const Arguments& arguments);
Result<Outage> outageFor(const EvaluationPtr& evaluation, const Arguments& arguments);

// A plan in any format. What was left out of it is told.
Result<Design> openDesign(const QString& path, const Arguments& arguments, PlanSource* source = nullptr);

Result<ExitStatus> print(const QByteArray& bytes, ExitStatus status = ExitStatus::Fine);

// The options on prices replace the design's own setting.
Result<Design> withPrices(Result<Design> design, const Arguments& arguments);
// Tells the total price of the bill.
void tellTotal(const Evaluation& evaluation, bool isByPhase, std::optional<NetworkId> fabric);

// The options on columns, labels and the revision replace the design's own, for this run.
Result<Design> withHandover(Result<Design> design, const HandoverArguments& own);

Result<CableFilter> filterOf(const HandoverArguments& own);

template <typename Enum>
Result<Enum> keywordFor(const char* option, const QString& text) {
    if (const std::optional<Enum> value = fromKeyword<Enum>(text))
        return *value;
    return failure(
        Text::tr("%1 cannot be “%2”. Use one of: %3.").arg(option, text, allKeywords<Enum>().join(", ")));
}

// Tells how far long work is; quick work stays silent.
Progress toldProgress(const QString& pattern);

// To standard error.
void tell(const QString& message);

} // namespace railyard::cli
