#pragma once

#include "core/base/Listing.h"
#include "core/files/exporters/Exporters.h"
#include "core/files/exporters/Typesetter.h"

#include <QPageLayout>
#include <QPainter>

namespace railyard {

struct TextTable {
    QStringList headings;  // Repeated on each page; may be empty.
    std::set<int> numbers; // Columns that are set to the right.
    std::vector<QStringList> rows;
    int size = 80; // Tenths of a point.
    bool isKeptWhole = false;
};

// Sets headings, text, tables and drawings one below the other, with the design's stamp on every page.
class PageFlow {
public:
    PageFlow(QPdfWriter& writer, const ExportRequest& request, QString title, QString stamp);

    void title(const QString& text); // Starts a page.
    // The heading goes to the next page unless `following` more units of height fit under it.
    void heading(const QString& text, double following = 900);
    void subheading(const QString& text, double following = 500);
    // A heading, after which each new page bears `name` at its head and foot, up to the next title.
    void startSection(const QString& name, const QString& text, double following);
    void paragraph(const QString& text, QColor colour = Qt::black);
    void table(const TextTable& table);
    void picture(QSizeF pixels, const Drawing& drawing); // As wide as the page, if that is not too tall.

    [[nodiscard]] QSizeF size() const { return m_size; }

    // False once cancelled, or past the pages of a preview; nothing more is then set.
    bool reached(qint64 done, qint64 total);
    [[nodiscard]] Status status() const { return m_type.status(); }

private:
    void need(double height);
    void turn();
    void lines(const QString& text, Typesetter::Style style, QColor colour);
    std::vector<double> columnWidths(const TextTable& table, int size, bool& fits);

    QPdfWriter& m_writer;
    const ExportRequest& m_request;
    QPainter m_painter;
    Typesetter m_type;
    QString m_title;
    QString m_section;
    QString m_stamp;
    QSizeF m_size;
    double m_y = 0;
    int m_page = 0;
    // Whether the section's heading is already on the page.
    bool m_isSectionOpen = false;
    bool m_isOver = false;
};

Status writeFlow(const ExportRequest& request, const QString& title, QPageLayout::Orientation orientation,
                 QIODevice& out, const std::function<Status(PageFlow&)>& fill);

struct FlowHead {
    QString title;
    QString subject;
    QString stamp;
    Paper paper = Paper::A4;
    QPageLayout::Orientation orientation = QPageLayout::Portrait;
};

// For a paper that is not of one evaluation; `request` needs none.
Status writeFlow(const ExportRequest& request, const FlowHead& head, QIODevice& out,
                 const std::function<Status(PageFlow&)>& fill);

// Sets nothing when the listing has no rows.
void setListing(PageFlow& flow, const Listing& listing);

} // namespace railyard
