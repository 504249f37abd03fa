#pragma once

#include "app/document/BackgroundJob.h"
#include "core/files/storage/Manual.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QTextBrowser;

namespace railyard {

// The manual's pages, with a list of them that a search narrows.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void remember();
    void follow(const QUrl& link);
    void goBack();
    void showFile(const QString& path);
    void search();
    void findNext();
    void fitPictures();

    std::vector<ManualPage> m_pages = manualPages();
    QString m_path;
    std::vector<std::pair<QString, int>> m_visited; // With how far each was scrolled.
    QLineEdit* m_search;
    QListWidget* m_list;
    QPushButton* m_back;
    QTextBrowser* m_text;
    QLabel* m_noMatch;
    BackgroundJob m_pictures;
};

} // namespace railyard
