#include "app/document/Waiting.h"

#include <QApplication>
#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

#include <future>

namespace railyard {

void runWhileWindowLives(const QString& title, const std::function<void(const Progress&)>& work) {
    using namespace std::chrono_literals;
    std::stop_source stop;
    QEventLoop loop;
    std::future<void> result = std::async(std::launch::async, [&] { work({stop.get_token()}); });
    const auto hasEnded = [&](std::chrono::milliseconds time) {
        return result.wait_for(time) == std::future_status::ready;
    };
    if (!hasEnded(15ms)) {
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
            if (hasEnded(0ms))
                loop.quit();
        });
        poll.start(2ms);
        QTimer patience;
        patience.setSingleShot(true);
        QObject::connect(&patience, &QTimer::timeout, &loop, &QEventLoop::quit);
        patience.start(700ms);
        loop.exec(QEventLoop::ExcludeUserInputEvents);
        if (!hasEnded(0ms)) {
            QProgressDialog dialog(title, Text::tr("Cancel"), 0, 0, QApplication::activeWindow());
            dialog.setWindowModality(Qt::ApplicationModal);
            dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
            QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] {
                stop.request_stop();
                loop.quit();
            });
            dialog.show();
            loop.exec();
        }
        if (!hasEnded(0ms))
            loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    result.get();
}

} // namespace railyard
