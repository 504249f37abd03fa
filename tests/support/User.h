#pragma once

#include "app/canvas/Canvas.h"
#include "app/shell/MainWindow.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// Works the real window with mouse and key events, and waits after each until it has caught up.
class User {
public:
    explicit User(const QString& path = {});

    MainWindow& window() { return m_window; }
    Document& document() { return m_window.document(); }
    const Fabric& fabric() { return document().fabric(); }
    [[nodiscard]] QString file(const QString& name) const { return m_folder.filePath(name); }

    // A visible widget, by its name or, for a button, by its text.
    template <typename Widget = QWidget>
    Widget& find(const QString& name) {
        return dynamic_cast<Widget&>(findWidget(name));
    }

    Canvas& canvas();
    QString textOf(const QString& name); // Of a label, or of the labels inside a widget, without markup.
    QStringList canvasLabels();
    QPoint pixelOf(const ObjectRef& object); // Where a click on the canvas hits it.

    void click(QWidget& widget, QPoint position = {}, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void click(const QString& name) { click(findWidget(name)); }
    void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void wheel(QWidget& widget, QPoint position, int notches);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void enter(const QString& name, const QString& text);  // Replaces a field's text and presses Return.
    void pick(const QString& name, const QString& choice); // In a combo box.
    void clickTab(const QString& title);
    void chooseInPopup(const QString& start);
    void chooseInMenu(const QString& menu, const QString& start);

    // Modal dialogs block the click that opens them, so their answer is given beforehand.
    void willAnswer(std::function<void(QWidget& dialog)> answer);
    void willChooseFile(const QString& path);
    void willClick(const QString& button);

    void applyPreview(); // Of an edit that rewires cables.

    void settle();
    void screenshot(const QString& name,
                    const QString& dialog = {}); // Only when tests/screenshots.sh asks for them.

private:
    QWidget& findWidget(const QString& name);

    QTemporaryDir m_folder;
    MainWindow m_window;
};

QPoint onFloor(User& user, double x, double y); // The canvas pixel over a place on the floor, in metres.
void dragOnFloor(User& user, QPointF from, QPointF to);
void answer(User& user, const QString& text); // In the dialog that is open.

void dropFile(User& user, const QString& path);
void dropOn(QWidget& window, const QString& path); // A file, as from a file manager.
void dropAllOn(QWidget& window, const QStringList& paths);

} // namespace railyard::test
