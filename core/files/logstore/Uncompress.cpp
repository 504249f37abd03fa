#include "core/files/logstore/Uncompress.h"

#include <QtEndian>

#include <zlib.h>

namespace railyard {

QByteArray uncompressed(const QByteArray& packed) {
    constexpr qsizetype header = 4;      // The size, big-endian.
    constexpr qint64 bestPacking = 1032; // Of DEFLATE.
    const qint64 declared = packed.size() > header ? qFromBigEndian<quint32>(packed.constData()) : 0;
    if (declared == 0 || declared > maxKeptBytes || declared > bestPacking * packed.size())
        return {};
    QByteArray bytes(declared, Qt::Uninitialized);
    auto size = static_cast<uLongf>(declared);
    const int status =
        uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                   reinterpret_cast<const Bytef*>(packed.constData() + header), packed.size() - header);
    return status == Z_OK && static_cast<qint64>(size) == declared ? bytes : QByteArray();
}

} // namespace railyard
