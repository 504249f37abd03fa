#include "core/files/hosts/HostSurvey.h"

#include "core/base/Index.h"
#include "core/base/Text.h"
#include "core/files/hosts/ToolOutput.h"

#include <QRegularExpression>

namespace railyard {
namespace {

// The devices that head the matrix; empty when `words` are not its heading.
QStringList matrixColumns(const QStringList& words) {
    if (words.value(0) != "GPU0" || words.value(1) == "X")
        return {};
    const qsizetype end = words.indexOf("CPU");
    return words.mid(0, end);
}

Status readMatrix(HostSurvey& survey, const QStringList& lines, const QString& fileName) {
    static const QRegularExpression legend(R"(^\s*(NIC\d+):\s*(\S+)\s*$)");
    static const QRegularExpression gpuName(R"(^GPU(\d{1,3})$)");
    // A paste can lose the tab between two cells.
    static const QRegularExpression glued(R"((PIX|PXB|PHB|NODE|SYS|NV\d+)(?=PIX|PXB|PHB|NODE|SYS|NV\d))");
    static const QRegularExpression cell(R"(^(PIX|PXB|PHB|NODE|SYS|SOC|C2C|NV\d+|X)$)");
    std::map<QString, QString> devices;
    for (const QString& line : lines) {
        if (const QRegularExpressionMatch match = legend.match(line); match.hasMatch())
            devices[match.captured(1)] = match.captured(2);
    }
    QStringList columns;
    for (int number = 1; number <= lines.size(); ++number) {
        const QStringList words = lines[number - 1].simplified().replace(glued, "\\1 ").split(' ');
        const QRegularExpressionMatch row = gpuName.match(words.front());
        const auto refuse = [&](const QString& message) { return Error{{fileName, number, 1}, message}; };
        if (const QStringList heading = matrixColumns(words); !heading.isEmpty()) {
            if (!survey.gpus.empty())
                return refuse(Text::tr("This is a second matrix. Give the output of one server."));
            columns = heading;
            continue;
        }
        if (!row.hasMatch() || columns.isEmpty())
            continue;
        if (words.size() <= columns.size())
            return refuse(Text::tr("This row is shorter than the heading. Save the output to a file, since a "
                                   "terminal wraps it."));
        if (words.mid(1, columns.size()).filter(cell).size() < columns.size())
            return refuse(
                Text::tr("This row is damaged: a cell is lost or cannot be read. Save the output straight "
                         "to a file."));
        HostSurvey::Gpu& gpu = survey.gpus[row.captured(1).toInt()];
        for (int column = 0; column < columns.size(); ++column) {
            const QString& name = columns[column];
            if (name.contains(gpuName))
                continue;
            if (name.startsWith("NIC") && !devices.contains(name))
                return refuse(
                    Text::tr("The “NIC Legend” does not say which device %1 is. Give the whole output.")
                        .arg(name));
            gpu.nics[devices.contains(name) ? devices[name] : name] =
                fromKeyword<Nearness>(words[column + 1]).value_or(Nearness::Sys);
        }
        bool isNumber = false;
        if (const int numa = words.value(columns.size() + 2).section(',', 0, 0).toInt(&isNumber); isNumber)
            gpu.numa = numa;
    }
    if (const qsizetype listed = columns.filter(gpuName).size(); listed > sizeOf(survey.gpus))
        return Error{{fileName},
                     Text::tr("The matrix has %1 GPUs and rows for only %2. Give the whole output.")
                         .arg(listed)
                         .arg(survey.gpus.size())};
    return Done{};
}

} // namespace

Status readHostSurvey(HostSurvey& survey, const QString& text, const QString& fileName) {
    static const QRegularExpression mapping(
        R"(^\s*(?:([[:xdigit:]]{4}:[[:xdigit:]]{2}:[[:xdigit:]]{2}\.\d)\s+)?(\S+)\s(?:.*\s)?port\s+\d+\s.*?==>\s*(\S+))");
    const QStringList lines = plainLines(text);
    const std::size_t gpus = survey.gpus.size();
    if (Status read = readMatrix(survey, lines, fileName); !read)
        return read;
    bool isUnderstood = survey.gpus.size() > gpus;
    for (const QString& line : lines) {
        const QRegularExpressionMatch match =
            line.contains("==>") ? mapping.match(line) : QRegularExpressionMatch();
        if (!match.hasMatch())
            continue;
        isUnderstood = true;
        HostSurvey::Adapter& adapter = survey.adapters[match.captured(2)];
        adapter.netdev = match.captured(3);
        if (const QString pci = match.captured(1).toLower(); !pci.isEmpty())
            adapter.pci = pci.startsWith("0000:") ? pci.mid(5) : pci;
    }
    if (!isUnderstood)
        return Error{{fileName},
                     Text::tr("This is the output of neither “nvidia-smi topo -m” nor “ibdev2netdev”. Give "
                              "what one of them printed.")};
    return Done{};
}

Result<HostSurvey> loadHostSurvey(const QStringList& paths, const Encoding& encoding) {
    constexpr qint64 maxBytes = 4 << 20;
    const Result<QStringList> files = filesAt(paths);
    if (!files)
        return files.error();
    HostSurvey survey;
    for (const QString& path : *files) {
        const Result<QString> text = readToolOutput(path, maxBytes, encoding);
        if (const Status read = text ? readHostSurvey(survey, *text, path) : text.error(); !read)
            return read.error();
    }
    return survey;
}

} // namespace railyard
