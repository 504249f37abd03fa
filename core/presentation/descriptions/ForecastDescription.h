#pragma once

#include "core/base/Listing.h"
#include "core/site/field/Forecast.h"

namespace railyard {

QString routingText(const Prediction& prediction); // "ECMP with 4 queue pairs"
QString jobText(const Job& job);                   // "SU 1: all-reduce on 32 nodes"

// Each job and each of its rails, healthy beside this state.
Listing rateListing(const Forecast& forecast);
// The first rows of Prediction::links.
Listing hotLinkListing(const Forecast& forecast, int maxRows);
// A row for each of Forecast::hops, job by job.
Listing hopListing(const Forecast& forecast);

// What stops or limits each job, the tables' faults, and what the user should know of this answer.
QStringList forecastRemarks(const Forecast& forecast);
QString modelLimitsText(); // What the model is, and what it leaves out.

} // namespace railyard
