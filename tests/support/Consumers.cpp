#include "tests/support/Consumers.h"

#include "core/model/design/Edits.h"
#include "tests/support/Testing.h"

#include <QJsonDocument>
#include <QProcess>

namespace railyard::test {

Status Desk::tryExport(const ExportRequest& request, const QString& format, const QString& name) const {
    return exportToFile(*must(findExporter(format)), request, path(name));
}

void Desk::write(const ExportRequest& request, const QString& format, const QString& name) const {
    must(tryExport(request, format, name));
}

QByteArray Desk::run(const QString& program, const QStringList& arguments,
                     const QStringList& environment) const {
    QProcess process;
    process.setWorkingDirectory(m_folder.path());
    process.start("env", environment + QStringList{program} + arguments);
    if (!process.waitForFinished(180'000) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0)
        stop(program + " failed: " + process.readAllStandardError().right(600));
    return process.readAllStandardOutput();
}

QString Desk::pdfText(const QString& name) const {
    return QString::fromUtf8(run("pdftotext", {"-raw", name, "-"})).replace('\t', ' ');
}

QJsonArray Desk::workbook(const QString& name) const {
    const QString script = R"(
import json, openpyxl, sys
print(json.dumps([{"name": s.title, "frozen": s.freeze_panes, "filter": s.auto_filter.ref, "head": s.oddHeader.left.text,
    "width": s.column_dimensions["A"].width,
    "formulas": sum(c.data_type == "f" for row in s.iter_rows() for c in row),
    "rows": [[c.value for c in row] for row in s.iter_rows()]} for s in openpyxl.load_workbook(sys.argv[1])]))
)";
    return QJsonDocument::fromJson(run("/usr/bin/python3", {"-c", script, name})).array();
}

QStringList awkwardNames() {
    return {"=1+1", "<b>", "a\"b,c", "机柜一"};
}

Design awkwardDesign(const QString& templateId) {
    Design design = designOf(templateId, 4);
    design.name = "</script><i>&";
    for (int ordinal = 0; const QString& name : awkwardNames())
        changeOverride(design, DeviceKey{.unit = UnitNumber{1}, .ordinal = ++ordinal},
                       [&](DeviceOverride& entry) { entry.name = name; });
    return design;
}

} // namespace railyard::test
