#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/analysis/traffic/Job.h"
#include "core/base/Encoding.h"

namespace railyard {

// A job as the user names it, which outlives changes of the design.
struct JobChoice {
    enum class Hosts : std::uint8_t { All, Unit, Tenant, Objects, File };

    Hosts hosts = Hosts::All;
    QStringList names; // An SU's number, a tenant, the keys of the objects, or a path.
    Collective collective = Collective::AllReduce;
    Encoding encoding; // Of the file.
};

// A tenant gives a job for each of its GPU networks.
Result<std::vector<Job>> jobsOf(const Evaluation& evaluation, std::span<const JobChoice> choices);

} // namespace railyard
