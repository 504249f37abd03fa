#pragma once

#include "core/site/log/Ledger.h"
#include "core/site/revisions/Changes.h"

namespace railyard {

// What one revision does to the hardware of the revision before it. The log keeps it with the newer one, so
// that what is known of a cable follows the cable, also when it reaches the log afterwards.
class RevisionStep {
public:
    RevisionStep() = default;
    explicit RevisionStep(const Changes& changes);
    static RevisionStep fromJson(const QByteArray& bytes);
    [[nodiscard]] QByteArray toJson() const;

    // An entry of the older revision as it reads in the newer one. It is unset when the step has overtaken
    // it.
    [[nodiscard]] std::optional<Recorded> follow(Recorded entry) const;

    // The stage that `cable` goes back to, with the reason.
    [[nodiscard]] Recorded setBack(const QString& cable, const ActionHead& issue) const;

    // For a fault on a cable that this step takes out: the row which keeps it out of the step's work order.
    [[nodiscard]] std::optional<Recorded> scrapped(const Recorded& entry, const ActionHead& issue) const;

    // Whether the step asks for work on a cable of the newer revision, and whether that work leaves its ports
    // as they were or changes its hardware, so that no capture from before can show it.
    [[nodiscard]] bool touches(const QString& cable) const;
    [[nodiscard]] bool outdatesCapturesOf(const QString& cable) const;

    // Takes a ledger of the older revision to the newer one. Gives the rows that were overtaken.
    std::vector<Recorded> applyTo(Ledger& ledger, const ActionHead& issue) const;

    // Whether the cable or device that had this name loses it or goes. Both take and give case-folded names.
    [[nodiscard]] bool vacates(const QString& name) const;
    // Of what has this name in the newer revision. It is empty when the step is known to bring that.
    [[nodiscard]] QString earlierNameOf(const QString& name) const;

    // The case-folded subjects that entries move between.
    [[nodiscard]] std::vector<std::pair<QString, QString>> routes() const;

private:
    struct Work {
        QString id;
        Task task = Task::None;
        bool isNew = false;
        bool hasOtherPorts = false;
        std::array<bool, 2> losesModule{};
        QString successor; // The id under which the old cable goes on, when that is another.
        bool isRelabelled = false;
        QString instruction;
        bool isLastWithId = false; // What has this id after a replacement is no longer the same link.

        [[nodiscard]] bool comesOut() const { return task == Task::Remove || task == Task::Replace; }
        [[nodiscard]] bool outdatesCaptures() const {
            return !isNew && (task != Task::Replug || !hasOtherPorts);
        }
        [[nodiscard]] Stage lastValidStage() const;
        [[nodiscard]] Recorded markOf(const QString& cable, Stage stage, const ActionHead& issue) const;
        void noteAsDue(Ledger& ledger, Stage reached, const ActionHead& issue) const;
    };

    [[nodiscard]] const Work* workOn(const QString& cable) const;
    void followOtherIds(const Changes& changes);

    std::map<QString, Work> m_cables;     // By their case-folded ids, the older revision's first.
    std::map<QString, QString> m_renamed; // The new names of devices, by their case-folded old ones.
};

// The values of a row whose topic is Scrap.
inline constexpr const char* scrappedInTime = "scrapped";
inline constexpr const char* scrappedAfterReuse = "reused";

} // namespace railyard
