#include "core/files/plans/Panels.h"

#include "core/base/Index.h"
#include "core/base/Text.h"
#include "core/model/design/ListedPanel.h"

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
        static const QRegularExpression panelWord("(^|[^a-z])((patch)?panel|patch|odf)([^a-z]|$)",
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

} // namespace

void passThroughPanels(PlanBuilder& builder) {
    const std::vector<ListedLink>& links = builder.links();
    const PanelPaths paths(links);
    if (paths.isEmpty())
        return;
    std::vector<ListedLink> joined = links;
    std::set<int> absorbed;
    for (int index = 0; index < sizeOf(links); ++index) {
        const bool isPanelAtB = paths.isPanel(links[index].b);
        if (paths.isPanel(links[index].a) == isPanelAtB || absorbed.contains(index))
            continue;
        const ListedEnd& own = paths.endAt({index, !isPanelAtB});
        std::vector<int> passed;
        const std::optional<LinkSide> far = paths.follow({index, isPanelAtB}, passed);
        builder.noteRow(0,
                        far ? Text::tr("Links that pass through patch panels, each taken as one cable "
                                       "without a length: %1 (%2).")
                            : Text::tr("Cables that end at a patch panel, and so cannot be checked: %1 (%2). "
                                       "Give a panel's front and rear port the same number."),
                        own.device + ' ' + own.port);
        if (!far)
            continue;
        (isPanelAtB ? joined[index].b : joined[index].a) = paths.endAt(*far);
        joined[index].facts.clear();
        absorbed.insert(passed.begin(), passed.end());
    }
    std::vector<ListedLink> kept;
    for (int index = 0; index < sizeOf(joined); ++index) {
        for (ListedEnd* end : {&joined[index].a, &joined[index].b}) {
            if (paths.isPanel(*end)) {
                end->kind = "host"; // So that it is never taken for a dead switch.
                end->model = listedPanelModel.toString();
            }
        }
        if (!absorbed.contains(index))
            kept.push_back(std::move(joined[index]));
    }
    builder.links() = std::move(kept);
}

} // namespace railyard::plans
