#include "core/files/importers/Opening.h"
#include "core/files/storage/DesignFile.h"
#include "tests/materials/SplitDesign.h"
#include "tests/support/Consumers.h"
#include "tests/support/Testing.h"

#include <QDir>

namespace railyard::test {
namespace {

// The rules of NetBox's bulk import that the files could break: what must be unique, and what must exist.
class NetBoxModel {
public:
    void importFolder(const QString& folder, const QStringList& skipped = {}, const QString& preferred = {}) {
        for (const QString& name : QDir(folder).entryList({"*.csv"}, QDir::Files, QDir::Name)) {
            const QString other = folder + '/' + preferred + '/' + name;
            if (skipped.contains(name))
                continue;
            for (const CsvRow& row : parseCsv(contentsOf(QFile::exists(other) ? other : folder + '/' + name)))
                importRow(name.section('-', 1).chopped(4).remove("other-"), row);
        }
    }

    void add(const QStringList& key) {
        if (!m_objects.insert(key).second)
            stop("NetBox already has " + key.join(' '));
    }

    [[nodiscard]] qsizetype count(const QString& kind) const {
        return std::ranges::count(m_objects, kind, [](const QStringList& key) { return key.front(); });
    }

    QList<CsvRow> cables;

private:
    void need(const QStringList& key) const {
        if (!m_objects.contains(key))
            stop("NetBox has no " + key.join(' '));
    }

    void importCable(const CsvRow& row) {
        for (const QString side : {"side_a_", "side_b_"}) {
            const QStringList devices = row[side + "device"].split(',');
            const QStringList names = row[side + "name"].split(',');
            for (int end = 0; end < names.size(); ++end) {
                need({row[side + "type"], devices.at(end), names[end]});
                add({"plug", row[side + "type"], devices.at(end), names[end]});
            }
        }
        cables += row;
    }

    void importRow(const QString& kind, const CsvRow& row) {
        if (row.contains("site"))
            need({"sites", row["site"]});
        if (row.contains("device"))
            need({"devices", row["device"]});
        if (kind == "racks" || kind == "devices")
            need({"locations", row["location"]});
        if (kind == "devices") {
            need({"racks", row["rack"]});
            need({"device-roles", row["role"]});
            need({"device-types", row["manufacturer"], row["device_type"]});
        }
        if (kind == "device-types") {
            need({"manufacturers", row["manufacturer"]});
            add({kind, row["manufacturer"], row["model"]});
            if ((row["u_height"] != "0") != (row["is_full_depth"] == "true"))
                stop(row["model"] + " is half depth.");
        } else if (kind == "front-ports") {
            need({"dcim.rearport", row["device"], row["rear_port"]});
            add({"position", row["device"], row["rear_port"], row["rear_port_position"]});
            add({"dcim.frontport", row["device"], row["name"]});
        } else if (kind == "rear-ports" || kind == "interfaces") {
            add({kind == "interfaces" ? "dcim.interface" : "dcim.rearport", row["device"], row["name"]});
        } else if (kind == "cables") {
            importCable(row);
        } else {
            add({kind, row["name"]});
        }
    }

    std::set<QStringList> m_objects;
};

int billedCount(const EvaluationPtr& plan, const QStringList& categories) {
    int count = 0;
    for (const CsvRow& row : parseCsv(exported(plan, "bom-phases-csv")))
        count += categories.contains(row["category"]) ? row["quantity"].toInt() : 0;
    return count;
}

} // namespace

class NetBoxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEmptyInstanceTakesEveryLink() {
        const Desk desk;
        const EvaluationPtr plan = evaluated(wholeDesignOf("dgx-h100", 8));
        desk.write({plan}, "netbox", "netbox");
        NetBoxModel netBox;
        netBox.importFolder(desk.path("netbox"));
        QCOMPARE(netBox.cables.size(), plan->fabric.installedLinks().size());
        QVERIFY(contentsOf(desk.path("netbox/7-interfaces.csv"))
                    .contains("dgx-001,mlx5_0,OSFP4P2,infiniband-ndr,400000000,false"));
    }

    void anInstanceWithTheCommunitysTypesNeedsOnlyTheManufacturersLeftOut() {
        const Desk desk;
        // One design's UFM comes from a maker that the library does not have.
        const QString fixtures = SOURCE_DIR "/tests/fixtures/format-1/with-catalog/";
        writeFile(desk.path("parts.yaml"),
                  contentsOf(fixtures + "parts.yaml").replace("maker: NVIDIA", "maker: Acme"));
        writeFile(desk.path("own.yaml"),
                  contentsOf(fixtures + "laid-out.yaml").replace("appliance: UFM", "appliance: OWN-UFM"));
        desk.write({evaluated(must(loadDesign(desk.path("own.yaml"))))}, "netbox", "own");
        desk.write({evaluated(wholeDesignOf("dgx-h100", 8))}, "netbox", "netbox");
        NetBoxModel netBox;
        for (const QStringList& known : QList<QStringList>{{"manufacturers", "Nvidia"},
                                                           {"manufacturers", "Generic"},
                                                           {"device-types", "Nvidia", "QM9700"},
                                                           {"device-types", "Nvidia", "SN2201"}})
            netBox.add(known);
        for (const char* folder : {"netbox", "own"}) {
            NetBoxModel filled = netBox;
            filled.importFolder(desk.path(folder), {"3-manufacturers.csv"});
            QVERIFY(filled.count("devices") > 8);
            QCOMPARE(filled.count("manufacturers"), qstrcmp(folder, "own") == 0 ? 3 : 2);
        }
    }

    void aLaterPhaseAddsOnlyWhatIsNewWithItsPanelsAndTrunks() {
        const Desk desk;
        Design design = wholeDesignOf("hgx-spectrum-x", 8, 40);
        design.compute().patching = {
            PatchScope::All, {{"PANEL-MPO"}}, {{"TRUNK-OM4-APC"}, {"TRUNK-OS2-APC"}}};
        const EvaluationPtr plan = evaluated(design);
        NetBoxModel netBox;
        desk.write({plan}, "netbox", "now");
        netBox.importFolder(desk.path("now"));
        desk.write({.evaluation = plan, .filter = {.phase = 2}}, "netbox", "later");
        netBox.importFolder(desk.path("later"));
        QVERIFY(billedCount(plan, {"panel"}) > 0);
        QCOMPARE(netBox.count("devices"), billedCount(plan, {"node", "switch", "appliance", "panel"}));
        QCOMPARE(netBox.count("racks"), billedCount(plan, {"rack"}));
        QSet<QString> trunks;
        for (const CsvRow& cable : std::as_const(netBox.cables)) {
            if (cable["side_a_type"] == "dcim.rearport")
                trunks += cable["label"];
        }
        QCOMPARE(trunks.size(), billedCount(plan, {"trunk"}));
    }

    void aPlanOfUnknownProtocolGetsNoInfiniBandInterfaces() {
        const Desk desk;
        writeFile(desk.path("plan.csv"), "From,To,Speed\nnode1:p0,leaf1:1,400G\nnode2:p0,leaf1:2,400G\n");
        desk.write({evaluated(must(openPlan(desk.path("plan.csv"))).design)}, "netbox", "netbox");
        QCOMPARE(contentsOf(desk.path("netbox/7-interfaces.csv")).count(",other,400000000,"), 4);
    }

    void aSplitterIsOneCableWithAProfileWhereNetBoxCanTakeThat() {
        const Desk desk;
        const EvaluationPtr plan = evaluated(splitDesign("QM9700-4X200", "infiniband"));
        desk.write({plan}, "netbox", "netbox");
        NetBoxModel netBox;
        netBox.importFolder(desk.path("netbox"), {}, "splitters-4.7");
        QCOMPARE(netBox.cables.size(), billedCount(plan, {"cable"}));
        QVERIFY(std::ranges::any_of(
            netBox.cables, [](const CsvRow& cable) { return cable["profile"].startsWith("breakout-1c"); }));
    }
};

RAILYARD_TEST(NetBoxTest);

} // namespace railyard::test

#include "NetBoxTest.moc"
