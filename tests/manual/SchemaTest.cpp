#include "core/analysis/checks/Finding.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/CatalogReader.h"
#include "core/files/storage/DesignFile.h"
#include "core/files/storage/DesignSchema.h"
#include "tests/support/Consumers.h"
#include "tests/support/Testing.h"

#include <QDir>

namespace railyard::test {
namespace {

const char* const schemaScript = R"py(
import json, jsonschema, pathlib, re, sys, yaml

class Editor(yaml.CSafeLoader):
    "YAML 1.2, as editors read it. To 1.1, 4:3 is a number and 1e-6 is not."
    yaml_implicit_resolvers = {}
for tag, form in {"null": "~|null|", "bool": "true|false", "int": "-?[0-9]+|0x[0-9a-f]+",
                  "float": r"-?[0-9]+(\.[0-9]*)?(e[-+]?[0-9]+)?"}.items():
    Editor.add_implicit_resolver("tag:yaml.org,2002:" + tag, re.compile(f"({form})$"), None)

class Verbatim(yaml.CSafeLoader):
    "Keeps the spelling of 5.10 and 0x0010, which Railyard needs."
    yaml_implicit_resolvers = {"": [("tag:yaml.org,2002:null", re.compile(""))]}

files = {name: pathlib.Path(sys.argv[1], name + ".schema.json") for name in ("design", "catalog")}
schemas = {name: json.loads(file.read_bytes()) for name, file in files.items()}
store = {files[name].as_uri(): schema for name, schema in schemas.items()}

def errors(name, tree):
    resolver = jsonschema.RefResolver(files[name].as_uri(), schemas[name], store)
    found = list(jsonschema.Draft7Validator(schemas[name], resolver=resolver).iter_errors(tree))
    for error in found:
        found += error.context
    return found

def maps(tree):
    if isinstance(tree, dict):
        yield tree
        tree = list(tree.values())
    for child in tree if isinstance(tree, list) else []:
        yield from maps(child)

def inputs():
    for name, text in json.load(open("inputs.json", encoding="utf-8")):
        yield name, text, yaml.load(text, Editor)

def problems():
    for schema in schemas.values():
        jsonschema.Draft7Validator.check_schema(schema)
    return ["; ".join(f"{list(e.absolute_path)} {e.message[-150:]}" for e in errors(name, tree))
            for name, _, tree in inputs()]

def with_unknown_key(text, path):
    inner = tree = yaml.load(text, Verbatim)
    for step in path:
        inner = inner[step]
    inner["zzz"] = 1
    tables = list(re.finditer(r"^(cables|devices|ports|links): \|\n( .*\n)*", text, re.MULTILINE))
    if not tables:
        return json.dumps(tree)
    for table in tables:
        del tree[table[1]]
    return yaml.safe_dump(tree) + "".join(table[0] for table in tables)

def probes():
    "For each map that the schemas define: its keys, and a file with an unknown key in such a map."
    found = {id(m): {"keys": list(m["properties"])} for m in maps(list(schemas.values()))
             if m.get("additionalProperties") is False}
    for name, text, tree in inputs():
        for inner in list(maps(tree)):
            inner["zzz"] = 1
        for error in errors(name, tree):
            if error.validator == "additionalProperties" and "text" not in found[id(error.schema)]:
                found[id(error.schema)].update(schema=name, text=with_unknown_key(text, error.absolute_path))
    return list(found.values())

def keywords():
    return [" ".join(sorted(word for word in m["enum"] if isinstance(word, str)))
            for m in maps(list(schemas.values())) if "enum" in m]

print(json.dumps(globals()[sys.argv[2]]()))
)py";

// What the files of the checkout lack, with lone values for lists, empty keys and numbers for text.
const char* const rarerSections = R"(
underlay: {file: floor.png, at: [0, 0], width_m: 20}
field: {device_aliases: gpu-* = dgx-*, ignore_speed: yes, limits: {raw_ber: 1e-6}, powered_racks: }
waivers: {rule: cable.margin, reason: 42}
handover:
  revision: 2
  site:
  schedule: {columns: cable_id, unit: ft}
  labels: {stock: 62x29, qr: false}
  software: {component: Switch firmware, version: 3.1}
  acceptance: {pass_percent: {rail: 95}}
tenancy: {last_id: 1, opened: true, given: [{tenant: blue, vrf: blue, vni: 5001, pkey: 0x0010}]}
seats:
  names: {devices: su1/node1..2, from: gpu1}
  links: {from: "su1/leaf0:33", to: "spine1:1"}
  history: {cabled: {device: server901, was: 1}}
)";

struct SchemaInput {
    QString schema; // "design" or "catalog".
    QString name;
    QString text;
};

QJsonArray askSchema(const QString& question, const std::vector<SchemaInput>& inputs = {}) {
    QJsonArray pairs;
    for (const SchemaInput& input : inputs)
        pairs.append(QJsonArray{input.schema, input.text});
    const Desk desk;
    writeFile(desk.path("inputs.json"), QJsonDocument(pairs).toJson());
    const QStringList arguments{"-c", schemaScript, SOURCE_DIR "/resources/schema", question};
    return QJsonDocument::fromJson(desk.run("/usr/bin/python3", arguments)).array();
}

std::vector<SchemaInput> schemaInputsIn(const QString& folder, const QString& schema = "design") {
    std::vector<SchemaInput> inputs;
    for (const QFileInfo& file : QDir(SOURCE_DIR "/" + folder).entryInfoList({"*.yaml"}, QDir::Files))
        inputs.push_back({schema, file.filePath(), QString::fromUtf8(contentsOf(file.filePath()))});
    if (inputs.empty())
        stop("There are no files in " + folder);
    return inputs;
}

std::vector<SchemaInput> writtenDesigns() {
    std::vector<SchemaInput> inputs = schemaInputsIn("tests/fixtures/format-1");
    std::ranges::move(schemaInputsIn("tests/fixtures/format-2"), std::back_inserter(inputs));
    inputs.push_back({"design", "rarer.yaml", designToYaml(designOf("dgx-h100", 4), {}) + rarerSections});
    std::ranges::move(schemaInputsIn("resources/examples"), std::back_inserter(inputs));
    return inputs;
}

std::vector<SchemaInput> writtenDesignsAndCatalogues() {
    std::vector<SchemaInput> inputs = writtenDesigns();
    std::ranges::move(schemaInputsIn("resources/catalog", "catalog"), std::back_inserter(inputs));
    return inputs;
}

// Empty when the file is read.
QString readersComplaint(const QString& schema, const QString& text) {
    if (schema == "design") {
        const Result<Design> design = parseDesign(text, "test.yaml");
        return design ? QString() : design.error().message;
    }
    const Status status = catchingReadErrors([&] {
        Catalog catalog = *builtInCatalog();
        readCatalogText(catalog, text, "test.yaml");
        return Done{};
    });
    return status ? QString() : status.error().message;
}

QString sortedWords(QStringList words) {
    words.sort();
    return words.join(' ');
}

template <typename... Enums>
QStringList keywordSets() {
    return {sortedWords(allKeywords<Enums>())...};
}

void expectValid(const std::vector<SchemaInput>& inputs) {
    const QJsonArray problems = askSchema("problems", inputs);
    QCOMPARE(problems.size(), std::ssize(inputs));
    for (qsizetype i = 0; const SchemaInput& input : inputs) {
        const QString problem = problems[i++].toString();
        QVERIFY2(problem.isEmpty(), qPrintable(input.name + ": " + problem));
    }
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDesignSchemaFollowsTheTablesOfKeys() {
        const QString path = SOURCE_DIR "/resources/schema/design.schema.json";
        const QByteArray schema = designSchema().toUtf8();
        if (qEnvironmentVariableIsSet("RAILYARD_WRITE_SCHEMA"))
            writeFile(path, schema);
        QVERIFY2(contentsOf(path) == schema,
                 "design.schema.json is stale. Regenerate it with: "
                 "RAILYARD_WRITE_SCHEMA=1 build/test/bin/railyard-tests SchemaTest");
    }

    void anEditorAcceptsEveryFileThatComesWithRailyard() {
        expectValid(writtenDesignsAndCatalogues());
        expectValid(schemaInputsIn("resources/templates"));
    }

    void anEditorAcceptsWhatRailyardSaves() {
        std::vector<SchemaInput> inputs = writtenDesigns();
        for (SchemaInput& input : inputs)
            input.text = designToYaml(must(parseDesign(input.text, input.name)), {});
        for (const Template& known : builtInTemplates())
            inputs.push_back({"design", known.id, designToYaml(wholeDesignOf(known.id, 18), {})});
        expectValid(inputs);
    }

    void anEditorMarksTheMistakesThatRailyardRefuses() {
        const auto changed = [](const QString& schema, const QString& file, const QString& right,
                                const QString& wrong) {
            return SchemaInput{schema, wrong,
                               QString::fromUtf8(contentsOf(SOURCE_DIR "/" + file)).replace(right, wrong)};
        };
        const auto design = [&](const QString& right, const QString& wrong) {
            return changed("design", "tests/fixtures/format-1/everything.yaml", right, wrong);
        };
        const std::vector<SchemaInput> mistakes{
            design("least_tiers:", "least_teirs:"),
            design("protocol: infiniband", "protocol: roce"),
            design("protocol: infiniband", "protocol:"),
            design("least_tiers: 3", "least_tiers: 4"),
            design("least_tiers: 3", "leaf: QM9700"),
            design("width_m: 12,", "width_m: 12 m,"),
            design("at: [1, 1]", "at: [1]"),
            design("state: dead", "remove: true"),
            design("rule: cable.path-policy", "rule: cable.path"),
            design(", reason: The cores stand in the next room", ", subjects: []"),
            design("defaults: {", "layout: {nodes: 4, "),
            design("height_u: 45", "height_u: 4.5"),
            changed("design", "tests/fixtures/format-1/imported.yaml", "name: An imported plan", "phase: 2"),
            changed("design", "tests/fixtures/format-1/four-networks.yaml", "kind: oob",
                    "kind: oob\n    group_by: pod"),
            changed("catalog", "resources/catalog/devices.yaml", "shell: finned", "shell: fins"),
            changed("catalog", "resources/catalog/devices.yaml", "format: 1", "# No format")};
        const QJsonArray problems = askSchema("problems", mistakes);
        QCOMPARE(problems.size(), std::ssize(mistakes));
        for (qsizetype i = 0; const SchemaInput& mistake : mistakes) {
            QVERIFY2(!readersComplaint(mistake.schema, mistake.text).isEmpty(), qPrintable(mistake.name));
            QVERIFY2(!problems[i++].toString().isEmpty(), qPrintable(mistake.name));
        }
    }

    void anEditorOffersTheKeysThatRailyardReads() {
        const QJsonArray probes = askSchema("probes", writtenDesignsAndCatalogues());
        QVERIFY(probes.size() > 50);
        for (const QJsonValue probe : probes) {
            QStringList keys = probe["keys"].toVariant().toStringList();
            const QString text = probe["text"].toString();
            QVERIFY2(!text.isEmpty(), qPrintable("No file here has the map of " + keys.join(", ")));
            // The tables are cut out before the keys are read.
            if (keys.contains("overrides"))
                keys.removeIf([](const QString& key) {
                    return QStringList{"cables", "devices", "ports", "links"}.contains(key);
                });
            const QString complaint = readersComplaint(probe["schema"].toString(), text);
            QVERIFY2(complaint.startsWith("Unknown key “zzz”"), qPrintable(complaint));
            QCOMPARE(sortedWords(keys),
                     sortedWords(complaint.section("The keys here are: ", 1).chopped(1).split(", ")));
        }
    }

    void anEditorOffersTheKeywordsThatRailyardReads() {
        QStringList ruleIds;
        for (const Rule& rule : rules::all)
            ruleIds += rule.id;
        const QStringList read =
            keywordSets<Protocol, Purpose, Shell, MediumKind, Trust, LicenceBasis, PatchScope, ObstacleKind,
                        Facing, Topology, Grouping, Per, PortState, FailureKind, LengthUnit, RowKind, Paper,
                        HostLayout, CumulusRelease>() +
            QStringList{sortedWords(ruleIds)};
        const QJsonArray offered = askSchema("keywords");
        for (const QString& words : read)
            QVERIFY2(offered.contains(words), qPrintable(words));
    }
};

RAILYARD_TEST(SchemaTest);

} // namespace railyard::test

#include "SchemaTest.moc"
