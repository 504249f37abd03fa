#include "core/presentation/drawing/Topology.h"
#include "tests/support/RandomDesigns.h"

#include <QVector3D>

namespace railyard::test {
namespace {

QStringList labelsAt(const TopologyScene& scene, double scale, QPointF centre) {
    View view{{}, scale, {1920, 1080}};
    view.centreOn(centre);
    QStringList texts;
    for (const Shape& shape :
         drawTopology(scene, {{}, scene.evaluation->healthy, {}}, view, detailAt(scale), Theme())) {
        if (const auto* label = std::get_if<Label>(&shape.form))
            texts += label->text;
    }
    return texts;
}

// CIELAB of a colour as `eye`, a matrix on linear RGB, sees it.
QVector3D labThrough(const std::array<QVector3D, 3>& eye, QColor colour) {
    const auto linear = [](float value) {
        return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    };
    const QVector3D rgb(linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF()));
    const QVector3D seen(QVector3D::dotProduct(eye[0], rgb), QVector3D::dotProduct(eye[1], rgb),
                         QVector3D::dotProduct(eye[2], rgb));
    const auto axis = [&](QVector3D weights) {
        const float value = QVector3D::dotProduct(weights, seen) / (weights.x() + weights.y() + weights.z());
        return value > 0.008856F ? std::cbrt(value) : (7.787F * value) + 0.1379F;
    };
    const float y = axis({0.2126F, 0.7152F, 0.0722F});
    return {116 * y, 500 * (axis({0.4124F, 0.3576F, 0.1805F}) - y),
            200 * (y - axis({0.0193F, 0.1192F, 0.9505F}))};
}

} // namespace

class TopologyDrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noDeviceIsDrawnOverAnother() {
        QVERIFY(forAll(60, [] {
            const TopologyScene scene(evaluated(randomDesign().make()), NetworkId::Compute);
            std::vector<QRectF> taken;
            for (const DeviceIndex index : scene.fabric().devices().indices()) {
                const QRectF rect = scene.areaOf(index);
                if (!scene.fabric()[index].isInstalled)
                    continue;
                require(!rect.isEmpty() && scene.layout.bounds.contains(rect) &&
                            std::ranges::none_of(taken,
                                                 [&](const QRectF& other) { return other.intersects(rect); }),
                        scene.fabric()[index].name);
                taken.push_back(rect);
            }
        }));
    }

    void detailFollowsTheZoom() {
        const TopologyScene scene(evaluated(example("dgx-h100-superpod")), NetworkId::Compute);
        const QPointF node = scene.areaOf(deviceNamed(scene.fabric(), "dgx-042")).center();
        QVERIFY(labelsAt(scene, 0.2, node).contains("SU 2") &&
                !labelsAt(scene, 0.2, node).contains("256 × 400G"));
        QVERIFY(labelsAt(scene, 1, node).contains("256 × 400G") &&
                !labelsAt(scene, 1, node).contains("dgx-042"));
        QVERIFY(labelsAt(scene, 2, node).contains("dgx-042") &&
                labelsAt(scene, 2, node).contains("leaf-02-1"));
    }

    void faultsShowAtEveryZoom() {
        const TopologyScene scene(evaluated(example("superpod-with-faults")), NetworkId::Compute);
        for (const auto& [node, mark] : {std::pair("dgx-042", "✖"), std::pair("dgx-021", "▲")}) {
            for (const double scale : {0.03, 0.2, 0.5, 1.0, 2.0, 8.0})
                QVERIFY(!labelsAt(scene, scale, scene.areaOf(deviceNamed(scene.fabric(), node)).center())
                             .filter(mark)
                             .isEmpty());
        }
    }

    void manyFaultsAreCountedOnTheirSu() {
        Design design = designOf("dgx-h100", 127);
        design.trays.erase(design.trays.begin());
        design.trays.back().path.front().y = metres(5);
        const TopologyScene scene(evaluated(design), NetworkId::Compute);
        QVERIFY(labelsAt(scene, 1, scene.layout.bounds.center()).contains("▲ 512"));
    }

    // Machado, Oliveira and Fernandes (2009), at full severity. A difference of 10 is plain at a glance.
    void railColoursStayApartForColourBlindEyes() {
        const std::array<std::array<QVector3D, 3>, 3> eyes{
            {{{{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}}},
             {{{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}},
             {{{1.256F, -0.077F, -0.179F}, {-0.078F, 0.931F, 0.148F}, {0.005F, 0.691F, 0.304F}}}}};
        for (const auto& eye : eyes) {
            for (int a = 0; a < 8; ++a) {
                for (int b = 0; b < a; ++b)
                    QVERIFY(labThrough(eye, railColour(a)).distanceToPoint(labThrough(eye, railColour(b))) >
                            10);
            }
        }
    }
};

RAILYARD_TEST(TopologyDrawingTest);

} // namespace railyard::test

#include "TopologyDrawingTest.moc"
