#include "core/base/Language.h"
#include "tests/support/Consumers.h"
#include "tests/support/Site.h"
#include "tests/support/User.h"

#include <QtWidgets>

namespace railyard::test {
namespace {

struct Message {
    QString source;
    QStringList forms;
    bool isPlural = false;
    bool isFinished = true;
};

std::vector<Message> messagesIn(const QString& path) {
    std::vector<Message> messages;
    for (QXmlStreamReader xml(contentsOf(path)); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message") {
            messages.push_back({.isPlural = xml.attributes().hasAttribute("numerus")});
        } else if (xml.name() == u"source") {
            messages.back().source = xml.readElementText();
        } else if (xml.name() == u"translation") {
            messages.back().isFinished = !xml.attributes().hasAttribute("type");
            if (!messages.back().isPlural)
                messages.back().forms += xml.readElementText();
        } else if (xml.name() == u"numerusform") {
            messages.back().forms += xml.readElementText();
        }
    }
    return messages;
}

QSet<QString> placeholdersOf(const QString& text) {
    static const QRegularExpression placeholder(R"(%L?[n1-9]|\{\w+\}|</?(b|p|br|i)>)");
    QSet<QString> found;
    for (auto matches = placeholder.globalMatch(text); matches.hasNext();)
        found += matches.next().captured();
    return found;
}

// Installed before the language, it is asked only for what that lacks.
class MissedTexts : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    [[nodiscard]] QString translate(const char* context, const char* source, const char* /*disambiguation*/,
                                    int /*count*/) const override {
        const QMutexLocker lock(&m_mutex);
        if (*context != 'Q')
            m_missed += QString("%1: %2").arg(context, source);
        return {};
    }
    [[nodiscard]] QStringList all() const { return m_missed; }

private:
    mutable QMutex m_mutex;
    mutable QStringList m_missed;
};

const Language& languageNamed(const QString& id) {
    return *std::ranges::find(languages(), id, [](const Language& language) { return language.id; });
}

// Every format that programs read, or the fact that it was refused.
QMap<QString, QByteArray> machineFiles(const QString& templateId) {
    Design design =
        withYaml(wholeDesignOf(templateId, 3),
                 "tenancy: {last_id: 1, tenants: [{name: blue, networks: [{id: 1, name: training, "
                 "gpus: [su1/node1]}]}]}\n"
                 "cloud: {profile: hopper-1, instance: gx3d-160x1792x8h200, instances: 3}\n"
                 "materials: {example_prices: true}\n");
    design.name = "Hall";
    const ExportRequest request{.evaluation = evaluated(design)};
    QMap<QString, QByteArray> files;
    for (const Exporter& exporter : exporters()) {
        if (exporter.isForPeople() && qstrcmp(exporter.id, "acceptance") != 0)
            continue;
        const Result<std::vector<NamedBytes>> made = filesInMemory(exporter, request);
        for (const auto& [name, bytes] : made ? *made : std::vector<NamedBytes>{{"refused", {}}})
            files[exporter.id + ('/' + name)] = name.endsWith(".pdf") ? QByteArray() : bytes;
    }
    return files;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

    static void addLanguages() {
        QTest::addColumn<QString>("id");
        for (const Language& language : languages().subspan(1))
            QTest::newRow(language.id) << language.id;
    }

private Q_SLOTS:
    void cleanup() { installLanguage(); }

    void everyTextOfTheCodeIsTranslated() {
        const Desk desk;
        for (const Language& language : languages()) {
            const QString name = QString("railyard_%1.ts").arg(language.id);
            writeFile(desk.path(name), contentsOf(SOURCE_DIR "/translations/" + name));
        }
        desk.run(SOURCE_DIR "/translations/update.sh", {"."}, {"LUPDATE=" LUPDATE_PROGRAM});
        QStringList wanting;
        for (const Language& language : languages()) {
            const std::vector<Message> messages =
                messagesIn(desk.path(QString("railyard_%1.ts").arg(language.id)));
            QVERIFY(!messages.empty());
            for (const Message& message : messages) {
                const auto fits = [&](const QString& form) {
                    return !form.isEmpty() && placeholdersOf(form) == placeholdersOf(message.source);
                };
                if (!message.isFinished || !std::ranges::all_of(message.forms, fits))
                    wanting += language.id + (": " + message.source);
            }
        }
        QVERIFY2(wanting.isEmpty(),
                 qPrintable("Run translations/update.sh and translate:\n" + wanting.join('\n')));
    }

    void theLanguageFollowsTheSystem() {
        QCOMPARE(bestLanguage({"de-AT", "en"}).id, "de");
        QCOMPARE(bestLanguage({"fr-FR", "zh-Hans-SG"}).id, "zh_CN");
        QCOMPARE(bestLanguage({"zh-TW"}).id, "en");
        QCOMPARE(bestLanguage({"en-GB", "de"}).id, "en");
        QCOMPARE(bestLanguage({"C"}).id, "en");
    }

    void countsHaveTheirPluralAndCannotBeMisread() {
        QCOMPARE((QStringList{switchCount(1), switchCount(1016)}),
                 (QStringList{"1 switch", "1,016 switches"}));
        installLanguage(languageNamed("de"));
        QCOMPARE((QStringList{switchCount(1), switchCount(1016)}),
                 (QStringList{"1 Switch", "1\u202F016 Switches"}));
    }

    void threeDecimalsCannotBeReadAsThousandsInGerman() {
        QCOMPARE(display(Power{7015}), "7.015 kW");
        installLanguage(languageNamed("de"));
        QCOMPARE((QStringList{display(Power{7015}), display(Power{7010}), display(Power{701})}),
                 (QStringList{"7.0150 kW", "7.01 kW", "701 W"}));
    }

    void whatProgramsReadIsTheSameInEveryLanguage_data() { addLanguages(); }
    void whatProgramsReadIsTheSameInEveryLanguage() {
        QFETCH(const QString, id);
        for (const char* templateId : {"dgx-h100", "hgx-spectrum-x"}) {
            installLanguage();
            const QMap<QString, QByteArray> expected = machineFiles(templateId);
            installLanguage(languageNamed(id));
            const QMap<QString, QByteArray> files = machineFiles(templateId);
            QCOMPARE(files.keys(), expected.keys());
            for (const QString& name : files.keys())
                QVERIFY2(files[name] == expected[name], qPrintable(name));
        }
    }

    void refusalsRepairsAndReportsAreInTheLanguage_data() { addLanguages(); }
    void refusalsRepairsAndReportsAreInTheLanguage() {
        QFETCH(const QString, id);
        const Desk desk;
        const auto texts = [&] {
            const ExportRequest request{.evaluation = evaluated(example("superpod-with-faults"))};
            Site site(evaluated(designOf("dgx-h100", 4)));
            site.cross("dgx-001 OSFP3P1", "dgx-001 OSFP4P1");
            desk.write({.evaluation = evaluated(designOf("dgx-h100", 4))}, "report-pdf", "report.pdf");
            return QStringList{desk.tryExport(request, "frr", "frr").error().message,
                               request.evaluation->findings.front().remedy,
                               site.check().faults.front().steps.front(),
                               desk.pdfText("report.pdf").section('\f', 0, 0)};
        };
        const QStringList inEnglish = texts();
        installLanguage(languageNamed(id));
        for (int i = 0; const QString& text : texts())
            QVERIFY2(text != inEnglish[i++], qPrintable(text));
    }

    void theWindowFindsEveryTextThatItAsksFor_data() { addLanguages(); }
    void theWindowFindsEveryTextThatItAsksFor() {
        QFETCH(const QString, id);
        MissedTexts missed;
        QCoreApplication::installTranslator(&missed);
        installLanguage(languageNamed(id));
        {
            User user(":/examples/superpod-with-faults.yaml");
            for (const char* name : {"views", "tables"}) {
                const auto& tabs = user.find<QTabWidget>(name);
                for (int tab = 0; tab < tabs.count(); ++tab)
                    user.click(*tabs.tabBar(), tabs.tabBar()->tabRect(tab).center());
            }
            QVERIFY(user.window().menuBar()->actions().front()->text() != "&File");
            QGuiApplication::clipboard()->setText(
                Site(user.document().snapshot().evaluation).ibnetdiscover());
            user.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
            QVERIFY(user.find("wiringPanel").isVisible());
            QVERIFY2(user.window().minimumSizeHint().width() <= 1280, "Fits a small laptop's screen");
        }
        QCOMPARE(missed.all(), QStringList());
    }

    void aUserChoosesTheLanguageAndIsOfferedARestart() {
        User user;
        int restarts = 0;
        connect(&user.window(), &MainWindow::restartRequested, [&] { ++restarts; });
        user.chooseInMenu("View", "Language");
        user.willClick("Yes");
        user.chooseInPopup("Deutsch");
        QCOMPARE(restarts, 1);
        QCOMPARE(chosenLanguage(), findLanguage("de"));
    }

    void theCommandLineSpeaksOnlyWhenAsked() {
        const Desk desk;
        desk.run(CLI_PROGRAM, {"new", "--template", "dgx-h100", "--nodes", "32", "-o", "pod.yaml"});
        const QStringList german{"LANG=de_DE.UTF-8", "LC_ALL=de_DE.UTF-8", "LANGUAGE=de"};
        const auto summary = [&](const QStringList& options, const QStringList& environment = {}) {
            return desk.run(CLI_PROGRAM, QStringList{"summary", "pod.yaml"} + options, environment);
        };
        QCOMPARE(summary({}, german), summary({}));
        QVERIFY(summary({"--language", "de"}) != summary({}));
        QCOMPARE(summary({"--language=system"}, german), summary({"--language", "de"}));
        QCOMPARE(summary({"--language", "zh_CN", "--json"}), summary({"--json"}));
    }
};

RAILYARD_TEST(TranslationsTest);

} // namespace railyard::test

#include "TranslationsTest.moc"
