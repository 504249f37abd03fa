#pragma once

#include "core/analysis/evaluate/Evaluation.h"

#include <QDir>
#include <QElapsedTimer>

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
    std::printf("  %-62s %s\n", qPrintable(what), qPrintable(figure));
    std::fflush(stdout);
}

inline QString inMs(double value) {
    return QString::number(value, 'f', 1) + " ms";
}

template <typename T>
T granted(Result<T> result) {
    if (!result)
        throw std::runtime_error(result.error().text().toStdString());
    return std::move(*result);
}

// A design that is measured, saved in a folder of its own.
struct Specimen {
    EvaluationPtr evaluation;
    QDir folder;
    QString path;
    QStringList captures;      // Of every network, as planned.
    QStringList wrongCaptures; // With 1% of the cables in wrong ports.
    bool isLargest = false;    // Each thing is measured only once.
};

// One text for each network, from ibnetdiscover or LLDP.
QList<QByteArray> capturesOf(const Fabric& fabric, bool hasFaults);

// Gives the median time, in milliseconds.
double measureProgram(const QString& what, const QStringList& arguments, int exitStatus = 0,
                      const std::function<void()>& beforeEach = {}, int runs = 5);
void measureCommands(const Specimen& specimen);
void measurePapers(const Specimen& specimen);
void measureFailures(const Specimen& specimen);
void measurePredictions(const Specimen& specimen);
void measureWindow(const Specimen& specimen);
void measureFrames(const Specimen& specimen);
void measureActions(const Specimen& specimen);
void measureLog(const QString& server); // On SQLite when that is empty.
void measureOptimiser(const Specimen& specimen);
void measureLayouts(const QStringList& designs); // These files besides its own cases.
void measureTenants(const QString& folder);

} // namespace railyard
