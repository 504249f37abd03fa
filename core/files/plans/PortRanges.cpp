#include "core/files/plans/PortRanges.h"

#include "core/base/Text.h"

#include <QRegularExpression>

#include <algorithm>

namespace railyard::plans {
namespace {

constexpr int maxRangeSize = 256;

enum class Hyphens : std::uint8_t { MakeRanges, AreInNames };

// The captures are the start that both names share, the first number, the sign and the last number.
QRegularExpressionMatch matchRange(const QString& text) {
    static const QString pattern = R"(^((?:.*\D)?)(\d{1,4}) ?(-|–|~|\.\.\.?|to|bis|至) ?%1(\d{1,4})$)";
    // Where both names are written out, as in "R2-101 to R2-104", the last hyphen is no sign of a range.
    static const QRegularExpression writtenOut(pattern.arg(R"(\1)"),
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression shortened(pattern.arg(""), QRegularExpression::CaseInsensitiveOption);
    if (text.size() > 200)
        return {};
    const QRegularExpressionMatch match = writtenOut.match(text);
    return match.hasMatch() ? match : shortened.match(text);
}

// Empty for text that is no range.
QStringList namesInRange(const QString& text, Hyphens hyphens) {
    const QRegularExpressionMatch match = matchRange(text);
    const int first = match.captured(2).toInt();
    const int last = match.captured(4).toInt();
    QStringList names;
    // "e1-4" is SR Linux's name for ethernet-1/4.
    if ((hyphens == Hyphens::AreInNames || match.captured(1) == "e") && match.captured(3) == "-")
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

// "R2-101-104" is a range of labels, but "R2-3" is one label.
QStringList labelsListedIn(const QString& text) {
    const QRegularExpressionMatch range = matchRange(text);
    const bool hasLikeNumbers =
        range.capturedLength(2) > 1 && range.capturedLength(2) == range.capturedLength(4);
    return namesListedIn(text, hasLikeNumbers ? Hyphens::MakeRanges : Hyphens::AreInNames);
}

QString deviceKeyOf(const QString& device) {
    return device.simplified().toLower();
}

} // namespace

void PortRanges::notePort(const QString& device, const QString& port) {
    const QRegularExpressionMatch match =
        port.contains('-') ? matchRange(port.trimmed()) : QRegularExpressionMatch();
    if (match.hasMatch() && match.captured(3) == "-" &&
        match.captured(2).toInt() >= match.captured(4).toInt())
        m_stems[deviceKeyOf(device)] += match.captured(1) + match.captured(2);
}

bool PortRanges::mayBeName(const ListedEnd& end) const {
    return !m_stems.isEmpty() && end.port.contains('-') && m_stems.contains(deviceKeyOf(end.device));
}

bool PortRanges::isSurelyName(const ListedEnd& end) const {
    return mayBeName(end) && m_stems[deviceKeyOf(end.device)].contains(end.port.section('-', 0, -2));
}

bool PortRanges::addLinks(PlanBuilder& builder, const ListedLink& link, int line) const {
    const auto hyphensOf = [&](const ListedEnd& end) {
        return isSurelyName(end) ? Hyphens::AreInNames : Hyphens::MakeRanges;
    };
    const auto countOf = [](const ListedEnd& end, Hyphens hyphens) {
        return mayListPorts(end.port) ? namesListedIn(end.port, hyphens).size() : 1;
    };
    if (countOf(link.a, hyphensOf(link.a)) == 1 && countOf(link.b, hyphensOf(link.b)) == 1)
        return false;
    const std::vector<ListedEnd> ofA = endsListedIn(link.a, hyphensOf(link.a));
    const std::vector<ListedEnd> ofB = endsListedIn(link.b, hyphensOf(link.b));
    const QString example = link.a.port + ", " + link.b.port;
    const bool mayBeOneLink = (mayBeName(link.a) || mayBeName(link.b)) &&
                              countOf(link.a, Hyphens::AreInNames) == 1 &&
                              countOf(link.b, Hyphens::AreInNames) == 1;
    if (ofA.size() != ofB.size()) {
        if (!mayBeOneLink)
            builder.noteRow(
                line,
                Text::tr("Rows that are taken as one link, since their ranges of ports do not pair "
                         "up: %1 (%2). Write a row for each link."),
                example);
        return false;
    }
    if (mayBeOneLink) {
        builder.noteRow(
            line,
            Text::tr("Rows that may be ranges, and are taken as one link since their devices have "
                     "ports named like 2-1: %1 (%2). Write a range as 33..36."),
            example);
        return false;
    }
    builder.noteRow(line, Text::tr("Rows whose ranges of ports are taken as a link for each port: %1 (%2)."),
                    example);
    const QStringList labels = labelsListedIn(link.cableId);
    for (std::size_t i = 0; i < ofA.size(); ++i) {
        ListedLink leg = legOf(link, static_cast<qsizetype>(i));
        if (labels.size() == sizeOf(ofA))
            leg.cableId = labels[static_cast<qsizetype>(i)];
        leg.a = ofA[i];
        leg.b = ofB[i];
        builder.add(std::move(leg), line);
    }
    return true;
}

ListedLink legOf(ListedLink link, qsizetype leg) {
    if (!link.cableId.isEmpty())
        link.cableId += '.' + QString::number(leg + 1);
    return link;
}

} // namespace railyard::plans
