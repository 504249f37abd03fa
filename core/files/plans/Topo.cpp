#include "core/files/plans/Topo.h"

#include "core/base/Text.h"
#include "core/files/plans/PlanBuilder.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace railyard::plans {
namespace {

// P1 -4x-100G-> HCA_12 gpu001 mlx5_0/P1
QRegularExpressionMatch topoConnection(const QString& line) {
    static const QRegularExpression form(
        R"(^([^\s,;]+?) ?-(?:(\d\d?)[xX]-)?(?:(\d{1,4}(?:\.\d+)?)G-|[\w.]+-)?> ?([^\s,;]+) (\S+) (\S+)(?: CFG.*)?$)");
    return form.match(line);
}

QString topoStatement(QStringView line) {
    constexpr qsizetype maxLetters = 1000;
    return line.left(line.indexOf('#')).trimmed().left(maxLetters).toString().simplified();
}

ListedEnd topoSystem(const QString& type, const QString& name, const QString& port = {}) {
    return {.device = name, .port = port, .kind = type.startsWith("HCA") ? "host" : QString(), .model = type};
}

} // namespace

bool isTopo(const QString& text) {
    constexpr qsizetype sampleSize = 100'000;
    for (const QStringView line : qTokenize(QStringView(text).left(sampleSize), u'\n')) {
        if (line.contains(u"->") && topoConnection(topoStatement(line)).hasMatch())
            return true;
    }
    return false;
}

Result<ImportedPlan> readTopo(const QString& text, const QString& fileName, const Progress& progress) {
    static const QRegularExpression heading(R"(^([^\s>]+) ([^\s>]+)(?: CFG.*)?$)");
    constexpr int step = 1024;
    PlanBuilder builder(fileName);
    std::optional<ListedEnd> system;
    int number = 0;
    for (const QStringView line : qTokenize(QStringView(text), u'\n')) {
        if (++number % step == 0 && !progress.reached(line.data() - text.data(), text.size()))
            return cancelled();
        const QString statement = topoStatement(line);
        if (statement.isEmpty())
            continue;
        if (const QRegularExpressionMatch match = topoConnection(statement); match.hasMatch() && system) {
            const double speed = match.captured(2).toInt() * match.captured(3).toDouble();
            builder.add({.a = topoSystem(system->model, system->device, match.captured(1)),
                         .b = topoSystem(match.captured(4), match.captured(5), match.captured(6)),
                         .speed = gbps(static_cast<std::int64_t>(speed)),
                         .protocol = Protocol::InfiniBand},
                        number);
        } else if (const QRegularExpressionMatch named = heading.match(statement); named.hasMatch()) {
            system = topoSystem(named.captured(1), named.captured(2));
        } else {
            builder.leaveOut(
                number, 1,
                Text::tr("This line is left out. Begin a system with “TYPE NAME”, and write each of its "
                         "cables below as “PORT -> TYPE NAME PORT”."));
            // The cables below a garbled heading are not those of the system before it.
            if (!statement.contains('>') && !line.front().isSpace())
                system.reset();
        }
    }
    return builder.finish("topo");
}

} // namespace railyard::plans
