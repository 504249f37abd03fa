#pragma once

#include "core/files/hosts/HostSurvey.h"
#include "core/model/design/Edits.h"

namespace railyard {

// One fact of one GPU's port, as the node type has it and as the server shows it.
struct NicFact {
    enum class State : std::uint8_t { Same, Missing, Differs, Unclear };

    PortIndex port{};
    const char* key = ""; // As a catalogue names it.
    QString planned;
    QString found; // With Unclear, why it cannot be told.
    State state = State::Same;
};
template <>
struct Keywords<NicFact::State> {
    static constexpr std::array words{"same", "missing", "differs", "unclear"};
};
QString display(NicFact::State state); // With a glyph.

// Refuses a server with another number of GPUs.
Result<std::vector<NicFact>> compareNicMap(const DeviceType& type, const HostSurvey& survey);

// Stores the type in the design with what the server shows. Which cage a NIC is in stays as it was, since
// neither tool tells.
Result<Edit> fillNicMap(const Design& design, const PartId& type, const std::vector<NicFact>& facts);

// Those of the design's SUs.
std::vector<const DeviceType*> nodeTypesOf(const Design& design);

} // namespace railyard
