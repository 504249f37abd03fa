#pragma once

#include "app/document/Document.h"
#include "core/presentation/descriptions/Search.h"

#include <QLineEdit>
#include <QStringListModel>

class QCompleter;

namespace railyard {

class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchBox(Document& document);

    BackgroundJob& job() { return m_job; }

private:
    void lookUp(bool takesFirst);
    void offer(std::vector<SearchHit> hits, bool takesFirst);
    void choose(int row);

    Document& m_document;
    QStringListModel m_lines;
    QCompleter* m_completer;
    std::vector<SearchHit> m_hits;
    BackgroundJob m_job;
};

} // namespace railyard
