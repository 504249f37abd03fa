#include "tests/support/Sheets.h"

#include "core/editing/Apply.h"
#include "core/editing/DeviceEdits.h"
#include "core/editing/PartProposals.h"
#include "core/files/importers/Opening.h"
#include "core/files/importers/PlaceList.h"
#include "core/files/importers/RackList.h"
#include "core/planning/cabling/TrayLaying.h"

#include <QTemporaryDir>

namespace railyard::test {
namespace {

constexpr int sheetRails = 8;

QString sheetHost(int host) {
    return QString("gpu%1").arg(host + 1, 3, 10, QChar('0'));
}

QString sheetLeaf(int unit, int rail) {
    return QString("ibleaf-%1-%2").arg(unit + 1).arg(rail + 1);
}

} // namespace

QByteArray fourColumnSheet(int units, int hosts, int spines) {
    // The compute adapters of a DGX H100, in the order of its GPUs.
    constexpr std::array adapters{0, 3, 4, 5, 6, 9, 10, 11};
    QString text = "From device,From port,To device,To port\n";
    for (int unit = 0; unit < units; ++unit) {
        for (int rail = 0; rail < sheetRails; ++rail) {
            for (int host = 0; host < hosts; ++host)
                text += QString("%1,mlx5_%2,%3,%4\n")
                            .arg(sheetHost((unit * hosts) + host))
                            .arg(adapters.at(rail))
                            .arg(sheetLeaf(unit, rail))
                            .arg(host + 1);
            for (int spine = 0; spine < spines; ++spine)
                text += QString("%1,%2,ibspine-%3,%4\n")
                            .arg(sheetLeaf(unit, rail))
                            .arg(33 + spine)
                            .arg(spine + 1)
                            .arg((unit * sheetRails) + rail + 1);
        }
    }
    return text.toUtf8();
}

QByteArray placesOfSheet(int units, int hosts, int spines) {
    QString text = "Host,Rack,U\n";
    for (int unit = 0; unit < units; ++unit) {
        for (int host = 0; host < hosts; ++host)
            text += QString("%1,R%2-%3,%4\n")
                        .arg(sheetHost((unit * hosts) + host))
                        .arg(unit + 1)
                        .arg((host / 4) + 2)
                        .arg(3 + (8 * (host % 4)));
        for (int rail = 0; rail < sheetRails; ++rail)
            text += QString("%1,R%2-1,%3\n").arg(sheetLeaf(unit, rail)).arg(unit + 1).arg(40 - rail);
    }
    for (int spine = 0; spine < spines; ++spine)
        text += QString("ibspine-%1,NET,%2\n").arg(spine + 1).arg(40 - spine);
    return text.toUtf8();
}

QByteArray racksOfSheet(int units, int hosts) {
    QString text = "name,x,y,power kW\nNET,2.4,2.4,45\n";
    for (int unit = 0; unit < units; ++unit) {
        for (int rack = 1; rack <= ceilDiv(hosts, 4) + 1; ++rack)
            text += QString("R%1-%2,%3,%4,45\n")
                        .arg(unit + 1)
                        .arg(rack)
                        .arg(2.4 + (0.6 * rack))
                        .arg(2.4 + (3 * unit));
    }
    return text.toUtf8();
}

Design designOfSheet(const QByteArray& sheet) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("sheet.csv"), sheet);
    return must(openPlan(folder.filePath("sheet.csv"))).design;
}

Design completedSheet(int units, int hosts, int spines) {
    Design design = designOfSheet(fourColumnSheet(units, hosts, spines));
    const EvaluationPtr bare = evaluated(design);
    const RackList racks =
        must(parseRackList(racksOfSheet(units, hosts), "racks.csv", design.recipe, LengthUnit::Metres));
    for (const Edit& edit :
         {assignPart(devicesMatching(bare->fabric, "gpu*"), {"DGX-H100"}),
          assignPart(devicesMatching(bare->fabric, "ib*"), {"QM9700"}), importRacks(racks.racks),
          placeDevices(must(parsePlaceList(placesOfSheet(units, hosts, spines), "places.csv")).rows),
          layTrays()})
        design = must(applyEdit(design, edit));
    return design;
}

} // namespace railyard::test
