#include "core/presentation/drawing/Theme.h"

namespace railyard {

QColor Theme::of(Severity severity) const {
    return std::array{error, warning, muted}.at(number(severity));
}

QColor railColour(int rail) {
    // Paul Tol's "muted" scheme, less its rose, which would pass for a fault.
    constexpr std::array<QRgb, 8> colours{0x332288, 0x88CCEE, 0x117733, 0xDDCC77,
                                          0x882255, 0x44AA99, 0xAA4499, 0x999933};
    return {colours.at(rail % colours.size())};
}

QColor inkOn(QColor background) {
    constexpr int middle = 135; // Luma by ITU-R BT.601.
    const int luma =
        ((299 * background.red()) + (587 * background.green()) + (114 * background.blue())) / 1000;
    return luma > middle ? QColor(0x10151F) : QColor(Qt::white);
}

QColor blend(QColor from, QColor to, double share) {
    const auto mix = [&](int a, int b) { return a + static_cast<int>((b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QString glyph(Severity severity) {
    return QStringView(u"✖▲●").sliced(number(severity), 1).toString();
}
QString glyph(Mark mark) {
    return QStringView(u"!▲✖").sliced(number(mark), 1).toString();
}
QString downGlyph() {
    return QStringLiteral("⊘");
}

QString overrideGlyph() {
    return QStringLiteral("✎");
}

Theme Theme::dark() {
    return {.paper{0x171B22},
            .panel{0x1F252E},
            .card{0x1C212A},
            .border{0x3B4553},
            .ink{0xE6EAF0},
            .muted{0x9CA8BA},
            .cable{0x566378},
            .chassis{0x3F6AA8},
            .accent{0x62A4FF},
            .accentWash{0x1E3352},
            .error{0xFF7468},
            .errorWash{0x43201E},
            .warning{0xFFB25E},
            .warningWash{0x382A16},
            .good{0x3CC488},
            .tray{0xE0B020}};
}

} // namespace railyard
