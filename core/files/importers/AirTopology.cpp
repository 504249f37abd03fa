#include "core/base/Text.h"
#include "core/files/importers/WiringFiles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace railyard::wiring_files {
namespace {

// Air says what a node is only by the image that it boots.
QString kindOfAirNode(const QJsonValue& node) {
    static const QRegularExpression ofSwitch("cumulus|sonic|onie");
    static const QRegularExpression ofHost("ubuntu|debian|centos|rocky|rhel|server");
    const QString image = node["os"].toString().toLower();
    if (image.contains(ofSwitch))
        return "switch";
    return image.contains(ofHost) ? "host" : QString();
}

// The file that is uploaded has the topology under "content", where the API also takes it as a string.
QJsonObject airContentOf(const QJsonObject& root) {
    const QJsonValue content = root["content"];
    if (content.isString())
        return QJsonDocument::fromJson(content.toString().toUtf8()).object();
    return content.isObject() ? content.toObject() : root;
}

} // namespace

Status readAir(plans::PlanBuilder& builder, const QString& text, const QString& fileName) {
    const QByteArray bytes = text.toUtf8();
    QJsonParseError problem;
    const QJsonObject content = airContentOf(QJsonDocument::fromJson(bytes, &problem).object());
    if (problem.error != QJsonParseError::NoError)
        return Error{{fileName, static_cast<int>(bytes.left(problem.offset).count('\n')) + 1, 1},
                     Text::tr("This is not valid JSON (%1). Mend it here, or export the topology again.")
                         .arg(problem.errorString())};
    const QJsonObject nodes = content["nodes"].toObject();
    const QJsonArray links = content["links"].toArray();
    if (!content["links"].isArray() || (!links.isEmpty() && !links.first().isArray()))
        return Error{{fileName},
                     Text::tr("This JSON is no topology of NVIDIA Air, whose “links” are pairs of a node and "
                              "an interface. Export one from Air, or list the cables in a table.")};
    for (const QJsonValue link : links) {
        std::vector<ListedEnd> ends;
        // In place of its second end, a link may have a word such as "unconnected" or "outbound".
        bool isLoose = link.toArray().size() == 1;
        for (const QJsonValue end : link.toArray()) {
            isLoose = isLoose || end.isString();
            if (const QString name = end["node"].toString().trimmed(); !end.isString())
                ends.push_back({.device = name,
                                .port = end["interface"].toVariant().toString().trimmed(),
                                .kind = kindOfAirNode(nodes[name])});
        }
        if (isLoose && ends.size() == 1)
            noteLooseEnd(builder, ends.front(), 0);
        else
            addWiredLink(builder, ends, 0);
    }
    return Done{};
}

} // namespace railyard::wiring_files
