#include "core/files/exporters/floor/FloorFiles.h"
#include "core/files/floorplans/Dxf.h"
#include "core/model/design/Floor.h"
#include "core/model/design/Walls.h"

#include <QIODevice>

namespace railyard {
namespace {

// The layers, with AutoCAD's colour numbers. Those of obstacles are in the order of their kinds.
constexpr std::array<std::pair<const char*, int>, 11> dxfLayers{{{"WALLS", 7},
                                                                 {"COLUMNS", 8},
                                                                 {"KEEP-OUT", 30},
                                                                 {"OPENINGS", 3},
                                                                 {"ROOMS", 7},
                                                                 {"RACKS", 5},
                                                                 {"RACKS-LATER", 9},
                                                                 {"RACK-FRONTS", 5},
                                                                 {"TRAYS", 40},
                                                                 {"PATHWAYS", 6},
                                                                 {"NAMES", 7}}};

// In ASCII, and with no letter that a CAD program would take for a code.
QByteArray dxfText(const QString& text) {
    QByteArray bytes;
    for (const QChar letter : text) {
        if (letter == '%')
            bytes += text.contains("%%") ? "%%%" : "%";
        else if (letter.unicode() > '~' || letter == '\\' || letter == '^')
            bytes += "\\U+" + QByteArray::number(letter.unicode(), 16).rightJustified(4, '0').toUpper();
        else
            bytes += letter.toLatin1();
    }
    return bytes;
}

// How the plan lies in the file, whose y grows to the north.
struct DxfFrame {
    Point anchor;
    QPointF anchorInFile;
    double millimetresPerUnit = 1;
    int unitCode = 4;
};

// That of the drawing under the plan, so that its author can lay the two on each other.
DxfFrame dxfFrameOf(const Design& design) {
    const Underlay underlay = design.underlay.value_or(Underlay());
    if (underlay.frame.empty())
        return {};
    const auto inUnits = [&](int which) { return static_cast<double>(underlay.frame[which]) / 1000; };
    DxfFrame frame{underlay.corner,
                   {inUnits(0), inUnits(1)},
                   static_cast<double>(underlay.width.amount) / inUnits(2),
                   0};
    // The width was rounded to a millimetre.
    for (const auto& [code, size] : dxfUnits) {
        if (frame.unitCode == 0 &&
            std::abs((size * inUnits(2)) - static_cast<double>(underlay.width.amount)) <= 1.5) {
            frame.millimetresPerUnit = size;
            frame.unitCode = code;
        }
    }
    return frame;
}

// Release 12, which every CAD program reads.
class DxfWriter {
public:
    DxfWriter(const Area& bounds, const DxfFrame& frame) : m_frame(frame) {
        add({{0, "SECTION"},
             {2, "HEADER"},
             {9, "$ACADVER"},
             {1, "AC1009"},
             {9, "$INSUNITS"},
             {70, QByteArray::number(frame.unitCode)},
             {9, "$EXTMIN"}});
        addPoint(10, {bounds.least.x, bounds.most.y});
        add({{9, "$EXTMAX"}});
        addPoint(10, {bounds.most.x, bounds.least.y});
        add({{0, "ENDSEC"},
             {0, "SECTION"},
             {2, "TABLES"},
             {0, "TABLE"},
             {2, "LTYPE"},
             {70, "1"},
             {0, "LTYPE"},
             {2, "CONTINUOUS"},
             {70, "0"},
             {3, "Solid line"},
             {72, "65"},
             {73, "0"},
             {40, "0"},
             {0, "ENDTAB"}});
        add({{0, "TABLE"}, {2, "LAYER"}, {70, QByteArray::number(sizeOf(dxfLayers))}});
        for (const auto& [name, colour] : dxfLayers)
            add({{0, "LAYER"}, {2, name}, {70, "0"}, {62, QByteArray::number(colour)}, {6, "CONTINUOUS"}});
        add({{0, "ENDTAB"}, {0, "ENDSEC"}, {0, "SECTION"}, {2, "ENTITIES"}});
    }

    void line(const char* layer, const std::vector<Point>& points, bool isClosed) {
        add({{0, "POLYLINE"},
             {8, layer},
             {66, "1"},
             {70, isClosed ? "1" : "0"},
             {10, "0"},
             {20, "0"},
             {30, "0"}});
        for (const Point point : points) {
            add({{0, "VERTEX"}, {8, layer}});
            addPoint(10, point);
        }
        add({{0, "SEQEND"}, {8, layer}});
    }

    // Centred on `middle`, and at most `room` long.
    void name(const QString& text, Point middle, Length room, bool isUpright = false) {
        const Length height =
            std::clamp(room / std::max<qsizetype>(1, text.size()), millimetres(10), millimetres(300));
        add({{0, "TEXT"},
             {8, "NAMES"},
             {40, number(height)},
             {1, dxfText(text)},
             {50, isUpright ? "90" : "0"},
             {72, "1"},
             {73, "2"}});
        addPoint(10, middle);
        addPoint(11, middle);
    }

    QByteArray finish() {
        add({{0, "ENDSEC"}, {0, "EOF"}});
        return m_bytes;
    }

private:
    [[nodiscard]] QByteArray number(Length length, double start = 0) const {
        return QByteArray::number(start + (static_cast<double>(length.amount) / m_frame.millimetresPerUnit),
                                  'f', 4);
    }

    void add(std::initializer_list<std::pair<int, QByteArray>> groups) {
        for (const auto& [code, value] : groups)
            m_bytes += QByteArray::number(code).rightJustified(3) + "\r\n" + value + "\r\n";
    }

    void addPoint(int code, Point point) {
        add({{code, number(point.x - m_frame.anchor.x, m_frame.anchorInFile.x())},
             {code + 10, number(m_frame.anchor.y - point.y, m_frame.anchorInFile.y())},
             {code + 20, "0"}});
    }

    DxfFrame m_frame;
    QByteArray m_bytes;
};

void addRackToDxf(DxfWriter& dxf, const Design& design, const Rack& rack) {
    const Area area = footprint(design.catalog(), rack);
    const std::vector<Point> corners = cornersOf(area);
    dxf.line(rack.phase > design.phase ? "RACKS-LATER" : "RACKS", corners, true);
    // The corners go clockwise from the north-west, and the facings from the south.
    const int front = (number(rack.facing) + 2) % 4;
    const std::vector<Point> inner = cornersOf({area.least + Point{millimetres(50), millimetres(50)},
                                                area.most - Point{millimetres(50), millimetres(50)}});
    dxf.line("RACK-FRONTS", {inner[front], inner[(front + 1) % 4]}, false);
    // Along its depth, which leaves a long name the most room.
    const Length depth = design.catalog().racks[rack.type].depth;
    dxf.name(rack.id.text, rack.centre,
             std::min(depth - millimetres(100), millimetres(200) * rack.id.text.size()),
             !standsInUprightRow(rack));
}

} // namespace

Status writeFloorDxf(const ExportRequest& request, QIODevice& out) {
    const Design& design = request.evaluation->design();
    DxfWriter dxf(boundsOfRooms(design), dxfFrameOf(design));
    for (const Room& room : design.rooms) {
        dxf.line("ROOMS", room.outline, true);
        dxf.name(room.name, {room.bounds().centre().x, room.bounds().least.y - millimetres(400)},
                 room.bounds().size().x);
    }
    for (const Obstacle& obstacle : design.obstacles)
        dxf.line(dxfLayers.at(number(obstacle.kind)).first, cornersOf(obstacle.area), true);
    for (const Rack& rack : design.racks) {
        if (rack.isPlaced)
            addRackToDxf(dxf, design, rack);
    }
    for (const Tray& tray : design.trays) {
        dxf.line(tray.statedLength ? "PATHWAYS" : "TRAYS", tray.path, false);
        if (tray.statedLength)
            dxf.name(tray.name + ": " + decimalText(tray.statedLength->amount) + " m",
                     Area::between(tray.path[0], tray.path[1]).centre() - Point{{}, millimetres(300)},
                     metres(3));
    }
    if (const auto unplaced = std::ranges::count(design.racks, false, &Rack::isPlaced);
        unplaced > 0 && request.remark)
        request.remark(Text::tr("Left out, since they have no position: %1.")
                           .arg(rackCount(static_cast<int>(unplaced))));
    out.write(dxf.finish());
    return Done{};
}

} // namespace railyard
