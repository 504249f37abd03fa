#include "app/design/GrowthPanel.h"

#include "app/widgets/Dialogs.h"
#include "app/widgets/Plot.h"
#include "app/widgets/PriceButton.h"
#include "core/base/Text.h"
#include "core/files/prices/PriceListReader.h"
#include "core/presentation/drawing/Theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QTimer>

#include <array>
#include <utility>

namespace railyard {
namespace {

enum class PlottedFigure : std::uint8_t { None, Cost, CostPerGpu, Switches, Modules, Cables, Racks, Power };

qint64 plottedValue(const DesignFigures& point, PlottedFigure figure) {
    return std::array<qint64, 8>{0,
                                 point.networkCost.cost.amount / 1000,
                                 point.costPerGpu().cost.amount / 1000,
                                 point.switches,
                                 point.modules,
                                 point.cables,
                                 point.racks,
                                 point.power.amount / 1000}
        .at(number(figure));
}

} // namespace

GrowthPanel::GrowthPanel()
    : m_figure(new QComboBox), m_reading(plainLabel()), m_basis(plainLabel()), m_plot(new Plot) {
    m_figure->setObjectName("plotted");
    m_figure->setAccessibleName(tr("Plot against GPUs"));
    m_figure->addItems({tr("Nothing"), tr("Network cost"), tr("Network cost per GPU"), tr("Switches"),
                        tr("Modules"), tr("Cables"), tr("Racks"), tr("Most power, kW")});
    m_plot->setObjectName("plot");
    m_plot->setAccessibleName(m_figure->accessibleName());
    m_reading->setObjectName("plotReading");
    m_basis->setProperty("role", "note");
    auto* prices = new PriceButton;
    m_priceButton = prices;
    auto* bar = new QHBoxLayout;
    bar->addWidget(new QLabel(m_figure->accessibleName()));
    bar->addWidget(m_figure);
    bar->addWidget(prices);
    bar->addWidget(m_basis, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(m_reading);
    layout->addWidget(m_plot);

    connect(m_plot, &Plot::read, m_reading, &QLabel::setText);
    connect(m_figure, &QComboBox::currentIndexChanged, this,
            [this] { m_points.empty() ? recompute() : draw(); });
    connect(prices, &PriceButton::chosen, this, [this](const PriceSource& source) {
        m_source = source;
        recompute();
    });
    auto* ticker = new QTimer(this);
    connect(&m_job, &BackgroundJob::stateChanged, ticker,
            [this, ticker] { m_job.isRunning() ? ticker->start(200) : ticker->stop(); });
    connect(ticker, &QTimer::timeout, this, [this] {
        m_reading->setText(
            tr("Building each size: %1%. Choose Nothing to stop.").arg(std::max(0, m_job.percent())));
    });
    draw();
}

void GrowthPanel::follow(const Template& source, int nodes) {
    m_template = source;
    m_nodes = nodes;
    recompute();
}

void GrowthPanel::recompute() {
    m_points.clear();
    draw();
    if (m_figure->currentIndex() == 0 || m_nodes == 0) {
        m_job.cancel();
        return;
    }
    using Growth = std::pair<PriceList, std::vector<DesignFigures>>;
    const auto work = [source = m_template, nodes = m_nodes,
                       from = m_source](const Progress& progress) -> Result<Growth> {
        const Result<PriceList> prices = loadPrices(from);
        const Result<std::vector<DesignFigures>> points =
            prices ? growthOf(source, nodes, *prices, progress) : prices.error();
        if (!points)
            return points.error();
        return Growth{*prices, *points};
    };
    m_job.start(tr("Plotting"), work, [this](Result<Growth> curve) {
        if (m_job.wasCancelled())
            return;
        if (curve)
            std::tie(m_prices, m_points) = std::move(*curve);
        draw();
        if (!curve) {
            m_reading->setText(glyph(Severity::Error) + ' ' + curve.error().text());
            findChild<PriceButton*>()->offerEncodingFor(curve.error());
        }
    });
}

void GrowthPanel::draw() {
    const auto figure = static_cast<PlottedFigure>(m_figure->currentIndex());
    const bool isCost = figure == PlottedFigure::Cost || figure == PlottedFigure::CostPerGpu;
    m_plot->setVisible(figure != PlottedFigure::None);
    m_reading->setVisible(figure != PlottedFigure::None);
    m_priceButton->setVisible(isCost);
    m_basis->setText(isCost && !m_points.empty() ? priceBasis(m_prices) : QString());
    std::vector<Plot::Dot> dots;
    int chosen = 0;
    for (const DesignFigures& point : m_points) {
        const qint64 value = plottedValue(point, figure);
        const BillTotal total = figure == PlottedFigure::Cost ? point.networkCost : point.costPerGpu();
        const QString text = isCost ? totalText(total, m_prices.currency) : grouped(value);
        chosen = point.nodes <= m_nodes ? sizeOf(dots) : chosen;
        dots.push_back({point.gpus, value, tr("%1: %2").arg(gpuCount(point.gpus), text)});
    }
    m_plot->showDots(std::move(dots), chosen, tr("GPUs"));
}

} // namespace railyard
