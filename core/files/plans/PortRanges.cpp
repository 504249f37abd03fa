#include "core/files/plans/PortRanges.h"

#include "core/base/Text.h"

#include <QRegularExpression>

#include <algorithm>

namespace railyard::plans {
namespace {

constexpr int maxRangeSize = 256;

// The captures are the start that both names share, the first number, the sign and the last number.
QRegularExpressionMatch matchRange(const QString& text) {
    static const QRegularExpression form(
        R"(^((?:.*\D)?)(\d{1,4}) ?(-|–|~|\.\.\.?|to|bis|至) ?(?:\1)?(\d{1,4})$)",
        QRegularExpression::CaseInsensitiveOption);
    return text.size() > 200 ? QRegularExpressionMatch() : form.match(text);
}

// Empty for text that is no range.
QStringList namesInRange(const QString& text, Hyphens hyphens) {
    const QRegularExpressionMatch match = matchRange(text);
    const int first = match.captured(2).toInt();
    const int last = match.captured(4).toInt();
    QStringList names;
    if (hyphens == Hyphens::AreInNames && match.captured(3) == "-")
        return names;
    for (int number = first; first < last && last - first < maxRangeSize && number <= last; ++number)
        names += match.captured(1) + QString::number(number).rightJustified(match.capturedLength(2), '0');
    return names;
}

// What "swp1-4", "swp1,2,7-8" and "gpu[01-04]-ib" stand for. A plain name gives itself.
QStringList namesListedIn(const QString& text, Hyphens hyphens) {
    static const QRegularExpression bracketed(R"(^([^\[]*)\[(\d+[-,][-,\d ]+)\](.*)$)");
    static const QRegularExpression separator(" ?[,;&、] ?");
    static const QRegularExpression lastNumber(R"(\d+$)");
    static const QRegularExpression bare(R"(^\d+(\D{1,4}\d+)?$)");
    const QRegularExpressionMatch brackets = bracketed.match(text);
    QStringList names;
    for (QString part : (brackets.hasMatch() ? brackets.captured(2) : text).split(separator)) {
        if (!names.isEmpty() && part.contains(bare) && !part.contains('/'))
            part.prepend(QString(names.back()).remove(lastNumber));
        const QStringList range = namesInRange(part, brackets.hasMatch() ? Hyphens::MakeRanges : hyphens);
        names += range.isEmpty() ? QStringList{part} : range;
        if (part.isEmpty() || names.size() > maxRangeSize)
            return {text};
    }
    for (QString& name : names)
        name = brackets.captured(1) + name + brackets.captured(3);
    return names;
}

// Nearly every row has plain ports, and is spared the patterns.
bool mayListPorts(const QString& text) {
    return std::ranges::any_of(text,
                               [](QChar letter) { return QStringView(u"-–~., ;&、至").contains(letter); });
}

// One end for each of its ports. With a single port, its device may be a range, as in "gpu01-gpu04".
std::vector<ListedEnd> endsListedIn(const ListedEnd& end, Hyphens hyphens) {
    const QStringList ports = namesListedIn(end.port, hyphens);
    const QStringList devices =
        ports.size() > 1 ? QStringList{end.device} : namesListedIn(end.device, Hyphens::MakeRanges);
    std::vector<ListedEnd> ends;
    for (const QString& device : devices) {
        for (const QString& port : ports) {
            ListedEnd& own = ends.emplace_back(end);
            own.device = device;
            own.port = port;
            // What a row says of one device or port cannot hold for several.
            own.u = devices.size() > 1 ? 0 : own.u;
            own.guid = devices.size() > 1 ? Guid::None : own.guid;
            own.toolPort = ports.size() > 1 ? QString() : own.toolPort;
        }
    }
    return ends;
}

} // namespace

bool isHyphenatedPort(const QString& text) {
    const QRegularExpressionMatch match = text.contains('-') ? matchRange(text) : QRegularExpressionMatch();
    return match.hasMatch() && match.captured(3) == "-" &&
           match.captured(2).toInt() >= match.captured(4).toInt();
}

bool addPortRange(PlanBuilder& builder, const ListedLink& link, int line, Hyphens hyphens) {
    const auto hasSeveralPorts = [&](const ListedEnd& end) {
        return mayListPorts(end.port) && namesListedIn(end.port, hyphens).size() > 1;
    };
    if (!hasSeveralPorts(link.a) && !hasSeveralPorts(link.b))
        return false;
    const std::vector<ListedEnd> ofA = endsListedIn(link.a, hyphens);
    const std::vector<ListedEnd> ofB = endsListedIn(link.b, hyphens);
    const bool pairUp = ofA.size() == ofB.size();
    builder.noteRow(line,
                    pairUp
                        ? Text::tr("Rows whose ranges of ports are taken as a link for each port: %1 (%2).")
                        : Text::tr("Rows that are taken as one link, since their ranges of ports do not pair "
                                   "up: %1 (%2). Write a row for each link."),
                    link.a.port + ", " + link.b.port);
    for (std::size_t i = 0; pairUp && i < ofA.size(); ++i) {
        ListedLink leg = legOf(link, static_cast<qsizetype>(i));
        leg.a = ofA[i];
        leg.b = ofB[i];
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
