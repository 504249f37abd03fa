#pragma once

#include <QImage>

namespace railyard {

// Writes straight into an image of Format_RGB32. Qt shares even a thin translucent line among threads, which
// costs more than the line. `rect` is in the image's own pixels, and may reach outside it.
void fillPixels(QImage& image, const QRect& rect, QColor colour);

} // namespace railyard
