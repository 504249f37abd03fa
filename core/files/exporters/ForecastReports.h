#pragma once

#include "core/site/field/Forecast.h"

#include <QIODevice>

namespace railyard {

QString forecastText(const Forecast& forecast);
QByteArray forecastJson(const Forecast& forecast);
Status writeForecastPdf(const Forecast& forecast, QIODevice& out, const Progress& progress = {});

// The job's hosts, one to a line, as mpirun and Slurm read them.
Result<QByteArray> hostFileOf(const Fabric& fabric, const Job& job);

} // namespace railyard
