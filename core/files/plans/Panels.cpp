#include "core/files/plans/Panels.h"

#include "core/base/Index.h"
#include "core/base/Text.h"
#include "core/model/design/ListedPanel.h"

#include <QHash>
#include <QRegularExpression>

#include <map>
#include <set>

namespace railyard::plans {
namespace {

// A link's position in the list, and whether its end B is meant.
using LinkSide = std::pair<int, bool>;

class PanelPaths {
public:
    explicit PanelPaths(const std::vector<ListedLink>& links) : m_links(links) {
        static const QRegularExpression panelWord("(^|[^a-z])((patch)?panel|patch|odf|pp)([^a-z]|$)",
                                                  QRegularExpression::CaseInsensitiveOption);
        QHash<QString, bool> hasWord;
        const auto saysPanel = [&](const QString& text) {
            const auto known = hasWord.constFind(text);
            return known != hasWord.constEnd() ? *known : hasWord[text] = text.contains(panelWord);
        };
        for (int link = 0; link < sizeOf(links); ++link) {
            for (const bool isB : {false, true}) {
                const ListedEnd& end = endAt({link, isB});
                if (!saysPanel(end.kind) && !saysPanel(end.device))
                    continue;
                std::vector<LinkSide>& sides = m_sidesAt[positionOf(end)];
                sides.emplace_back(link, isB);
                // A name alone may be a server's, so it counts only when something passes through.
                if (saysPanel(end.kind) || sides.size() == 2)
                    m_panels.insert(end.device.toLower());
            }
        }
    }

    [[nodiscard]] bool isEmpty() const { return m_panels.empty(); }
    [[nodiscard]] bool isPanel(const ListedEnd& end) const { return m_panels.contains(end.device.toLower()); }
    [[nodiscard]] const ListedEnd& endAt(LinkSide side) const {
        return side.second ? m_links[side.first].b : m_links[side.first].a;
    }

    // From an end that is on a panel to the device that the light comes out at. `passed` gets the links on
    // the way.
    [[nodiscard]] std::optional<LinkSide> follow(LinkSide side, std::vector<int>& passed) const {
        for (int hops = 0; hops < sizeOf(m_links); ++hops) {
            if (!isPanel(endAt(side)))
                return side;
            const auto sides = m_sidesAt.find(positionOf(endAt(side)));
            if (sides == m_sidesAt.end() || sides->second.size() != 2)
                break;
            const LinkSide next = sides->second[sides->second[0] == side ? 1 : 0];
            passed.push_back(next.first);
            side = {next.first, !next.second};
        }
        return std::nullopt;
    }

private:
    static QString positionOf(const ListedEnd& end) {
        static const QRegularExpression side(R"(front|rear|back|port|[\s_]|^[fr](?=\d)|(?<=\d)[fr]$)");
        return end.device.toLower() + '\n' + end.port.toLower().remove(side);
    }

    const std::vector<ListedLink>& m_links;
    std::map<QString, std::vector<LinkSide>> m_sidesAt;
    std::set<QString> m_panels;
};

// The links that one message is about.
struct PanelNote {
    QString file;
    QStringList ends;

    void add(const RowPlace& place, const ListedEnd& end) {
        file = ends.isEmpty() ? place.file : file;
        ends += (end.device + ' ' + end.port).left(80);
    }

    void tell(ImportedPlan& plan, const QString& pattern) const {
        constexpr int maxExamples = 3;
        if (!ends.isEmpty())
            plan.notes.push_back({{file},
                                  pattern.arg(grouped(ends.size()),
                                              ends.first(std::min(maxExamples, sizeOf(ends))).join("; "))});
    }
};

// What any stretch of the way states of the signal holds for all of it.
void takeSignalFrom(ListedLink& link, const ListedLink& stretch) {
    link.speed = link.speed.isZero() ? stretch.speed : link.speed;
    link.protocol = link.protocol ? link.protocol : stretch.protocol;
    link.fabric = link.fabric ? link.fabric : stretch.fabric;
}

} // namespace

void passThroughPanels(ImportedPlan& plan) {
    const std::vector<ListedLink>& links = plan.list.links;
    const PanelPaths paths(links);
    if (paths.isEmpty())
        return;
    std::vector<ListedLink> joined = links;
    std::set<int> absorbed;
    PanelNote through;
    PanelNote ending;
    for (int index = 0; index < sizeOf(links); ++index) {
        const bool isPanelAtB = paths.isPanel(links[index].b);
        if (paths.isPanel(links[index].a) == isPanelAtB)
            continue;
        const ListedEnd& own = paths.endAt({index, !isPanelAtB});
        std::vector<int> passed;
        const std::optional<LinkSide> far = paths.follow({index, isPanelAtB}, passed);
        if (!far) {
            ending.add(plan.places[index], own);
            continue;
        }
        // The cord at the end whose name sorts first gives the link its id, in any order of the rows.
        const ListedEnd& other = paths.endAt(*far);
        if (std::tie(other.device, other.port, far->first) < std::tie(own.device, own.port, index))
            continue;
        through.add(plan.places[index], own);
        (isPanelAtB ? joined[index].b : joined[index].a) = other;
        joined[index].facts.fill({});
        for (const int stretch : passed)
            takeSignalFrom(joined[index], links[stretch]);
        absorbed.insert(passed.begin(), passed.end());
    }
    through.tell(plan, Text::tr("Links that pass through patch panels, each taken as one cable "
                                "without a length: %1 (%2)."));
    ending.tell(plan, Text::tr("Cables that end at a patch panel, and so cannot be checked: %1 (%2). "
                               "Give a panel's front and rear port the same number."));
    std::vector<ListedLink> kept;
    std::vector<RowPlace> places;
    for (int index = 0; index < sizeOf(joined); ++index) {
        if (absorbed.contains(index))
            continue;
        for (ListedEnd* end : {&joined[index].a, &joined[index].b}) {
            if (paths.isPanel(*end)) {
                end->kind = "host"; // So that it is never taken for a dead switch.
                end->model = listedPanelModel.toString();
            }
        }
        kept.push_back(std::move(joined[index]));
        places.push_back(plan.places[index]);
    }
    plan.list.links = std::move(kept);
    plan.places = std::move(places);
}

} // namespace railyard::plans
