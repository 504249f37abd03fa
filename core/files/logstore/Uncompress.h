#pragma once

#include <QByteArray>

namespace railyard {

constexpr qint64 maxKeptBytes = qint64{2} << 30;

// What qCompress() packed; empty when it is damaged or past the limit. qUncompress() goes on past the size
// that the data declares, for as long as there is memory.
QByteArray uncompressed(const QByteArray& packed);

} // namespace railyard
