#pragma once

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace railyard {

// Calls `work(first, end)` for runs that cover 0 to `count`, one on each core, and gives their results in
// order.
template <typename Work>
auto inParts(int count, const Work& work, int minForThread = 4096) {
    const int parts = std::clamp(count / minForThread, 1,
                                 std::max(1, static_cast<int>(std::thread::hardware_concurrency())));
    const auto start = [&](long long part) { return static_cast<int>(count * part / parts); };
    std::vector<std::future<decltype(work(0, 0))>> others;
    for (int part = 1; part < parts; ++part)
        others.push_back(std::async(std::launch::async, work, start(part), start(part + 1)));
    std::vector<decltype(work(0, 0))> results;
    results.reserve(parts);
    results.push_back(work(0, start(1)));
    for (auto& other : others)
        results.push_back(other.get());
    return results;
}

} // namespace railyard
