#include "app/cli/Options.h"

#include "app/cli/EditCommand.h"
#include "app/cli/IdentifyCommand.h"
#include "app/cli/OptimiseCommand.h"
#include "app/cli/PartCommands.h"
#include "app/cli/PredictCommand.h"
#include "app/cli/TenantCommands.h"
#include "core/base/Language.h"
#include "core/files/exporters/Exporters.h"

#include <CLI/CLI.hpp>

namespace railyard::cli {
namespace {

void addCaptureOptions(CLI::App& command, Arguments& arguments) {
    addTexts(command, "CAPTURE", arguments.captures, Text::tr("Files, folders, or - for standard input"))
        ->required();
    addText(command, "--device", arguments.device, Text::tr("The device that LLDP output was taken on"));
    addTexts(command, "--taken", arguments.takenTimes,
             Text::tr("When one of the captures was taken, if its own time is wrong"))
        ->type_name("CAPTURE=TIME");
    addTexts(command, "--limit", arguments.limits, Text::tr("A signal limit, such as raw_ber=1e-6"));
    addText(command, "--repairs", arguments.output,
            Text::tr("Also write the repair list to this .csv or .pdf file"));
    addText(command, "--unjudged", arguments.listFile,
            Text::tr("Also write the links that were not judged to this .csv file"));
    command.add_flag("--ignore-speed", arguments.ignoresSpeed,
                     Text::tr("Report no slow links").toStdString());
    command.add_flag("--json", arguments.wantsJson, Text::tr("Print JSON").toStdString());
}

void addVerifyOptions(CLI::App& command, Arguments& arguments) {
    addCaptureOptions(command, arguments);
    addScopeOptions(command, arguments);
    addTexts(command, "--alias", arguments.aliases,
             Text::tr("A device's name in the field and in the plan: gpu-*=dgx-*"));
    addTexts(command, "--port-alias", arguments.portAliases, Text::tr("The same for a port: HCA-4=mlx5_3"));
    addTexts(command, "--powered", arguments.powered, Text::tr("Racks that are powered: A01..A08, or all"));
}

void addFailureOptions(CLI::App& command, Arguments& arguments) {
    addTexts(command, "--fail", arguments.failed,
             Text::tr("A device, a cable id, DEVICE:CAGE, DEVICE:cardN, box:SWITCH, a rack, cable:ID, "
                      "tray:NAME, plane:N "
                      "or feed:NAME"))
        ->type_name("WHAT");
    addText(command, "--scenario", arguments.scenario, Text::tr("Fail what a scenario of the design fails"));
    addTexts(command, "--capture", arguments.captures, Text::tr("Take the fabric as this capture found it"));
    addText(command, "--device", arguments.device, Text::tr("The device that LLDP output was taken on"));
    command.add_flag("--ignore-speed", arguments.ignoresSpeed,
                     Text::tr("Take slow links at their planned speed").toStdString());
}

void addStateOptions(CLI::App& command, Arguments& arguments) {
    addFailureOptions(command, arguments);
    CLI::Option* between =
        addTexts(command, "--between", arguments.between, Text::tr("Two leaves, SUs or pods"))->expected(2);
    command.add_option("--rail", arguments.rail, Text::tr("With --between: only this rail").toStdString())
        ->needs(between);
}

void addComparisonOptions(CLI::App& command, Arguments& arguments) {
    addTexts(command, "DESIGN", arguments.plans, Text::tr("The designs"))->required();
    addPriceOptions(command, arguments);
    command.add_flag("--json", arguments.wantsJson, Text::tr("Print JSON").toStdString());
}

void addFilterOptions(CLI::App& command, HandoverArguments& own) {
    addTexts(command, "--su", own.units, Text::tr("Only cables with an end in these SUs: 1,3..4"));
    addTexts(command, "--rack", own.racks, Text::tr("Only cables with an end in these racks: A01..A08"));
    addText(command, "--phase", own.phase, Text::tr("Only the cables of this phase"));
    addTexts(command, "--cable", own.cables, Text::tr("Only these cables, by their ids"));
}

void addExportOptions(CLI::App& command, HandoverArguments& own) {
    addFilterOptions(command, own);
    addText(command, "--columns", own.columns,
            Text::tr("The schedule's columns, with commas between, or all"));
    addText(command, "--unit", own.unit, Text::tr("Of lengths: m or ft"));
    addText(command, "--rows", own.rows, Text::tr("One schedule row for each link, or each end"));
    addText(command, "--label-stock", own.stock, Text::tr("A stock's name, or a size in millimetres: 62x29"));
    addText(command, "--label-pattern", own.pattern,
            Text::tr("tia-606, or text with fields: {rack} {device} {port}"));
    command.add_flag("--no-qr", own.omitsQrCode, Text::tr("Labels without a QR code").toStdString());
    addText(command, "--revision", own.revision, Text::tr("The name of the revision on every sheet"));
    addText(command, "--paper", own.paper, Text::tr("a4 or letter"));
}

void addAcceptanceOptions(CLI::App& command, Arguments& arguments) {
    HandoverArguments& own = arguments.handover;
    addTexts(command, "LOG", own.files, Text::tr("Logs of nccl-tests, or folders of them"));
    addScopeOptions(command, arguments);
    addText(command, "--phase", own.phase, Text::tr("Only the cables of this phase"));
    addTexts(command, "--cable", own.cables, Text::tr("Only these cables, by their ids"));
    addText(command, "--test", own.test, Text::tr("The plan's test that the logs are of"))
        ->excludes(
            addText(command, "--least", own.least, Text::tr("Judge them by this bus bandwidth, in GB/s")));
    addTexts(command, "--application", own.throughputs,
             Text::tr("The application's throughput on one node, and on all"))
        ->expected(2);
    addText(command, "--report", arguments.output,
            Text::tr("Also write the results and plots to this .pdf file"));
    addText(command, "--log", arguments.log.address,
            Text::tr("A file or postgresql://USER@HOST/DATABASE, in place of the design's own log"));
    addText(command, "--user", arguments.log.user,
            Text::tr("Who did it; otherwise RAILYARD_USER or the login"));
    command.add_flag("--dry-run", arguments.log.isDryRun,
                     Text::tr("Keep nothing in the field log").toStdString());
    command.add_flag("--json", arguments.wantsJson, Text::tr("Print JSON").toStdString());
}

void addImportOptions(CLI::App& command, ImportArguments& own) {
    const auto& protocols = Keywords<Protocol>::words;
    addText(command, "--protocol", own.protocol, Text::tr("Of the cables that state none"))
        ->check(CLI::IsMember(std::vector<std::string>(protocols.begin(), protocols.end())));
    addText(command, "--length-unit", own.lengthUnit, Text::tr("Of the lengths that state none"))
        ->check(CLI::IsMember({"m", "ft"}));
    command.add_flag("--hidden", own.takesHidden,
                     Text::tr("Take in hidden, struck-out and cancelled rows").toStdString());
    command.add_flag("--placeholders", own.takesPlaceholders,
                     Text::tr("Take words such as SPARE and TBD as names").toStdString());
    addText(command, "--heading-row", own.headingRow,
            Text::tr("The row that has the headings, or 0 for none"))
        ->type_name("ROW");
    addTexts(command, "--column", own.columns, Text::tr("What a column holds: a_device=Server, or b_port=#4"))
        ->type_name("FIELD=HEADING");
    addTexts(command, "--network", own.networks,
             Text::tr("The purpose or protocol of these switches: fe-*=inband, or st-*=storage,ethernet"))
        ->type_name("NAMES=WHAT");
    addTexts(command, "--role", own.roles, Text::tr("The role of these devices: md-*=server"))
        ->type_name("NAMES=ROLE");
    addTexts(command, "--plane", own.planes,
             Text::tr("The plane that these ports of nodes lead to, from 0: *p1=1"))
        ->type_name("PORTS=N");
    addTexts(command, "--rail", own.rails,
             Text::tr("The rail of these ports of nodes, from 0, or none for their front end: mlx5_4=2"))
        ->type_name("PORTS=N");
}

void addNicMapOptions(CLI::App& command, Arguments& arguments) {
    addTexts(command, "OUTPUT", arguments.handover.files,
             Text::tr("Of “nvidia-smi topo -m” and “ibdev2netdev -v” on one server"))
        ->required();
    addText(command, "--type", arguments.handover.type,
            Text::tr("The node type, where the design has several"));
    addText(command, "-o,--output", arguments.output, Text::tr("Write the design with the type filled in"));
    command.add_flag("--json", arguments.wantsJson, Text::tr("Print JSON").toStdString());
}

void addTenancyCommands(CLI::App& app, Arguments& arguments, Command& chosen) {
    TenancyArguments& own = arguments.tenancy;
    const auto add = [&](CLI::App& parent, const char* name, const QString& help, Command run) -> CLI::App& {
        CLI::App& command =
            *parent.add_subcommand(name, help.toStdString())->callback([&chosen, run] { chosen = run; });
        addText(command, "DESIGN", arguments.plan, Text::tr("The design"))->required();
        if (run != listTenants)
            addText(command, "-o,--output", arguments.output,
                    Text::tr("Write the changed design here, and not in place"));
        if (&parent == &app)
            command.add_flag("--json", arguments.wantsJson, Text::tr("Print JSON").toStdString());
        else if (run != openPorts && run != keepTenants)
            addText(command, "NAME", own.path, Text::tr("TENANT, or TENANT/NETWORK"))->required();
        return command;
    };
    const auto addSet = [&](CLI::App& command, const QString& keys) {
        return addTexts(command, "--set", own.settings, keys)->type_name("KEY=VALUE");
    };
    addFailureOptions(add(app, "tenants", Text::tr("Print the GPU networks and their health"), listTenants),
                      arguments);
    CLI::App& tenant =
        *app.add_subcommand("tenant", Text::tr("Change tenants and GPU networks").toStdString())
             ->require_subcommand(1);
    const QString tenantKeys =
        Text::tr("name or projects; of a GPU network: name, project, vrf, vni or pkey");
    CLI::App& create =
        add(tenant, "create", Text::tr("Make a tenant, a project or a GPU network"), createTenant);
    addText(create, "--project", own.project, Text::tr("The project, which is made if it is new"));
    addSet(create, tenantKeys);
    addWithoutLog(create, arguments);
    CLI::App& change = add(tenant, "change", Text::tr("Change names and ids"), changeTenant);
    addSet(change, tenantKeys)->required();
    addWithoutLog(change, arguments);
    const QString gpus = Text::tr("Nodes, as n1 or n1..n4, or some of their GPUs, as n1:0,4..7");
    CLI::App& attach = add(tenant, "attach", Text::tr("Put GPUs into a GPU network"), attachToTenant);
    addTexts(attach, "GPUS", own.gpus, gpus);
    addCount(attach, "--gpus", own.count, Text::tr("So many free ones, on the fewest SUs and leaves"));
    CLI::App& detach = add(tenant, "detach", Text::tr("Take GPUs out of a GPU network"), detachFromTenant);
    addTexts(detach, "GPUS", own.gpus, gpus);
    detach.add_flag("--all", own.takesAll, Text::tr("All of its GPUs").toStdString());
    detach.add_flag("--absent", own.takesAbsent, Text::tr("Its nodes that are not installed").toStdString());
    add(tenant, "delete", Text::tr("Delete a tenant or a GPU network"), deleteTenant);
    add(tenant, "open", Text::tr("Open the GPUs' ports again, once no GPU network is left"), openPorts);
    add(tenant, "keep", Text::tr("Go on with the tenants of an older file that was put back"), keepTenants);

    CLI::App& pools = add(app, "addresses", Text::tr("Print or change the address pools"), planPools);
    addText(pools, "--fabric", arguments.fabric, Text::tr("Whose pools to set; compute when left out"));
    addSet(pools, "routed, hosts, host_layout, links, loopbacks, asns, cumulus");
    CLI::App& cloud = add(app, "cloud", Text::tr("Print or plan a cloud cluster network"), planCloud);
    cloud.add_flag("--remove", own.takesAll, Text::tr("Remove it from the design").toStdString())
        ->excludes(addSet(
            cloud,
            "name, profile, instance, zone, instances, subnets, space, subnet_length, vpc_subnet, quota_" +
                allKeywords<Quota>().join(", quota_")));
}

void addNewOptions(CLI::App& create, Arguments& arguments) {
    addText(create, "--template", arguments.templateId, Text::tr("A name that “templates” lists"))
        ->required();
    addCount(create, "--nodes", arguments.nodes, Text::tr("Nodes to install now"))->required();
    addCount(create, "--planned-nodes", arguments.plannedNodes,
             Text::tr("Nodes to grow to without moving any cable but UFM's"));
    addText(create, "--networks", arguments.networks,
            Text::tr("With commas between; all four when left out"));
    addCount(create, "--nodes-per-rack", arguments.nodesPerRack,
             Text::tr("In place of the template's number"))
        ->check(CLI::Range(1, 100));
    addHallOptions(create, arguments.edit);
}

void defineCommands(CLI::App& app, Arguments& arguments, Command& chosen) {
    const auto add = [&](const char* name, const QString& help, Command command) -> CLI::App& {
        return *app.add_subcommand(name, help.toStdString())->callback([&chosen, command] {
            chosen = command;
        });
    };
    const auto addPlan = [&](CLI::App& command) {
        addText(command, "PLAN", arguments.plan,
                Text::tr("A design, a cable plan from elsewhere, or a capture"))
            ->required();
    };
    const auto addOutput = [&](CLI::App& command) {
        addText(command, "-o,--output", arguments.output,
                Text::tr("The file to write, or - for standard output"))
            ->required();
    };

    add("templates", Text::tr("List the templates and their largest sizes"), listTemplates);

    CLI::App& create = add("new", Text::tr("Write a design from a template"), newDesign);
    addNewOptions(create, arguments);
    addOutput(create);

    for (CLI::App* report :
         {&add("summary", Text::tr("Print counts and injection bandwidth"), printSummary),
          &add("check", Text::tr("Print the findings; exit with 1 if one is an error"), checkDesign)}) {
        addPlan(*report);
        report->add_flag("--json", arguments.wantsJson, Text::tr("Print JSON").toStdString());
    }

    QStringList formats;
    for (const Exporter& exporter : exporters())
        formats += exporter.id;
    CLI::App& write =
        add("export", Text::tr("Write a schedule, labels, a report or any other format"), exportDesign);
    addPlan(write);
    addText(write, "--format", arguments.format, formats.join(", "))->required();
    addOutput(write);
    addText(write, "--fabric", arguments.fabric, allKeywords<Purpose>().join(", "));
    addStateOptions(write, arguments);
    addPriceOptions(write, arguments);
    addExportOptions(write, arguments.handover);
    addWithoutLog(write, arguments);

    CLI::App& accept = add("accept", Text::tr("Judge nccl-tests logs; exit with 1 unless all of them pass"),
                           judgeAcceptance);
    addPlan(accept);
    addAcceptanceOptions(accept, arguments);
    CLI::App& nicMap = add("nic-map", Text::tr("Check or fill in a node type's GPU-to-NIC map"), checkNicMap);
    addPlan(nicMap);
    addNicMapOptions(nicMap, arguments);

    addComparisonOptions(add("compare", Text::tr("Print designs side by side"), compareDesigns), arguments);

    CLI::App& failures = add("failures", Text::tr("Print what is left after failures"), analyseFailures);
    addPlan(failures);
    addStateOptions(failures, arguments);
    addText(failures, "--fabric", arguments.fabric,
            Text::tr("Whose boundaries and flows to print; compute when left out"));
    addCount(failures, "--sweep", arguments.sweep,
             Text::tr("Try 1: every single failure, or 2: every pair of switches"))
        ->check(CLI::IsMember({"1", "2"}));
    failures.add_flag("--json", arguments.wantsJson, Text::tr("Print JSON").toStdString());

    CLI::App& predict = add("predict", Text::tr("Print the bandwidth that training jobs get"), predictJobs);
    addPlan(predict);
    addFailureOptions(predict, arguments);
    addPredictOptions(predict, arguments);

    CLI::App& adopt = add("import", Text::tr("Write a cable plan or a capture as a design"), importPlan);
    addTexts(adopt, "FILE", arguments.plans, Text::tr("Cable plans and captures, which become one plan"))
        ->required();
    addOutput(adopt);
    addImportOptions(adopt, arguments.importing);

    CLI::App& compare =
        add("verify", Text::tr("Check captures against the plan; exit with 1 on an error"), verifyWiring);
    addPlan(compare);
    addVerifyOptions(compare, arguments);
    addCaptureOptions(
        add("audit", Text::tr("Check captures without a plan; exit with 1 on an error"), auditWiring),
        arguments);
    defineIdentifyCommand(app, arguments, chosen);
    defineLogCommands(app, arguments, chosen);
    app.require_subcommand(0, 1);
}

// To every command that takes a file by position.
void addEncodingOptions(CLI::App& command, Arguments& arguments) {
    for (CLI::App* inner : command.get_subcommands({}))
        addEncodingOptions(*inner, arguments);
    if (command.get_options([](const CLI::Option* option) { return option->get_positional(); }).empty())
        return;
    const auto read = [&arguments](const std::string& name) {
        const Result<Encoding> encoding = encodingNamed(QString::fromStdString(name));
        if (!encoding)
            throw CLI::ValidationError("--encoding", encoding.error().message.toStdString());
        arguments.encoding = *encoding;
    };
    command.add_option_function<std::string>(
        "--encoding", read, Text::tr("Of text files that are not UTF-8, such as windows-1252").toStdString());
}

} // namespace

void addScopeOptions(CLI::App& command, Arguments& arguments) {
    HandoverArguments& own = arguments.handover;
    addText(command, "--fabric", arguments.fabric, allKeywords<Purpose>().join(", "));
    addTexts(command, "--su", own.units, Text::tr("Only cables with an end in these SUs: 1,3..4"));
    addTexts(command, "--rack", own.racks, Text::tr("Only cables with an end in these racks: A01..A08"));
    command.add_flag("--partial", arguments.allowsPartial,
                     Text::tr("Exit with 0, not 3, when only a part was judged").toStdString());
}

QStringList languageChoices() {
    QStringList ids;
    for (const Language& language : languages())
        ids += language.id;
    return ids << "system";
}

void addPriceOptions(CLI::App& command, Arguments& arguments) {
    CLI::Option* prices = addText(command, "--prices", arguments.prices,
                                  Text::tr("A price list, CSV or XLSX, in place of the design's"));
    command
        .add_flag("--example-prices", arguments.wantsExamplePrices,
                  Text::tr("Use the dated example prices").toStdString())
        ->excludes(prices);
}

void defineCommandLine(CLI::App& app, Arguments& arguments, Command& chosen) {
    app.name("railyard-cli");
    app.description(Text::tr("Designs and checks the network fabric of a GPU cluster.").toStdString());
    app.set_version_flag("--version", RAILYARD_VERSION, Text::tr("Print the version").toStdString());
    app.set_help_flag("-h,--help", Text::tr("Print this help").toStdString());
    app.fallthrough();
    // main() has read it already, since this help is worded in it.
    app.add_option("--language")
        ->type_name("TEXT")
        ->description(Text::tr("Of messages, drawings and reports: %1. English when left out")
                          .arg(languageChoices().join(", "))
                          .toStdString());
    defineCommands(app, arguments, chosen);
    defineEditCommand(app, arguments, chosen);
    defineOptimiseCommand(app, arguments, chosen);
    addTenancyCommands(app, arguments, chosen);
    definePartCommands(app, arguments, chosen);
    addEncodingOptions(app, arguments);
}

} // namespace railyard::cli
