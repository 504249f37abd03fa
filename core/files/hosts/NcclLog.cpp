#include "core/files/hosts/NcclLog.h"

#include "core/base/Text.h"
#include "core/files/hosts/ToolOutput.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

namespace railyard {
namespace {

std::optional<ByteRate> byteRateIn(const QString& gigabytes) {
    bool isNumber = false;
    const double value = gigabytes.toDouble(&isNumber);
    return isNumber && value >= 0 && value < 1e9 ? std::optional(ByteRate{std::llround(value * 1000)})
                                                 : std::nullopt;
}

class NcclReader {
public:
    void read(const QString& line, const SourceLocation& where) {
        static const QRegularExpression marker(R"(# railyard-test: (\S+))");
        static const QRegularExpression collective(R"(Collective test starting:\s*(\w+))");
        static const QRegularExpression rank(R"(#\s*Rank\s+(\d{1,8})\s.*\bon\s+(\S+)\s+device)");
        static const QRegularExpression group(R"(\sGroup\s+(\d+)\s)");
        static const QRegularExpression heading(R"(#\s*(size\s+count\s.*busbw.*))");
        static const QRegularExpression row(
            R"((?:^|[\s:>\]])(\d{1,15})\s+\d+\s+(?:u?int\d+|half|b?float\d*|double|f8\w+|fp8\w*)\s(.*))");
        static const QRegularExpression bounds(R"(Out of bounds values\s*:\s*(\d+))");
        static const QRegularExpression average(R"(Avg bus bandwidth\s*:\s*(\S+))");
        if (line.contains("nThread") || line.contains("Using devices")) {
            m_ranks.clear();
            m_groups.clear();
        } else if (const QRegularExpressionMatch named = marker.match(line); named.hasMatch()) {
            m_trialId = named.captured(1);
        } else if (const QRegularExpressionMatch starting = collective.match(line); starting.hasMatch()) {
            m_collective = starting.captured(1);
        } else if (const QRegularExpressionMatch listed = rank.match(line); listed.hasMatch()) {
            QString& host = m_ranks[listed.captured(1).toInt()];
            m_repeatsRank = m_repeatsRank || (!host.isEmpty() && host != listed.captured(2));
            host = listed.captured(2);
            if (const QRegularExpressionMatch ring = group.match(line); ring.hasMatch())
                m_groups += ring.captured(1);
        } else if (const QRegularExpressionMatch columns = heading.match(line); columns.hasMatch()) {
            begin(columns.captured(1), where);
        } else if (m_runs.empty()) {
            return;
        } else if (const QRegularExpressionMatch figures = row.match(line); figures.hasMatch()) {
            addRow(figures.captured(1).toLongLong(), figures.captured(2));
        } else if (const QRegularExpressionMatch wrong = bounds.match(line); wrong.hasMatch()) {
            m_runs.back().hasWrongValues |= wrong.captured(1).toDouble() > 0;
        } else if (const QRegularExpressionMatch mean = average.match(line); mean.hasMatch()) {
            m_runs.back().average = byteRateIn(mean.captured(1));
            m_runs.back().isComplete = true;
        }
    }

    std::vector<NcclRun> take() {
        for (NcclRun& run : m_runs) {
            std::ranges::sort(run.rows, {},
                              [](const NcclRow& row) { return std::pair(row.bytes, row.busBandwidth); });
            run.rows.erase(std::ranges::unique(run.rows, {}, &NcclRow::bytes).begin(), run.rows.end());
        }
        return std::move(m_runs);
    }

private:
    void begin(const QString& heading, const SourceLocation& where) {
        m_columns = heading.simplified().split(' ');
        m_columns.removeAll("timestamp");
        // Before the first time, a column may be blank; from there on, none is.
        m_columns = m_columns.mid(m_columns.indexOf("algbw") - 1);
        NcclRun& run =
            m_runs.emplace_back(NcclRun{where, m_trialId, m_ranks.empty() ? 0 : m_ranks.rbegin()->first + 1});
        std::ranges::copy(m_ranks | std::views::values, std::back_inserter(run.hosts));
        run.hosts.removeDuplicates();
        // The other jobs' headings follow the first, with no ranks of their own.
        run.isOfSeparateJobs =
            std::exchange(m_repeatsRank, false) ||
            (run.ranks == 0 && m_runs.size() > 1 && m_runs[m_runs.size() - 2].isOfSeparateJobs);
        run.groups = sizeOf(std::exchange(m_groups, {}));
        run.collective = std::exchange(m_collective, {});
        m_ranks.clear();
    }

    void addRow(qint64 bytes, QString rest) {
        static const QRegularExpression timestamp(R"(\s\d{4}-\d\d-\d\d[ T][\d:.]+\s*$)");
        static const QRegularExpression figure(R"(^(N/A|[-+.\deE]+|inf|-?nan)$)");
        NcclRun& run = m_runs.back();
        run.printed += rest.simplified();
        QStringList cells = rest.remove(timestamp).simplified().split(' ');
        const qsizetype leading = cells.size() - m_columns.size();
        cells = cells.mid(std::max<qsizetype>(leading, 0));
        std::vector<ByteRate> rates;
        // Another process may have printed into the middle of the row.
        bool isSound = leading >= 0 && leading <= 2 && cells.filter(figure).size() == cells.size();
        for (qsizetype column = 0; isSound && column < cells.size(); ++column) {
            run.hasWrongValues |= m_columns[column] == "#wrong" && cells[column].toDouble() > 0;
            if (m_columns[column] != "busbw")
                continue;
            const std::optional<ByteRate> rate = byteRateIn(cells[column]);
            isSound = rate.has_value();
            rates.push_back(rate.value_or(ByteRate()));
        }
        if (!isSound || rates.empty())
            ++run.unreadRows;
        else if (bytes > 0)
            run.rows.push_back({bytes, std::ranges::min(rates)});
    }

    std::vector<NcclRun> m_runs;
    std::map<int, QString> m_ranks;
    QSet<QString> m_groups;
    QStringList m_columns;
    QString m_trialId;
    QString m_collective;
    bool m_repeatsRank = false;
};

} // namespace

Result<std::vector<NcclRun>> readNcclLog(const QString& text, const QString& fileName) {
    NcclReader reader;
    for (int number = 0; const QString& line : plainLines(text))
        reader.read(line, {fileName, ++number, 1});
    std::vector<NcclRun> runs = reader.take();
    if (runs.empty())
        return Error{{fileName},
                     Text::tr("There is no table of nccl-tests here: no heading has size, count and busbw. "
                              "Give what the test printed, with its lines that start with #.")};
    return runs;
}

Result<std::vector<NcclRun>> loadNcclLogs(const QStringList& paths, const Progress& progress,
                                          const Encoding& encoding) {
    const Result<QStringList> files = filesAt(paths);
    if (!files)
        return files.error();
    std::vector<NcclRun> all;
    for (int done = 0; const QString& path : *files) {
        const Result<QString> text = readToolOutput(path, maxLogBytes, encoding);
        Result<std::vector<NcclRun>> runs = text ? readNcclLog(*text, path) : text.error();
        // A run of the plan that broke before its table has failed; it is not bad input.
        if (const QString marker = "# railyard-test: "; !runs && text && text->startsWith(marker))
            runs = std::vector{NcclRun{{path, 1, 1}, text->section('\n', 0, 0).mid(marker.size())}};
        if (!runs)
            return runs.error();
        if (!progress.reached(++done, files->size()))
            return cancelled();
        for (NcclRun& run : *runs)
            run.writtenAt = QFileInfo(path).lastModified();
        std::ranges::move(*runs, std::back_inserter(all));
    }
    return all;
}

} // namespace railyard
