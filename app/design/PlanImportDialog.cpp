#include "app/design/PlanImportDialog.h"

#include "app/design/NetworksPicture.h"
#include "app/design/PlanColumnsPage.h"
#include "app/design/PlanGuessesPage.h"
#include "app/design/PlanRailsPage.h"
#include "app/widgets/Dialogs.h"
#include "core/base/Index.h"
#include "core/presentation/drawing/Theme.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace railyard {
namespace {

QStringList pathsOfPlanFiles(const std::vector<PlanFile>& files) {
    QStringList paths;
    for (const PlanFile& file : files)
        paths += file.path;
    return paths;
}

// Every line would begin with the same folder, so the files go by their names alone.
QStringList linesOfRemarks(const std::vector<Error>& remarks) {
    constexpr int maxRemarks = 500;
    QStringList lines;
    for (int index = 0; index < std::min(sizeOf(remarks), maxRemarks); ++index) {
        Error remark = remarks[index];
        remark.where.file = QFileInfo(remark.where.file).fileName();
        lines += remark.text();
    }
    return lines;
}

} // namespace

PlanImportDialog::PlanImportDialog(std::vector<PlanFile> files, QWidget* parent)
    : ImportDialog(pathsOfPlanFiles(files), "cableCount", parent), m_guessed(std::move(files)),
      m_picture(new NetworksPicture), m_guesses(new PlanGuessesPage), m_rails(new PlanRailsPage),
      m_reset(new QPushButton(tr("Undo all corrections"))) {
    setObjectName("planImport");
    auto* tabs = new QTabWidget;
    if (std::ranges::any_of(m_guessed, [](const PlanFile& file) { return !file.mappings.empty(); })) {
        m_columns = new PlanColumnsPage(m_guessed);
        tabs->addTab(m_columns, tr("Columns"));
        connect(m_columns, &PlanColumnsPage::changed, this, [this] {
            m_cables.reset();
            refresh();
        });
    }
    tabs->addTab(m_guesses, tr("Networks and roles"));
    tabs->addTab(m_rails, tr("Planes and rails"));
    buttons()->addButton(m_reset, QDialogButtonBox::ResetRole);
    m_reset->setAutoDefault(false);
    m_reset->setEnabled(false);
    auto* pages = new QVBoxLayout;
    pages->addWidget(m_picture);
    pages->addWidget(tabs, 1);
    layOut(pages);
    resize(1100, 700);

    const auto onCorrected = [this] {
        m_reset->setEnabled(true);
        refresh();
    };
    connect(m_guesses, &PlanGuessesPage::corrected, this, onCorrected);
    connect(m_rails, &PlanRailsPage::corrected, this, onCorrected);
    connect(m_reset, &QPushButton::clicked, this, &PlanImportDialog::forgetCorrections);
    refresh();
}

const std::vector<PlanFile>& PlanImportDialog::files() const {
    return m_columns != nullptr ? m_columns->files() : m_guessed;
}

ImportOptions PlanImportDialog::options() const {
    ImportOptions options = m_columns != nullptr ? m_columns->options() : ImportOptions();
    m_guesses->addCorrectionsTo(options);
    m_rails->addCorrectionsTo(options);
    return options;
}

bool PlanImportDialog::isAsGuessed() const {
    return options() == ImportOptions() &&
           std::ranges::equal(files(), m_guessed, {}, &PlanFile::mappings, &PlanFile::mappings);
}

Result<PlanImportDialog::Reading> PlanImportDialog::read(const std::vector<PlanFile>& files,
                                                         std::shared_ptr<const ImportedPlan> cables,
                                                         const ImportOptions& options,
                                                         const Progress& progress) {
    if (!cables) {
        Result<ImportedPlan> plan = cablesOfFiles(files, progress, options);
        if (!plan)
            return plan.error();
        cables = std::make_shared<const ImportedPlan>(std::move(*plan));
    }
    Result<StatedPlan> stated = stateStructure(cables->list, options);
    if (progress.stop.stop_requested())
        return cancelled();
    Result<PlanOutline> outline = stated ? outlinePlan(*stated) : stated.error();
    if (!outline)
        return outline.error();
    return Reading{std::move(cables), std::move(*stated), std::move(*outline)};
}

void PlanImportDialog::forgetCorrections() {
    m_guesses->forgetCorrections();
    m_rails->forgetCorrections();
    m_reset->setEnabled(false);
    refresh();
}

void PlanImportDialog::refresh() {
    showBusy();
    m_job.start(
        {},
        [inputs = files(), cables = m_cables, chosen = options()](const Progress& progress) {
            return read(inputs, cables, chosen, progress);
        },
        [this](Result<Reading> reading) { showReading(std::move(reading)); });
}

void PlanImportDialog::showReading(Result<Reading> reading) {
    m_list.reset();
    if (!reading) {
        showRemarks(linesOfRemarks({reading.error()}));
        m_picture->showNetworks({});
        m_guesses->showGuesses({}, {});
        m_rails->showGuesses({}, {});
        showOutcome(tr("No cable yet."), false);
        return;
    }
    m_cables = reading->cables;
    showRemarks(QStringList{reading->stated.railDoubt} + linesOfRemarks(m_cables->notesAndRemarks()));
    const std::optional<Error>& refusal = reading->stated.refusal;
    m_guesses->showGuesses(reading->stated, reading->outline.networks);
    m_rails->showGuesses(reading->stated, reading->outline.ports);
    if (refusal) {
        showOutcome(glyph(Severity::Error) + ' ' + refusal->message, false);
        return;
    }
    m_picture->showNetworks(std::move(reading->outline.networks));
    m_list = std::make_shared<const CableList>(std::move(reading->stated.list));
    const ListedLink& first = m_list->links.front();
    showOutcome(tr("%1. The first goes from %2, port %3, to %4, port %5.")
                    .arg(cableCount(sizeOf(m_list->links)), first.a.device, first.a.port, first.b.device,
                         first.b.port),
                true);
}

} // namespace railyard
