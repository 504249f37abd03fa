#include "core/files/exporters/Pdf.h"

#include <QBuffer>

namespace railyard {

Status writePdfWith(QIODevice& out, const std::function<Status(QPdfWriter&)>& draw) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setCreator("Railyard");
        if (Status drawn = draw(writer); !drawn)
            return drawn;
    }
    // Blanked and not cut, since the file's index counts bytes.
    QByteArray& bytes = buffer.buffer();
    if (const qsizetype start = bytes.indexOf("/CreationDate (D:"); start >= 0) {
        const qsizetype length = bytes.indexOf(')', start) + 1 - start;
        bytes.replace(start, length, QByteArray(length, ' '));
    }
    out.write(bytes);
    return Done{};
}

} // namespace railyard
