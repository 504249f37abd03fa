#pragma once

#include "app/document/Document.h"
#include "core/base/Listing.h"
#include "core/site/field/TableBinding.h"

#include <QWidget>

class QPlainTextEdit;
class QPushButton;

namespace railyard {

class JobChooser;
class ListingView;
class PropertyForm;

// What training jobs get in the state that is explored. While it is shown, the topology shows their load.
class JobsPanel : public QWidget {
    Q_OBJECT
public:
    explicit JobsPanel(Document& document);

    BackgroundJob& job() { return m_job; }
    BackgroundJob& fileJob() { return m_fileJob; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void arrange();
    void predict();
    void present(const Result<ForecastPtr>& result, std::array<Listing, 3> listings = {},
                 const QStringList& remarks = {});
    void showHotLink(int row);
    void showHop(int row);
    void chooseTables();
    void loadTables(const QString& path, const Encoding& encoding = {});
    void setTables(std::shared_ptr<const TableDump> dump);
    void savePrediction();
    void saveBestOrder();

    Document& m_document;
    std::shared_ptr<const TableDump> m_dump;
    JobChooser* m_chooser;
    PropertyForm* m_routing;
    QPushButton* m_tables;
    QPushButton* m_order;
    QPushButton* m_save;
    ListingView* m_rates;
    ListingView* m_links;
    ListingView* m_hops;
    QPlainTextEdit* m_remarks;
    BackgroundJob m_fileJob;
    BackgroundJob m_job;
};

} // namespace railyard
