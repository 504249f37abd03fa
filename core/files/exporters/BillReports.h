#pragma once

#include "core/analysis/materials/DesignFigures.h"

#include <QByteArray>

#include <vector>

namespace railyard {

QString comparisonText(const std::vector<DesignFigures>& designs, const PriceList& prices);
QString comparisonCsv(const std::vector<DesignFigures>& designs, const PriceList& prices);
QByteArray comparisonJson(const std::vector<DesignFigures>& designs, const PriceList& prices);

} // namespace railyard
