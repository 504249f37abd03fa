#pragma once

#include "core/site/revisions/Changes.h"
#include "core/site/revisions/RowPairing.h"

namespace railyard {

// One cable in two revisions. Lists made elsewhere may give its ends the other way round.
struct RowPair {
    RowPair(const Changes& all, RowIndex oldRow, RowIndex newRow, int isTurned = 0)
        : changes(all), before(all.before->cables), old(oldRow), after(all.after->cables), now(newRow),
          turned(isTurned), wasUnknown(isUnknownRow(*all.before, old)),
          isUnknown(isUnknownRow(*all.after, now)) {}

    const Changes& changes;
    const CableTable& before;
    RowIndex old;
    const CableTable& after;
    RowIndex now;
    int turned;
    bool wasUnknown;
    bool isUnknown;

    [[nodiscard]] bool areBothKnown(const QString& was, const QString& is) const {
        return !(wasUnknown && was.isEmpty()) && !(isUnknown && is.isEmpty());
    }
    [[nodiscard]] bool differs(Heading heading) const {
        const QString was = before.cell(old, heading);
        const QString is = after.cell(now, heading);
        return was != is && areBothKnown(was, is);
    }
    // A cable that its plan stated is still that cable once Railyard has chosen a part for its link.
    [[nodiscard]] bool needsAnotherCable() const {
        const auto isAsStated = [&](Heading own, Heading stated) {
            return !differs(own) || (wasUnknown && before.cell(old, own) == after.cell(now, stated));
        };
        return !isAsStated(Heading::Part, Heading::StatedPart) ||
               !isAsStated(Heading::Metres, Heading::StatedMetres);
    }
    [[nodiscard]] bool isAnotherCable() const {
        const auto retired = [](const CableTable& table, RowIndex row) {
            return table.cell(row, Heading::Marks).section(retiredMark, 1).toInt();
        };
        return retired(after, now) > retired(before, old);
    }
    [[nodiscard]] bool differsAt(Heading heading, int side) const {
        const QString was = before.cell(old, heading, side ^ turned);
        const QString is = after.cell(now, heading, side);
        return was.compare(is, Qt::CaseInsensitive) != 0 && areBothKnown(was, is);
    }
    [[nodiscard]] bool hasOtherPartAt(int side) const {
        const FrozenDevice* was =
            changes.before->findDevice(before.cell(old, Heading::Device, side ^ turned));
        const FrozenDevice* is = changes.after->findDevice(after.cell(now, Heading::Device, side));
        return was != nullptr && is != nullptr && was->type != is->type;
    }
    // A part's port has the number that another part's had, or the name that a plan gave it.
    [[nodiscard]] bool isAtSamePort(int side) const {
        if (!differsAt(Heading::Port, side))
            return true;
        if (wasUnknown && hasOtherPartAt(side) && side == 0 && before.id(old) == after.id(now) &&
            !differs(Heading::Rail) && !before.cell(old, Heading::Rail).isEmpty())
            return true;
        return (wasUnknown || isUnknown) && isSamePort(before, old, side ^ turned, after, now, side);
    }
    [[nodiscard]] bool differsAtAnEnd(Heading heading) const {
        return differsAt(heading, 0) || differsAt(heading, 1);
    }
    [[nodiscard]] bool isAtSameDevice(int side) const {
        // A PDU has no U, and is named after its rack.
        const auto renamed = [&] {
            return before.cell(old, Heading::Device, side ^ turned)
                .replace(before.cell(old, Heading::Rack, side ^ turned),
                         after.cell(now, Heading::Rack, side));
        };
        const auto known =
            changes.renamed.find(before.cell(old, Heading::Device, side ^ turned).toCaseFolded());
        if (known != changes.renamed.end() && known->second == after.cell(now, Heading::Device, side))
            return true;
        return !differsAt(Heading::Device, side) || renamed() == after.cell(now, Heading::Device, side) ||
               (!before.cell(old, Heading::U, side ^ turned).isEmpty() &&
                !before.cell(old, Heading::Rack, side ^ turned).isEmpty() &&
                !after.cell(now, Heading::U, side).isEmpty() &&
                !after.cell(now, Heading::Rack, side).isEmpty() && !differsAt(Heading::U, side) &&
                !differsAt(Heading::Rack, side) && !differsAt(Heading::Role, side));
    }
    [[nodiscard]] bool hasSameEnds() const {
        return isAtSamePort(0) && isAtSamePort(1) && isAtSameDevice(0) && isAtSameDevice(1);
    }
    [[nodiscard]] bool isAtSameSpot(int side) const {
        return isAtSamePort(side) && !differsAt(Heading::Device, side) && !differsAt(Heading::Rack, side) &&
               !differsAt(Heading::U, side);
    }
    // Without parts, ports' names, rails and bundles are only spellings and guesses.
    [[nodiscard]] bool spellsOtherwise() const {
        return wasUnknown != isUnknown ||
               (wasUnknown && (changes.isOfListAndDesign() || hasOtherPartAt(0) || hasOtherPartAt(1)));
    }
    [[nodiscard]] bool hasOtherLabel() const {
        if (spellsOtherwise())
            return !isAtSameSpot(0) || !isAtSameSpot(1);
        return differs(Heading::Label) || differs(Heading::Bundle) || differs(Heading::Rail);
    }
    [[nodiscard]] RowPair withEndsMatched() const {
        const RowPair turnedOver(changes, old, now, 1);
        return !hasSameEnds() && turnedOver.hasSameEnds() ? turnedOver : *this;
    }
};

// A rack that keeps its spot under another name has not moved.
inline bool hasRackMoved(const Changes& changes, const RowPair& pair, int side) {
    const QRectF old = changes.before->spotOf(pair.before.cell(pair.old, Heading::Rack, side ^ pair.turned));
    const QRectF now = changes.after->spotOf(pair.after.cell(pair.now, Heading::Rack, side));
    return old.isNull() || now.isNull() ? pair.differsAt(Heading::Rack, side) : old != now;
}

inline Task taskKeepingCable(const Changes& changes, const RowPair& pair) {
    if (hasRackMoved(changes, pair, 0) || hasRackMoved(changes, pair, 1))
        return Task::Reroute;
    const bool isOtherPanel = pair.differsAtAnEnd(Heading::Panel) && !pair.differsAtAnEnd(Heading::Rack);
    if (!pair.hasSameEnds() || pair.differsAtAnEnd(Heading::U) || isOtherPanel)
        return Task::Replug;
    return pair.differsAtAnEnd(Heading::Module) ? Task::Modules : Task::None;
}

} // namespace railyard
