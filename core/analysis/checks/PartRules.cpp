#include "core/analysis/checks/Rules.h"

namespace railyard {

void checkParts(const CheckInput& input, Findings& findings) {
    QStringList corrected;
    for (const HeldPart& part : input.fabric.design().parts.held) {
        QStringList figures;
        for (const FigureCorrection& correction : part.corrections)
            figures += correction.path.front();
        figures.removeDuplicates();
        if (part.isCorrected())
            corrected += Text::tr("%1 (%2)").arg(part.key.id.text, figures.join(", "));
    }
    if (corrected.isEmpty())
        return;
    findings.push_back(
        {.rule = rules::partCorrected,
         .problem = Text::tr("The built-in catalogue has other figures than the design holds for %1.")
                        .arg(shortList(corrected)),
         .remedy = Text::tr("The design keeps its figures until you update them. Review what that would "
                            "change, in the window or with “update-parts --dry-run”."),
         .location = Text::tr("Parts"),
         .measure = corrected.size() * 1000});
}

} // namespace railyard
