#pragma once

#include "core/files/exporters/Exporters.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace railyard::test {

// A folder to export into, and the real programs that read the files there.
class Desk {
public:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    Status tryExport(const ExportRequest& request, const QString& format, const QString& name) const;
    void write(const ExportRequest& request, const QString& format, const QString& name) const;

    // Standard output. The test stops unless the program exits with 0.
    QByteArray run(const QString& program, const QStringList& arguments,
                   const QStringList& environment = {}) const;

    [[nodiscard]] QString
    pdfText(const QString& name) const; // By poppler, in the order of drawing; "\f" ends a page.
    // By openpyxl: each sheet's name, frozen cell, filter, widths, formulas and rows.
    [[nodiscard]] QJsonArray workbook(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

// Four nodes whose names a careless writer would take for a formula, markup, or two cells, and one in
// Chinese.
QStringList awkwardNames();
Design awkwardDesign(const QString& templateId = "dgx-h100");

} // namespace railyard::test
