#include "core/files/captures/InfiniBand.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <utility>

namespace railyard::captures {
namespace {

// From the legend that ibdiagnet prints: Port/Split on Quantum, ASIC/Cage/Port[/Split] on Quantum-2.
int numberOfLabel(Chars label) {
    std::vector<int> parts;
    for (const Chars part : cellsOf(label, '/', 5))
        parts.push_back(smallNumberOf(part));
    const bool hasAsic = parts.size() > 2;
    if (std::ranges::count(parts, 0) > 0 || parts.size() > 4 || (hasAsic && parts.front() != 1))
        return 0;
    int number = parts[hasAsic ? 1 : 0];
    for (std::size_t half = hasAsic ? 2 : 1; half < parts.size(); ++half) {
        if (parts[half] > 2)
            return 0;
        number = 2 * (number - 1) + parts[half];
    }
    return number;
}

} // namespace

double laneRateOf(Chars text) {
    constexpr std::array<std::pair<Chars, double>, 9> rates{{{"XDR", 200},
                                                             {"NDR", 100},
                                                             {"HDR", 50},
                                                             {"EDR", 25},
                                                             {"FDR", 14},
                                                             {"FDR10", 10},
                                                             {"QDR", 10},
                                                             {"DDR", 5},
                                                             {"SDR", 2.5}}};
    const double signalling = realOf(text).value_or(0);
    for (const auto& [name, rate] : rates) {
        // Coding adds up to 6.25% to the nominal rate.
        if (text == name || (signalling >= rate && signalling < rate * 1.1))
            return rate;
    }
    return 0;
}

int lanesOf(Chars width) {
    if (!width.ends_with('x') && !width.ends_with('X'))
        return 0;
    const int lanes = smallNumberOf(width.substr(0, width.size() - 1));
    return lanes <= 12 ? lanes : 0;
}

Bandwidth speedOf(int lanes, double laneRate) {
    return gbps(static_cast<std::int64_t>(lanes * laneRate));
}

void setSpeed(SeenLink& link, Chars width, Chars rate) {
    link.lanes = lanesOf(width);
    link.speed = speedOf(link.lanes, laneRateOf(rate));
}

SeenPort portNamed(SeenIndex node, Chars text) {
    if (countOf(text))
        return {node, smallNumberOf(text)};
    // An adapter's label starts with its PCI function, and each function is a node with one port.
    const bool isFunction = text.size() > 1 && text[0] == 'B' && isDigit(text[1]);
    return {node, isFunction ? 1 : numberOfLabel(text), toString(text)};
}

SeenKind kindNamed(Chars code) {
    if (code.starts_with("SW"))
        return SeenKind::Switch;
    if (code.starts_with("CA"))
        return SeenKind::Adapter;
    return code.starts_with("RT") || code.starts_with("Rt") ? SeenKind::Router : SeenKind::Unknown;
}

SeenKind guessKind(const QString& description, int highestPort, SeenKind otherwise) {
    static const QRegularExpression adapter(
        R"( (?:mlx\d_|HCA-\d|ib[ps]?\d|hfi\d|qib\d)|ConnectX|Connect-?IB|BlueField|InfiniHost|Aggregation Node)");
    static const QRegularExpression chip("^MF0;|Quantum|SwitchX|Switch-?IB|Infiniscale");
    constexpr int maxPlanes = 4; // An XDR adapter has a port in each.
    if (description.endsWith("/RT"))
        return SeenKind::Router;
    if (highestPort > maxPlanes)
        return SeenKind::Switch;
    if (description.contains(adapter))
        return SeenKind::Adapter;
    return highestPort > 2 || description.contains(chip) ? SeenKind::Switch : otherwise;
}

} // namespace railyard::captures
