#include "core/files/plans/PortRanges.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace railyard::plans {
namespace {

QRegularExpressionMatch matchRange(const QString& text) {
    static const QRegularExpression form(R"(^([^-]*?)(\d{1,4}) ?(?:-|–|\.\.) ?(?:\1)?(\d{1,4})$)");
    return form.match(text);
}

// Empty for text that is no range.
QStringList portsInRange(const QString& text) {
    constexpr int maxPorts = 256;
    const QRegularExpressionMatch match = matchRange(text);
    const int first = match.captured(2).toInt();
    const int last = match.captured(3).toInt();
    QStringList ports;
    for (int port = first; first < last && last - first < maxPorts && port <= last; ++port)
        ports += match.captured(1) + QString::number(port).rightJustified(match.capturedLength(2), '0');
    return ports;
}

} // namespace

bool isHyphenatedPort(const QString& text) {
    const QRegularExpressionMatch match = matchRange(text);
    return match.hasMatch() && match.captured(2).toInt() >= match.captured(3).toInt();
}

bool addPortRange(PlanBuilder& builder, const ListedLink& link, int line) {
    const QStringList ofA = portsInRange(link.a.port);
    const QStringList ofB = portsInRange(link.b.port);
    if (ofA.isEmpty() && ofB.isEmpty())
        return false;
    const bool pairUp = ofA.size() == ofB.size();
    builder.noteRow(line,
                    pairUp
                        ? Text::tr("Rows whose ranges of ports are taken as a link for each port: %1 (%2).")
                        : Text::tr("Rows that are taken as one link, since their ranges of ports do not pair "
                                   "up: %1 (%2). Write a row for each link."),
                    link.a.port + ", " + link.b.port);
    for (qsizetype i = 0; pairUp && i < ofA.size(); ++i) {
        ListedLink leg = legOf(link, i);
        leg.a.port = ofA[i];
        leg.b.port = ofB[i];
        builder.add(std::move(leg), line);
    }
    return pairUp;
}

ListedLink legOf(ListedLink link, qsizetype leg) {
    if (!link.cableId.isEmpty())
        link.cableId += '.' + QString::number(leg + 1);
    return link;
}

} // namespace railyard::plans
