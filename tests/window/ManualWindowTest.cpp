#include "core/files/storage/Manual.h"
#include "tests/support/User.h"

#include <QtWidgets>

namespace railyard::test {

class ManualWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void f1OpensTheManualWhichIsSearchedAndFollowed() {
        User user;
        user.press(Qt::Key_F1);
        auto& text = user.find<QTextBrowser>("manualText");
        QVERIFY(text.toPlainText().startsWith("A first design"));

        user.enter("manualSearch", "two_tier_leaves free_u");
        QVERIFY(text.toPlainText().startsWith("Design file"));
        QCOMPARE(text.textCursor().selectedText(), "two_tier_leaves");

        QVERIFY(text.find("Robustness"));
        QTextCursor inside = text.textCursor();
        inside.setPosition(inside.selectionStart() + 3);
        user.click(*text.viewport(), text.cursorRect(inside).center());
        QVERIFY(text.toPlainText().startsWith("Robustness"));
        user.click("Back");
        QVERIFY(text.toPlainText().startsWith("Design file"));

        user.enter("manualSearch", "import racks");
        QCOMPARE(text.textCursor().selectedText(), "Import racks");
        user.enter("manualSearch", "zebra crossing");
        QVERIFY(user.find("manualNoMatch").isVisible());
    }

    void everyPageIsListedAndEveryLinkLeadsSomewhere() {
        static const QRegularExpression link(R"(\]\(([^):]+)\))");
        const std::vector<ManualPage> pages = manualPages();
        QCOMPARE(sizeOf(pages), 1 + QDir(SOURCE_DIR "/docs").entryList({"*.md"}).size());
        for (const ManualPage& page : pages) {
            for (auto links = link.globalMatch(page.markdown); links.hasNext();) {
                const QUrl target(links.next().captured(1));
                const QString path = linkedPath(page.path, target);
                const QByteArray where = (page.path + ": " + target.toString()).toUtf8();
                QVERIFY2(QFileInfo(path).isFile(), where);
                QStringList anchors{{}};
                for (const QString& line : QString::fromUtf8(contentsOf(path)).split('\n'))
                    anchors += line.startsWith('#') ? headingAnchor(line.section(' ', 1)) : QString();
                QVERIFY2(anchors.contains(target.fragment()), where);
            }
        }
    }
};

RAILYARD_TEST(ManualWindowTest);

} // namespace railyard::test

#include "ManualWindowTest.moc"
