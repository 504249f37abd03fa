#pragma once

#include "app/document/BackgroundJob.h"
#include "core/analysis/materials/DesignFigures.h"

#include <QWidget>

#include <vector>

class QComboBox;
class QLabel;

namespace railyard {

class Plot;

// Cost and quantities against the number of GPUs. It builds whole designs, so only while a figure is chosen.
class GrowthPanel : public QWidget {
    Q_OBJECT

public:
    GrowthPanel();

    void follow(const Template& source, int nodes);

private:
    void recompute();
    void draw();

    Template m_template;
    int m_nodes = 0;
    PriceSource m_source{.usesExamples = true};
    PriceList m_prices;
    std::vector<DesignFigures> m_points;
    QComboBox* m_figure;
    QWidget* m_priceButton;
    QLabel* m_reading;
    QLabel* m_basis;
    Plot* m_plot;
    BackgroundJob m_job;
};

} // namespace railyard
