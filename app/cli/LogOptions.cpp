#include "app/cli/LogCommands.h"
#include "app/cli/Options.h"
#include "core/files/papers/LogExports.h"

namespace railyard::cli {
namespace {

// Adds the commands under `parent`, each with the options that it shares with others.
struct LogCommandList {
    CLI::App& parent;
    Arguments& arguments;
    Command& chosen;

    CLI::App& bare(const char* name, const QString& help, Command command) const {
        return *parent.add_subcommand(name, help.toStdString())->callback([&target = chosen, command] {
            target = command;
        });
    }
    void addAddress(CLI::App& command) const {
        addText(command, "--log", arguments.log.address,
                Text::tr("A file or postgresql://USER@HOST/DATABASE, in place of the design's own log"));
    }
    CLI::App& withJson(CLI::App& command) const {
        command.add_flag("--json", arguments.wantsJson, Text::tr("Print JSON").toStdString());
        return command;
    }
    CLI::App& reading(const char* name, const QString& help, Command command) const {
        CLI::App& added = bare(name, help, command);
        addText(added, "PLAN", arguments.plan, Text::tr("The plan whose log it is"))->required();
        addAddress(added);
        return added;
    }
    CLI::App& writing(const char* name, const QString& help, Command command) const {
        CLI::App& added = reading(name, help, command);
        addText(added, "--user", arguments.log.user,
                Text::tr("Who did it; otherwise RAILYARD_USER or the login"));
        return added;
    }
    CLI::App& dated(const char* name, const QString& help, Command command) const {
        CLI::App& added = writing(name, help, command);
        addText(added, "--at", arguments.log.at, Text::tr("When it was done, if earlier: 2026-03-01T14:30"));
        return added;
    }
    CLI::App& onSubject(const char* name, const QString& help, const char* value, Command command) const {
        CLI::App& added = dated(name, help, command);
        addText(added, "SUBJECT", arguments.log.subject, Text::tr("A cable id or a device"))->required();
        addText(added, value, arguments.log.value, {})->required();
        return added;
    }
};

template <Topic Which>
Result<ExitStatus> recordOn(const Arguments& arguments) {
    return recordFact(arguments, Which);
}

void defineComparisons(const LogCommandList& list) {
    Arguments& arguments = list.arguments;
    CLI::App& diff =
        list.withJson(list.bare("diff", Text::tr("Print the change order between two designs"), diffDesigns));
    addText(diff, "OLD", arguments.plan, Text::tr("A plan, or PLAN@REVISION"))->required();
    addText(diff, "NEW", arguments.log.other, Text::tr("A plan, or PLAN@REVISION"))->required();
    addText(diff, "--work-order", arguments.output,
            Text::tr("Also write it to this .pdf, .xlsx or .csv file"));
    addText(diff, "--labels", arguments.log.labels,
            Text::tr("Also write the new and changed labels to this .pdf, .csv or .zpl file"))
        ->each([&arguments](const std::string&) { arguments.needsFonts = true; });
    list.addAddress(diff);
    addWithoutLog(diff, arguments);

    CLI::App& growth = list.withJson(
        list.bare("growth", Text::tr("Print how many cables each phase adds and moves"), printGrowth));
    addText(growth, "DESIGN", arguments.plan, Text::tr("A design"))->required();
    addTexts(growth, "LATER", arguments.plans, Text::tr("Designs that are to follow it"));
}

void defineLogWriting(const LogCommandList& list) {
    Arguments& arguments = list.arguments;
    LogArguments& own = arguments.log;
    CLI::App& issue = list.writing("issue", Text::tr("Freeze the design as a revision"), issueRevision);
    addText(issue, "NAME", own.revision, Text::tr("The next letter when left out"));
    addText(issue, "--note", own.note, Text::tr("Why it is issued"));
    issue.add_flag("--force", own.isForced,
                   Text::tr("Issue it even if it undoes a newer revision").toStdString());

    CLI::App& mark = list.dated("mark", Text::tr("Set the stage of cables"), markCables);
    addText(mark, "STAGE", own.stage, allKeywords<Stage>().join(", "))->required();
    addTexts(mark, "CABLE", own.cables, Text::tr("Ids, or - to read them from standard input"));
    addTexts(mark, "--bundle", own.bundles, Text::tr("Every cable of a bundle: A01-A05"));
    addTexts(mark, "--rack", own.racks, Text::tr("Every cable with an end in these racks: A01..A08"));
    addText(mark, "--end", own.item, Text::tr("With patched: only at end a or b"));
    addText(mark, "--note", own.note, Text::tr("A remark, such as what is faulty"));

    list.onSubject("note", Text::tr("Keep a note"), "TEXT", recordOn<Topic::Note>);
    for (CLI::App* fact :
         {&list.onSubject("serial", Text::tr("Keep a serial number"), "NUMBER", recordOn<Topic::Serial>),
          &list.onSubject("firmware", Text::tr("Keep a firmware version"), "VERSION",
                          recordOn<Topic::Firmware>)})
        addText(*fact, "--end", own.item, Text::tr("Of the module at a cable's end a or b"))
            ->excludes(addText(*fact, "--component", own.item, Text::tr("Of this component of a device")));
    list.onSubject("accept", Text::tr("Accept a deviation; an empty reason withdraws it"), "REASON",
                   acceptDeviation);

    addText(list.withJson(
                list.writing("merge", Text::tr("Take in another log; exit with 1 on a conflict"), mergeLog)),
            "FROM", own.other, Text::tr("A log, or a folder of waiting entries"))
        ->required();
    addText(list.withJson(list.writing("copy", Text::tr("Copy the log into another one"), copyLog)), "TO",
            own.other, Text::tr("A file or a server"))
        ->required();
    CLI::App& connect = list.bare("connect", Text::tr("Print or set where a design's log is"), connectLog);
    addText(connect, "PLAN", arguments.plan, Text::tr("The plan whose log it is"))->required();
    connect
        .add_flag("--local", own.wantsLocal, Text::tr("Go back to the file beside the design").toStdString())
        ->excludes(
            addText(connect, "ADDRESS", own.other, Text::tr("A file or postgresql://USER@HOST/DATABASE")));
}

void defineLogEvidence(const LogCommandList& list) {
    Arguments& arguments = list.arguments;
    LogArguments& own = arguments.log;
    CLI::App& capture =
        list.writing("capture", Text::tr("Keep a capture and mark what it shows"), recordCapture);
    addTexts(capture, "CAPTURE", arguments.captures, Text::tr("Files, folders, or - for standard input"))
        ->required();
    addText(capture, "--at", own.at,
            Text::tr("When it was taken, in place of the files' own time: 2026-03-01T14:30, or now"));
    capture.add_flag(
        "--trust-file-times", own.trustsFileTimes,
        Text::tr("The files are no later copies, so output that states no time may clear findings")
            .toStdString());
    addText(capture, "--device", arguments.device, Text::tr("The device that LLDP output was taken on"));
    capture.add_flag("--ignore-speed", arguments.ignoresSpeed,
                     Text::tr("Report no slow links").toStdString());
    addScopeOptions(capture, arguments);

    CLI::App& withdraw =
        list.writing("withdraw", Text::tr("Take back a capture or a mistaken mark"), withdrawFromLog);
    addCount(withdraw, "--capture", own.capture, Text::tr("By its number in “status”"))
        ->excludes(addCount(withdraw, "--action", own.action, Text::tr("By its number in “history”")));
    addText(withdraw, "--note", own.note, Text::tr("Why it is withdrawn"));
    for (CLI::App* command : {&capture, &withdraw})
        list.withJson(*command).add_flag("--dry-run", own.isDryRun,
                                         Text::tr("Only print what it would change").toStdString());
}

void defineLogReading(const LogCommandList& list) {
    Arguments& arguments = list.arguments;
    LogArguments& own = arguments.log;
    list.withJson(list.reading("status", Text::tr("Print revisions, captures and progress"), printLogStatus))
        .add_flag("--racks", own.listsRacks, Text::tr("Also rack by rack").toStdString());
    CLI::App& scan =
        list.withJson(list.reading("scan", Text::tr("Print a cable's ends, part and history"), scanLabel));
    addText(scan, "LABEL", own.subject, Text::tr("A cable id or a device"))->required();
    scan.add_flag("--all", own.listsAllBearers,
                  Text::tr("List all that was recorded under this name, whichever cable or device had it")
                      .toStdString());
    list.withJson(list.reading("history", Text::tr("Print who did what and when"), printLogHistory));
    addScopeOptions(
        list.withJson(list.reading(
            "check", Text::tr("Print the findings; exit with 0 if the site is ready for sign-off"),
            checkLog)),
        arguments);
    CLI::App& write = list.reading("export", Text::tr("Write a report, a revision or a capture"), exportLog);
    addText(write, "--format", own.format, logExporterIds().join(", "))
        ->required()
        ->each([&arguments](const std::string& id) {
            const LogExporter* exporter = findLogExporter(QString::fromStdString(id));
            arguments.needsFonts = exporter != nullptr && exporter->has(ExportTrait::Draws);
        });
    addText(write, "-o,--output", arguments.output, Text::tr("The file or folder to write"))->required();
    addText(write, "--revision", own.revision, Text::tr("For schedule-csv and design; otherwise the newest"));
    addCount(write, "--capture", own.capture, Text::tr("By its number in “status”; otherwise the newest"));
}

} // namespace

void addWithoutLog(CLI::App& command, Arguments& arguments) {
    command.add_flag("--without-log", arguments.log.doesWithout,
                     Text::tr("Go on without what only the field log knows").toStdString());
}

void defineLogCommands(CLI::App& app, Arguments& arguments, Command& chosen) {
    defineComparisons({app, arguments, chosen});
    CLI::App& log =
        *app.add_subcommand("log", Text::tr("Issue revisions and record the install").toStdString());
    log.require_subcommand(1);
    defineLogWriting({log, arguments, chosen});
    defineLogEvidence({log, arguments, chosen});
    defineLogReading({log, arguments, chosen});
}

} // namespace railyard::cli
