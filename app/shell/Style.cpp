#include "app/shell/Style.h"

#include <QApplication>

namespace railyard {
namespace {

constexpr const char* sheet = R"(
QMainWindow::separator { background: @border; width: 1px; height: 1px; }
QMenuBar, QStatusBar { background: @panel; }
QMenuBar { border-bottom: 1px solid @border; }
QStatusBar { border-top: 1px solid @border; min-height: 24px; }
QStatusBar::item { border: none; }
QToolBar { background: @paper; border: none; border-bottom: 1px solid @border; padding: 4px 8px; spacing: 4px; }
QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 3px 6px; }
QFileDialog QToolButton { padding: 2px; }
QTabBar QToolButton { padding: 0; border-radius: 0; background: @panel; }
QToolButton:hover, QToolButton:focus { border-color: @border; background: @panel; }
QToolButton:checked { border-color: @border; background: @wash; }
QTreeView, QTableView, QListView { border: none; outline: 0; }
QTableView { gridline-color: @panel; }
QTreeView::item, QListView::item { padding: 3px 0; }
QHeaderView::section { background: @paper; color: @muted; border: none; border-bottom: 1px solid @border; padding: 4px 6px; }
QTabWidget::pane { border: none; border-top: 1px solid @border; top: -1px; }
QTabBar::tab { padding: 6px 11px; color: @muted; border: none; border-bottom: 2px solid transparent; }
QTabBar::tab:hover, QTabBar::tab:selected { color: @ink; }
QTabBar::tab:selected { border-bottom-color: @accent; }
QTabBar::tab:selected:focus { background: @wash; }
QSplitter::handle { background: @border; }
QProgressBar { border: 1px solid @border; border-radius: 3px; background: @paper; }
QProgressBar::chunk { background: @accent; }
QPushButton { border: 1px solid @border; border-radius: 5px; padding: 4px 12px; background: @paper; }
QPushButton:hover { background: @panel; }
QPushButton:focus, QPushButton:default { border-color: @accent; }
QPushButton[role="primary"] { background: @accent; color: @paper; border-color: @accent; padding: 7px 18px; font-weight: bold; }
QPushButton[role="primary"]:focus { border-color: @ink; }
QPushButton[role="primary"]:disabled { background: @border; border-color: @border; }
QPushButton[role="link"] { border-color: transparent; background: transparent; color: @accent; padding: 2px 6px; text-align: left; }
QPushButton[role="link"]:hover, QPushButton[role="link"]:focus { border-color: @accent; }
QLineEdit#search, QLineEdit#scheduleFilter { border: 1px solid @border; border-radius: 5px; padding: 3px 6px; }
QLineEdit#search:focus, QLineEdit#scheduleFilter:focus { border-color: @accent; }
QLabel[role="heading"] { font-weight: bold; }
QLabel[role="title"] { font-weight: bold; font-size: 20pt; }
QLabel[role="note"] { color: @muted; }
QLabel[role="problem"] { color: @error; }
QLabel[role="card"] { background: @panel; border: 1px solid @border; border-radius: 6px; padding: 10px 2px; }
QFrame[role="banner"] { background: @alert; border: 1px solid @alertEdge; border-radius: 6px; margin: 6px 10px 0 10px; }
QFrame[role="banner"] QLabel { color: @warning; }
QToolTip { background: @paper; color: @ink; border: 1px solid @border; padding: 4px; }
)";

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.panel, theme.paper);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme.cable);
    }
    palette.setColor(QPalette::Base, theme.paper);
    palette.setColor(QPalette::AlternateBase, theme.panel);
    palette.setColor(QPalette::Highlight, blend(theme.accentWash, theme.accent, 0.12));
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

} // namespace

void applyStyle(const Theme& theme) {
    QString filled = sheet;
    // Fusion draws outlines darker than the window, where a dark theme has nothing darker.
    if (theme.paper.lightness() < theme.ink.lightness())
        filled +=
            "QLineEdit, QCheckBox::indicator:unchecked { border: 1px solid @muted; border-radius: 2px; }";
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@paper", theme.paper},      {"@panel", theme.panel},
        {"@border", theme.border},    {"@ink", theme.ink},
        {"@muted", theme.muted},      {"@accent", theme.accent},
        {"@wash", theme.accentWash},  {"@error", theme.error},
        {"@warning", theme.warning},  {"@alertEdge", blend(theme.warningWash, theme.warning, 0.35)},
        {"@alert", theme.warningWash}};
    for (const auto& [name, colour] : colours)
        filled.replace(name, colour.name());
    // Going straight from one sheet to another polishes each widget once for every parent that it has.
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    else
        qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(filled);
}

} // namespace railyard
