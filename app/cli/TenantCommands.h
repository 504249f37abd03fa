#pragma once

#include "app/cli/Commands.h"

namespace railyard::cli {

Result<ExitStatus> listTenants(const Arguments& arguments);
Result<ExitStatus> createTenant(const Arguments& arguments);
Result<ExitStatus> changeTenant(const Arguments& arguments);
Result<ExitStatus> deleteTenant(const Arguments& arguments);
Result<ExitStatus> openPorts(const Arguments& arguments);
Result<ExitStatus> keepTenants(const Arguments& arguments);
Result<ExitStatus> attachToTenant(const Arguments& arguments);
Result<ExitStatus> detachFromTenant(const Arguments& arguments);
Result<ExitStatus> planPools(const Arguments& arguments);
Result<ExitStatus> planCloud(const Arguments& arguments);

} // namespace railyard::cli
