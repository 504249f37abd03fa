#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/files/importers/WiringFiles.h"
#include "core/files/plans/Cells.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace railyard::wiring_files {
namespace {

struct WiredSwitch {
    QString role;
    QString profile;
    QHash<QString, Bandwidth> speeds; // By port; of a breakout, that of each leg.
};

// Gathers the objects of a file, in which a connection may come before its switches.
class HedgehogObjects {
public:
    // `linesAbove` is the count of the file's lines before the object's document.
    void take(const YamlNode& object, int linesAbove) {
        for (const YamlPtr& item : itemsOf(valueAt(object, "items")))
            take(*item, linesAbove);
        const QString kind = valueAt(object, "kind").text.toLower();
        if (kind == "switch")
            takeSwitch(valueAt(object, "metadata/name").text, valueAt(object, "spec"));
        const std::size_t before = m_links.size();
        findLinks(valueAt(object, "spec"), linesAbove);
        // An object that joins two ports is a connection, however its kind is spelt.
        if (kind != "connection" && m_links.size() > before && m_links.back().ends.size() != 2)
            m_links.resize(before);
        if (kind == "connection" && m_links.size() == before)
            m_links.push_back(
                {{{.device = valueAt(object, "metadata/name").text}}, linesAbove + object.where.line});
    }

    void addTo(plans::PlanBuilder& builder) {
        for (WiredLink& link : m_links) {
            Bandwidth speed;
            for (ListedEnd& end : link.ends) {
                const WiredSwitch own = m_switches.value(end.device);
                end.kind = own.role.isEmpty() ? end.kind : own.role;
                end.model = own.profile;
                const Bandwidth stated =
                    own.speeds.value(end.port, own.speeds.value(end.port.section('/', 0, -2)));
                speed = speed.isZero() || (!stated.isZero() && stated < speed) ? stated : speed;
            }
            if (link.isExternal && link.ends.size() == 1)
                noteLooseEnd(builder, link.ends.front(), link.line);
            else
                addWiredLink(builder, link.ends, link.line, speed);
        }
    }

private:
    struct WiredLink {
        std::vector<ListedEnd> ends;
        int line = 0;
        bool isExternal = false;
    };

    void takeSwitch(const QString& name, const YamlNode& spec) {
        WiredSwitch& own = m_switches[name] = {valueAt(spec, "role").text, valueAt(spec, "profile").text};
        for (const QString key : {"portSpeeds", "portBreakouts"}) {
            for (const auto& [port, mode] : entriesOf(valueAt(spec, key)))
                own.speeds[port] = plans::speedIn(mode->text.section('x', -1), false).value_or(Bandwidth());
        }
    }

    // Every type of connection has its links as maps of ends, and every end has a "port" like leaf-1/E1/1.
    void findLinks(const YamlNode& node, int linesAbove, bool isExternal = false) {
        WiredLink link{{}, linesAbove + node.where.line, isExternal};
        for (const auto& [key, value] : entriesOf(node)) {
            const QString& port = valueAt(*value, "port").text;
            if (port.isEmpty())
                findLinks(*value, linesAbove, isExternal || key.endsWith("external", Qt::CaseInsensitive));
            else
                link.ends.push_back({.device = port.section('/', 0, 0),
                                     .port = port.section('/', 1),
                                     .kind = kindUnder(key)});
        }
        for (const YamlPtr& item : itemsOf(node))
            findLinks(*item, linesAbove, isExternal);
        if (!link.ends.empty())
            m_links.push_back(std::move(link));
    }

    // The keys are server, gateway, switch, leaf and spine, some with a 1 or a 2.
    static QString kindUnder(const QString& key) {
        return key == "server" || key == "gateway" ? "host" : withoutDigits(key);
    }

    QHash<QString, WiredSwitch> m_switches;
    std::vector<WiredLink> m_links;
};

} // namespace

Status readHedgehog(plans::PlanBuilder& builder, const QString& text, const QString& fileName,
                    const Progress& progress) {
    static const QRegularExpression divider(R"(^---(?=\s|$))", QRegularExpression::MultilineOption);
    static const QRegularExpression content(R"(^[ \t]*[^#\s])", QRegularExpression::MultilineOption);
    HedgehogObjects objects;
    int linesAbove = 0;
    qsizetype done = 0;
    for (const QString& document : text.split(divider)) {
        done += document.size();
        if (!progress.reached(done, text.size()))
            return cancelled();
        if (document.size() > maxYamlBytes)
            return tooLarge(fileName, maxYamlBytes);
        if (document.contains(content)) {
            const Result<YamlPtr> root = catchingReadErrors([&] { return parseYaml(document, fileName); });
            if (!root) {
                Error error = root.error();
                error.where.line += linesAbove;
                return error;
            }
            objects.take(**root, linesAbove);
        }
        linesAbove += static_cast<int>(document.count('\n'));
    }
    objects.addTo(builder);
    return Done{};
}

} // namespace railyard::wiring_files
