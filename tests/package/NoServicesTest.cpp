#include "tests/support/Consumers.h"
#include "tests/support/Testing.h"

#include <QDirIterator>

namespace railyard::test {

// Debian's own helpers work on a root of the test's own, called as a package's script calls them.
class NoServicesTest : public QObject {
    Q_OBJECT

    static QStringList enabledAfter(const QStringList& searchPaths) {
        const Desk desk;
        for (const char* folder : {"lib/systemd/system", "etc/init.d", "etc/systemd/system"})
            QDir().mkpath(desk.path(folder));
        writeFile(desk.path("lib/systemd/system/manager.service"), "[Install]\nWantedBy=multi-user.target\n");
        writeFile(desk.path("etc/init.d/manager"),
                  "### BEGIN INIT INFO\n# Default-Start: 2\n# Default-Stop: 0\n### END INIT INFO\n");
        for (const QString& path : searchPaths)
            desk.run("/bin/sh",
                     {"-ec", "update-rc.d manager defaults\n"
                             "if deb-systemd-helper --quiet was-enabled manager.service; then\n"
                             "    deb-systemd-helper enable manager.service\nfi"},
                     {"PATH=" + path, "DPKG_ROOT=" + desk.path({}), "DPKG_MAINTSCRIPT_PACKAGE=manager"});
        QStringList links;
        for (QDirIterator entry(desk.path("etc"), {"S*", "*.service"},
                                QDir::Files | QDir::System | QDir::CaseSensitive,
                                QDirIterator::Subdirectories);
             entry.hasNext();)
            links += entry.nextFileInfo().fileName();
        links.sort();
        return links;
    }

private Q_SLOTS:
    void aServiceStaysDisabledAlsoAfterAnUpgrade() {
        if (!QFile::exists("/usr/bin/deb-systemd-helper"))
            QSKIP("This is not Debian.");
        const QString usual = "/usr/sbin:/usr/bin:/sbin:/bin";
        const QString guarded = SOURCE_DIR "/packaging/no-services:" + usual;
        QCOMPARE(enabledAfter({usual}), (QStringList{"S01manager", "manager.service"}));
        QCOMPARE(enabledAfter({guarded}), QStringList());
        QCOMPARE(enabledAfter({guarded, usual}), QStringList());
    }

    void theInstallerPutsTheGuardsFirst() {
        const Desk desk;
        const auto fake = [&](const QString& name, const QByteArray& script) {
            writeFile(desk.path(name), "#!/bin/sh\n" + script + '\n');
            QFile::setPermissions(desk.path(name), QFile::ReadOwner | QFile::ExeOwner);
        };
        fake("dpkg-query", "exit 1");
        fake("sudo", R"(exec "$@")");
        // Says which commands a package's script would find.
        fake("apt-get", R"(for word; do case $word in DPkg::Path=*) PATH=${word#*=}
                             command -v invoke-rc.d; command -v deb-systemd-invoke; esac; done)");
        const QByteArray found = desk.run(SOURCE_DIR "/packaging/install-packages.sh", {"test"},
                                          {"PATH=" + desk.path({}) + ":/usr/bin:/bin"});
        QCOMPARE(found.count("/packaging/no-services/"), 2);
    }
};

RAILYARD_TEST(NoServicesTest);

} // namespace railyard::test

#include "NoServicesTest.moc"
