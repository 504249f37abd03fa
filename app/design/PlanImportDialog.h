#pragma once

#include "app/design/ImportDialog.h"
#include "app/document/BackgroundJob.h"
#include "core/files/adopt/Structure.h"
#include "core/files/importers/PlanFiles.h"

namespace railyard {

class NetworksPicture;
class PlanColumnsPage;
class PlanGuessesPage;
class PlanRailsPage;

// Shows the cables and the networks that some files give, and lets the user correct how they are read.
class PlanImportDialog : public ImportDialog {
    Q_OBJECT

public:
    PlanImportDialog(std::vector<PlanFile> files, QWidget* parent);

    [[nodiscard]] const CableListPtr& list() const { return m_list; } // Stated, and ready for adoptPlan().
    [[nodiscard]] bool isAsGuessed() const;                           // The user has changed nothing.

private:
    struct Reading {
        std::shared_ptr<const ImportedPlan> cables;
        StatedPlan stated;
        PlanOutline outline;
    };

    // The rows are read only when `cables` is null.
    static Result<Reading> read(const std::vector<PlanFile>& files,
                                std::shared_ptr<const ImportedPlan> cables, const ImportOptions& options,
                                const Progress& progress);

    [[nodiscard]] const std::vector<PlanFile>& files() const;
    [[nodiscard]] ImportOptions options() const;
    void forgetCorrections();
    void refresh();
    void showReading(Result<Reading> reading);

    std::vector<PlanFile> m_guessed;
    std::shared_ptr<const ImportedPlan> m_cables; // Null when the columns have changed since they were read.
    CableListPtr m_list;
    NetworksPicture* m_picture;
    PlanColumnsPage* m_columns = nullptr; // Null when no file is a table.
    PlanGuessesPage* m_guesses;
    PlanRailsPage* m_rails;
    QPushButton* m_reset;
    BackgroundJob m_job;
};

} // namespace railyard
