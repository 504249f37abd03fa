#pragma once

#include "app/tools/Tool.h"

namespace railyard {

struct TopologyToolText {
    Q_DECLARE_TR_FUNCTIONS(TopologyToolText)
};

std::vector<ToolEntry> topologyTools(Document& document);

} // namespace railyard
