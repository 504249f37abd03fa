#include "app/shell/Style.h"
#include "core/base/Language.h"
#include "tests/support/Testing.h"

#include <QApplication>
#include <QLoggingCategory>

namespace railyard::test {
namespace {

std::map<QString, QObject* (*)()>& registry() {
    static std::map<QString, QObject* (*)()> tests;
    return tests;
}

} // namespace

bool registerTest(const QMetaObject& type, QObject* (*make)()) {
    return registry().emplace(QString(type.className()).section("::", -1), make).second;
}

} // namespace railyard::test

int main(int argc, char** argv) {
    using namespace railyard;
    // Settings and recovery files go to a folder of this run's own, never the user's.
    const QTemporaryDir home;
    // A test program that another one started shares that one's folder.
    const QByteArray folder = qEnvironmentVariable("RAILYARD_TEST_HOME", home.path()).toUtf8();
    for (const char* name : {"RAILYARD_TEST_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, folder);
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("railyard");
    QApplication::setApplicationName("railyard");
    installLanguage();
    applyStyle(Theme());

    // The offscreen platform warns of every call that only a real screen can serve.
    QLoggingCategory::setFilterRules("default.warning=false");
    const QStringList arguments = QApplication::arguments().mid(1);
    const auto found = test::registry().find(arguments.value(0));
    if (found == test::registry().end()) {
        qCritical("Usage: railyard-tests CLASS [QTest options]. ctest -N lists the classes.");
        return 2;
    }
    const std::unique_ptr<QObject> object(found->second());
    try {
        return QTest::qExec(object.get(), arguments);
    } catch (const std::exception&) {
        return 1; // QTest has reported it.
    }
}
