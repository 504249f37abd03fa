#include "core/site/revisions/EditPreview.h"

#include "core/base/Text.h"

namespace railyard {

QString EditPreview::headline() const {
    if (movedCables == 0)
        return Text::tr("No installed cable moves.");
    return Text::tr("Installed cables that move or come out: %1. Those of them at a node: %2.")
        .arg(grouped(movedCables), grouped(movedNodeCables));
}

QStringList EditPreview::details() const {
    QStringList lines{Text::tr("Cables: %1").arg(changes.headline()),
                      Text::tr("Devices: %1 added · %2 removed · %3 moved · %4 renamed")
                          .arg(grouped(addedDevices), grouped(removedDevices), grouped(movedDevices),
                               grouped(renamedDevices))};
    if (newErrors > 0)
        lines += Text::tr("⚠ New error findings: %1").arg(grouped(newErrors));
    return lines;
}

Result<EditPreview> previewEdit(DesignPtr before, DesignPtr after, const Progress& progress) {
    const Result<EvaluationPtr> old = evaluate(std::move(before), {progress.stop});
    const Result<EvaluationPtr> now = old ? evaluate(std::move(after), {progress.stop}) : old.error();
    Result<Changes> changes = now ? changesBetween(**old, **now, progress) : now.error();
    if (!changes)
        return changes.error();
    EditPreview preview{std::move(*changes)};
    const Revision& was = *preview.changes.before;
    for (const CableChange& change : preview.changes.cables) {
        if (!change.before || !change.disturbs())
            continue;
        ++preview.movedCables;
        preview.movedNodeCables +=
            was.cables.cell(*change.before, Heading::Role) == keyword(Role::Node) ? 1 : 0;
    }
    preview.renamedDevices = sizeOf(preview.changes.renamed);
    preview.addedDevices = preview.changes.count(DeviceTask::Mount);
    preview.removedDevices = preview.changes.count(DeviceTask::Remove);
    preview.movedDevices = preview.changes.count(DeviceTask::Move);
    const auto errorsOf = [](const Evaluation& evaluation) {
        return static_cast<int>(std::ranges::count_if(evaluation.findings, &Finding::isOpenError));
    };
    preview.newErrors = std::max(0, errorsOf(**now) - errorsOf(**old));
    return preview;
}

} // namespace railyard
