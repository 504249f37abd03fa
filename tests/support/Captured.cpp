#include "tests/support/Captured.h"

#include "tests/support/Testing.h"

#include <algorithm>

namespace railyard::test {

Capture captured(const QByteArrayList& texts) {
    std::vector<CaptureInput> inputs;
    for (const QByteArray& text : texts)
        inputs.push_back({QString("leaf%1.txt").arg(inputs.size() + 1), text});
    return must(readCaptures(inputs));
}

Capture capturedFiles(const QStringList& paths) {
    return must(readCaptures(must(loadCaptureFiles(paths))));
}

QStringList cablesOf(const Capture& capture) {
    QStringList cables;
    for (const SeenLink& link : capture.links) {
        QStringList ends;
        for (const SeenPort& port : {link.a, link.b}) {
            const QString& text = port.label.isEmpty() ? port.description : port.label;
            ends += capture.nodes[port.node].name() + ':' +
                    (port.number > 0 ? QString::number(port.number) : text);
        }
        ends.sort();
        cables += ends.join(' ');
    }
    cables.sort();
    return cables;
}

const SeenNode& seenNode(const Capture& capture, const QString& name) {
    const auto found = std::ranges::find(capture.nodes, name, &SeenNode::name);
    if (found == capture.nodes.end())
        stop("The capture has no " + name);
    return *found;
}

int countOfKind(const Capture& capture, SeenKind kind) {
    return static_cast<int>(std::ranges::count(capture.nodes, kind, &SeenNode::kind));
}

QList<QMap<QString, QString>> fieldManifest() {
    const QString path = sharedFile("field/MANIFEST.tsv");
    QList<QMap<QString, QString>> rows;
    if (path.isEmpty())
        return rows;
    const QStringList lines = QString::fromUtf8(contentsOf(path)).split('\n', Qt::SkipEmptyParts);
    const QStringList headings = lines.front().split('\t');
    for (const QString& line : lines.mid(1)) {
        QMap<QString, QString>& row = rows.emplace_back();
        for (qsizetype i = 0; i < headings.size(); ++i)
            row[headings[i]] = line.section('\t', i, i);
    }
    return rows;
}

} // namespace railyard::test
