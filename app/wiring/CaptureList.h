#pragma once

#include "app/document/Document.h"
#include "app/models/CapturesModel.h"

#include <QWidget>

class QPlainTextEdit;
class QPushButton;
class QTreeView;

namespace railyard {

// The captures of the wiring check, and below them what the chosen ones gave.
class CaptureList : public QWidget {
    Q_OBJECT

public:
    explicit CaptureList(Document& document);

Q_SIGNALS:
    void forgetRequested(const std::vector<CaptureSource>& sources);
    void timeGiven(const std::vector<CaptureSource>& sources, const QDateTime& taken);

private:
    [[nodiscard]] std::vector<CaptureSource> chosen() const;
    void describe();
    void askForTime();

    CapturesModel m_model;
    QTreeView* m_list;
    QPlainTextEdit* m_details;
    QPushButton* m_setTime;
    QPushButton* m_forget;
};

} // namespace railyard
