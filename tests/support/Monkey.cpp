#include "tests/support/Monkey.h"

#include "app/canvas/Canvas.h"
#include "core/files/storage/DesignFile.h"
#include "tests/support/User.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>
#include <QTabBar>
#include <QTest>
#include <QThread>
#include <QTimer>

namespace railyard::test {
namespace {

template <typename Widget>
QList<Widget*> usableIn(const QWidget& top) {
    QList<Widget*> widgets = top.findChildren<Widget*>();
    widgets.removeIf([&](const Widget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &top ||
               widget->size().isEmpty();
    });
    return widgets;
}

// Through the window, as the platform sends it.
void sendMouse(QTest::MouseAction action, const QWidget& widget, QPoint point,
               Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mouseEvent(action, widget.window()->windowHandle(), button, modifiers,
                      widget.mapTo(widget.window(), point));
}

// The last click may have opened a dialog, or closed the widget.
void clickAt(const QPointer<QWidget>& widget, QPoint point, Qt::MouseButton button = Qt::LeftButton,
             Qt::KeyboardModifiers modifiers = {}) {
    for (const QTest::MouseAction action : {QTest::MousePress, QTest::MouseRelease}) {
        if (widget)
            sendMouse(action, *widget, point, button, modifiers);
    }
}

// A printer or a database server is outside the test.
bool reachesOutside(const QWidget& dialog) {
    return dialog.inherits("QPrintDialog") || dialog.findChild<QWidget*>("logAddress") != nullptr;
}

QWidget* otherWindowThan(const QWidget& main) {
    for (QWidget* widget : main.findChildren<QWidget*>()) {
        if (widget->isVisible() && (widget->windowType() == Qt::Dialog || widget->windowType() == Qt::Window))
            return widget;
    }
    return nullptr;
}

} // namespace

Monkey::Monkey(quint32 seed, const QString& folder, QStringList designs, QStringList imports)
    : m_random(seed), m_folder(folder), m_designs(std::move(designs)), m_imports(std::move(imports)) {}

Monkey::Tally Monkey::run(int steps) {
    m_lastStep = steps;
    QEventLoop loop;
    QTimer ticker;
    connect(&ticker, &QTimer::timeout, this, [&, level = thread()->loopLevel() + 1] {
        // A dialog that a background job opened may be answered and not have returned yet. Its window must
        // outlive it.
        const bool isNested = thread()->loopLevel() > level;
        if (isNested && QApplication::activeModalWidget() == nullptr &&
            QApplication::activePopupWidget() == nullptr)
            return;
        // One that is still open at the end takes further steps, or the loop could never return.
        m_tally.steps < steps || isNested ? step() : loop.quit();
    });
    ticker.start(0);
    loop.exec();
    m_window.reset();
    return m_tally;
}

// An action that opens a dialog or a menu returns only when that closes, so the next steps run inside it.
// One that only waits for an edit lets no input through, so no step goes to what was open before it.
void Monkey::step() {
    QWidgetList open = QApplication::topLevelWidgets();
    open.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    QTimer inner;
    connect(&inner, &QTimer::timeout, this, [this, &open, level = thread()->loopLevel()] {
        QWidget* popup = QApplication::activePopupWidget();
        if (thread()->loopLevel() > level &&
            !open.contains(popup != nullptr ? popup : QApplication::activeModalWidget()))
            step();
    });
    inner.start(1);
    ++m_tally.steps;
    ++m_nesting;
    act();
    --m_nesting;
}

void Monkey::act() {
    constexpr int maxNodes = 64; // A larger design would take the time of many steps.
    if (QWidget* popup = QApplication::activePopupWidget()) {
        if (auto* menu = qobject_cast<QMenu*>(popup); menu != nullptr && !oneIn(8))
            chooseIn(*menu);
        else if (QWidget* list = popup->focusWidget(); list != nullptr && !oneIn(4))
            QTest::keyClick(list, anyOf(std::array{Qt::Key_Down, Qt::Key_Up, Qt::Key_Return}));
        else
            popup->close();
    } else if (QWidget* modal = QApplication::activeModalWidget()) {
        answer(*modal);
    } else if (m_nesting > 1) {
        return;
    } else if (!m_window || !m_window->isVisible()) {
        openWindow();
    } else if (QWidget* other = otherWindowThan(*m_window); other != nullptr && !oneIn(3)) {
        answer(*other);
    } else if (const Document& document = m_window->document();
               !m_window->files().loadJob().isRunning() &&
               (!document.isOpen() || document.design()->plannedNodes() > maxNodes ||
                ((!document.design()->compute().hasRules() || usableIn<Canvas>(*m_window).isEmpty()) &&
                 oneIn(12)))) {
        m_window->files().open(m_folder.filePath(anyOf(m_designs)));
    } else {
        workInWindow();
    }
}

void Monkey::openWindow() {
    m_tally.busyCloses += m_window && m_window->isBusy() ? 1 : 0;
    m_window.reset();
    m_window = std::make_unique<MainWindow>();
    Document& document = m_window->document();
    connect(&document, &Document::designChanged, this, [this, &document] {
        ++m_tally.changes;
        checkReopens(parseDesign(designToYaml(*document.design(), m_folder.path()),
                                 m_folder.filePath("unsaved.yaml")));
    });
    connect(&document, &Document::saved, this, [this, &document] {
        ++m_tally.saves;
        checkReopens(loadDesign(document.path()));
    });
    m_window->resize(1280, 800);
    m_window->show();
}

void Monkey::checkReopens(const Result<Design>& again) {
    if (!again) {
        m_tally.failures += again.error().text();
        return;
    }
    const QString shown = designToYaml(*m_window->document().design(), {});
    const QString opened = designToYaml(*again, {});
    const qsizetype same = std::ranges::mismatch(shown, opened).in1 - shown.begin();
    const qsizetype from = std::max<qsizetype>(same - 40, 0);
    if (shown != opened)
        m_tally.failures +=
            QString("After “%1”, “%2” opens as “%3”.")
                .arg(m_window->document().history().undoText(), shown.mid(from, 120), opened.mid(from, 120));
}

void Monkey::workInWindow() {
    static const QStringList shortcuts =
        QString("Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+A Ctrl+C Ctrl+X Ctrl+V Ctrl+D Ctrl+R Ctrl+G Ctrl+K Ctrl+0 "
                "Del F2 F5 Esc Space Return Left Down Tab + -")
            .split(' ');
    if (!m_window->isActiveWindow()) {
        m_window->activateWindow();
        QApplication::processEvents();
    }
    const int choice = m_random.bounded(200);
    if (choice < 60) {
        editFloor();
    } else if (choice < 96) {
        workOnCanvas();
    } else if (choice < 126) {
        const int before = m_window->document().history().index();
        press(oneIn(4) ? "Ctrl+Y" : "Ctrl+Z");
        m_tally.undos += m_window->document().history().index() < before ? 1 : 0;
    } else if (choice < 146) {
        press(anyOf(shortcuts));
    } else if (choice < 176) {
        poke(*m_window);
    } else if (choice < 188) {
        QMenuBar* bar = m_window->menuBar();
        clickAt(bar, bar->actionGeometry(anyOf(bar->actions())).center());
    } else if (choice < 194) {
        press("Ctrl+S");
    } else if (choice < 199) {
        drop(m_folder.filePath(anyOf(m_imports)));
    } else {
        quit();
    }
}

QPoint Monkey::anyPointIn(QWidget& widget) {
    if (auto* canvas = qobject_cast<Canvas*>(&widget); canvas != nullptr && !oneIn(4)) {
        QList<QPoint> objects;
        for (const Shape& shape : canvas->drawing()) {
            const auto* box = std::get_if<Box>(&shape.form);
            if (box != nullptr && !isNothing(shape.object) &&
                QRectF(widget.rect()).contains(box->rect.center()))
                objects += box->rect.center().toPoint();
        }
        if (!objects.isEmpty())
            return anyOf(objects);
    }
    return {m_random.bounded(widget.width()), m_random.bounded(widget.height())};
}

// Picks something and changes it, since most other steps change nothing.
void Monkey::editFloor() {
    if (usableIn<Canvas>(*m_window).isEmpty())
        return;
    if (!usableIn<Canvas>(*m_window).front()->inherits("railyard::FloorCanvas") && oneIn(2))
        press("Ctrl+2");
    Canvas* canvas = usableIn<Canvas>(*m_window).value(0);
    if (canvas == nullptr)
        return;
    clickAt(canvas, anyPointIn(*canvas));
    press(anyOf(QStringList{"Ctrl+R", "Ctrl+R", "Ctrl+D", "Del"}));
}

void Monkey::workOnCanvas() {
    Canvas* canvas = usableIn<Canvas>(*m_window).value(0);
    if (canvas == nullptr)
        return;
    const QPoint from = anyPointIn(*canvas);
    const QPoint to = anyPointIn(*canvas);
    const Qt::KeyboardModifiers modifiers =
        oneIn(5) ? anyOf(std::array{Qt::ControlModifier, Qt::ShiftModifier}) : Qt::NoModifier;
    if (!canvas->tools().empty() && oneIn(2)) {
        canvas->setFocus();
        press(QKeySequence((oneIn(2) ? canvas->tools().front() : anyOf(canvas->tools())).key).toString());
    }
    if (oneIn(8)) {
        clickAt(canvas, from, Qt::RightButton);
    } else if (oneIn(10)) {
        sendMouse(QTest::MouseDClick, *canvas, from);
    } else {
        sendMouse(QTest::MousePress, *canvas, from, Qt::LeftButton, modifiers);
        sendMouse(QTest::MouseMove, *canvas, to, Qt::NoButton, modifiers);
        if (oneIn(6))
            press(anyOf(QStringList{"Ctrl+Z", "Del", "Esc"})); // With the button still down.
        sendMouse(QTest::MouseRelease, *canvas, to, Qt::LeftButton, modifiers);
    }
}

void Monkey::chooseIn(QMenu& menu) {
    QList<QAction*> actions = menu.actions();
    actions.removeIf([](const QAction* action) {
        return !action->isEnabled() || !action->isVisible() || action->isSeparator();
    });
    if (actions.isEmpty()) {
        menu.close();
        return;
    }
    const QAction* wanted = anyOf(actions);
    for (int i = 0; menu.activeAction() != wanted && i <= menu.actions().size(); ++i)
        QTest::keyClick(&menu, Qt::Key_Down);
    QTest::keyClick(&menu, Qt::Key_Return);
}

void Monkey::answer(QWidget& dialog) {
    auto* files = qobject_cast<QFileDialog*>(&dialog);
    const auto* box = qobject_cast<QMessageBox*>(&dialog);
    if (box != nullptr && qobject_cast<QFileDialog*>(box->parentWidget()) == nullptr) {
        QAbstractButton* button = anyOf(box->buttons());
        QTest::mouseClick(button, Qt::LeftButton);
    } else if (box != nullptr || reachesOutside(dialog) || m_tally.steps > m_lastStep || oneIn(5)) {
        dialog.close();
    } else if (files != nullptr) {
        chooseFile(*files);
    } else if (oneIn(5)) {
        QTest::keyClick(&dialog, Qt::Key_Return);
    } else {
        poke(dialog);
    }
}

// Never at random, since a file dialog can reach and delete any file.
void Monkey::chooseFile(QFileDialog& dialog) {
    const bool isSaving = dialog.acceptMode() == QFileDialog::AcceptSave;
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    name->setText(
        m_folder.filePath(isSaving ? QString("saved-%1").arg(m_tally.steps) : anyOf(m_imports + m_designs)));
    QTest::keyClick(name, Qt::Key_Return);
}

void Monkey::poke(QWidget& top) {
    static const QStringList texts{"",        "0",     "1",           "2",   "3",        "8",   "-1",
                                   "2.5",     "1,5",   "99999999999", "A01", "leaf-{n}", "su1", "null",
                                   "a: [b #", "\"x\\", "10.0.0.0/8",  "1-4", " * "};
    QList<QWidget*> widgets = usableIn<QWidget>(top);
    widgets.removeIf([](const QWidget* widget) {
        return !std::ranges::any_of(
            std::array{"QAbstractButton", "QLineEdit", "QComboBox", "QTabBar", "QAbstractItemView"},
            [&](const char* kind) { return widget->inherits(kind); });
    });
    if (widgets.isEmpty())
        return;
    const QPointer<QWidget> widget = anyOf(widgets);
    if (auto* view = qobject_cast<QAbstractItemView*>(widget);
        view != nullptr && !view->viewport()->size().isEmpty()) {
        const QPoint point = anyPointIn(*view->viewport());
        if (oneIn(4))
            sendMouse(QTest::MouseDClick, *view->viewport(), point);
        else
            clickAt(view->viewport(), point, oneIn(6) ? Qt::RightButton : Qt::LeftButton);
    } else if (widget->inherits("QLineEdit")) {
        widget->setFocus();
        QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
        for (const QChar letter : '\b' + anyOf(texts) + '\r') {
            if (widget)
                QTest::keyClick(widget, letter.toLatin1());
        }
    } else {
        clickAt(widget, anyPointIn(*widget));
    }
}

void Monkey::drop(const QString& path) {
    dropOn(*m_window, path);
    ++m_tally.imports;
}

// The window goes before its last recompute has been delivered.
void Monkey::quit() {
    for (const char* keys : {"Ctrl+Z", "Ctrl+S", "F5", "Ctrl+Q"})
        press(keys);
    if (!m_window->isVisible())
        openWindow();
}

// To the widget, since events to a window let the waiting results in.
void Monkey::press(const QString& text) {
    const QKeySequence keys(text);
    if (keys.isEmpty() || QApplication::activeModalWidget() != nullptr ||
        QApplication::activePopupWidget() != nullptr)
        return;
    QWidget* focus = m_window->focusWidget();
    QTest::keyPress(focus != nullptr ? focus : m_window.get(), keys[0].key(), keys[0].keyboardModifiers());
    QTest::keyRelease(m_window.get(), keys[0].key(), keys[0].keyboardModifiers());
}

} // namespace railyard::test
