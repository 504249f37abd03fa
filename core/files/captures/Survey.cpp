#include "core/files/captures/Survey.h"

#include "core/base/Text.h"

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

QString peerWithoutBlock(const SeenNode& peer) {
    return Text::tr("“%1” is named as a neighbour, but its own ports are not listed")
        .arg(peer.description.isEmpty() ? toText(peer.guid) : peer.description.left(80));
}

} // namespace railyard::captures
