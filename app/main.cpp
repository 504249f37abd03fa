#include "app/shell/MainWindow.h"
#include "app/shell/Style.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>

int main(int argc, char** argv) {
    using namespace railyard;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("railyard");
    QApplication::setApplicationName("railyard");
    QApplication::setApplicationDisplayName("Railyard");
    QApplication::setApplicationVersion(RAILYARD_VERSION);
    QApplication::setDesktopFileName("railyard");
    QApplication::setWindowIcon(QIcon(":/icons/railyard.svg"));
    installLanguage(chosenLanguage() != nullptr ? *chosenLanguage() : systemLanguage());
    applyStyle(currentTheme());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        MainWindow::tr("Designs and checks the network fabric of a GPU cluster."));
    parser.addPositionalArgument("FILE", MainWindow::tr("A design to open"), "[FILE]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    std::optional<QStringList> restartWith;
    {
        MainWindow window;
        QObject::connect(&window, &MainWindow::restartRequested, [&] {
            if (const QString& path = window.document().path(); window.close())
                restartWith = path.isEmpty() ? QStringList() : QStringList{path};
        });
        window.show();
        if (!parser.positionalArguments().isEmpty())
            window.files().open(parser.positionalArguments().front());
        QApplication::exec();
    }
    // Only now, when the window has let go of its file.
    return !restartWith || QProcess::startDetached(QApplication::applicationFilePath(), *restartWith) ? 0 : 1;
}
