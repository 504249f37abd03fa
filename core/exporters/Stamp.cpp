#include "core/exporters/Stamp.h"

#include "core/evaluate/Schedule.h"

#include <QCryptographicHash>

namespace railyard {
namespace {

QString digitsOf(const Evaluation& evaluation, IndexRange<LinkIndex> links) {
    std::vector<const ScheduleColumn*> columns;
    for (const char* id :
         {"cable_id", "a_device", "a_rack", "a_u", "a_port", "b_device", "b_rack", "b_u", "b_port",
          "a_tool_port", "b_tool_port", "length_m", "part", "a_module", "b_module"})
        columns.push_back(&scheduleColumns()[scheduleColumnOf(id)]);
    QCryptographicHash hash(QCryptographicHash::Md5);
    QString line;
    for (const LinkIndex link : links) {
        const ScheduleRow row(evaluation, link);
        line.resize(0);
        for (const ScheduleColumn* column : columns)
            line.append(column->text(row)).append('\t');
        hash.addData(line.toUtf8());
    }
    return hash.result().toHex().left(8);
}

} // namespace

QString fingerprint(const Evaluation& evaluation) {
    return digitsOf(evaluation, evaluation.fabric.installedLinks());
}

QString revisionText(const ExportRequest& request) {
    const Evaluation& evaluation = *request.evaluation;
    // A revision holds only what is installed, and so says nothing of a later phase.
    if (request.filter.phase > evaluation.design().phase)
        return Text::tr("Planned, not issued (%1)")
            .arg(digitsOf(evaluation, evaluation.fabric.plannedLinks()));
    const Handover& handover = evaluation.design().handover;
    const QString digits = fingerprint(evaluation);
    const QString& issued = request.issued.isEmpty() ? handover.issued : request.issued;
    if (handover.revision.isEmpty())
        return Text::tr("Draft (%1)").arg(digits);
    return (issued.isEmpty() || issued == digits ? Text::tr("Revision %1 (%2)")
                                                 : Text::tr("Draft after revision %1 (%2)"))
        .arg(handover.revision, digits);
}

QString stampOf(const ExportRequest& request) {
    QStringList parts{request.evaluation->design().name, revisionText(request),
                      filterText(request.fabric, request.filter)};
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

} // namespace railyard
