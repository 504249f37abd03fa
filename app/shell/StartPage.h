#pragma once

#include "app/shell/FileCommands.h"

#include <QScrollArea>

class QBoxLayout;

namespace railyard {

// Where a design comes from: the sizing assistant, an example or a file.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage(Document& document, FileCommands& files);

Q_SIGNALS:
    void dismissed();
    void auditRequested();
    void rackListWanted(); // For the blank room that has just been opened.

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeLinks();

    Document& m_document;
    FileCommands& m_files;
    QBoxLayout* m_columns;
    QWidget* m_links;
};

} // namespace railyard
