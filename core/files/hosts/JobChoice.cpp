#include "core/files/hosts/JobChoice.h"

#include "core/base/Text.h"
#include "core/files/hosts/HostFile.h"

namespace railyard {
namespace {

Result<std::vector<Job>> jobsOfOne(const Evaluation& evaluation, const JobChoice& choice) {
    const Fabric& fabric = evaluation.fabric;
    using enum JobChoice::Hosts;
    if (choice.hosts == All)
        return std::vector{jobOfAll(fabric)};
    if (choice.hosts == Unit)
        return std::vector{jobOfUnit(fabric, UnitNumber{choice.names.value(0).toInt()})};
    if (choice.hosts == Tenant)
        return jobsOfTenant(fabric, evaluation.occupancy, choice.names.value(0));
    if (choice.hosts == File) {
        const Result<Job> job = loadHostFile(fabric, choice.names.value(0), choice.encoding);
        return job ? Result(std::vector{*job}) : job.error();
    }
    std::vector<ObjectRef> objects;
    objects.reserve(choice.names.size());
    for (const QString& key : choice.names)
        objects.push_back(findObject(fabric, key));
    return std::vector{jobOfGpus(fabric, Text::tr("Selected hosts"), gpusIn(fabric, objects))};
}

} // namespace

Result<std::vector<Job>> jobsOf(const Evaluation& evaluation, std::span<const JobChoice> choices) {
    std::vector<Job> jobs;
    for (const JobChoice& choice : choices) {
        Result<std::vector<Job>> own = jobsOfOne(evaluation, choice);
        if (!own)
            return own;
        for (Job& job : *own) {
            job.collective = choice.collective;
            jobs.push_back(std::move(job));
        }
    }
    return jobs;
}

} // namespace railyard
