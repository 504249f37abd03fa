#include "tests/support/User.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QTimer>
#include <QWindow>

namespace railyard::test {
namespace {

QWindow* windowOf(const QWidget& widget) {
    return widget.window()->windowHandle();
}
QPoint inWindow(const QWidget& widget, QPoint position) {
    return widget.mapTo(widget.window(), position);
}

bool isCalled(const QWidget& widget, const QString& name) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return widget.isVisible() &&
           (widget.objectName() == name || (button != nullptr && button->text().remove('&') == name));
}

QWidget& childCalled(const QWidget& parent, const QString& name) {
    for (QWidget* child : parent.findChildren<QWidget*>()) {
        if (isCalled(*child, name))
            return *child;
    }
    stop("Nothing in view is called " + name);
}

QAction* actionStarting(const QWidget& menu, const QString& start) {
    for (QAction* action : menu.actions()) {
        if (action->text().remove('&').startsWith(start) && action->isEnabled())
            return action;
    }
    stop("The menu has no entry " + start);
}

} // namespace

User::User(const QString& path) {
    // A dialog that nobody answers would block the test for ever.
    auto* watchdog = new QTimer(&m_window);
    QObject::connect(watchdog, &QTimer::timeout, watchdog, [seen = QPointer<QWidget>()]() mutable {
        QWidget* dialog = QApplication::activeModalWidget();
        if (std::exchange(seen, dialog) != dialog || dialog == nullptr)
            return;
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        QTest::qFail(qPrintable("Unanswered: " + (box != nullptr ? box->text() : dialog->windowTitle())),
                     __FILE__, __LINE__);
        dialog->close();
    });
    watchdog->start(10'000);
    m_window.resize(1600, 960);
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window))
        stop("The window did not become active.");
    if (!path.isEmpty())
        m_window.files().open(path);
    settle();
}

void User::applyPreview() {
    if (!QTest::qWaitFor([&] { return find("Apply").isEnabled(); }))
        stop("The preview did not come.");
    click("Apply");
}

void User::settle() {
    const auto isIdle = [&] {
        QApplication::processEvents();
        return !m_window.isBusy();
    };
    if (!QTest::qWaitFor(isIdle, 120'000))
        stop("The window stayed busy.");
    QApplication::processEvents();
    // Without a window manager nobody hands the focus back when a dialog closes.
    if (QApplication::activeWindow() == nullptr && QApplication::activePopupWidget() == nullptr &&
        m_window.isVisible()) {
        m_window.activateWindow();
        QApplication::processEvents();
    }
}

void User::screenshot(const QString& name, const QString& dialog) {
    const QString folder = qEnvironmentVariable("RAILYARD_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    QTest::qWait(200);
    if (!(dialog.isEmpty() ? m_window : findWidget(dialog)).grab().save(folder + '/' + name + ".png"))
        stop("Cannot save the screenshot " + name);
}

QWidget& User::findWidget(const QString& name) {
    return childCalled(m_window, name);
}

Canvas& User::canvas() {
    const QList<Canvas*> all = m_window.findChildren<Canvas*>();
    const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
    if (shown == all.end())
        stop("No canvas is in view.");
    return **shown;
}

QString User::textOf(const QString& name) {
    QWidget& widget = findWidget(name);
    QList<QLabel*> labels = widget.findChildren<QLabel*>();
    if (auto* own = qobject_cast<QLabel*>(&widget))
        labels += own;
    QStringList texts;
    for (const QLabel* label : labels)
        texts += label->textFormat() == Qt::PlainText
                     ? label->text()
                     : QTextDocumentFragment::fromHtml(label->text()).toPlainText();
    return texts.join(' ').simplified();
}

QStringList User::canvasLabels() {
    QStringList texts;
    for (const Shape& shape : canvas().drawing()) {
        if (const auto* label = std::get_if<Label>(&shape.form))
            texts += label->text;
    }
    return texts;
}

QPoint User::pixelOf(const ObjectRef& object) {
    for (const Shape& shape : canvas().drawing()) {
        const auto* box = std::get_if<Box>(&shape.form);
        if (shape.object != object || box == nullptr)
            continue;
        for (const QPointF point :
             {box->rect.center(), QPointF(box->rect.center().x(), box->rect.bottom() - 2)}) {
            if (canvas().rect().contains(point.toPoint()) &&
                objectAt(canvas().drawing(), point.toPoint()) == object)
                return point.toPoint();
        }
    }
    stop("The canvas does not show " + nameOf(fabric(), object));
}

void User::click(QWidget& widget, QPoint position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if (QApplication::activePopupWidget() == nullptr && !widget.isActiveWindow()) {
        widget.activateWindow();
        QApplication::processEvents();
    }
    const QPoint point = inWindow(widget, position.isNull() ? widget.rect().center() : position);
    QTest::mouseMove(windowOf(widget), point);
    QTest::mouseClick(windowOf(widget), button, modifiers, point);
    settle();
}

void User::drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    QTest::mouseMove(windowOf(widget), inWindow(widget, from));
    QTest::mousePress(windowOf(widget), Qt::LeftButton, modifiers, inWindow(widget, from));
    for (const QPoint point : {(from + to) / 2, to})
        QTest::mouseEvent(QTest::MouseMove, windowOf(widget), Qt::NoButton, modifiers,
                          inWindow(widget, point));
    QTest::mouseRelease(windowOf(widget), Qt::LeftButton, modifiers, inWindow(widget, to));
    settle();
}

void User::wheel(QWidget& widget, QPoint position, int notches) {
    QWheelEvent event(inWindow(widget, position), widget.mapToGlobal(position), {}, {0, 120 * notches}, {},
                      {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(windowOf(widget), &event);
    settle();
}

void User::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(QApplication::focusWindow(), key, modifiers);
    settle();
}

void User::type(const QString& text) {
    for (const QChar letter : text)
        QTest::keyClick(QApplication::focusWindow(), letter.toLatin1());
    settle();
}

void User::enter(const QString& name, const QString& text) {
    QWidget& field = findWidget(name);
    for (QWidget* parent = field.parentWidget(); parent != nullptr; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent))
            area->ensureWidgetVisible(&field);
    }
    click(field, {8, field.height() / 2});
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    type(text);
    press(Qt::Key_Return);
}

void User::pick(const QString& name, const QString& choice) {
    auto& combo = find<QComboBox>(name);
    const int row = combo.findText(choice, Qt::MatchStartsWith);
    click(combo, {combo.width() - 8, combo.height() / 2});
    QTest::keyClick(combo.view(), Qt::Key_Home);
    for (int i = 0; i < row; ++i)
        QTest::keyClick(combo.view(), Qt::Key_Down);
    QTest::keyClick(combo.view(), Qt::Key_Return);
    settle();
}

void User::clickTab(const QString& title) {
    for (QTabBar* bar : m_window.findChildren<QTabBar*>()) {
        for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
            if (bar->tabText(tab).startsWith(title)) {
                click(*bar, bar->tabRect(tab).center());
                return;
            }
        }
    }
    stop("There is no tab " + title);
}

void User::chooseInPopup(const QString& start) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (menu == nullptr)
        stop("No menu is open.");
    const QAction* wanted = actionStarting(*menu, start);
    for (int i = 0; menu->activeAction() != wanted && i <= menu->actions().size(); ++i)
        QTest::keyClick(menu, Qt::Key_Down);
    QTest::keyClick(menu, Qt::Key_Return);
    settle();
}

void User::chooseInMenu(const QString& menu, const QString& start) {
    QMenuBar& bar = *m_window.menuBar();
    click(bar, bar.actionGeometry(actionStarting(bar, menu)).center());
    chooseInPopup(start);
}

void User::willAnswer(std::function<void(QWidget&)> answer) {
    auto* timer = new QTimer(&m_window);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer = std::move(answer)] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            timer->stop();
            answer(*dialog);
        }
    });
    timer->start(5);
}

void User::willChooseFile(const QString& path) {
    willAnswer([path](QWidget& dialog) {
        auto& name = dynamic_cast<QLineEdit&>(childCalled(dialog, "fileNameEdit"));
        // Unless the field has the focus, the dialog fills it with the name of the file that it has selected.
        dialog.activateWindow();
        name.setFocus();
        std::ignore = QTest::qWaitFor([&] { return name.hasFocus(); });
        QTest::keyClick(&name, Qt::Key_A, Qt::ControlModifier);
        // Typed, its first slash would select the root folder in the list.
        QApplication::clipboard()->setText(path);
        QTest::keyClick(&name, Qt::Key_V, Qt::ControlModifier);
        if (QWidget* completions = QApplication::activePopupWidget())
            QTest::keyClick(completions, Qt::Key_Escape);
        const auto* buttons = dialog.findChild<QDialogButtonBox*>();
        QPushButton* save = buttons->button(QDialogButtonBox::Save);
        QTest::mouseClick(save != nullptr ? save : buttons->button(QDialogButtonBox::Open), Qt::LeftButton);
    });
}

void User::willClick(const QString& button) {
    willAnswer(
        [button](QWidget& dialog) { QTest::mouseClick(&childCalled(dialog, button), Qt::LeftButton); });
}

QPoint onFloor(User& user, double x, double y) {
    return user.canvas().view().toPixels(QPointF(x, y) * toWorld(metres(1))).toPoint();
}

void dragOnFloor(User& user, QPointF from, QPointF to) {
    user.drag(user.canvas(), onFloor(user, from.x(), from.y()), onFloor(user, to.x(), to.y()));
}

void dropFile(User& user, const QString& path) {
    dropOn(user.window(), path);
    user.settle();
}

void answer(User& user, const QString& text) {
    QWidget* field = QApplication::activeModalWidget()->focusWidget();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    user.settle();
}

void dropOn(QWidget& window, const QString& path) {
    dropAllOn(window, {path});
}

void dropAllOn(QWidget& window, const QStringList& paths) {
    // Qt 6.4 takes only whole pixels here, and 6.12 deprecates them.
    const std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint> position(400, 300);
    QMimeData data;
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls += QUrl::fromLocalFile(path);
    data.setUrls(urls);
    QDragEnterEvent enter(position, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(position, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
}

} // namespace railyard::test
