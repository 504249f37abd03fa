#include "core/files/hosts/HostFile.h"

#include "core/base/Files.h"
#include "core/base/NearestFew.h"
#include "core/base/Text.h"
#include "core/site/field/DeviceFinder.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace railyard {
namespace {

// "dgx-[001-004,009]" gives five names. It stops after `most`, and gives the word itself if it is no such
// list.
QStringList expandHostList(const QString& word, int most) {
    static const QRegularExpression list(R"(^([^\[]*)\[([\d,-]+)\]([^\[]*)$)");
    static const QRegularExpression range(R"(^(\d{1,9})(?:-(\d{1,9}))?$)");
    const QRegularExpressionMatch match = list.match(word);
    if (!match.hasMatch())
        return {word};
    QStringList names;
    for (const QString& part : match.captured(2).split(',')) {
        const QRegularExpressionMatch ends = range.match(part);
        const int first = ends.captured(1).toInt();
        const int last = ends.captured(2).isEmpty() ? first : ends.captured(2).toInt();
        if (!ends.hasMatch() || last < first)
            return {word};
        for (int ordinal = first; ordinal <= last && names.size() <= most; ++ordinal)
            names += match.captured(1) +
                     QString::number(ordinal).rightJustified(ends.capturedLength(1), '0') + match.captured(3);
    }
    return names;
}

class HostFileReader {
public:
    HostFileReader(const Fabric& fabric, const QString& name)
        : m_fabric(fabric), m_finder(fabric), m_job{name} {}

    Status readLine(const QString& whole, int line) {
        // Open MPI's "slots=8", and what Grid Engine puts after a host: "8 all.q@host UNDEFINED".
        static const QRegularExpression slots(R"(\b(max[_-])?slots\s*=\s*\d+|\s\d+\s+\S+@.*)",
                                              QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression heading(R"(^\W*(host|node|name|server)[ _]?(name)?s?\W*$)",
                                                QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression word(R"((?:\[[^\[\]]*+\]|[^\s,;"'])++)");
        static const QRegularExpression count(R"(:\d+$)");
        static const QRegularExpression digits(R"(^\d+$)");
        const QString text = whole.section('#', 0, 0).remove(slots).trimmed();
        // A plan's name may have blanks or commas. The finder also takes a line for its first word.
        if (const std::optional<DeviceIndex> named = m_finder.find(text);
            named && named != m_finder.find(word.match(text).captured()))
            return add(text, line);
        if (m_job.hosts.empty() && text.contains(heading))
            return Done{};
        for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
            // LSF puts the number of slots after each host.
            if (match.capturedStart() > 0 && match.captured().contains(digits) &&
                !m_finder.find(match.captured()))
                continue;
            for (const QString& name :
                 expandHostList(match.captured().remove(count), sizeOf(m_fabric.devices()))) {
                if (Status added = add(name, line); !added)
                    return added;
            }
        }
        return Done{};
    }

    Job take() { return std::move(m_job); }

private:
    Status add(const QString& name, int line) {
        const std::optional<DeviceIndex> node = m_finder.find(name);
        if (!node) {
            QStringList names;
            for (const JobHost& host : jobOfAll(m_fabric).hosts)
                names += m_fabric[host.node].name;
            return failure(Text::tr("The plan has no host “%1”. Keep only hosts in the file, and begin other "
                                    "lines with #. The nearest are: %2.")
                               .arg(name.left(80), nearestFew(name.left(80), names).join(", ")));
        }
        // A list of ranks names a host once for each.
        if (!m_job.hosts.empty() && m_job.hosts.back().node == *node)
            return Done{};
        if (const auto [first, isNew] = m_lines.try_emplace(*node, line); !isNew)
            return failure(
                Text::tr("%1 is already on line %2, so its place in the ring is unclear. List it once.")
                    .arg(name, grouped(first->second)));
        std::optional<JobHost> host = jobHostOf(m_fabric, *node);
        if (!host)
            return failure(
                Text::tr("%1 is not an installed node with a GPU on the compute fabric. Remove it.")
                    .arg(name));
        m_job.hosts.push_back(std::move(*host));
        return Done{};
    }

    const Fabric& m_fabric;
    DeviceFinder m_finder;
    Job m_job;
    std::map<DeviceIndex, int> m_lines;
};

} // namespace

Result<Job> readHostFile(const Fabric& fabric, const QString& text, const QString& fileName) {
    HostFileReader reader(fabric, QFileInfo(fileName).fileName());
    int line = 0;
    for (const QStringView whole : qTokenize(text, u'\n')) {
        ++line;
        if (const Status read = whole.trimmed().isEmpty() ? Done{} : reader.readLine(whole.toString(), line);
            !read)
            return Error{{fileName, line, 1}, read.error().message};
    }
    Job job = reader.take();
    if (job.hosts.empty())
        return Error{{fileName}, Text::tr("The file names no host. List them one to a line, in ring order.")};
    return job;
}

Result<Job> loadHostFile(const Fabric& fabric, const QString& path, const Encoding& encoding) {
    const Result<QString> text = readTextFile(path, maxHostFileBytes, encoding);
    return text ? readHostFile(fabric, *text, path) : text.error();
}

} // namespace railyard
