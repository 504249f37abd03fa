#include "app/design/PlanImportDialog.h"
#include "app/shell/FileCommands.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/EncodingDialog.h"
#include "core/files/adopt/Adopt.h"
#include "core/files/storage/BuiltIn.h"

#include <QFileDialog>

namespace railyard {

namespace {

// Any text can be read as a table of one column, which is no use in the dialog.
Result<std::vector<PlanFile>> readForImport(const QStringList& paths, const Progress& progress,
                                            const Encoding& encoding) {
    Result<std::vector<PlanFile>> files = readPlanFiles(paths, progress, encoding);
    if (!files)
        return files;
    for (const PlanFile& file : *files) {
        if (file.sheets && std::ranges::none_of(file.mappings, [](const SheetMapping& mapping) {
                return mapping.columns.size() > 1;
            }))
            return Error{
                {file.path},
                FileCommands::tr("This is no design, cable plan or capture that Railyard reads. Check "
                                 "that it is the right file.")};
    }
    return files;
}

} // namespace

void FileCommands::chooseAndImport() {
    const QStringList paths = QFileDialog::getOpenFileNames(
        m_window, tr("Import a cable plan"), lastFolder(),
        tr("Cable plans (*.csv *.tsv *.xlsx *.ndt *.dot *.gv *.topo *.json *.yaml *.yml)") + ";;" +
            tr("All files (*)"));
    if (paths.size() == 1)
        open(paths.front());
    else if (!paths.isEmpty())
        importPlans(paths);
}

void FileCommands::importPlans(const QStringList& paths, const Encoding& encoding) {
    const auto askAndAdopt = [this, paths](std::vector<PlanFile> files) {
        const QString name = planNameOf(files.front().path);
        auto* dialog = new PlanImportDialog(std::move(files), m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog, paths, name] {
            rememberFolder(paths.front());
            // What was chosen by hand, several files included, is work to lose.
            load([list = dialog->list(), name] { return adoptPlan(*list, name, builtInCatalog()); }, {},
                 paths.size() == 1 && dialog->isAsGuessed(), [this, paths] { m_document.addInputs(paths); });
        });
        dialog->open();
    };
    m_loadJob.start(
        tr("Opening"),
        [paths, encoding](const Progress& progress) { return readForImport(paths, progress, encoding); },
        [this, paths, askAndAdopt](Result<std::vector<PlanFile>> files) {
            if (m_loadJob.wasCancelled())
                return;
            const auto retry = [this, paths](const Encoding& chosen) { importPlans(paths, chosen); };
            if (files)
                askAndAdopt(std::move(*files));
            else if (!EncodingDialog::offerFor(files.error(), m_window, retry))
                showError(m_window, tr("The file cannot be opened."), files.error().text());
        });
}

} // namespace railyard
