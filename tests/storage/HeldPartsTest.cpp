#include "core/files/storage/HeldParts.h"

#include "core/editing/Apply.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "core/files/storage/PartDraft.h"
#include "core/files/storage/PartUpdate.h"
#include "tests/support/Terminal.h"
#include "tests/support/User.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QPushButton>
#include <QTreeView>

namespace railyard::test {
namespace {

// `text` as an earlier release would have saved it, whose part `id` had `old` where it now has `present`.
QString withOlderPart(QString text, const QString& id, const QString& present, const QString& old) {
    const qsizetype line = text.indexOf("- {id: " + id + ',');
    const qsizetype figure = line < 0 ? -1 : text.indexOf(present, line);
    if (figure < 0 || figure > text.indexOf('\n', line))
        stop("The held part " + id + " has no " + present);
    return text.replace(figure, present.size(), old);
}

QString savedPod() {
    return designToYaml(designOf("dgx-h100", 8), {});
}

// Its nodes were once lower and drew less, and its fibres came in other lengths.
QString outdatedPod() {
    const QString nodes =
        withOlderPart(savedPod(), "DGX-H100", "height_u: 8, power_w: 10200", "height_u: 6, power_w: 9000");
    return withOlderPart(nodes, "MFP7E10", "{m: 10, part: MFP7E10-N010", "{m: 12, part: MFP7E10-N012");
}

DesignPtr openedText(const QString& text) {
    return std::make_shared<const Design>(must(parseDesign(text, "pod.yaml")));
}

QStringList correctedFigures(const PartSources& parts) {
    QStringList figures;
    for (const HeldPart& part : parts.held) {
        for (const FigureCorrection& figure : part.corrections)
            figures += part.key.id.text + ' ' + figure.path.join('/');
    }
    return figures;
}

QString frozenParts() {
    return QString::fromUtf8(contentsOf(":/format-1/parts.yaml"));
}

} // namespace

class HeldPartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSavedDesignHoldsEveryPartThatItsCablesAndDevicesUse() {
        for (const Template& known : builtInTemplates()) {
            const EvaluationPtr evaluation = evaluated(wholeDesignOf(known.id, 18));
            std::set<const Part*> used;
            for (const Device& device : evaluation->fabric.devices())
                used.insert(device.type);
            for (const Cable& cable : evaluation->cables)
                used.insert({cable.medium, cable.type, cable.aModule, cable.bModule});
            for (const RackIndex rack : evaluation->design().racks.indices())
                used.insert(&evaluation->design().typeOf(rack));
            used.erase(nullptr);
            const QString text = designToYaml(evaluation->design(), {});
            for (const Part* part : used)
                QVERIFY2(text.contains("\n    - {id: " + part->id.text + ','), qPrintable(part->id.text));
        }
    }

    void licencesAndBreakoutLimitsAreHeldOnlyWhereTheyApply() {
        QVERIFY(savedPod().contains("{id: UFM-LICENCE,") && savedPod().contains("{id: QUANTUM-2-SPLITS,"));
        const QString ethernet = designToYaml(designOf("hgx-spectrum-x", 8), {});
        QVERIFY(!ethernet.contains("UFM-LICENCE") && !ethernet.contains("QUANTUM-2-SPLITS"));
    }

    void partsThatEqualTheBuiltInOnesAreNotParsed() {
        QString text = designToYaml(wholeDesignOf("dgx-h100", 8), {}) + "phase: 1\n";
        const qsizetype lines = text.count('\n');
        QVERIFY(openedText(text)->parts.catalog == builtInCatalog());
        blankUnchangedParts(text);
        QVERIFY(!text.contains("{id: ") && text.endsWith("\nphase: 1\n"));
        QCOMPARE(text.count('\n'), lines);
    }

    void everyBuiltInPartReadsBackFromItsLine() {
        // A second blank after the dash hides each line from the shortcut, so that it is parsed.
        QString section = "built_in_parts:\n";
        const auto list = [&](ShelfKind kind, const auto& shelf) {
            section += "  " + keyword(kind) + ":\n";
            for (const Part& part : shelf)
                section += "    -  " + part.heldText + '\n';
        };
        const Catalog& all = *builtInCatalog();
        std::apply(
            [&, kind = 0](const auto&... shelves) mutable {
                (list(static_cast<ShelfKind>(kind++), shelves), ...);
            },
            std::tie(all.servers, all.appliances, all.switches, all.modules, all.cables, all.media, all.racks,
                     all.panels, all.licences, all.breakouts, all.cloudInstances, all.cloudProfiles));
        const DesignPtr design = openedText(savedPod().section("built_in_parts:", 0, 0) + section);
        QVERIFY(design->parts.held.empty());
        QCOMPARE(designToYaml(*design, {}), savedPod());
    }

    void aPartThatIsOnlySpelledOtherwiseIsNoCorrection() {
        const QString text = withOlderPart(savedPod(), "RACK-48U", "height_u: 48, width_m: 0.6",
                                           "Width_M: 0.60,\n        height_u: \"48\"");
        QVERIFY(*openedText(text) == *openedText(savedPod()));
    }

    void aDesignKeepsItsFiguresAndSaysThatTheyWereCorrected() {
        const DesignPtr design = openedText(outdatedPod());
        const DeviceType& node = design->catalog().servers[{"DGX-H100"}];
        QCOMPARE(node.heightU, 6);
        QVERIFY(node.isUnverified("height_u") && !node.isUnverified("weight_kg"));
        QCOMPARE(designToYaml(*design, {}), outdatedPod());
        QVERIFY(*design != *openedText(savedPod()));
        const EvaluationPtr evaluation = evaluated(*design);
        QVERIFY(openRules(*evaluation).contains("part.corrected"));
        QVERIFY(evaluation->findings.back().problem.contains("DGX-H100 (height_u, power_w)"));
        QVERIFY(!openRules(*evaluated(*openedText(savedPod()))).contains("part.corrected"));
    }

    void thePreviewTellsWhatTheUpdateThenDoes() {
        const DesignPtr design = openedText(outdatedPod());
        const PartUpdate update = must(previewPartUpdate(design));
        QVERIFY(std::ranges::any_of(update.changes.cables, [](const CableChange& change) {
            return change.columns.contains("length_m");
        }));
        QVERIFY(update.movedDevices.contains("dgx-002") && !update.movedDevices.contains("dgx-001"));
        QCOMPARE(designToYaml(must(applyEdit(*design, updateParts())), {}), savedPod());
        QVERIFY(*update.updated == *openedText(savedPod()));
    }

    void thePreviewTellsOfErrorsThatTheUpdateBrings() {
        const QString text = withOlderPart(savedPod(), "DGX-H100", "power_w: 10200", "power_w: 100");
        const PartUpdate update =
            must(previewPartUpdate(openedText(QString(text).replace("power_kw: 43", "power_kw: 30"))));
        QVERIFY(!update.newErrors.isEmpty() && update.newErrors.front().contains("kW"));
    }

    void anUpdateAfterWhichTheDesignWouldNotOpenIsRefused() {
        const QString text = withOlderPart(savedPod(), "QM9700", "[infiniband]", "[infiniband, ethernet]")
                                 .replace("protocol: infiniband", "protocol: ethernet")
                                 .remove(QRegularExpression("\n +ufm: \\{.*"));
        const Result<Design> updated = applyEdit(*openedText(text), updateParts());
        QVERIFY(!updated && updated.error().message.contains("does not suit the corrected parts"));
    }

    void aUsersPartReplacesAHeldOne() {
        const QString own = "parts: {racks: {id: RACK-48U, height_u: 52, width_m: 0.6, depth_m: 1.2}}\n";
        const DesignPtr design =
            openedText(withOlderPart(savedPod(), "RACK-48U", "height_u: 48", "height_u: 47") + own);
        QCOMPARE(design->typeOf(RackIndex{0}).heightU, 52);
        QVERIFY(design->parts.held.empty());
        QCOMPARE(designToYaml(*design, {}).count("id: RACK-48U"), 1);
    }

    void aCopyOfAHeldPartStartsFromTheHeldFigures() {
        const PartDraft draft = must(draftOf(*openedText(outdatedPod()), {"DGX-H100"}));
        QVERIFY(std::ranges::count(draft.fields, PartDraft::Field{"height_u", "6"}) == 1 && !draft.isOwn);
    }

    void aPartThatThisReleaseLacksIsKept() {
        const QString text = savedPod().replace("RACK-48U", "RACK-OF-TOMORROW");
        const Design updated = must(applyEdit(*openedText(text), updateParts()));
        QVERIFY(!updated.parts.hasCorrections());
        QCOMPARE(designToYaml(updated, {}), text);
    }

    void aBadHeldPartNamesItsLine() {
        const QString text = withOlderPart(savedPod(), "RACK-48U", "height_u: 48", "height_u: tall");
        const Result<Design> design = parseDesign(text, "pod.yaml");
        QVERIFY(!design && design.error().message.contains("whole number"));
        QCOMPARE(design.error().where.line, text.first(text.indexOf("tall")).count('\n') + 1);
        const Result<Design> mixed = parseDesign(savedPod().replace("format: 2", "format: 1"), "pod.yaml");
        QVERIFY(!mixed && mixed.error().text().startsWith("pod.yaml:1:") &&
                mixed.error().message.contains("format: 2"));
    }

    void thePartsOfFormat1NeverChange() {
        QCOMPARE(
            QCryptographicHash::hash(frozenParts().toUtf8(), QCryptographicHash::Sha256).toHex().left(16),
            "4a72aacc86c09e9a");
        // A part that left the catalogue would be held by every migrated design.
        for (const HeldPart& held : format1Parts().held)
            QVERIFY2(held.isCorrected(), qPrintable(held.key.id.text));
    }

    void aDesignOfFormat1TakesTheCorrectionsThatMoveNothing() {
        QVERIFY(!frozenParts().contains("0010:03:00.0"));
        const QString text = QString::fromUtf8(contentsOf(SOURCE_DIR "/tests/fixtures/two-racks.yaml"));
        const DesignPtr design = openedText(text);
        QVERIFY(text.contains("format: 1") && designToYaml(*design, {}).startsWith("format: 2\n"));
        QCOMPARE(format1Parts().catalog->servers[{"GB200-TRAY"}].ports[PortIndex{2}].pci, "0010:03:00.0");
        QVERIFY(*openedText(designToYaml(*design, {})) == *design);
    }

    void migrationHoldsOnlyTheFiguresThatCouldMoveSomething() {
        QString frozen = "\n" + savedPod().section("\n\n", -1);
        frozen = withOlderPart(frozen, "DGX-H100", "height_u: 8", "height_u: 6");
        frozen = withOlderPart(frozen, "DGX-H100", "rdma: mlx5_0", "rdma: old_0");
        frozen = withOlderPart(frozen, "QM9700", "weight_kg: 14.8", "weight_kg: 3");
        frozen = withOlderPart(frozen, "MMA4Z00-NS", "OM4: 50", "OM4: 40");
        const PartSources parts = migrateParts(frozen, "frozen.yaml");
        QCOMPARE(correctedFigures(parts), (QStringList{"DGX-H100 height_u", "MMA4Z00-NS reach_m/om4"}));
        const DeviceType& node = parts.catalog->servers[{"DGX-H100"}];
        QCOMPARE(node.heightU, 6);
        QCOMPARE(node.ports.front().toolName, "mlx5_0");
    }

    void aScriptPreviewsAndThenUpdates() {
        const Terminal terminal;
        writeFile(terminal.path("pod.yaml"), outdatedPod().toUtf8());
        QVERIFY(terminal.ok("check pod.yaml").out.contains("part.corrected"));
        const QJsonDocument preview = terminal.ok("update-parts pod.yaml --dry-run --json").json();
        QCOMPARE(preview["corrections"][0].toObject(), (QJsonObject{{"list", "servers"},
                                                                    {"part", "DGX-H100"},
                                                                    {"key", "height_u"},
                                                                    {"held", "6"},
                                                                    {"built_in", "8"}}));
        QVERIFY(!preview["work"].toArray().isEmpty() && !preview["written"].toBool());
        QCOMPARE(terminal.run("update-parts pod.yaml --dry-run -o new.yaml").status, 2);
        terminal.ok("update-parts pod.yaml -o new.yaml");
        QCOMPARE(contentsOf(terminal.path("pod.yaml")), outdatedPod().toUtf8());
        QCOMPARE(terminal.ok("diff pod.yaml new.yaml --json").json()["work"], preview["work"]);
        QVERIFY(terminal.ok("update-parts pod.yaml").out.contains("height_u"));
        QCOMPARE(contentsOf(terminal.path("pod.yaml")), savedPod().toUtf8());
        QVERIFY(terminal.ok("update-parts pod.yaml").out.contains("nothing to update"));
    }

    void aUserReviewsTheUpdateTakesItAndUndoesIt() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("pod.yaml"), outdatedPod().toUtf8());
        User user(folder.filePath("pod.yaml"));
        const auto height = [&] { return user.document().design()->catalog().servers[{"DGX-H100"}].heightU; };
        user.clickTab("Findings");
        user.click("Review…");
        QCOMPARE(user.find<QTreeView>("correctedFigures").model()->index(0, 1).data(), "height_u");
        QVERIFY(user.find<QTreeView>("updatedCables").model()->rowCount() > 0);
        QVERIFY(user.textOf("partUpdateSummary").contains("Devices that move: dgx-002"));
        QCOMPARE(height(), 6);
        user.click("Update");
        QCOMPARE(height(), 8);
        QVERIFY(!openRules(user.document().evaluation()).contains("part.corrected"));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(height(), 6);
        user.press(Qt::Key_Y, Qt::ControlModifier);
        user.chooseInMenu("Design", "Update the parts");
        QVERIFY(user.textOf("partUpdateIntroduction").contains("nothing to update"));
        QVERIFY(!user.find<QPushButton>("Update").isEnabled());
    }
};

RAILYARD_TEST(HeldPartsTest);

} // namespace railyard::test

#include "HeldPartsTest.moc"
