#pragma once

#include "core/files/plans/ImportedPlan.h"

#include <QHash>

#include <utility>

namespace railyard::plans {

// Exchanges the two ends, and the facts about them.
void turnListedLink(ListedLink& link, const QStringList& factColumns);

// Gives `first` what only another listing of the same link states. Both have the same end as A.
void fillInLink(ListedLink& first, const ListedLink& link);

// Gathers links, each once, however often and from whichever end it is listed.
class PlanBuilder {
public:
    explicit PlanBuilder(QString fileName) : m_fileName(std::move(fileName)) {}

    void beginSheet(const QString& name);
    void add(ListedLink link, int line, bool mayRepeat = false);
    void remark(int line, int column, const QString& message);
    void leaveOut(int line, int column, const QString& message); // A remark on a cable that cannot be read.
    void note(int line, const QString& message);

    // Makes one note of all rows of a sheet that share `pattern`, whose %1 is their number and %2 the first
    // few examples.
    void noteRow(int line, const QString& pattern, const QString& example);
    qsizetype factColumn(const QString& name); // Added at first use.
    std::vector<ListedLink>& links() { return m_plan.list.links; }

    // An Error when there is no link, which gives the first remark or note.
    Result<ImportedPlan> finish(const QString& format);

private:
    struct AlikeRows {
        QString pattern;
        int firstLine = 0;
        int count = 0;
        QStringList examples;
    };

    [[nodiscard]] Error placed(int line, int column, const QString& message) const;
    void noteAlikeRows();

    std::vector<AlikeRows> m_alikeRows;
    QString m_fileName;
    QString m_sheet;
    std::size_t m_firstOfSheet = 0;
    ImportedPlan m_plan;
    QHash<std::pair<QString, QString>, std::size_t> m_listings; // The link with these ends.
    int m_remarks = 0;
};

} // namespace railyard::plans
