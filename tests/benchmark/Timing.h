#pragma once

#include <QElapsedTimer>
#include <QStringList>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>

namespace railyard {

inline double percentile(std::vector<double> samples, int percent) {
    std::ranges::sort(samples);
    return samples[(samples.size() - 1) * percent / 100];
}

template <typename Work>
double millisecondsOf(const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline void report(const QString& what, const QString& figure) {
    std::printf("  %-58s %s\n", qPrintable(what), qPrintable(figure));
    std::fflush(stdout);
}

inline QString inMs(double value) {
    return QString::number(value, 'f', 1) + " ms";
}

class Fabric;

void measureProgram(const QString& what, const QStringList& arguments, int exitStatus = 0,
                    const std::function<void()>& beforeEach = {});
void measureLog(const QString& server); // On SQLite when that is empty.
void measureVerify(const Fabric& fabric, const QString& design, const QString& capture);
void measureTenants(const QString& folder);
void measureFailures(const QString& templateId, int nodes);

} // namespace railyard
