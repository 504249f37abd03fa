#include "core/files/captures/SameCable.h"

#include "core/model/catalog/PortNames.h"

#include <QRegularExpression>

#include <algorithm>

namespace railyard::captures {
namespace {

enum class Likeness : std::uint8_t { Same, Unknown, Different };

qsizetype leadingLetters(const QString& name) {
    return std::ranges::find_if_not(name, [](QChar letter) { return letter.isLetter(); }) - name.begin();
}

// Junos sends an index as port id, and the name as description.
const QString& interfaceName(const SeenPort& port) {
    return !port.description.isEmpty() && port.label.toInt() > 0 ? port.description : port.label;
}

Likeness likeness(const SeenPort& x, const SeenPort& y) {
    if (x.guid != Guid::None && y.guid != Guid::None && x.guid != y.guid)
        return Likeness::Different;
    if (!interfaceName(x).isEmpty() && interfaceName(x) == interfaceName(y))
        return Likeness::Same;
    const QString first = interfaceKey(interfaceName(x));
    const QString second = interfaceKey(interfaceName(y));
    if (!first.isEmpty() && !second.isEmpty() &&
        first.left(leadingLetters(first)) == second.left(leadingLetters(second)))
        return first == second ? Likeness::Same : Likeness::Different;
    if ((x.guid != Guid::None && x.guid == y.guid) ||
        (!first.isEmpty() && first == interfaceKey(y.description)) ||
        (!second.isEmpty() && second == interfaceKey(x.description)))
        return Likeness::Same;
    return Likeness::Unknown;
}

void fillPort(SeenPort& port, const SeenPort& other) {
    port.number = port.number == 0 ? other.number : port.number;
    port.guid = port.guid == Guid::None ? other.guid : port.guid;
    if (port.label.isEmpty())
        port.label = other.label;
    if (port.description.isEmpty())
        port.description = other.description;
}

bool mayBeOnePort(const SeenPort& x, const SeenPort& y) {
    return x.node == y.node && (x.number == y.number || x.number == 0 || y.number == 0);
}

// False when the links join other ports.
bool fillEnds(SeenLink& link, const SeenLink& other) {
    const bool isStraight = mayBeOnePort(link.a, other.a) && mayBeOnePort(link.b, other.b);
    if (!isStraight && !(mayBeOnePort(link.a, other.b) && mayBeOnePort(link.b, other.a)))
        return false;
    fillPort(link.a, isStraight ? other.a : other.b);
    fillPort(link.b, isStraight ? other.b : other.a);
    return true;
}

} // namespace

QString interfaceKey(const QString& name) {
    // Some makers' short forms, such as HGE1/0/1, are not the start of the long ones.
    static const QRegularExpression isOfSpeed(R"(^(?:gi|te|tw|fo|hu)\d)");
    if (name.contains(u"GE") || name.contains(u"Gig") || name.startsWith(u"FH")) {
        if (QString key = portKey(name); key.contains(isOfSpeed))
            return key;
    }
    const qsizetype letters = leadingLetters(name);
    const bool canBeCut = letters > 2 && letters < name.size() && name.front().isUpper();
    return (canBeCut ? name.left(2) + name.mid(letters) : name).toLower().remove(' ');
}

void inheritOnInfiniBand(SeenLink& newer, const SeenLink& older) {
    if (!fillEnds(newer, older))
        return;
    if (newer.speed.isZero() && (newer.lanes == 0 || newer.lanes == older.lanes)) {
        newer.speed = older.speed;
        newer.lanes = older.lanes;
    }
    if (newer.couldBe.isZero() && newer.speed == older.speed)
        newer.couldBe = older.couldBe;
}

bool inheritOnEthernet(SeenLink& newer, const SeenLink& older, bool isOnly) {
    const bool isFromOtherEnd = newer.a.node != older.a.node;
    const SeenPort& near = isFromOtherEnd ? older.b : older.a;
    const SeenPort& far = isFromOtherEnd ? older.a : older.b;
    const auto [best, worst] = std::minmax({likeness(newer.a, near), likeness(newer.b, far)});
    if (isFromOtherEnd ? worst == Likeness::Different || (best != Likeness::Same && !isOnly)
                       : worst != Likeness::Same)
        return false;
    // A device's own name for its port is better than the alias or the index that it sends.
    if (!far.label.isEmpty() && newer.b.label != far.label &&
        interfaceKey(newer.b.label) != interfaceKey(far.label) &&
        (isFromOtherEnd || far.description == newer.b.label)) {
        if (!newer.b.label.isEmpty() && newer.b.label.toInt() == 0)
            newer.b.description = newer.b.label;
        newer.b.label = far.label;
    }
    fillPort(newer.a, near);
    fillPort(newer.b, far);
    newer.speed = newer.speed.isZero() ? older.speed : newer.speed;
    return true;
}

std::optional<SeenIndex> inheritAtSharedPort(SeenLink& newer, const SeenPort& shared, const SeenLink& older) {
    SeenPort& far = &shared == &newer.a ? newer.b : newer.a;
    const SeenPort& olderFar = older.a.node == shared.node ? older.b : older.a;
    if (likeness(far, olderFar) != Likeness::Same)
        return std::nullopt;
    if (far.guid != Guid::None && far.guid == olderFar.guid)
        fillPort(far, olderFar);
    newer.speed = newer.speed.isZero() ? older.speed : newer.speed;
    return olderFar.node;
}

void addOtherEnd(SeenLink& link, const SeenLink& other) {
    fillEnds(link, other);
    if (link.speed.isZero() || (!other.speed.isZero() && other.speed < link.speed)) {
        link.speed = other.speed;
        link.lanes = other.lanes == 0 ? link.lanes : other.lanes;
    }
    link.couldBe = std::max(link.couldBe, other.couldBe);
}

} // namespace railyard::captures
