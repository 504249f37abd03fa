#pragma once

#include "app/document/Document.h"

#include <QDialog>

class QLabel;
class QTabWidget;

namespace railyard {

class PropertyForm;

// The settings of the whole design. Each change is an edit at once, so the window behind follows it.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Document& document, QWidget* parent);

    void showCaptures();
    void showSpares();

private:
    void refresh();
    void say(const QString& problem);

    Document& m_document;
    PropertyForm* m_wiring;
    PropertyForm* m_cables;
    PropertyForm* m_names;
    PropertyForm* m_room;
    PropertyForm* m_defaults;
    PropertyForm* m_captures;
    PropertyForm* m_patching;
    PropertyForm* m_materials;
    QTabWidget* m_tabs;
    QLabel* m_preview;
    QLabel* m_problem;
};

} // namespace railyard
