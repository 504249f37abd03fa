#include "app/shell/MainWindow.h"
#include "app/shell/Style.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace railyard;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("railyard");
    QApplication::setApplicationName("railyard");
    QApplication::setApplicationDisplayName("Railyard");
    QApplication::setApplicationVersion(RAILYARD_VERSION);
    QApplication::setWindowIcon(QIcon(":/icons/railyard.svg"));
    installLanguage();
    applyStyle(currentTheme());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        MainWindow::tr("Designs and checks the network fabric of a GPU cluster."));
    parser.addPositionalArgument("FILE", MainWindow::tr("A design to open"), "[FILE]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    MainWindow window;
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.files().open(parser.positionalArguments().front());
    return QApplication::exec();
}
