#include "core/base/Text.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/Lldp.h"

#include <QHash>
#include <QXmlStreamReader>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace railyard::captures {
namespace {

// Local interface, parent interface (not in old releases), chassis id, port info, system name. The port info
// is often a description, which can hold blanks and push the name to the right.
bool readJunosRow(NeighbourList& list, const Line& line, const Line& heading) {
    const std::vector<Word> words = placedWords(line);
    const std::size_t chassis = has(heading.text, "Parent Interface") ? 2 : 1;
    if (words.size() < chassis + 2 || std::ranges::none_of(words.front().text, isDigit))
        return false;
    const std::span<const Word> rest = std::span(words).subspan(chassis + 1);
    const int boundary =
        has(heading.text, "  ") ? columnOf(heading, "System Name") - heading.indent + line.indent : 0;
    auto name = rest.size() > 1 && rest.back().column >= boundary - 3 ? rest.end() - 1 : rest.end();
    for (auto word = rest.begin() + 1; word < name; ++word) {
        const Word& before = *(word - 1);
        if (std::abs(word->column - boundary) <= 1 && word->column > before.column + sizeOf(before.text) + 1)
            name = word;
    }
    Neighbour& entry = list.add(line.number, words.front().text);
    entry.chassis = toString(words[chassis].text);
    entry.portId = joined({rest.begin(), name});
    entry.name = joined({name, rest.end()});
    return true;
}

// IOS XR prints the same list with other capitals.
void readJunosField(Neighbour& entry, const Detail& detail) {
    if (detail.key == "Chassis ID" || detail.key == "Chassis id")
        entry.chassis = toString(detail.value);
    else if ((detail.key == "Port ID" || detail.key == "Port id") && entry.portId.isEmpty())
        entry.portId = toString(detail.value);
    else if (detail.key == "Port description" || detail.key == "Port Description")
        entry.portDescription = toString(detail.value);
    else if (detail.key == "System name" || detail.key == "System Name")
        entry.name = toString(detail.value);
    else if (detail.key == "Enabled" || detail.key == "Enabled Capabilities")
        entry.capabilities = toString(detail.value);
}

// The local port id is a name in the brief form, and an index in the detailed one.
Neighbour junosNeighbour(const QHash<QString, QString>& fields, int line) {
    const QString description = fields["lldp-remote-port-description"];
    return {.line = line,
            .localPort = fields.value("lldp-local-interface", fields["lldp-local-port-id"]),
            .chassis = fields["lldp-remote-chassis-id"],
            .name = fields["lldp-remote-system-name"],
            .portId = fields.value("lldp-remote-port-id", description),
            .portDescription = description,
            .capabilities = fields["lldp-remote-system-capabilities-enabled"]};
}

// One document of a passage's XML, with each line where it was.
QByteArray xmlIn(const Passage& passage) {
    QByteArray xml = "<all>";
    int number = passage.lines.front().number;
    for (const Line& line : passage) {
        xml += QByteArray(line.number - std::exchange(number, line.number), '\n');
        const Chars text =
            line.text.starts_with("<?xml") ? line.text.substr(line.text.find('>') + 1) : line.text;
        if (xml.size() > 5 || text.starts_with('<'))
            xml.append(QByteArrayView(text));
    }
    return xml.replace("]]>]]>", "") + "</all>";
}

} // namespace

bool isJunosXml(Chars line) {
    return has(line, "<lldp-neighbors-information") || has(line, "<lldp-neighbor-information");
}

Survey readJunosXml(const Passage& passage) {
    NeighbourList list{{.format = "junos-xml"}};
    QXmlStreamReader xml(xmlIn(passage));
    xml.setNamespaceProcessing(false);
    QHash<QString, QString> fields;
    QString element;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement())
            element = xml.name().toString();
        else if (xml.isCharacters() && !xml.isWhitespace())
            fields[element] = (fields.value(element) + xml.text().toString()).trimmed();
        else if (xml.isEndElement() && xml.name() == u"lldp-neighbor-information")
            list.entries.push_back(
                junosNeighbour(std::exchange(fields, {}),
                               passage.lines.front().number + static_cast<int>(xml.lineNumber()) - 1));
    }
    if (xml.hasError())
        list.survey.cutShort(Text::tr("its XML is damaged or does not close"));
    return lldpSurvey(std::move(list), passage);
}

bool isJunosTable(Chars line) {
    return line.starts_with("Local Interface") && has(line, "Chassis Id") && has(line, "Port info");
}

Survey readJunosTable(const Passage& passage) {
    NeighbourList list{{.format = "junos-table"}};
    const Line* heading = nullptr;
    for (const Line& line : passage) {
        if (isJunosTable(line.text))
            heading = &line;
        else if (!line.text.starts_with("[edit") &&
                 (heading == nullptr || !readJunosRow(list, line, *heading)))
            list.survey.skip(line);
    }
    return lldpSurvey(std::move(list), passage);
}

bool isJunosDetail(Chars line) {
    return line.starts_with("Local Interface") && Detail(line).key == "Local Interface";
}

Survey readJunosDetail(const Passage& passage) {
    NeighbourList list{{.format = "junos-detail"}};
    DetailFilter filter;
    for (const Line& line : passage) {
        const Detail detail(line.text);
        const bool isTitle = line.text.ends_with("Information:") || line.text.starts_with("Index:") ||
                             line.text == "System capabilities" || line.text.starts_with("Management") ||
                             line.text.starts_with("Organization");
        if (detail.key == "Chassis id" || detail.key == "Port id")
            list.survey.format = "iosxr-detail";
        if (list.checkTotal(line.text) || isCapabilityLegend(line.text) ||
            line.text.ends_with("- not advertised"))
            continue;
        if (detail.key == "Local Interface") {
            filter.begin(line);
            list.add(line.number, detail.value);
        } else if (!isTitle && !filter.accepts(line, detail)) {
            list.survey.skip(line);
        } else if (!list.entries.empty() && (!detail.key.starts_with("Port ") || !mayBeCut(line, passage))) {
            readJunosField(list.entries.back(), detail);
        }
    }
    return lldpSurvey(std::move(list), passage);
}

} // namespace railyard::captures
