#include "core/files/captures/Survey.h"

#include "core/base/Text.h"

#include <algorithm>

namespace railyard::captures {

SeenIndex Survey::node(Guid guid, SeenKind kind, Chars description) {
    const auto [place, isNew] = byGuid.try_emplace(guid);
    if (isNew)
        place->second = nodes.add({{.guid = guid}});
    SurveyNode& found = nodes[place->second];
    if (found.kind == SeenKind::Unknown)
        found.kind = kind;
    if (found.description.isEmpty())
        found.description = toString(description);
    return place->second;
}

void Survey::skip(const Line& line) {
    constexpr std::size_t maxLetters = 200;
    lastUnread = line.number;
    if (++unreadCount <= maxUnreadShown)
        unread.push_back({line.number, toString(line.text.substr(0, maxLetters))});
}

void Survey::cutShort(const QString& sign) {
    if (truncation.isEmpty())
        truncation = sign;
}

bool setLight(PortReading& reading, std::vector<double> powers) {
    constexpr double dark = -39; // Modules report no less than -40 dBm, and a dark lane carries no link.
    std::erase_if(powers, [](double dbm) { return !(dbm > dark); });
    // Copper cables give zeros.
    if (std::ranges::all_of(powers, [](double dbm) { return dbm == 0; }))
        return false;
    reading.weakestRxDbm = std::ranges::min(powers);
    reading.strongestRxDbm = std::ranges::max(powers);
    return true;
}

QString peerWithoutBlock(const SeenNode& peer) {
    return Text::tr("“%1” is named as a neighbour, but its own ports are not listed")
        .arg(peer.description.isEmpty() ? toText(peer.guid) : peer.description.left(80));
}

} // namespace railyard::captures
