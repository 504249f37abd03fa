#pragma once

#include "core/site/field/Forecast.h"

namespace railyard {

QString forecastText(const Forecast& forecast);
QByteArray forecastJson(const Forecast& forecast);

// The job's hosts, one to a line, as mpirun and Slurm read them.
Result<QByteArray> hostFileOf(const Fabric& fabric, const Job& job);

} // namespace railyard
