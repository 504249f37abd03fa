#pragma once

#include "core/model/design/Edits.h"

namespace railyard {

// A further network with the settings of the first one of its purpose, and no equipment of its own. Devices'
// ports of that purpose then take turns among them.
Edit addNetwork(QString id, Purpose purpose);

// With the networks that share it, and what was placed on them by hand.
void eraseNetwork(Design& design, NetworkId network);

} // namespace railyard
