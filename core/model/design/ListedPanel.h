#pragma once

#include <QStringView>

namespace railyard {

// The model that marks a patch panel in a cable list, where the list does not say what lies behind it.
constexpr QStringView listedPanelModel = u"patch panel";

} // namespace railyard
