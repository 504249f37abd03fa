#include "core/site/install/ReplacedHardware.h"

#include "core/site/log/Actions.h"
#include "core/site/log/Readings.h"

namespace railyard {
namespace {

// A device's own serial number stands for all that runs on it.
bool hasOlderFirmware(const LogState& state, const Recorded& serial, const QDateTime& replaced) {
    const bool isOfWholeDevice =
        serial.item.isEmpty() && state.revision->findDevice(serial.subject) != nullptr;
    return std::ranges::any_of(state.factsOn(serial.subject), [&](const Recorded& fact) {
        return fact.topic == Topic::Firmware && fact.by.at < replaced &&
               (isOfWholeDevice || fact.item.compare(serial.item, Qt::CaseInsensitive) == 0);
    });
}

// The two links of a twin-port module, and the legs of a splitter, have one stem and one device at that end.
std::vector<RowIndex> linksThrough(const Revision& revision, RowIndex row, const QString& end) {
    const CableTable& cables = revision.cables;
    if (end.isEmpty() || !cables.id(row).contains('.'))
        return {row};
    const auto deviceOf = [&](RowIndex link) {
        return cables.cell(link, Heading::Device, end == "b" ? 1 : 0);
    };
    std::vector<RowIndex> links = findCables(revision, cables.id(row).section('.', 0, -2));
    std::erase_if(links, [&](RowIndex link) { return link == row || deviceOf(link) != deviceOf(row); });
    links.push_back(row);
    return links;
}

// A part inside a device, such as a power supply, is changed without touching a cable.
int cablesVerifiedBefore(const LogState& state, const Recorded& serial, const QDateTime& replaced) {
    const CableTable& cables = state.revision->cables;
    const auto isOlder = [&](RowIndex row) {
        return state.stages[row] == Stage::Verified &&
               provenAt(state.stageEntryOf(cables.id(row))) < replaced.toMSecsSinceEpoch();
    };
    if (const std::optional<RowIndex> row = cables.find(serial.subject))
        return static_cast<int>(
            std::ranges::count_if(linksThrough(*state.revision, *row, serial.item), isOlder));
    if (!serial.item.isEmpty())
        return 0;
    int count = 0;
    for (const RowIndex row : cables.rows()) {
        const bool isOnDevice = cables.cell(row, Heading::Device, 0) == serial.subject ||
                                cables.cell(row, Heading::Device, 1) == serial.subject;
        count += isOnDevice && isOlder(row) ? 1 : 0;
    }
    return count;
}

} // namespace

std::vector<InstallFinding> findingsOfReplacedHardware(const LogState& state) {
    std::vector<InstallFinding> findings;
    for (const auto& [key, serial] : state.facts) {
        const Recorded* former = serial.topic == Topic::Serial
                                     ? state.fact(serial.subject, Topic::Scrap, formerSerialItem(serial.item))
                                     : nullptr;
        if (former == nullptr || former->value.compare(serial.value, Qt::CaseInsensitive) == 0)
            continue;
        QStringList work;
        if (hasOlderFirmware(state, serial, former->by.at))
            work += Text::tr("The firmware on record is the old one's: record it again.");
        if (const int cables = cablesVerifiedBefore(state, serial, former->by.at); cables > 0)
            work += Text::tr("Verified only with the old one: %1. Add a newer capture whose time is stated "
                             "or confirmed.")
                        .arg(cableCount(cables));
        if (!work.isEmpty())
            findings.push_back(
                {rules::hardwareReplaced, serial.subject,
                 (rules::hardwareReplaced.id + (' ' + serial.item)).trimmed(), serial.value,
                 Text::tr("%1 took the place of %2 on %3. %4 If only the number was wrong, withdraw the "
                          "mistaken record.")
                     .arg(serial.value, former->value, timeText(former->by.at), work.join(' '))});
    }
    return findings;
}

} // namespace railyard
