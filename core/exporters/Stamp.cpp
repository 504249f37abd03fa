#include "core/exporters/Stamp.h"

#include "core/evaluate/Schedule.h"

#include <QCryptographicHash>

namespace railyard {

QString fingerprint(const Evaluation& evaluation) {
    std::vector<const ScheduleColumn*> columns;
    for (const char* id :
         {"cable_id", "a_device", "a_rack", "a_u", "a_port", "b_device", "b_rack", "b_u", "b_port",
          "a_tool_port", "b_tool_port", "length_m", "part", "a_module", "b_module"})
        columns.push_back(&scheduleColumns()[scheduleColumnOf(id)]);
    QCryptographicHash hash(QCryptographicHash::Md5);
    QString line;
    for (const LinkIndex link : evaluation.fabric.installedLinks()) {
        const ScheduleRow row(evaluation, link);
        line.resize(0);
        for (const ScheduleColumn* column : columns)
            line.append(column->text(row)).append('\t');
        hash.addData(line.toUtf8());
    }
    return hash.result().toHex().left(8);
}

QString revisionText(const Evaluation& evaluation) {
    const Handover& handover = evaluation.design().handover;
    const QString digits = fingerprint(evaluation);
    if (handover.revision.isEmpty())
        return Text::tr("Draft (%1)").arg(digits);
    return (handover.issued.isEmpty() || handover.issued == digits ? Text::tr("Revision %1 (%2)")
                                                                   : Text::tr("Draft after revision %1 (%2)"))
        .arg(handover.revision, digits);
}

QString stampOf(const ExportRequest& request) {
    QStringList parts{request.evaluation->design().name, revisionText(*request.evaluation),
                      filterText(request.fabric, request.filter)};
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

} // namespace railyard
