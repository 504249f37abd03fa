#pragma once

#include "core/analysis/checks/Finding.h"

#include <QColor>

namespace railyard {

struct Theme {
    QColor paper{0xFFFFFF};
    QColor panel{0xF6F7F9};
    QColor card{0xFAFBFC};
    QColor border{0xD0D6DF};
    QColor ink{0x1B2230};
    QColor muted{0x5F6B80};
    QColor cable{0xAAB4C4};
    QColor chassis{0x334155};
    QColor accent{0x0B63E5};
    QColor accentWash{0xE4EEFF};
    QColor error{0xCF2418};
    QColor errorWash{0xFDE7E5};
    QColor warning{0xA84400};
    QColor warningWash{0xFFF5E8};
    QColor good{0x0E8F55};
    QColor tray{0xC99700};

    static Theme dark();
    [[nodiscard]] QColor of(Severity severity) const;
};

// Eight colours that stay apart under the common kinds of colour blindness; later rails repeat them.
QColor railColour(int rail);

// Black or white, whichever reads better on `background`.
QColor inkOn(QColor background);

QColor blend(QColor from, QColor to, double share);

// Shapes that carry a meaning without their colour.
QString glyph(Severity severity);
QString glyph(Mark mark);
QString downGlyph();
QString overrideGlyph();

} // namespace railyard
