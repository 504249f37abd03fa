#pragma once

#include "core/files/exporters/Exporters.h"

#include <QImage>

namespace railyard {

// The start of one file or sheet of an export, read back from the bytes that were written.
struct PreviewPart {
    QString name;
    std::variant<QString, std::vector<QStringList>, std::vector<QImage>> content; // Text, a table, or pages.
};

Result<std::vector<PreviewPart>> previewOf(const Exporter& exporter, ExportRequest request, int pixelsWide);

} // namespace railyard
