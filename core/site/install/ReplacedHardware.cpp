#include "core/site/install/ReplacedHardware.h"

#include "core/base/DisjointSets.h"
#include "core/base/Text.h"
#include "core/site/log/Actions.h"
#include "core/site/log/Readings.h"

namespace railyard {
namespace {

// A device's own serial number stands for all that runs on it.
bool hasOlderFirmware(const LogState& state, const Recorded& serial, qint64 replaced) {
    const bool isOfWholeDevice = (serial.item.isEmpty() || isAddressItem(serial.item)) &&
                                 state.revision->findDevice(serial.subject) != nullptr;
    return std::ranges::any_of(state.factsOn(serial.subject), [&](const Recorded& fact) {
        return fact.topic == Topic::Firmware && provenAt(fact) < replaced &&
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
int cablesVerifiedBefore(const LogState& state, const Recorded& serial, qint64 replaced) {
    const CableTable& cables = state.revision->cables;
    const auto isOlder = [&](RowIndex row) {
        return state.stages[row] == Stage::Verified &&
               provenAt(state.stageEntryOf(cables.id(row))) < replaced;
    };
    if (const std::optional<RowIndex> row = cables.find(serial.subject))
        return static_cast<int>(
            std::ranges::count_if(linksThrough(*state.revision, *row, serial.item), isOlder));
    if (!serial.item.isEmpty() && !isAddressItem(serial.item))
        return 0;
    int count = 0;
    for (const RowIndex row : cables.rows()) {
        const bool isOnDevice = cables.cell(row, Heading::Device, 0) == serial.subject ||
                                cables.cell(row, Heading::Device, 1) == serial.subject;
        count += isOnDevice && isOlder(row) ? 1 : 0;
    }
    return count;
}

// What holds the hardware that a serial number is on record for. Records that share any of these may be of
// one piece: the links of a twin-port module, or the ends and legs of a cable without modules.
QStringList holdersOf(const Revision& revision, const Recorded& serial) {
    const CableTable& cables = revision.cables;
    const std::optional<RowIndex> row = cables.find(serial.subject);
    if (!row)
        return {"device " + serial.subject};
    const QString& id = cables.id(*row);
    QStringList holders{"cable " + (id.contains('.') ? id.section('.', 0, -2) : id)};
    for (const int side : {0, 1}) {
        const QString device = "in " + cables.cell(*row, Heading::Device, side);
        const bool isOfThisEnd = serial.item == (side == 0 ? "a" : "b");
        const bool hasModule = !cables.cell(*row, Heading::Module, side).isEmpty();
        if (isOfThisEnd && hasModule)
            return {device + '\n' + cables.cell(*row, Heading::Cage, side)};
        // Without a part, nothing says which of a device's ports share a cage.
        const bool hasPart = !cables.cell(*row, Heading::Part).isEmpty();
        if (isOfThisEnd || (serial.item.isEmpty() && !hasModule))
            holders += hasPart ? device + '\n' + cables.cell(*row, Heading::Cage, side) : device;
    }
    return holders;
}

bool areOfOnePiece(const Revision& revision, const std::vector<const Recorded*>& serials) {
    DisjointSets pieces(sizeOf(serials));
    std::map<QString, int> firstIn;
    for (int i = 0; i < sizeOf(serials); ++i) {
        for (const QString& holder : holdersOf(revision, *serials[i]))
            pieces.join(firstIn.try_emplace(holder, i).first->second, i);
    }
    for (int i = 0; i < sizeOf(serials); ++i) {
        if (pieces.least(i) != 0)
            return false;
    }
    return true;
}

QString placeOfSerial(const Revision& revision, const Recorded& serial) {
    const std::optional<RowIndex> row = revision.cables.find(serial.subject);
    return row && !serial.item.isEmpty() ? revision.cables.portText(*row, serial.item == "b" ? 1 : 0)
                                         : serial.subject;
}

} // namespace

std::vector<InstallFinding> findingsOfSameSerials(const LogState& state) {
    const Revision& revision = *state.revision;
    std::map<QString, std::vector<const Recorded*>> byNumber;
    for (const auto& [key, fact] : state.facts) {
        if (fact.topic == Topic::Serial &&
            (revision.cables.find(fact.subject) || revision.findDevice(fact.subject) != nullptr))
            byNumber[fact.value.toCaseFolded()].push_back(&fact);
    }
    std::vector<InstallFinding> findings;
    for (const auto& [folded, serials] : byNumber) {
        if (serials.size() < 2 || areOfOnePiece(revision, serials))
            continue;
        QStringList places;
        for (const Recorded* serial : serials)
            places += placeOfSerial(revision, *serial);
        const QString message =
            Text::tr(
                "%1 is on record for more than one piece of hardware: %2. Read the labels again, and record "
                "the right numbers.")
                .arg(serials.front()->value, shortList(places, 4));
        for (const Recorded* serial : serials)
            findings.push_back({rules::serialTwice, serial->subject,
                                (rules::serialTwice.id + (' ' + serial->item)).trimmed(), serial->value,
                                message});
    }
    return findings;
}

std::vector<InstallFinding> findingsOfReplacedHardware(const LogState& state) {
    std::vector<InstallFinding> findings;
    for (const auto& [key, serial] : state.facts) {
        const Recorded* former = serial.topic == Topic::Serial
                                     ? state.fact(serial.subject, Topic::Scrap, formerSerialItem(serial.item))
                                     : nullptr;
        if (former == nullptr || former->value.compare(serial.value, Qt::CaseInsensitive) == 0)
            continue;
        QStringList work;
        if (hasOlderFirmware(state, serial, provenAt(*former)))
            work += Text::tr("The firmware on record is the old one's: record it again.");
        if (const int cables = cablesVerifiedBefore(state, serial, provenAt(*former)); cables > 0)
            work += Text::tr("Verified only with the old one: %1. Add a newer capture whose time is stated "
                             "or confirmed.")
                        .arg(cableCount(cables));
        // A new switch has another serial number and other addresses, and is one finding.
        const bool isTold =
            isAddressItem(serial.item) && !findings.empty() && findings.back().subject == serial.subject;
        if (!work.isEmpty() && !isTold)
            findings.push_back(
                {rules::hardwareReplaced, serial.subject,
                 (rules::hardwareReplaced.id + (' ' + serial.item)).trimmed(), serial.value,
                 Text::tr("%1 took the place of %2 on %3. %4 If only the number was wrong, withdraw the "
                          "mistaken record.")
                     .arg(serial.value, former->value,
                          timeText(QDateTime::fromMSecsSinceEpoch(provenAt(*former))), work.join(' '))});
    }
    return findings;
}

} // namespace railyard
