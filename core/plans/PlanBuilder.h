#pragma once

#include "core/plans/ImportedPlan.h"

#include <QHash>

#include <utility>

namespace railyard::plans {

// Gathers links, each once, however often and from whichever end it is listed.
class PlanBuilder {
public:
    explicit PlanBuilder(QString fileName) : m_fileName(std::move(fileName)) {}

    void beginSheet(const QString& name);
    void add(ListedLink link, int line, bool mayRepeat = false);
    void remark(int line, int column, const QString& message);
    qsizetype factColumn(const QString& name); // Added at first use.
    std::vector<ListedLink>& links() { return m_plan.list.links; }

    // An Error when there is no link, which gives the first remark.
    Result<ImportedPlan> finish(const QString& format);

private:
    struct Listing {
        std::size_t link;
        int line;
    };

    QString m_fileName;
    QString m_sheet;
    std::size_t m_firstOfSheet = 0;
    ImportedPlan m_plan;
    QHash<std::pair<QString, QString>, Listing> m_listings;
    int m_remarks = 0;
};

} // namespace railyard::plans
