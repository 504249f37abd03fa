#include "core/editing/FloorEdits.h"
#include "core/editing/RoomEdits.h"
#include "core/files/floorplans/Underlays.h"
#include "core/files/storage/DesignFile.h"
#include "core/planning/cabling/TrayLaying.h"
#include "tests/support/Consumers.h"
#include "tests/support/Halls.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace railyard::test {
namespace {

// Writes a drawing in feet, and prints the bounds that ezdxf itself finds for each layer.
const char* const drawingScript = R"py(
import ezdxf, json, sys
from ezdxf import bbox
doc = ezdxf.new(sys.argv[2], units=2)
space = doc.modelspace()
space.add_lwpolyline([(1000, 500), (1100, 500), (1100, 560), (1000, 560)], close=True, dxfattribs={"layer": "Wände"})
space.add_lwpolyline([(1010, 510, 1), (1020, 510, 0)], format="xyb", dxfattribs={"layer": "bulge"})
space.add_polyline2d([(1030, 510), (1040, 515), (1030, 520)], dxfattribs={"layer": "heavy"})
space.add_arc((1050, 520), 5, 0, 90, dxfattribs={"layer": "door"})
space.add_arc((-1060, 520), 5, 0, 90, dxfattribs={"layer": "mirrored", "extrusion": (0, 0, -1)})
space.add_ellipse((1070, 530), (0, 6), 0.5, dxfattribs={"layer": "ellipse"})
doc.blocks.new("post", base_point=(1, 1)).add_lwpolyline([(0, 0), (4, 0), (4, 2), (0, 2)], close=True)
doc.blocks.new("bay").add_blockref("post", (10, 0), dxfattribs={"xscale": 2})
space.add_blockref("bay", (1020, 530), dxfattribs={"layer": "columns", "rotation": 90})
space.add_blockref("post", (1080, 505), dxfattribs={"layer": "grid"}).grid((2, 3), (10, 5))
doc.layers.add("furniture").off()
space.add_circle((1090, 550), 2, dxfattribs={"layer": "furniture"})
found = {}
for layer, entities in space.groupby("layer").items():
    parts = [part for one in entities for part in (one.multi_insert() if one.dxftype() == "INSERT" and one.mcount > 1 else [one])]
    box = bbox.extents(parts)
    found[layer] = [box.extmin.x, box.extmin.y, box.extmax.x, box.extmax.y]
space.add_hatch().paths.add_polyline_path([(1000, 500), (1001, 500), (1001, 501)])
doc.layout().add_line((0, 0), (9999, 9999))
doc.saveas(sys.argv[1])
print(json.dumps(found))
)py";

const char* const readingScript = R"py(
import ezdxf, json, sys
from ezdxf import recover
ezdxf.readfile(sys.argv[1])
doc, auditor = recover.readfile(sys.argv[1])
found = {"problems": len(auditor.errors) + len(auditor.fixes), "units": doc.header["$INSUNITS"]}
for one in doc.modelspace():
    value = ezdxf.decode_dxf_unicode(one.dxf.text) if one.dxftype() == "TEXT" else " ".join("%d,%d" % (p.x, p.y) for p in one.points())
    found.setdefault(one.dxf.layer, []).append(value)
print(json.dumps(found))
)py";

// Whether the underlay has ink within a hand's width of a place on the floor.
bool hasInkAt(const Underlay& underlay, const HallPicture& picture, double x, double y) {
    const QPointF share =
        ((QPointF(x, y) - QPointF(inMetres(underlay.corner.x), inMetres(underlay.corner.y))) /
         inMetres(underlay.width)) -
        picture.part.topLeft();
    const QPoint pixel = (share / picture.part.width() * picture.image.width()).toPoint();
    return picture.image.rect().contains(pixel) && qAlpha(picture.image.pixel(pixel)) > 0;
}

} // namespace

class FloorDrawingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDrawingIsReadAsItsWriterMeantIt() {
        const Desk desk;
        for (const char* version : {"R2000", "R2018"}) {
            const QJsonObject expected =
                QJsonDocument::fromJson(desk.run("/usr/bin/python3", {"-c", drawingScript, "a.dxf", version}))
                    .object();
            const DxfDrawing drawing = must(loadDxf(desk.path("a.dxf")));
            QCOMPARE(sizeOf(drawing.layers), sizeOf(expected));
            for (const auto& [name, layer] : drawing.layers) {
                const QJsonArray box = expected[name].toArray();
                const QRectF& own = layer.bounds;
                QVERIFY2(box.size() == 4, qPrintable(name));
                const double off =
                    std::abs(own.left() - box[0].toDouble()) + std::abs(own.top() - box[1].toDouble()) +
                    std::abs(own.right() - box[2].toDouble()) + std::abs(own.bottom() - box[3].toDouble());
                QVERIFY2(off < 0.05, qPrintable(name));
                QCOMPARE(layer.isOff, name == "furniture");
            }
            QCOMPARE(must(drawing.millimetresPerUnit), 304.8);
            QVERIFY((drawing.undrawn == std::map<QString, int>{{"HATCH", 1}}));
        }
    }

    void aDrawingLiesAtItsOwnScaleWithTheLayersThatAreChosen() {
        const Desk desk;
        desk.run("/usr/bin/python3", {"-c", drawingScript, "a.dxf", "R2018"});
        const Design blank = blankRoom(templateNamed("dgx-h100"));
        const Underlay placed = must(underlayOfDxf(blank, desk.path("a.dxf"),
                                                   must(loadDxf(desk.path("a.dxf"))), {"furniture"}, 304.8));
        Underlay underlay =
            must(must(parseDesign(designToYaml(edited(blank, setUnderlay(placed)), {}), "a.yaml")).underlay);
        QVERIFY(underlay == placed);
        QCOMPARE(underlay.width, millimetres(30'480));
        // The south wall, 60 ft down, and the circle's east side.
        QVERIFY(hasInkAt(underlay, must(loadPicture(underlay)), 10, 18.288));
        QVERIFY(!hasInkAt(underlay, must(loadPicture(underlay)), 92 * 0.3048, 3.048));
        // The plan goes back in the drawing's feet. Its room is 18 by 12 m.
        desk.write({evaluated(edited(blank, setUnderlay(placed)))}, "floor-dxf", "b.dxf");
        const QJsonObject back =
            QJsonDocument::fromJson(desk.run("/usr/bin/python3", {"-c", readingScript, "b.dxf"})).object();
        QCOMPARE(back["units"].toInt(), 2);
        QCOMPARE(back["ROOMS"][0].toString(), "1000,560 1059,560 1059,520 1000,520");
        underlay.hiddenLayers = {"Wände"};
        QVERIFY(!hasInkAt(underlay, must(loadPicture(underlay)), 10, 18.288));
        QVERIFY(hasInkAt(underlay, must(loadPicture(underlay)), 92 * 0.3048, 3.048));
    }

    void badDrawingsAreRefusedWithTheirPlace() {
        const auto problemOf = [](const QByteArray& bytes) { return readDxf(bytes, "a.dxf").error().text(); };
        const QByteArray start = "0\nSECTION\n2\nENTITIES\n0\nLINE\n10\n";
        QVERIFY(problemOf(start + "1,5\n0\nEOF\n").startsWith("a.dxf:8:1:"));
        QVERIFY(problemOf(start + "1\n").contains("ends before"));
        QVERIFY(problemOf("AC1032\0\0").contains("DWG"));
        const QByteArray insert = "0\nINSERT\n2\nA\n70\n30000\n71\n30000\n";
        QVERIFY(problemOf("0\nBLOCK\n2\nA\n" + insert + "0\nENDBLK\n0\nSECTION\n2\nENTITIES\n" + insert +
                          "0\nENDSEC\n0\nEOF\n")
                    .contains("more than"));
    }

    void anotherProgramReadsTheExportedFloor() {
        Design design = edited(
            hallOf("=1+1,2.1,2.4,40,Nord\n机柜%%d\\P,2.7,2.4,40,Nord\nS1,2.1,2.4,40,Süd\n"), layTrays());
        design = edited(design, must(pathwayBetweenNamed(design, "Nord:Süd=35")));
        design = edited(design, addObstacle(ObstacleKind::Column, {{metres(1), metres(3)},
                                                                   {millimetres(1400), millimetres(3400)}}));
        const Desk desk;
        desk.write({evaluated(design)}, "floor-dxf", "a.dxf");
        const QJsonObject found =
            QJsonDocument::fromJson(desk.run("/usr/bin/python3", {"-c", readingScript, "a.dxf"})).object();
        QCOMPARE(found["problems"].toInt(-1), 0);
        QCOMPARE(found["units"].toInt(), 4);
        QCOMPARE(found["ROOMS"].toArray().size(), 2);
        QCOMPARE(found["RACKS"][0].toString(), "1800,-1800 2400,-1800 2400,-3000 1800,-3000");
        QCOMPARE(found["RACK-FRONTS"][0].toString(), "2350,-2950 1850,-2950");
        QCOMPARE(found["COLUMNS"][0].toString(), "1000,-3000 1400,-3000 1400,-3400 1000,-3400");
        QCOMPARE(found["TRAYS"][0].toString(), "2100,-2400 2700,-2400");
        // Three per cent signs are DXF's way to write one.
        QCOMPARE(found["NAMES"].toVariant().toStringList(),
                 (QStringList{"Nord", "Süd", "=1+1", "机柜%%%%%%d\\P", "S1", "pathway-1: 35 m"}));
    }

    void anyPageOfAPdfCanBeTheUnderlay() {
        const Desk desk;
        desk.write({evaluated(designOf("dgx-h100", 31))}, "racks-pdf", "a.pdf");
        QCOMPARE(pagesOf(desk.path("a.pdf")), desk.pdfText("a.pdf").count('\f'));
        const HallPicture first = must(loadPicture({desk.path("a.pdf")}));
        QCOMPARE(std::max(first.image.width(), first.image.height()), 3000);
        QVERIFY(must(loadPicture({.file = desk.path("a.pdf"), .page = 2})).image != first.image);
        QVERIFY(loadPicture({.file = desk.path("a.pdf"), .page = 99}).error().message.contains("no page 99"));
    }
};

RAILYARD_TEST(FloorDrawingsTest);

} // namespace railyard::test

#include "FloorDrawingsTest.moc"
