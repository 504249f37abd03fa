#include "tests/support/Schedules.h"

namespace railyard::test {
namespace {

struct ReadSchedule {
    QMap<QString, CsvRow> cables;
    QMap<QString, QString> places;

    explicit ReadSchedule(const Design& design) {
        for (const CsvRow& row : parseCsv(exported(evaluated(design), "schedule-csv"))) {
            cables[row["cable_id"]] = row;
            for (const QString side : {"a_", "b_"})
                places[row[side + "device"]] = row[side + "rack"] + " U" + row[side + "u"];
        }
    }
};

QString briefOfRow(const CsvRow& row) {
    return row["cable_id"] + ' ' + row["a_role"] + ' ' + row["a_device"];
}

QStringList endsOfRow(const CsvRow& row) {
    return {row["a_device"], row["a_port"], row["b_device"], row["b_port"]};
}

} // namespace

ScheduleDifference::ScheduleDifference(const Design& before, const Design& after) {
    const ReadSchedule old(before);
    const ReadSchedule now(after);
    for (const CsvRow& row : old.cables) {
        if (!now.cables.contains(row["cable_id"]))
            removed += briefOfRow(row);
        else if (endsOfRow(now.cables[row["cable_id"]]) != endsOfRow(row))
            moved += briefOfRow(row);
    }
    for (const CsvRow& row : now.cables) {
        if (!old.cables.contains(row["cable_id"]))
            added += briefOfRow(row);
    }
    for (const auto& [name, place] : old.places.asKeyValueRange()) {
        if (!now.places.contains(name))
            goneDevices += name;
        else if (now.places[name] != place)
            movedDevices += name;
    }
}

} // namespace railyard::test
