#pragma once

#include "app/shell/MainWindow.h"

#include <QDir>
#include <QRandomGenerator>

class QFileDialog;
class QMenu;

namespace railyard::test {

// Works the real window at random with mouse and key events, and never waits for it to catch up.
class Monkey : public QObject {
public:
    struct Tally {
        int steps = 0;
        int changes = 0; // Of the design: edits, undos and redos.
        int undos = 0;
        int imports = 0;
        int saves = 0;
        int busyCloses = 0;
        QStringList failures; // Designs that did not open again as they were.
    };

    // It reads and writes only in `folder`. `designs` and `imports` are files there.
    Monkey(quint32 seed, const QString& folder, QStringList designs, QStringList imports);

    Tally run(int steps);

private:
    void step();
    void act();
    void openWindow();
    void checkReopens(const Result<Design>& again);
    void workInWindow();
    void workOnCanvas();
    void editFloor();
    void chooseIn(QMenu& menu);
    void answer(QWidget& dialog);
    void chooseFile(QFileDialog& dialog);
    void poke(QWidget& top);
    void drop(const QString& path);
    void quit();
    void press(const QString& text);

    bool oneIn(int cases) { return m_random.bounded(cases) == 0; }
    QPoint anyPointIn(QWidget& widget);
    template <typename List>
    auto anyOf(const List& list) {
        return list[m_random.bounded(static_cast<int>(list.size()))];
    }

    QRandomGenerator m_random;
    QDir m_folder;
    QStringList m_designs;
    QStringList m_imports;
    std::unique_ptr<MainWindow> m_window;
    Tally m_tally;
    int m_lastStep = 0;
    int m_nesting = 0; // Steps that wait for a dialog or a menu which they opened.
};

} // namespace railyard::test
