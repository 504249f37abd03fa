#include "tests/fuzz/Seeds.h"

#include "core/base/Files.h"
#include "core/files/exporters/Exporters.h"
#include "core/files/logstore/Outbox.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "core/files/storage/YamlTree.h"
#include "core/site/revisions/Revision.h"
#include "tests/fuzz/Targets.h"
#include "tests/hardware/NetBoxSamples.h"
#include "tests/support/Archive.h"
#include "tests/support/HostOutput.h"

#include <QDir>
#include <QTemporaryDir>

namespace railyard::test {
namespace {

using Seeds = std::map<QString, QByteArray>;

void addSeedFiles(Seeds& seeds, const QString& folder, const QString& pattern = "*") {
    for (const QFileInfo& file : QDir(folder).entryInfoList({pattern}, QDir::Files))
        seeds[file.fileName()] = *readFile(file.filePath(), 1 << 20);
}

QByteArray smallExport(const QString& format) {
    return filesInMemory(**findExporter(format), {smallCluster()})->front().second;
}

QByteArray joinedParts(const ArchiveParts& parts) {
    QByteArrayList files;
    for (const auto& [path, bytes] : parts) {
        if (path.startsWith("xl/") && !path.contains("theme"))
            files += path + '\n' + bytes;
    }
    return files.join(fuzzBreak);
}

void addDesignSeeds(Seeds& seeds) {
    addSeedFiles(seeds, ":/examples");
    addSeedFiles(seeds, SOURCE_DIR "/tests/fixtures", "*.yaml");
    addSeedFiles(seeds, SOURCE_DIR "/tests/fixtures/format-1", "*.yaml");
    for (const char* id : {"dgx-h100", "hgx-spectrum-x", "dgx-b300-xdr"})
        seeds[id] = designToYaml(*designFromTemplate(**findTemplate(id), {2, 2}), {}).toUtf8();
}

// A file for each part, since small inputs run sooner.
void addCatalogSeeds(Seeds& seeds) {
    Seeds files;
    addSeedFiles(files, ":/catalog");
    for (const auto& [name, bytes] : files) {
        const YamlPtr root = parseYaml(QString::fromUtf8(bytes), name);
        for (std::size_t key = 0; key + 1 < root->children.size(); key += 2) {
            for (const YamlPtr& part : root->children[key + 1]->children)
                seeds[name + '-' + QString::number(part->where.line)] =
                    ("format: 1\n" + root->children[key]->text + ":\n  - " +
                     emitYaml(*part).replace('\n', "\n    ") + '\n')
                        .toUtf8();
        }
    }
}

void addWorkbookSeeds(Seeds& seeds) {
    const NamedSheets table{{"Cables", "Switch,Port,Host,Port\nleaf,=1,a,1\n,2,b,1\nleaf,@45659,c,1"}};
    seeds["zipped"] = workbook(table, "A2:A3");
    seeds["table"] = joinedParts(workbookParts(table, "A2:A3"));
    seeds["prices"] = joinedParts(workbookParts(
        {{"Switches", "Part,Price\nQM9700,=21399.5"}, {"Optics", "SKU,Net price\nMMA4Z00-NS,$1250"}}));
    for (const char* format : {"cvt-xlsx", "cvt-p2p-xlsx", "schedule-xlsx"})
        seeds[format] = joinedParts(unzipped(smallExport(format)));
}

void addFieldLogSeeds(Seeds& seeds) {
    const RevisionPtr revision = *freeze(*smallCluster());
    seeds["revision"] = factsJson(*revision) + fuzzBreak + revision->cables.text();
    seeds["kept-file"] = qCompress(seeds["revision"].left(300));
    LogAction action = newAction(ActionKind::Mark, signedNow("ana"), "pulled");
    action.entries = {{"C1", Topic::Stage, {}, "pulled"}, {"leaf1", Topic::Serial, "a", "MT2231X01", "seen"}};
    const Outbox outbox(scratchPath("seed"));
    if (outbox.keep(action))
        seeds["outbox"] =
            *readFile(QDir(outbox.folder()).entryInfoList(QDir::Files).front().filePath(), 1 << 20);
}

} // namespace

std::map<QString, QByteArray> fuzzSeeds(const QString& target) {
    Seeds seeds;
    addSeedFiles(seeds, SOURCE_DIR "/tests/fixtures/fuzz/" + target);
    if (target == "design") {
        addDesignSeeds(seeds);
    } else if (target == "catalog") {
        addCatalogSeeds(seeds);
    } else if (target == "infiniband") {
        seeds["ibsim"] = smallExport("ibsim");
        seeds["merged"] = seeds["ibnetdiscover.txt"] + fuzzBreak + seeds["iblinkinfo.txt"] + fuzzBreak +
                          seeds["inventory.txt"];
    } else if (target == "dxf") {
        seeds["floor"] = smallExport("floor-dxf");
    } else if (target == "tables") {
        seeds["fdbs"] = "dump_ucast_routes: Switch 0x20\nLID    : Port : Hops : Optimal\n0x0001 : 001  : 01  "
                        " : yes\n0x0002 : UNREACHABLE\n";
        seeds["lfts"] = "Unicast lids [0-2] of switch Lid 2 guid 0x20 ('leaf'):\n0x0001 001 # Channel "
                        "Adapter\n2 lids dumped\n";
    } else if (target == "hosts") {
        seeds["mpi"] = "# A ring\nnode-002 slots=8\nnode-001:8\n";
        seeds["slurm"] = "node-[001-002]\n";
    } else if (target == "plan") {
        for (const char* format : {"schedule-csv", "topo", "ptm-dot"})
            seeds[format] = smallExport(format);
    } else if (target == "xlsx") {
        addWorkbookSeeds(seeds);
    } else if (target == "netbox") {
        seeds.insert({{"switch", netBoxSwitch()},
                      {"server", netBoxServer()},
                      {"chassis", netBoxChassis() + fuzzBreak + netBoxLineCard()}});
    } else if (target == "prices") {
        addSeedFiles(seeds, ":/prices");
        addSeedFiles(seeds, SOURCE_DIR "/tests/fixtures/format-1", "prices.csv");
    } else if (target == "host-logs") {
        seeds["nccl"] = "# railyard-test: rail-0\n" + ncclLog(2, 48).toUtf8();
        seeds["nvidia-smi"] = gpuMatrix({0, 3, 4, 5, 6, 9, 10, 11}).toUtf8() + seeds["ibdev2netdev.txt"];
    } else if (target == "field-log") {
        addFieldLogSeeds(seeds);
    }
    return seeds;
}

const EvaluationPtr& smallCluster() {
    static const EvaluationPtr cluster = *evaluate(*loadDesign(":/examples/small-016-gpus.yaml"));
    return cluster;
}

QString scratchPath(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

} // namespace railyard::test
