#include "core/files/adopt/DeviceFacts.h"

#include "core/files/adopt/ListGraph.h"

#include <QHash>

#include <map>

namespace railyard {
namespace {

struct Mention {
    int link = 0;
    ListedEnd* end = nullptr;
};

QString factText(const QString& value) {
    return value;
}

QString factText(int value) {
    return value > 0 ? QString::number(value) : QString();
}

// What the rows of one device say in one column. Letter case makes no difference, and blank cells abstain.
class FactVote {
public:
    template <typename Value>
    FactVote(const std::vector<Mention>& mentions, Value ListedEnd::* fact) {
        for (const Mention& mention : mentions) {
            const QString text = factText(mention.end->*fact);
            if (text.isEmpty())
                continue;
            Tally& tally = m_tallies.try_emplace(text.toCaseFolded(), Tally{text, mention}).first->second;
            ++tally.rows;
            if (text < tally.text)
                tally = {text, mention, tally.rows};
        }
        // A tie goes to the first in the alphabet.
        for (const auto& [key, tally] : m_tallies)
            m_winner = m_winner == nullptr || tally.rows > m_winner->rows ? &tally : m_winner;
        if (m_winner == nullptr)
            return;
        const Value agreed = m_winner->mention.end->*fact;
        for (const Mention& mention : mentions)
            mention.end->*fact = agreed;
    }

    void addRemarks(ImportedPlan& plan, const QString& column) const {
        for (const auto& [key, tally] : m_tallies) {
            if (&tally != m_winner)
                plan.remarks.push_back(plan.places[tally.mention.link].saying(
                    Text::tr("The rows of %1 disagree under “%2”: %3 of them say %4, like this one, and %5 "
                             "say %6, which is used. Correct those that are wrong.")
                        .arg(tally.mention.end->device, column, grouped(tally.rows), tally.text,
                             grouped(m_winner->rows), m_winner->text)));
        }
    }

private:
    struct Tally {
        QString text;
        Mention mention;
        int rows = 0;
    };

    std::map<QString, Tally> m_tallies;
    const Tally* m_winner = nullptr;
};

std::vector<std::vector<Mention>> mentionsByDevice(CableList& list) {
    const QSet<QString> repeated = namesRepeatedInRacks(list);
    std::vector<std::vector<Mention>> devices;
    QHash<QString, int> places; // From 1.
    for (int link = 0; link < sizeOf(list.links); ++link) {
        for (ListedEnd* end : {&list.links[link].a, &list.links[link].b}) {
            int& place =
                places[(repeated.contains(end->device) ? end->device + '\n' + end->rack : end->device)
                           .toLower()];
            if (place == 0) {
                devices.emplace_back();
                place = sizeOf(devices);
            }
            devices[place - 1].push_back({link, end});
        }
    }
    return devices;
}

} // namespace

void settleDeviceFacts(ImportedPlan& plan) {
    Q_ASSERT(plan.places.size() == plan.list.links.size());
    for (const std::vector<Mention>& mentions : mentionsByDevice(plan.list)) {
        FactVote(mentions, &ListedEnd::rack).addRemarks(plan, Text::tr("Rack"));
        FactVote(mentions, &ListedEnd::u).addRemarks(plan, Text::tr("U"));
        FactVote(mentions, &ListedEnd::model).addRemarks(plan, Text::tr("Model"));
        // A spine's rows may rightly give the SU of each link, so this one needs no remark.
        const FactVote unit(mentions, &ListedEnd::su);
    }
}

} // namespace railyard
