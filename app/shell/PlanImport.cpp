#include "app/design/PlanImportDialog.h"
#include "app/shell/FileCommands.h"
#include "core/files/adopt/Adopt.h"
#include "core/files/plans/PlanSheets.h"
#include "core/files/plans/Plans.h"
#include "core/files/storage/BuiltIn.h"

#include <QFileDialog>
#include <QFileInfo>

namespace railyard {

namespace {

// A graph's cables are certain. A table's wait for the user to confirm its columns.
struct ReadPlan {
    ImportedPlan graph;
    PlanImportDialog::Sheets sheets;
    std::vector<SheetMapping> mappings;
};

Result<ReadPlan> readForImport(const QString& path, const Progress& progress, const Encoding& encoding) {
    const Result<QByteArray> bytes = readPlanFile(path);
    Result<PlanContent> content = bytes ? readPlanContent(*bytes, path, progress, encoding) : bytes.error();
    if (!content)
        return content.error();
    if (auto* graph = std::get_if<ImportedPlan>(&*content))
        return ReadPlan{std::move(*graph)};
    ReadPlan read{.sheets = std::make_shared<const std::vector<PlanSheet>>(
                      std::move(std::get<std::vector<PlanSheet>>(*content)))};
    read.mappings = guessMappings(*read.sheets);
    if (std::ranges::none_of(read.mappings,
                             [](const SheetMapping& mapping) { return mapping.columns.size() > 1; }))
        return Error{{path},
                     FileCommands::tr("This is no design, cable plan or capture that Railyard reads. Check "
                                      "that it is the right file.")};
    return read;
}

} // namespace

void FileCommands::chooseAndImport() {
    if (const QString path = QFileDialog::getOpenFileName(
            m_window, tr("Import a cable plan"), lastFolder(),
            tr("Cable plans (*.csv *.tsv *.xlsx *.ndt *.dot *.gv *.topo)") + ";;" + tr("All files (*)"));
        !path.isEmpty())
        open(path);
}

void FileCommands::importPlan(const QString& path, const Encoding& encoding) {
    const auto adopt = [this, path](const CableListPtr& list, const QStringList& remarks, bool isSaved) {
        rememberFolder(path);
        load([list, path] { return adoptPlan(*list, QFileInfo(path).completeBaseName(), builtInCatalog()); },
             {}, isSaved,
             [this, path, remarks] {
                 m_document.addInputs({path});
                 m_document.remark(shortList(remarks));
             });
    };
    m_loadJob.start(
        tr("Opening"),
        [path, encoding](const Progress& progress) { return readForImport(path, progress, encoding); },
        [this, path, adopt](Result<ReadPlan> read) {
            if (m_loadJob.wasCancelled())
                return;
            if (!read) {
                explainOpening(tr("The file cannot be opened."), path, read.error());
                return;
            }
            if (!read->sheets) {
                QStringList remarks;
                for (const Error& remark : read->graph.remarks)
                    remarks += remark.text();
                adopt(std::make_shared<const CableList>(std::move(read->graph.list)), remarks, true);
                return;
            }
            auto* dialog = new PlanImportDialog(path, read->sheets, read->mappings, m_window);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            // Columns that were chosen by hand are work to lose.
            connect(dialog, &QDialog::accepted, this, [dialog, adopt, guessed = read->mappings] {
                adopt(dialog->list(), {},
                      dialog->mappings() == guessed && dialog->options() == ImportOptions());
            });
            dialog->open();
        });
}

} // namespace railyard
