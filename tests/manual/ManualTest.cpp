#include "core/files/storage/DesignFile.h"
#include "core/files/storage/YamlTree.h"
#include "tests/support/Halls.h"
#include "tests/support/HostOutput.h"
#include "tests/support/Sheets.h"
#include "tests/support/Site.h"
#include "tests/support/Testing.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace railyard::test {
namespace {

struct FencedBlock {
    QString page;
    QString language;
    QString text;
};

std::vector<FencedBlock> blocksOfTheManual() {
    static const QRegularExpression fence(R"(^ *```(\w*)\n(.*?)^ *```$)",
                                          QRegularExpression::MultilineOption |
                                              QRegularExpression::DotMatchesEverythingOption);
    QStringList pages{"README.md"};
    for (const QString& name : QDir(SOURCE_DIR "/docs").entryList({"*.md"}, QDir::Files))
        pages += "docs/" + name;
    std::vector<FencedBlock> blocks;
    for (const QString& page : pages) {
        QString markdown = QString::fromUtf8(contentsOf(SOURCE_DIR "/" + page));
        for (auto matches = fence.globalMatch(markdown); matches.hasNext();) {
            const QRegularExpressionMatch match = matches.next();
            blocks.push_back({page, match.captured(1), match.captured(2)});
        }
        if (markdown.remove(fence).contains("```"))
            stop(page + " has a block whose fences this test cannot read.");
    }
    return blocks;
}

QStringList commandsIn(const FencedBlock& block) {
    static const QRegularExpression call(R"(^[^#]*railyard-cli +[^ #])");
    static const QRegularExpression folder(R"(\S*/(?=railyard-cli ))");
    return QString(block.text).replace("\\\n", " ").remove(folder).split('\n').filter(call);
}

bool namesAServer(const QString& command) {
    return command.contains("postgresql://");
}

// By a real shell, so that quotes, comments and pipes mean what they do to the reader. Empty when all is
// well.
QString troubleRunning(const QString& command, const QString& folder) {
    QProcessEnvironment environment;
    environment.insert("PATH", QFileInfo(CLI_PROGRAM).path() + ":/usr/bin:/bin");
    environment.insert("HOME", folder);
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("RAILYARD_USER", "reader");
    QProcess shell;
    shell.setProcessEnvironment(environment);
    shell.setWorkingDirectory(folder);
    shell.setStandardInputFile(QProcess::nullDevice());
    shell.start("/bin/sh", {"-c", command});
    if (shell.waitForFinished(120'000) && shell.exitStatus() == QProcess::NormalExit &&
        (shell.exitCode() <= 1 || shell.exitCode() == 3))
        return {};
    return QString("%1\nexits with %2: %3")
        .arg(command, QString::number(shell.exitCode()), QString::fromUtf8(shell.readAllStandardError()));
}

// The files that the manual takes for granted.
std::map<QString, QByteArray> filesOfTheReader() {
    const Design design = wholeDesignOf("dgx-h100", 63, 127);
    const Site ethernet(evaluated(wholeDesignOf("hgx-spectrum-x", 64)));
    const EvaluationPtr compute = evaluated(designOf("dgx-h100", 63, 127));
    return {
        {"pod.yaml", designToYaml(design, {}).toUtf8()},
        {"later.yaml", designToYaml(wholeDesignOf("dgx-h100", 127), {}).toUtf8()},
        {"plan.xlsx", exported(compute, "schedule-xlsx")},
        {"sheet.csv", fourColumnSheet(2, 4, 2)},
        {"racks.csv", racksOfSheet(2, 4)},
        {"hall.csv", ("name,x,y,power kW,room\n" + rackRows("DH1", 4, 16) + rackRows("DH2", 3, 16)).toUtf8()},
        {"places.csv", placesOfSheet(2, 4, 2)},
        {"capture.txt", Site(compute).ibnetdiscover()},
        {"lldp/leaf.txt", ethernet.lldp(deviceNamed(ethernet.fabric(), "leaf-01-0"))},
        {"topo.txt", gpuMatrix({0, 3, 4, 5, 6, 9, 10, 11}).toUtf8()},
        {"ibdev2netdev.txt", "mlx5_0 port 1 ==> ibp24s0 (Up)\n"}};
}

YamlPtr* valueUnder(YamlNode& map, const QString& key) {
    for (std::size_t i = 0; i + 1 < map.children.size(); i += 2) {
        if (map.children[i]->text == key)
            return &map.children[i + 1];
    }
    return nullptr;
}

// A fragment's sections replace the design's, but its networks join the compute fabric.
QString mergedInto(const Design& design, const QString& fragment) {
    if (fragment.startsWith("devices: |"))
        return designToYaml(design, {}) + fragment;
    YamlNode whole = *parseYaml(designToYaml(design, {}), "design.yaml");
    const YamlPtr sections = parseYaml("format: 2\n" + fragment, "fragment.yaml");
    for (std::size_t i = 0; i + 1 < sections->children.size(); i += 2) {
        const YamlPtr& key = sections->children[i];
        YamlNode value = *sections->children[i + 1];
        YamlPtr* const old = valueUnder(whole, key->text);
        if (old == nullptr) {
            whole.children.insert(whole.children.end(), {key, sections->children[i + 1]});
            continue;
        }
        if (key->text == "fabrics")
            value.children.push_back((*old)->children.front());
        *old = std::make_shared<const YamlNode>(std::move(value));
    }
    return emitYaml(whole);
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

    std::vector<FencedBlock> m_blocks;
    std::map<QString, QByteArray> m_files;

private Q_SLOTS:
    void initTestCase() {
        m_blocks = blocksOfTheManual();
        m_files = filesOfTheReader();
        const auto prices = std::ranges::find_if(m_blocks, [](const FencedBlock& block) {
            return block.page == "docs/materials.md" && block.language == "csv";
        });
        QVERIFY(prices != m_blocks.end());
        m_files["list.csv"] = prices->text.toUtf8();
    }

    void thePagesCommandsWorkFromTopToBottom_data() {
        QTest::addColumn<QStringList>("commands");
        std::map<QString, QStringList> pages;
        for (const FencedBlock& block : m_blocks) {
            for (const QString& command : commandsIn(block)) {
                if (!namesAServer(command))
                    pages[block.page] += command;
            }
        }
        QVERIFY(pages["docs/command-line.md"].size() > 20);
        for (const auto& [page, commands] : pages)
            QTest::newRow(qPrintable(page)) << commands;
    }

    void thePagesCommandsWorkFromTopToBottom() {
        QFETCH(const QStringList, commands);
        const QTemporaryDir folder;
        const auto put = [&](const QString& name, const QByteArray& bytes) {
            QDir().mkpath(QFileInfo(folder.filePath(name)).path());
            writeFile(folder.filePath(name), bytes);
        };
        for (const auto& [name, bytes] : m_files)
            put(name, bytes);
        for (const QString& command : commands) {
            // The cluster writes these into the package that an earlier command exported.
            if (command.contains("handover/acceptance/logs"))
                put("handover/acceptance/logs/rail-0.log", ncclLog(63, 47).toUtf8());
            const QString trouble = troubleRunning(command, folder.path());
            QVERIFY2(trouble.isEmpty(), qPrintable(trouble));
        }
    }

    // Their server is made up. The log's own tests run these two commands on a real one.
    void onlyTheCommandsForACrewsServerAreNotRun() {
        QStringList left;
        for (const FencedBlock& block : m_blocks) {
            for (const QString& command : commandsIn(block)) {
                if (namesAServer(command))
                    left += block.language + ": " + command.section(' ', 1, 2);
            }
        }
        QCOMPARE(left, QStringList({"text: log copy", "text: log connect"}));
    }

    void everyYamlExampleOpens_data() {
        QTest::addColumn<QString>("yaml");
        int count = 0;
        for (const FencedBlock& block : m_blocks) {
            if (block.language == "yaml")
                QTest::addRow("%d: %s, %s", ++count, qPrintable(block.page),
                              qPrintable(block.text.section(':', 0, 0)))
                    << block.text;
        }
        QVERIFY(count >= 10);
    }

    void everyYamlExampleOpens() {
        QFETCH(const QString, yaml);
        const auto merged = [&] { return mergedInto(example("dgx-h100-superpod"), yaml); };
        const bool isWhole = ('\n' + yaml).contains("\nformat:");
        const Result<Design> design =
            parseDesign(isWhole ? yaml : must(catchingReadErrors(merged)), "example.yaml");
        QVERIFY2(design, design ? "" : qPrintable(design.error().text()));
        QVERIFY(!openRules(*evaluated(*design)).contains("override.unused"));
    }
};

RAILYARD_TEST(ManualTest);

} // namespace railyard::test

#include "ManualTest.moc"
