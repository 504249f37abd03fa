#include "core/model/design/Room.h"

#include <QRegularExpression>

namespace railyard {

std::vector<Point> cornersOf(const Area& area) {
    return {area.least, {area.most.x, area.least.y}, area.most, {area.least.x, area.most.y}};
}

Area Room::bounds() const {
    return Area::around(outline);
}

Room firstRoom(Length width, Length depth) {
    return {"Hall 1", cornersOf({{}, {width, depth}})};
}

void HallRecipe::supply(Rack& added, bool holdsNodes) const {
    added.powerLimit = holdsNodes ? computeRackLimit : networkRackLimit;
    added.feeds = holdsNodes ? computeRackFeeds : networkRackFeeds;
    added.feedLimit = holdsNodes ? computeFeedLimit : networkFeedLimit;
}

std::optional<USpan> parseUSpan(const QString& text) {
    static const QRegularExpression syntax(R"(^U?(?:(\d{1,3})\s*(?:-|–|\.\.)\s*U?)?(\d{1,3})\s*U?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = syntax.match(text);
    const USpan span{match.hasCaptured(1) ? match.captured(1).toInt() : 1, match.captured(2).toInt()};
    return match.hasMatch() && span.first >= 1 && span.size() >= 0 ? std::optional(span) : std::nullopt;
}

QString toText(USpan span) {
    return span.size() == 0 ? "0" : QString("%1-%2").arg(span.first).arg(span.last);
}

} // namespace railyard
