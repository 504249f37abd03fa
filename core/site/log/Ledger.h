#pragma once

#include "core/site/log/LogAction.h"

#include <QHash>

#include <map>

namespace railyard {

// In a ledger, the `knew` of a tech's fault holds the uids of the actions that reported it, joined by this.
constexpr QChar betweenFaults = u'+';

// The item of a deviation starts with the rule whose finding it accepts, and its detail is what was found.
inline constexpr const char* firmwareRuleId = "firmware.mismatch";
inline constexpr const char* faultyRuleId = "install.faulty";
inline constexpr const char* strayRuleId = "install.unexpected";

// The item of the scrap row that a serial number leaves behind when another takes its place.
QString formerSerialItem(const QString& item);

// The value of the scrap rows that say what a cable awaits.
inline constexpr const char* outdatedEvidence = "evidence";

// What a sound reading lacks before it can count.
enum class Awaiting : std::uint8_t {
    Nothing,
    Time, // Its capture is dated only by its files.
    Mark  // A revision has ordered work that no capture can show, and nobody has marked it as done.
};

// What became of one entry when a ledger was given it.
struct EntryOutcome {
    bool counts = true;
    // The entry that it replaced, or, when it does not count, the one that stands in its way.
    std::optional<Recorded> rival;
    bool hasChanged = true; // A step is kept under a capture's finding, although the cable stays faulty.
    Awaiting awaits = Awaiting::Nothing;
};

// What holds for each cable and device. It follows from the history alone: see Replay.h.
struct Ledger {
    using FactKey = std::tuple<QString, Topic, QString>; // The case-folded subject, the topic and the item.

    // As a tuple sorts, with half as many comparisons of text.
    struct FactOrder {
        bool operator()(const FactKey& a, const FactKey& b) const {
            const int bySubject = std::get<0>(a).compare(std::get<0>(b));
            return bySubject != 0
                       ? bySubject < 0
                       : std::tie(std::get<1>(a), std::get<2>(a)) < std::tie(std::get<1>(b), std::get<2>(b));
        }
    };

    QHash<QString, Recorded> marks; // How far each cable has got, by its case-folded id.
    std::map<FactKey, Recorded, FactOrder>
        facts; // Serial numbers, firmware, deviations, findings and what is outdated.

    QSet<QString> flagged; // The case-folded subjects that may have a finding or a deviation. Few have.

    // A cable with an open finding is faulty, whatever its mark says.
    [[nodiscard]] Stage stageOf(const QString& cable) const;
    [[nodiscard]] Recorded stageEntryOf(const QString& cable) const;
    [[nodiscard]] std::vector<Recorded> findingsOn(const QString& cable) const; // The open ones of captures.
    [[nodiscard]] bool isVerifiedByHandOnly(const QString& cable) const;
    [[nodiscard]] std::vector<Recorded> factsOn(const QString& subject) const;
    [[nodiscard]] const Recorded* fact(const QString& subject, Topic topic, const QString& item) const;
    [[nodiscard]] const Recorded* find(const FactKey& key) const; // A mark or a fact.
    [[nodiscard]] std::vector<const Recorded*> rows() const;

    // Writes into a mark what its maker sees here, so that it cannot undo what they did not know of.
    void noteWhatIsKnown(const ActionHead& action, std::vector<LogEntry>& entries) const;

    // The one rule for every entry, however and whenever it reaches the log.
    EntryOutcome apply(const Recorded& entry);
    // After a whole action. Nobody has accepted a fault that comes back after it was mended.
    void dropSpentDeviations(const QString& subject);

    // A cable was faulty, or its verification was taken back. Whatever is marked next, it awaits a capture
    // whose time is sure. After some revisions it first awaits a tech's mark.
    void noteAwaiting(Awaiting what, const Recorded& cause);
    void endAwaiting(Awaiting what, const QString& cable);
    [[nodiscard]] bool isAwaiting(Awaiting what, const QString& cable) const;

    // Stores the row without applying any rule. A row without a value removes the stored one.
    void put(const Recorded& row);
};

Ledger::FactKey keyOf(const LogEntry& entry);

} // namespace railyard
