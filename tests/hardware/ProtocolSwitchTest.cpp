#include "core/analysis/evaluate/Summary.h"
#include "core/editing/Apply.h"
#include "core/editing/ClosestTemplate.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "core/files/storage/PartDraft.h"
#include "core/files/storage/PartUse.h"
#include "tests/support/Testing.h"

#include <QTest>

namespace railyard::test {

class ProtocolSwitchTest : public QObject {
    Q_OBJECT

    static Design switched(const Design& design) {
        const Design changed =
            edited(design, switchProtocolKeepingOtherPorts(design, must(proposeOtherProtocol(design))));
        return must(parseDesign(designToYaml(changed, {}), "a.yaml"));
    }

    static QStringList nodesOf(const Fabric& fabric) {
        QStringList nodes;
        for (const DeviceIndex index : fabric.devices().indices()) {
            if (fabric[index].role() == Role::Node)
                nodes += fabric[index].name + ' ' + placeText(fabric, index);
        }
        return nodes;
    }

private Q_SLOTS:
    void countsStayWhereTheyFitAndTheRestIsNamed() {
        Design small = designOf("hgx-h200-ndr", 32);
        small.compute().maxTwoTierLeaves = 48;
        small.compute().spines = 8;
        const Design back = switched(switched(small));
        QVERIFY(back.compute().leavesPerGroup == 32 && back.compute().maxTwoTierLeaves == 48 &&
                back.compute().spines == 8);

        const Design wide = designOf("hgx-spectrum-x", 32);
        const EditOutcome outcome =
            must(tryEdit(wide, switchProtocolKeepingOtherPorts(wide, must(proposeOtherProtocol(wide)))));
        QVERIFY(!outcome.design.compute().leavesPerGroup);
        QVERIFY2(outcome.remark.contains("leaves_per_group: 64"), qPrintable(outcome.remark));
    }

    void everyTemplateGoesThereAndBack_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("nodes");
        for (const Template& known : builtInTemplates()) {
            // Its adapters have no InfiniBand.
            if (known.id != "amd-instinct-roce")
                QTest::addRow("%s", qPrintable(known.id)) << known.id << known.recipe.unitSize;
        }
    }

    void everyTemplateGoesThereAndBack() {
        QFETCH(const QString, id);
        QFETCH(const int, nodes);
        const EvaluationPtr first = evaluated(wholeDesignOf(id, nodes));
        EvaluationPtr last = first;
        for (int step = 0; step < 2; ++step) {
            const Protocol old = last->design().compute().protocol;
            last = evaluated(switched(last->design()));
            QVERIFY(last->design().compute().protocol != old);
            QVERIFY2(summarise(*last).errors == 0, qPrintable(openRules(*last).join(' ')));
            QCOMPARE(nodesOf(last->fabric), nodesOf(first->fabric));
            QCOMPARE(summarise(*last).injection, summarise(*first).injection);
            for (const RackIndex rack : first->design().racks.indices())
                QVERIFY(last->design().racks[rack] == first->design().racks[rack]);
        }
        QCOMPARE(summarise(*last).leaves, summarise(*first).leaves);
    }

    void theEthernetTwinHasThePublishedShape() {
        // NVIDIA's designs for 128 nodes have 32 leaves and 16 spines of InfiniBand, or 16 and 8 of Ethernet.
        const Summary summary = summarise(*evaluated(switched(designOf("hgx-h200-ndr", 128))));
        QCOMPARE(summary.leaves, 16);
        QCOMPARE(summary.spines, 8);
    }

    void whatCannotBeSwitchedIsRefusedWithARemedy() {
        const Result<ProtocolChoice> amd = proposeOtherProtocol(designOf("amd-instinct-roce", 8));
        QVERIFY(!amd && amd.error().message.contains("MI300X-400G has no InfiniBand ports"));
        const Design design = designOf("dgx-h100", 8);
        ProtocolChoice choice = must(proposeOtherProtocol(design));
        choice.networks.front().spine = {"SN4600C"};
        const Result<Design> slow = applyEdit(design, switchProtocol(choice));
        QVERIFY(!slow && slow.error().message.contains("no Ethernet cable"));
    }

    void aCopiedServerFindsTheNetworksOfItsOriginal() {
        for (const Template& known : builtInTemplates()) {
            Design design = blankRoom(known);
            const PartDraft original = must(draftOf(design, known.recipe.node));
            PartDraft copy = original;
            copy.set("id", "OURS");
            must(storePart(original, copy).change(design));
            design.recipe.node = {"OURS"};
            for (const FabricSpec& spec : closestTemplate(design, builtInTemplates()).settings.fabrics)
                QVERIFY2(spec.id == NetworkId::Compute || spec == *known.settings.findFabric(spec.id),
                         qPrintable(known.id));
        }
    }
};

RAILYARD_TEST(ProtocolSwitchTest);

} // namespace railyard::test

#include "ProtocolSwitchTest.moc"
