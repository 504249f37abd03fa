#include "core/base/Text.h"
#include "core/site/field/Diagnosis.h"

#include <algorithm>
#include <set>

namespace railyard {

namespace {

constexpr int maxWordedMoves = 4; // Longer repairs point to their table of moves.

QString whereOf(const Fabric& fabric, const FieldPort& spot) {
    return spot.device ? whereText(fabric, *spot.device) : spot.deviceName;
}

// With its rack, unless that is the one that the tech already stands at.
QString targetText(const Fabric& fabric, const FieldPort& from, const FieldPort& to) {
    if (from.device == to.device)
        return to.portName;
    const QString place = to.device ? placeText(fabric, *to.device) : QString();
    return place.isEmpty() ? to.text() : Text::tr("%1 (%2)").arg(to.text(), place);
}

QString swapText(const Fabric& fabric, const Cables& cables, const Move& first, const Move& second) {
    const std::optional<End> a = first.plug.end();
    const std::optional<End> b = second.plug.end();
    const QString where = whereOf(fabric, first.plug);
    if (a && b && a->device == b->device && fabric.port(*a).cage == fabric.port(*b).cage &&
        cables[first.link].aModule != nullptr) {
        const QString& cage = fabric.cage(*a).name;
        return (cage.front().isDigit() ? Text::tr("%1: swap the two fibres in cage %2.")
                                       : Text::tr("%1: swap the two fibres in %2."))
            .arg(where, cage);
    }
    return Text::tr("%1: swap the cable in %2 with the one in %3.")
        .arg(where, first.plug.portName, targetText(fabric, first.plug, second.plug));
}

QString labelsText(const Fabric& fabric, const std::vector<Move>& moves) {
    QStringList labels;
    for (const Move& move : moves)
        labels += Text::tr("%1 in %2").arg(fabric.cableId(move.link), move.plug.text());
    return shortList(labels, maxWordedMoves);
}

QString causeText(const Fabric& fabric, const Fault& fault) {
    const Move& first = fault.moves.front();
    const QString count = cableCount(sizeOf(fault.moves));
    const QString& device = first.plug.deviceName;
    switch (fault.cause) {
    case Cause::Exchange:
        return Text::tr("%1 and %2 are exchanged: each has the other's cables.")
            .arg(device, first.unplug.deviceName);
    case Cause::Shift:
        return Text::tr("A bundle of %1 on %2 is shifted, from %3 to %4.")
            .arg(count, device, first.plug.portName, fault.moves.back().plug.portName);
    case Cause::Modules: return Text::tr("Twin-port modules on %1 are in the wrong cages.").arg(device);
    case Cause::Cycle: return Text::tr("%1 have changed places in a ring, at %2.").arg(count, device);
    case Cause::TwinPort:
    case Cause::Swap: {
        const std::optional<End> a = first.plug.end();
        const std::optional<End> b = first.unplug.end();
        if (a && b && a->device == b->device && fault.kind == FaultKind::CrossedRail && fabric.port(*a).gpu &&
            fabric.port(*b).gpu) {
            const int one = fabric.port(*a).gpu.value_or(0);
            const int other = fabric.port(*b).gpu.value_or(0);
            return Text::tr("%1 has rails %2 and %3 crossed.")
                .arg(device, grouped(std::min(one, other)), grouped(std::max(one, other)));
        }
        return (fault.cause == Cause::TwinPort ? Text::tr("The twin ports %1 and %2 are reversed.")
                                               : Text::tr("The cables of %1 and %2 are swapped."))
            .arg(first.plug.text(), first.unplug.text());
    }
    case Cause::None:
    case Cause::Moved: break;
    }
    const QString text =
        Text::tr("%1 goes to %2, and the plan has %3.")
            .arg(endText(fabric, keptEnd(fabric, first)), first.unplug.text(), first.plug.text());
    return fault.moves.size() == 1 ? text : text + ' ' + Text::tr("In all, %1 are displaced.").arg(count);
}

// Mending at the wrong end makes each cable another link, which it may be too short for.
bool isTooShortForOthers(const Cables& cables, const Fault& fault) {
    Length shortest = metres(1'000'000);
    Length longest;
    for (const LinkIndex link : fault.links) {
        if (!cables[link].length.isZero())
            shortest = std::min(shortest, cables[link].length);
        longest = std::max(longest, cables[link].route.value_or(Route()).total());
    }
    return shortest < longest;
}

} // namespace

QString whereText(const Fabric& fabric, DeviceIndex device) {
    const Device& own = fabric[device];
    if (fabric.rackName(device).isEmpty())
        return own.name;
    return own.u == 0
               ? Text::tr("Rack %1, %2").arg(fabric.rackName(device), own.name)
               : Text::tr("Rack %1, U%2, %3").arg(fabric.rackName(device), QString::number(own.u), own.name);
}

QString plannedText(const Fabric& fabric, LinkIndex link) {
    return Text::tr("%1 (%2 to %3)")
        .arg(fabric.cableId(link), endText(fabric, fabric[link].a), endText(fabric, fabric[link].b));
}

QStringList movesText(const Fabric& fabric, const Cables& cables, const std::vector<Move>& moves) {
    if (moves.size() == 2 && moves[0].unplug.end() == moves[1].plug.end() &&
        moves[1].unplug.end() == moves[0].plug.end())
        return {swapText(fabric, cables, moves[0], moves[1])};
    if (sizeOf(moves) > maxWordedMoves)
        return {Text::tr("Unplug the %1 of the table, and plug each into the port beside its label.")
                    .arg(cableCount(sizeOf(moves)))};
    QStringList steps;
    if (moves.size() > 1)
        steps += Text::tr("Unplug all %1 first.").arg(cableCount(sizeOf(moves)));
    for (const Move& move : moves)
        steps += Text::tr("%1: move the cable in %2 to %3.")
                     .arg(whereOf(fabric, move.unplug), move.unplug.portName,
                          targetText(fabric, move.unplug, move.plug));
    return steps;
}

void wordMiswire(const Fabric& fabric, const Cables& cables, Fault& fault) {
    fault.problem = causeText(fabric, fault);
    for (const SeenCable& cable : fault.removals) {
        fault.problem +=
            ' ' + Text::tr("A cable from %1 to %2 is in the way.").arg(cable.a.text(), cable.b.text());
        fault.steps += Text::tr("Take out the cable from %1 to %2, or give it a free port.")
                           .arg(cable.a.text(), cable.b.text());
    }
    fault.steps += Text::tr("Check the labels: expect %1.").arg(labelsText(fabric, fault.moves));
    if (fault.cause == Cause::Exchange) {
        fault.steps +=
            Text::tr("If they are right, the two stand in each other's place or have each other's name: "
                     "exchange or rename %1 and %2, and move no cable.")
                .arg(whereOf(fabric, fault.moves.front().plug), whereOf(fabric, fault.moves.front().unplug));
        fault.steps += Text::tr("If not: %1").arg(movesText(fabric, cables, fault.moves).join(' '));
        return;
    }
    if (!fault.otherMoves.empty())
        fault.steps.back() +=
            ' ' + Text::tr("If they are right, move nothing here, and see “Far ends” below.");
    if (!fault.otherMoves.empty() && isTooShortForOthers(cables, fault))
        fault.steps +=
            Text::tr("The cables differ in length, so only the end whose labels disagree can be moved.");
    fault.steps += movesText(fabric, cables, fault.moves);
    if (!fault.otherMoves.empty())
        fault.steps +=
            Text::tr("Far ends, only if those labels were right before any move: %1")
                .arg(fault.otherMoves.size() > 2 ? Text::tr("The second table lists them.")
                                                 : movesText(fabric, cables, fault.otherMoves).join(' '));
    const FieldPort& astray = fault.moves.front().unplug;
    if (astray.known == Known::Stranger)
        fault.steps += Text::tr("If %1 is what the plan calls %2, add an alias instead.")
                           .arg(astray.deviceName, fault.moves.front().plug.deviceName);
    if (astray.known == Known::Device && astray.device == fault.moves.front().plug.device &&
        !isSwitch(fabric[astray.device.value_or(DeviceIndex{})].role()))
        fault.steps += Text::tr("If the plan has the adapter's name wrong, correct the plan instead.");
}

QString display(FaultKind kind) {
    static constexpr std::array titles{QT_TRANSLATE_NOOP("Text", "Wrong port"),
                                       QT_TRANSLATE_NOOP("Text", "Wrong uplink"),
                                       QT_TRANSLATE_NOOP("Text", "Wrong device"),
                                       QT_TRANSLATE_NOOP("Text", "Wrong SU"),
                                       QT_TRANSLATE_NOOP("Text", "Crossed rail"),
                                       QT_TRANSLATE_NOOP("Text", "Wrong plane"),
                                       QT_TRANSLATE_NOOP("Text", "Not in the plan"),
                                       QT_TRANSLATE_NOOP("Text", "Missing link"),
                                       QT_TRANSLATE_NOOP("Text", "Slow link"),
                                       QT_TRANSLATE_NOOP("Text", "Marginal link"),
                                       QT_TRANSLATE_NOOP("Text", "Conflict in the plan"),
                                       QT_TRANSLATE_NOOP("Text", "Uneven uplinks"),
                                       QT_TRANSLATE_NOOP("Text", "Loop")};
    return Text::tr(titles.at(number(kind)));
}

QString headline(const Verification& verification) {
    const Tally& tally = verification.tally;
    const Capture& capture = *verification.capture;
    if (verification.isAudit)
        return QStringList{switchCount(static_cast<int>(
                               std::ranges::count(capture.nodes, SeenKind::Switch, &SeenNode::kind))),
                           linkCount(sizeOf(capture.links)), faultCount(sizeOf(verification.faults))}
            .join("  ·  ");
    QStringList parts{
        Text::tr("Matched: %1 of %2").arg(grouped(tally.of(LinkState::Matched)), linkCount(tally.planned()))};
    for (const auto& [text, count] : {std::pair(Text::tr("%1 wrong"), tally.of(LinkState::Wrong)),
                                      std::pair(Text::tr("%1 missing"), tally.of(LinkState::Missing)),
                                      std::pair(Text::tr("%1 not observed"),
                                                tally.of(LinkState::NotObserved) - verification.unidentified),
                                      std::pair(Text::tr("%1 unidentified"), verification.unidentified),
                                      std::pair(Text::tr("%1 unexpected"), verification.unexpected),
                                      std::pair(Text::tr("%1 outside the plan"), verification.outsidePlan)}) {
        if (count > 0)
            parts += text.arg(grouped(count));
    }
    return parts.join("  ·  ");
}

QString qualityText(const Verification& verification) {
    int unchecked = 0;
    int byLikeLinks = 0;
    for (const LinkIndex link : verification.states.indices()) {
        if (verification.states[link] != LinkState::Matched || verification.isAudit)
            continue;
        unchecked += verification.rates[link].heldAgainst == SpeedStandard::None ? 1 : 0;
        byLikeLinks += verification.rates[link].heldAgainst == SpeedStandard::LikeLinks ? 1 : 0;
    }
    QStringList sentences;
    if (unchecked > 0)
        sentences += Text::tr("Speed: not checked on %1.").arg(linkCount(unchecked));
    if (byLikeLinks > 0)
        sentences += Text::tr("Speed only held against like links, as the plan gives none: %1.")
                         .arg(linkCount(byLikeLinks));
    sentences += verification.measured == 0
                     ? Text::tr("Signal quality: not measured.")
                     : Text::tr("Signal quality: measured on %1.").arg(linkCount(verification.measured));
    return sentences.join(' ');
}

QString takenText(const Capture& capture) {
    std::set<QString> times;
    for (const QDateTime& time : capture.linkTimes())
        times.insert(timeText(time));
    if (times.empty())
        return {};
    return times.size() == 1 ? Text::tr("Captured %1.").arg(*times.begin())
                             : Text::tr("Captured from %1 to %2.").arg(*times.begin(), *times.rbegin());
}

QString sourceText(const CaptureSource& source) {
    QString text = source.format.isEmpty()
                       ? source.name + ':'
                       : Text::tr("%1: %2, %3.").arg(source.name, source.format, linkCount(source.links));
    if (!source.remark.isEmpty())
        text += ' ' + source.remark;
    if (source.unreadCount > 0)
        text += ' ' + Text::tr("Not understood: %1.").arg(lineCount(source.unreadCount));
    for (const UnreadLine& line : source.unread)
        text += "\n  " + Text::tr("Line %1: %2").arg(QString::number(line.line), line.text);
    return text;
}

} // namespace railyard
