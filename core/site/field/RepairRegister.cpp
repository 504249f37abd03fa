#include "core/site/field/RepairRegister.h"

#include "core/base/Text.h"

#include <QCryptographicHash>
#include <QHash>
#include <QSet>

#include <algorithm>

namespace railyard {
namespace {

const QString wiringAspect = QStringLiteral("wiring");
const QString deadAspect = QStringLiteral("dead");

// A cable that was in the wrong port and is now in none is the same job.
QString aspectOf(const Fault& fault) {
    if (fault.isOfDeadSwitch)
        return deadAspect;
    return fault.kind <= FaultKind::Missing && !fault.links.empty() ? wiringAspect : keyword(fault.kind);
}

// An audit's cable ids are made anew from each capture.
QString subjectOf(const Fabric& fabric, const Verification& verification, LinkIndex link) {
    return verification.isAudit ? endText(fabric, fabric[link].a) : fabric.cableId(link);
}

QStringList subjectsOf(const Fabric& fabric, const Verification& verification, const Fault& fault) {
    if (fault.isOfDeadSwitch)
        return {fabric[fault.devices.front()].name};
    QStringList subjects;
    for (const LinkIndex link : fault.links)
        subjects += subjectOf(fabric, verification, link);
    if (!subjects.isEmpty())
        return subjects;
    for (const SeenCable& cable : fault.seen)
        subjects += cable.a.text();
    for (std::size_t i = 0; i < fault.devices.size() && fault.seen.empty(); ++i)
        subjects += fabric[fault.devices[i]].name;
    return subjects;
}

// The same for the same files, however often each was added.
QString digestOfSources(const Capture& capture) {
    std::set<qint64> times;
    for (const CaptureSource& source : capture.sources)
        times.insert(source.modified.isValid() ? source.modified.toMSecsSinceEpoch() : 0);
    QByteArray text;
    for (const qint64 time : times)
        text += QByteArray::number(time) + ' ';
    for (const SeenLink& link : capture.links) {
        for (const SeenPort* port : {&link.a, &link.b})
            text += QByteArray::number(number(port->node)) + ' ' + QByteArray::number(port->number) +
                    port->label.toUtf8() + ' ';
    }
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex());
}

// Invalid when no capture with links has a time.
QDateTime newestLinkTime(const Capture& capture) {
    const std::set<QDateTime> times = capture.linkTimes();
    return times.empty() ? QDateTime() : *times.rbegin();
}

// Tells whether the captures show that a repair which no longer has a fault is done.
class RepairCloser {
public:
    RepairCloser(const Fabric& fabric, const Verification& verification)
        : m_verification(verification), m_taken(newestLinkTime(*verification.capture)),
          m_ignoresSpeed(fabric.design().field.ignoresSpeed) {
        for (const LinkIndex link : fabric.installedLinks()) {
            m_links.insert(subjectOf(fabric, verification, link), link);
            for (const End end : {fabric[link].a, fabric[link].b}) {
                if (isSwitch(fabric.roleAt(end)))
                    m_linksOfSwitch[fabric[end.device].name] += link;
            }
        }
    }

    [[nodiscard]] bool isDone(const RepairRegister::Entry& entry) const {
        if (isBeforeTheFault(m_taken, entry))
            return false;
        if (entry.aspect == deadAspect)
            return showsAnyLinkOf(entry.subjects.value(0), [&](LinkIndex link) {
                return m_verification.states[link] == LinkState::Wrong || isJudged(link, entry);
            });
        const auto isObserved = [&](LinkIndex link) {
            return m_verification.states[link] != LinkState::NotObserved;
        };
        return m_verification.isAudit || std::ranges::all_of(entry.subjects, [&](const QString& subject) {
                   const auto link = m_links.constFind(subject);
                   // What the plan no longer has needs no repair.
                   return link != m_links.constEnd() ? isJudged(*link, entry)
                                                     : showsAnyLinkOf(subject.section(' ', 0, 0), isObserved);
               });
    }

private:
    // True also of a name that no switch of the plan has.
    [[nodiscard]] bool showsAnyLinkOf(const QString& name,
                                      const std::function<bool(LinkIndex)>& isShown) const {
        const QList<LinkIndex> links = m_linksOfSwitch.value(name);
        return links.isEmpty() || std::ranges::any_of(links, isShown);
    }

    // A capture of such a time cannot show the repair.
    static bool isBeforeTheFault(const QDateTime& taken, const RepairRegister::Entry& entry) {
        return taken.isValid() && taken < entry.since;
    }

    [[nodiscard]] bool isJudged(LinkIndex link, const RepairRegister::Entry& entry) const {
        if (entry.aspect == keyword(FaultKind::Marginal))
            return (m_verification.signalsMeasured[link] & entry.pastLimits) == entry.pastLimits;
        const bool isMatched = m_verification.states[link] == LinkState::Matched;
        if (isMatched &&
            isBeforeTheFault(m_verification.capture->sources[m_verification.matchedIn[link]].time(), entry))
            return false;
        if (entry.aspect != keyword(FaultKind::Degraded))
            return isMatched;
        const SeenRate& rate = m_verification.rates[link];
        return m_ignoresSpeed ? !rate.speed.isZero() : rate.heldAgainst != SpeedStandard::None;
    }

    const Verification& m_verification;
    QDateTime m_taken;
    bool m_ignoresSpeed;
    QHash<QString, LinkIndex> m_links;
    QHash<QString, QList<LinkIndex>> m_linksOfSwitch;
};

void startRound(RepairRegister& repairs, const Capture& capture) {
    if (const QString digest = digestOfSources(capture); std::exchange(repairs.captures, digest) != digest) {
        ++repairs.round;
        std::erase_if(repairs.entries, [](const RepairRegister::Entry& entry) { return entry.isClosed; });
    }
}

QString subjectKey(const QString& aspect, const QString& subject) {
    return aspect + ' ' + subject;
}

// `isOpen` says of each entry whether it has a fault now, and `faulty` has the keys of all that have.
void listWhatIsGone(const Fabric& fabric, Verification& verification, RepairRegister& repairs,
                    const std::vector<char>& isOpen, const QSet<QString>& faulty) {
    if (std::ranges::count(isOpen, 0) == 0)
        return;
    const RepairCloser closer(fabric, verification);
    for (std::size_t position = 0; position < isOpen.size(); ++position) {
        RepairRegister::Entry& entry = repairs.entries[position];
        if (isOpen[position] != 0)
            continue;
        // It has become a part of another repair, or was only raised by a change to the design that is
        // undone, or by a capture that is forgotten.
        const bool isWithdrawn = entry.openedInRound == repairs.round ||
                                 std::ranges::any_of(entry.subjects, [&](const QString& subject) {
                                     return faulty.contains(subjectKey(entry.aspect, subject));
                                 });
        entry.isClosed = isWithdrawn || closer.isDone(entry);
        if (!isWithdrawn)
            (entry.isClosed ? verification.fixed : verification.unconfirmed) +=
                Text::tr("No. %1: %2").arg(QString::number(entry.number), entry.problem);
    }
}

} // namespace

RepairRegister inSameRound(RepairRegister repairs, const Capture& corrected) {
    repairs.captures = digestOfSources(corrected);
    const QDateTime taken = newestLinkTime(corrected);
    for (RepairRegister::Entry& entry : repairs.entries) {
        if (entry.openedInRound == repairs.round)
            entry.since = std::min(entry.since, taken);
    }
    return repairs;
}

RepairRegister numberRepairs(const Fabric& fabric, Verification& verification, RepairRegister earlier) {
    RepairRegister repairs = std::move(earlier);
    startRound(repairs, *verification.capture);
    QMultiHash<QString, int> bySubject;
    for (int position = 0; position < sizeOf(repairs.entries); ++position) {
        for (const QString& subject : repairs.entries[position].subjects)
            bySubject.insert(subjectKey(repairs.entries[position].aspect, subject), position);
    }
    std::vector<char> isOpen(repairs.entries.size());
    QSet<QString> faulty;
    const QDateTime taken = newestLinkTime(*verification.capture);
    for (Fault& fault : verification.faults) {
        const QString aspect = aspectOf(fault);
        const QStringList subjects = subjectsOf(fabric, verification, fault);
        // Of several that it continues, the one with most of its cables, and then the oldest.
        std::map<int, int> shared;
        for (const QString& subject : subjects) {
            faulty += subjectKey(aspect, subject);
            for (const int position : bySubject.values(subjectKey(aspect, subject)))
                shared[position] += isOpen[position] == 0 ? 1 : 0;
        }
        const auto best = std::ranges::max_element(shared, {}, &std::pair<const int, int>::second);
        const int position = best != shared.end() && best->second > 0 ? best->first : sizeOf(isOpen);
        if (position == sizeOf(isOpen)) {
            repairs.entries.push_back({.number = ++repairs.lastNumber,
                                       .aspect = aspect,
                                       .since = taken,
                                       .openedInRound = repairs.round});
            isOpen.push_back(0);
        }
        RepairRegister::Entry& entry = repairs.entries[position];
        isOpen[position] = 1;
        entry.subjects = subjects;
        entry.problem = fault.problem;
        entry.pastLimits = fault.pastLimits;
        entry.isClosed = false;
        fault.number = entry.number;
        fault.since = entry.since;
        fault.isNew = entry.openedInRound == repairs.round && repairs.round > 1;
    }
    listWhatIsGone(fabric, verification, repairs, isOpen, faulty);
    return repairs;
}

} // namespace railyard
