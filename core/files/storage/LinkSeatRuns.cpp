#include "core/files/storage/LinkSeatRuns.h"

#include "core/base/Text.h"
#include "core/files/storage/YamlWriter.h"

#include <QRegularExpression>

namespace railyard {
namespace {

constexpr int maxLinkSeats = 4'000'000;

// From one end of a run to the next: on to the next device, or on by some ports.
struct RunStep {
    int devices = 0;
    int ports = 0;

    [[nodiscard]] SeatPort from(SeatPort port, int steps) const {
        port.device.ordinal += devices * steps;
        port.port = PortIndex{number(port.port) + (ports * steps)};
        return port;
    }
};

constexpr RunStep nextDevice{1, 0};

QString runText(const SeatPort& first, RunStep step, int count) {
    const SeatPort last = step.from(first, count - 1);
    QString text = toText(first.device);
    if (last.device != first.device)
        text += ".." + QString::number(last.device.ordinal);
    text += ':' + QString::number(number(first.port) + 1);
    if (last.port != first.port)
        text += ".." + QString::number(number(last.port) + 1) +
                (step.ports > 1 ? '/' + QString::number(step.ports) : QString());
    return yaml::text(text);
}

struct LinkRun {
    RunStep lower;
    RunStep upper;
    int count = 1;
};

LinkRun longestRun(const std::map<SeatPort, SeatPort>& links) {
    constexpr int widestStep = 18;
    const auto& [lower, upper] = *links.begin();
    LinkRun best;
    for (int ports = 0; ports <= widestStep; ++ports) {
        const RunStep step = ports == 0 ? nextDevice : RunStep{0, ports};
        const auto second = links.find(step.from(lower, 1));
        if (second == links.end())
            continue;
        const int upperPorts = number(second->second.port) - number(upper.port);
        LinkRun run{step, upperPorts > 0 ? RunStep{0, upperPorts} : nextDevice};
        for (auto next = second; next != links.end() && next->second == run.upper.from(upper, run.count);)
            next = links.find(step.from(lower, ++run.count));
        best = run.count > best.count ? run : best;
    }
    return best;
}

} // namespace

QStringList linkSeatRows(const std::map<SeatPort, SeatPort>& links) {
    QStringList rows;
    for (std::map<SeatPort, SeatPort> left = links; !left.empty();) {
        const auto [lower, upper] = *left.begin();
        const LinkRun run = longestRun(left);
        rows += yaml::Record()
                    .add("from", runText(lower, run.lower, run.count))
                    .add("to", runText(upper, run.upper, run.count))
                    .flow();
        for (int step = 0; step < run.count; ++step)
            left.erase(run.lower.from(lower, step));
    }
    return rows;
}

void readLinkSeats(const YamlValue& row, std::map<SeatPort, SeatPort>& links) {
    const YamlFields fields(row, {"from", "to"});
    const std::vector<SeatPort> lower = readPortRun(fields["from"]);
    const std::vector<SeatPort> upper = readPortRun(fields["to"]);
    if (lower.size() != upper.size() || sizeOf(links) > maxLinkSeats)
        row.fail(
            Text::tr("Both ends of a run need the same number of ports. Correct it, or delete “seats”."));
    for (std::size_t i = 0; i < lower.size(); ++i)
        links[lower[i]] = upper[i];
}

QStringList portRuns(const std::map<SeatPort, int>& counts) {
    QStringList runs;
    for (std::map<SeatPort, int> left = counts; !left.empty();) {
        const SeatPort first = left.begin()->first;
        const RunStep step = left.contains(nextDevice.from(first, 1)) ? nextDevice : RunStep{0, 1};
        int count = 0;
        for (auto next = left.begin(); next != left.end(); next = left.find(step.from(first, ++count))) {
            if (--next->second <= 0)
                left.erase(next);
        }
        runs += runText(first, step, count);
    }
    return runs;
}

std::vector<SeatPort> readPortRun(const YamlValue& value) {
    constexpr int longest = 4096;
    static const QRegularExpression syntax(
        R"(^([^.:]+)(?:\.\.(\d{1,6}))?:([1-9]\d{0,3})(?:\.\.(\d{1,4})(?:/([1-9]\d{0,3}))?)?$)");
    const QRegularExpressionMatch match = syntax.match(value.text());
    const std::optional<DeviceKey> device = parseDeviceKey(match.captured(1));
    const SeatPort first{device.value_or(DeviceKey()), PortIndex{match.captured(3).toInt() - 1}};
    const RunStep step =
        match.hasCaptured(2) ? nextDevice : RunStep{0, std::max(1, match.captured(5).toInt())};
    int count = 1;
    if (match.hasCaptured(2))
        count += match.captured(2).toInt() - first.device.ordinal;
    else if (match.hasCaptured(4))
        count += (match.captured(4).toInt() - match.captured(3).toInt()) / step.ports;
    if (!device || count < 1 || count > longest || (match.hasCaptured(2) && match.hasCaptured(4)))
        value.fail(Text::tr("“%1” is no run of ports. Write one like su1/leaf0:33..64 or spine1..16:3.")
                       .arg(value.text()));
    std::vector<SeatPort> ports;
    ports.reserve(count);
    for (int i = 0; i < count; ++i)
        ports.push_back(step.from(first, i));
    return ports;
}

} // namespace railyard
