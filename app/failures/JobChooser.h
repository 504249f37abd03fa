#pragma once

#include "app/document/Document.h"
#include "core/files/hosts/JobChoice.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace railyard {

// The jobs that run at once, each with its hosts and its collective.
class JobChooser : public QWidget {
    Q_OBJECT
public:
    explicit JobChooser(Document& document);

    [[nodiscard]] const std::vector<JobChoice>& choices() const { return m_choices; }
    [[nodiscard]] int current() const { return m_current; }
    void setEncoding(const QString& path, const Encoding& encoding);

Q_SIGNALS:
    void changed();

private:
    void refresh();
    void chooseHosts(int position);
    void addJob();
    void removeJob();

    Document& m_document;
    std::vector<JobChoice> m_choices{{}};
    int m_current = 0;
    std::vector<JobChoice> m_offered; // By the rows of m_hosts.
    QComboBox* m_job;
    QComboBox* m_hosts;
    QComboBox* m_collective;
    QToolButton* m_remove;
};

} // namespace railyard
