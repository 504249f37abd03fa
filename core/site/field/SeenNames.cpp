#include "core/site/field/SeenNames.h"

#include "core/base/Text.h"
#include "core/model/design/CableList.h"

#include <QHash>
#include <QRegularExpression>

namespace railyard {

namespace {

bool isFactoryText(const QString& text) {
    return text.isEmpty() || text.endsWith(" Technologies") ||
           text.startsWith("localhost", Qt::CaseInsensitive) || text.startsWith("(none)") || text == "None" ||
           (text.startsWith("MT") && text.size() > 6 && text[2].isDigit() && text.contains(" Connect"));
}

SeenName switchName(const SeenNode& node) {
    static const QRegularExpression managed(R"(^MF\d;([^:]*):([^/]*)(?:/(.*))?$)");
    const QRegularExpressionMatch own = managed.match(node.description);
    const QRegularExpressionMatch given = managed.match(node.name());
    const QString device = given.hasMatch() ? given.captured(1).trimmed() : node.name();
    return {isFactoryText(device) ? QString() : device, {}, own.captured(3), own.captured(2)};
}

SeenName adapterName(const SeenNode& node) {
    const QString text = node.name().simplified();
    if (isFactoryText(text))
        return {};
    const qsizetype space = text.lastIndexOf(' ');
    return space < 0 ? SeenName{text} : SeenName{text.first(space), text.sliced(space + 1)};
}

// `bearers` counts the systems that have each default name.
SeenName systemName(const SeenNode& node, const QHash<QString, int>& bearers) {
    // NX-OS adds its serial number in brackets.
    const QString name = node.name().section('(', 0, 0).trimmed();
    const int namesakes = bearers.value(node.name().toLower());
    if (isFactoryText(node.name()) || namesakes > 1)
        return {};
    const bool isWeak = namesakes == 1 || (node.isNameGuessed && node.mappedName.isEmpty());
    return {.device = name, .kind = isWeak ? NameKind::Weak : NameKind::Own};
}

} // namespace

bool isCommonName(const QString& name) {
    static const QRegularExpression common(
        R"(^$|^localhost\b|Mellanox Technologies|^(?:ubuntu|debian|cumulus|sonic|switch|amnesiac|huawei|h3c|os10|dell)(?:\.[a-z].*)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(common);
}

QString standInName(const Capture& capture, SeenIndex node) {
    const SeenNode& own = capture.nodes[node];
    return (own.kind == SeenKind::Switch ? QString("switch-") : namelessHostPrefix.toString()) +
           (own.guid == Guid::None ? QString::number(number(node) + 1) : toText(own.guid).mid(2));
}

SeenNames readNames(const Capture& capture) {
    QHash<QString, int> bearers;
    for (const SeenNode& node : capture.nodes) {
        if (node.protocol == Protocol::Ethernet && isCommonName(node.name()))
            ++bearers[node.name().toLower()];
    }
    SeenNames names;
    names.reserve(capture.nodes.size());
    for (const SeenNode& node : capture.nodes) {
        if (node.protocol == Protocol::Ethernet)
            names.add(systemName(node, bearers));
        else
            names.add(node.kind == SeenKind::Adapter ? adapterName(node) : switchName(node));
    }
    // A replaced adapter that no longer has a link claims nothing.
    QHash<QString, SeenIndex> claims;
    claims.reserve(sizeOf(names));
    std::vector<char> isDone(names.size());
    std::vector<SeenIndex> rivals;
    for (const SeenLink& link : capture.links) {
        for (const SeenIndex index : {link.a.node, link.b.node}) {
            const SeenName& name = names[index];
            const SeenNode& node = capture.nodes[index];
            if (std::exchange(isDone[number(index)], 1) != 0 || name.device.isEmpty() ||
                node.protocol == Protocol::Ethernet ||
                (node.kind == SeenKind::Adapter && name.adapter.isEmpty()))
                continue;
            // Formats that give only port GUIDs show a two-port adapter as two nodes.
            const int port =
                node.kind == SeenKind::Adapter ? (index == link.a.node ? link.a : link.b).number : 0;
            const QString key = name.device.toLower() + '\n' + name.adapter + name.chip + QChar(port);
            if (const auto first = claims.constFind(key); first != claims.constEnd())
                rivals.insert(rivals.end(), {*first, index});
            else
                claims.insert(key, index);
        }
    }
    for (const SeenIndex index : rivals) {
        if (capture.nodes[index].kind == SeenKind::Adapter)
            names[index].kind = NameKind::Shared;
        else
            names[index] = {.model = names[index].model};
    }
    return names;
}

bool isInternal(const Capture& capture, const SeenNames& names, const SeenLink& link) {
    const SeenName& a = names[link.a.node];
    const SeenName& b = names[link.b.node];
    const auto isInside = [&](const SeenPort& port) {
        return port.label.startsWith("FNM", Qt::CaseInsensitive) || names[port.node].chip.endsWith("RT") ||
               capture.nodes[port.node].kind == SeenKind::Aggregation;
    };
    return isInside(link.a) || isInside(link.b) ||
           (!a.device.isEmpty() && a.device == b.device && a.chip != b.chip &&
            !(a.chip.startsWith('L') && b.chip.startsWith('L')));
}

QStringList spellingsOf(const SeenNode& node, const SeenName& name, const SeenPort& port) {
    if (node.protocol == Protocol::Ethernet) {
        // lldpd can describe a port as "Interface 4 as ens1f0".
        QStringList spellings{port.label, port.description.section(" as ", -1)};
        spellings.removeAll(QString());
        return spellings;
    }
    if (node.kind == SeenKind::Adapter) {
        if (name.adapter.isEmpty())
            return {};
        return {port.number > 1 ? name.adapter + "/P" + QString::number(port.number) : name.adapter};
    }
    QStringList spellings;
    if (name.chip.startsWith('L')) {
        spellings += name.chip + "/P" + QString::number(port.number);
        if (port.label.startsWith("ext"))
            spellings += name.chip.section('/', 0, 0) + "/P" + port.label.mid(3).trimmed();
        return spellings;
    }
    if (!port.label.isEmpty() && !port.label.startsWith("ext"))
        spellings += port.label;
    // In split mode the chip's numbers no longer count the front panel's ports.
    if (port.number > 0 && (spellings.isEmpty() || port.label.count('/') < 3))
        spellings += QString::number(port.number);
    return spellings;
}

} // namespace railyard
