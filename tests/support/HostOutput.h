#pragma once

#include <QStringList>

#include <vector>

namespace railyard::test {

// As nccl-tests prints it, from 8 bytes to 8 GiB, rising to `busBandwidth` GB/s. One rank to a node.
inline QString ncclLog(int ranks, double busBandwidth, int firstNode = 1) {
    QString log = "# nThread 1 nGpus 1 minBytes 8 maxBytes 8589934592\n#\n# Using devices\n";
    for (int rank = 0; rank < ranks; ++rank)
        log += QString("#  Rank %1 Group  0 Pid 4100 on dgx-%2 device  0 [0000:19:00] GPU\n")
                   .arg(rank)
                   .arg(firstNode + rank, 3, 10, QChar('0'));
    log += "#       size         count      type   redop    root     time   algbw   busbw  #wrong     time   "
           "algbw   busbw  #wrong\n";
    for (qint64 size = 8; size <= qint64{8} << 30; size *= 8) {
        const double rate = busBandwidth * std::min(1.0, 1.01 * static_cast<double>(size) /
                                                             (static_cast<double>(size) + 2e7));
        log +=
            QString("%1 %2     float     sum      -1  4.5e+04   %3   %4       0  45100.0   %3   %4       0\n")
                .arg(size, 12)
                .arg(size / 4, 13)
                .arg(rate / 2, 0, 'f', 2)
                .arg(rate, 0, 'f', 2);
    }
    return log + "# Out of bounds values : 0 OK\n# Avg bus bandwidth    : 20.5\n";
}

// As `nvidia-smi topo -m` prints it. GPU i shares a PCIe switch with mlx5_nics[i].
inline QString gpuMatrix(const std::vector<int>& nics) {
    constexpr int adapters = 12;
    const auto gpus = static_cast<int>(nics.size());
    QString text;
    for (int column = 0; column < gpus + adapters; ++column)
        text += column < gpus ? QString("\tGPU%1").arg(column) : QString("\tNIC%1").arg(column - gpus);
    text += "\tCPU Affinity\tNUMA Affinity\tGPU NUMA ID\n";
    for (int gpu = 0; gpu < gpus; ++gpu) {
        text += QString("GPU%1").arg(gpu);
        for (int other = 0; other < gpus; ++other)
            text += other == gpu ? "\t X " : "\tNV18";
        for (int nic = 0; nic < adapters; ++nic)
            text += nic == nics[gpu] ? "\tPXB" : "\tSYS";
        text += QString("\t0-55\t%1\t\tN/A\n").arg(gpu / 4);
    }
    text += "\nNIC Legend:\n\n";
    for (int nic = 0; nic < adapters; ++nic)
        text += QString("  NIC%1: mlx5_%1\n").arg(nic);
    return text;
}

} // namespace railyard::test
