#include "core/files/storage/DesignFile.h"
#include "tests/log/Logs.h"

namespace railyard::test {
namespace {

// Three SUs, issued as revision A.
class IssuedPod {
public:
    IssuedPod() {
        must(saveDesign(designOf("dgx-h100", 95), m_shell.path("pod.yaml")));
        m_shell.ok("log issue pod.yaml A");
    }

    void log(const QString& command, const QString& arguments) const {
        m_shell.ok(QString("log %1 pod.yaml %2").arg(command, arguments));
    }

    void revise(const QString& edits) {
        m_shell.ok("edit pod.yaml -o pod.yaml " + edits);
        log("issue", QChar(++m_revision));
    }

    [[nodiscard]] QStringList history(const QString& arguments) const {
        const QJsonDocument json =
            QJsonDocument::fromJson(m_shell.run("log scan pod.yaml --json " + arguments).out);
        QStringList values;
        for (const QJsonValue entry : json["matches"][0]["history"].toArray())
            values += entry["value"].toString();
        return values;
    }

private:
    Terminal m_shell;
    char m_revision = 'A';
};

} // namespace

// A history belongs to a cable or a device, and not to its name.
class SubjectHistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aLabelThatIsUsedAgainStartsWithoutHistory_data() {
        QTest::addColumn<QStringList>("revisions");
        QTest::newRow("in a later revision") << QStringList{"--delete dgx-001", "--add-nodes su1=1"};
        QTest::newRow("in the same revision") << QStringList{"--delete dgx-001 --add-nodes su1=1"};
    }

    static void aLabelThatIsUsedAgainStartsWithoutHistory() {
        QFETCH(const QStringList, revisions);
        IssuedPod pod;
        pod.log("mark", "patched C-L01-0-01.1 C-L01-0-01.2");
        pod.log("note", "C-L01-0-01.1 kinked");
        pod.log("serial", "dgx-001 SN-OLD");
        for (const QString& edits : revisions)
            pod.revise(edits);
        QCOMPARE(pod.history("C-L01-0-01.1"), QStringList());
        QCOMPARE(pod.history("dgx-001"), QStringList());
        QCOMPARE(pod.history("C-L01-0-01.2"), QStringList{"patched"});

        pod.log("mark", "pulled C-L01-0-01.1");
        QCOMPARE(pod.history("C-L01-0-01.1"), QStringList{"pulled"});
        QCOMPARE(pod.history("C-L01-0-01.1 --all"), (QStringList{"patched", "kinked", "planned", "pulled"}));
    }

    static void aCableThatIsGoneKeepsItsOwn() {
        IssuedPod pod;
        pod.log("note", "C-L01-0-01.1 first");
        pod.revise("--delete dgx-001 --add-nodes su1=1");
        pod.log("mark", "pulled C-L01-0-01.1");
        pod.revise("--delete dgx-001");
        QCOMPARE(pod.history("C-L01-0-01.1"), (QStringList{"pulled", "planned"}));
    }

    static void itFollowsADeviceWhoseNamePassesToAnother() {
        IssuedPod pod;
        pod.log("note", "dgx-001 dented");
        pod.log("serial", "dgx-001 SN1");
        pod.log("note", "dgx-002 noisy");
        pod.revise("--rename dgx-001=Acme-1");
        pod.revise("--rename dgx-002=dgx-001 --rename Acme-1=acme-one");
        QCOMPARE(pod.history("acme-one"),
                 (QStringList{"dented", "SN1", "Before revision B, this was dgx-001.",
                              "Before revision C, this was Acme-1."}));
        QCOMPARE(pod.history("dgx-001"), (QStringList{"noisy", "Before revision C, this was dgx-002."}));
    }

    static void itFollowsACableThatReplanRelabels() {
        IssuedPod pod;
        pod.log("mark", "patched C-L01-0-01.1 C-L02-0-01.1");
        pod.log("note", "C-L01-0-01.1 leaves");
        pod.log("note", "C-L02-0-01.1 stays");
        pod.log("note", "C-L03-0-01.1 neighbour");
        pod.revise("--delete su1");
        pod.revise("--replan");
        QCOMPARE(pod.history("C-L01-0-01.1"),
                 (QStringList{"patched", "stays", "Before revision C, this was C-L02-0-01.1."}));
        QCOMPARE(pod.history("C-L02-0-01.1"),
                 (QStringList{"neighbour", "Before revision C, this was C-L03-0-01.1."}));
    }
};

RAILYARD_TEST(SubjectHistoryTest);

} // namespace railyard::test

#include "SubjectHistoryTest.moc"
