#include "core/files/importers/WiringFiles.h"

#include "core/base/Overwriting.h"
#include "core/base/Text.h"

#include <QRegularExpression>

#include <algorithm>

namespace railyard {

std::optional<WiringFormat> wiringFormatOf(const QString& text) {
    static const QRegularExpression hedgehog(R"(apiVersion["']? *: *["']?wiring\.githedgehog\.com/)");
    static const QRegularExpression containerlab(R"(^["']?topology["']? *:\s*(#.*\s*)*(\{|["'\w-]+ *:|\{\{))",
                                                 QRegularExpression::MultilineOption);
    static const QRegularExpression jsonObject(R"(\A\s*\{\s*")");
    if (startsLikeDesignOrCatalog(text))
        return std::nullopt;
    if (text.contains(hedgehog))
        return WiringFormat::Hedgehog;
    if (text.contains(jsonObject))
        return text.contains("\"nodes\"") || text.contains("\"links\"") ? std::optional(WiringFormat::Air)
                                                                        : std::nullopt;
    return text.contains(containerlab) ? std::optional(WiringFormat::Containerlab) : std::nullopt;
}

Result<ImportedPlan> readWiringFile(WiringFormat format, const QString& text, const QString& fileName,
                                    const Progress& progress) {
    constexpr std::array ids{"air", "containerlab", "hedgehog"};
    plans::PlanBuilder builder(fileName);
    Status read = Done{};
    if (format == WiringFormat::Air)
        read = wiring_files::readAir(builder, text, fileName);
    else if (format == WiringFormat::Containerlab)
        read = wiring_files::readContainerlab(builder, text, fileName);
    else
        read = wiring_files::readHedgehog(builder, text, fileName, progress);
    return read ? builder.finish(ids.at(static_cast<std::size_t>(format))) : read.error();
}

namespace wiring_files {

std::vector<std::pair<QString, const YamlNode*>> entriesOf(const YamlNode& map) {
    std::vector<std::pair<QString, const YamlNode*>> entries;
    for (std::size_t key = 0; map.kind == YamlNode::Kind::Map && key + 1 < map.children.size(); key += 2)
        entries.emplace_back(map.children[key]->text, map.children[key + 1].get());
    return entries;
}

std::vector<YamlPtr> itemsOf(const YamlNode& list) {
    return list.kind == YamlNode::Kind::List ? list.children : std::vector<YamlPtr>();
}

const YamlNode& valueAt(const YamlNode& node, const QString& path) {
    static const YamlNode missing;
    const YamlNode* found = &node;
    for (const QString& step : path.split('/')) {
        const auto entries = entriesOf(*found);
        const auto entry = std::ranges::find(entries, step, &std::pair<QString, const YamlNode*>::first);
        found = entry == entries.end() ? &missing : entry->second;
    }
    return *found;
}

void noteLooseEnd(plans::PlanBuilder& builder, const ListedEnd& end, int line) {
    builder.noteRow(line, Text::tr("Ports that lead to no device of the file, and are left out: %1 (%2)."),
                    end.device + ' ' + end.port);
}

void addWiredLink(plans::PlanBuilder& builder, const std::vector<ListedEnd>& ends, int line,
                  Bandwidth speed) {
    const auto isWhole = [](const ListedEnd& end) {
        return !end.device.isEmpty() && !end.port.isEmpty() && !(end.device + end.port).contains('$');
    };
    if (ends.size() == 2 && std::ranges::all_of(ends, isWhole)) {
        builder.add({.a = ends[0], .b = ends[1], .speed = speed, .protocol = Protocol::Ethernet}, line,
                    line == 0);
        return;
    }
    QStringList texts;
    for (const ListedEnd& end : ends)
        texts += (end.device + ' ' + end.port).simplified().left(80);
    builder.leaveOut(line, 1,
                     Text::tr("The link “%1” is left out. Give it two ends, each with a device and a port "
                              "that are written out.")
                         .arg(shortList(texts)));
}

} // namespace wiring_files
} // namespace railyard
