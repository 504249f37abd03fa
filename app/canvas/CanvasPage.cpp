#include "app/canvas/CanvasPage.h"

#include "app/canvas/Picture.h"
#include "app/document/Appearance.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include <array>

namespace railyard {

namespace {

// The canvas, and on request the healthy plan beside it, which follows its pan and zoom.
QLayout* besideHealthy(Document& document, Canvas* canvas) {
    auto* healthy = new Picture([&document, canvas](const QRectF& area) {
        Drawing drawing{{Box{area, 0, {currentTheme().paper}}}};
        if (document.isOpen())
            std::ranges::move(canvas->drawHealthy(canvas->view()).value_or(Drawing()),
                              std::back_inserter(drawing));
        drawing.push_back({Box{{area.right() - 1, 0, 1, area.height()}, 0, {currentTheme().muted}}});
        return drawing;
    });
    healthy->setObjectName("healthy");
    healthy->setAccessibleName(CanvasPage::tr("Healthy plan"));
    const std::array<QWidget*, 3> extras{healthy, new QLabel(CanvasPage::tr("Healthy plan")),
                                         new QLabel(CanvasPage::tr("This state"))};
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    grid->addWidget(extras[1], 0, 0, Qt::AlignCenter);
    grid->addWidget(extras[2], 0, 1, Qt::AlignCenter);
    grid->addWidget(healthy, 1, 0);
    grid->addWidget(canvas, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
    for (QWidget* extra : extras) {
        extra->setProperty("role", "heading");
        extra->hide();
    }
    QObject::connect(canvas, &Canvas::viewChanged, healthy, qOverload<>(&QWidget::update));
    QObject::connect(&document, &Document::outageChanged, healthy, [&document, canvas, grid, extras] {
        const bool isBeside = document.exploration().showsHealthy && canvas->drawHealthy({});
        grid->setColumnStretch(0, isBeside ? 1 : 0);
        for (QWidget* extra : extras) {
            extra->setVisible(isBeside);
            extra->update();
        }
    });
    return grid;
}

} // namespace

CanvasPage::CanvasPage(Document& document, Canvas* canvas, QWidget* option) : m_canvas(canvas) {
    auto* legend = new Picture([&document, canvas](const QRectF& area) {
        if (document.check() && canvas->marksCheck() && !document.forecast() &&
            !document.outage().differsFromPlan())
            return drawFieldLegend(area, currentTheme());
        return document.isOpen() ? canvas->legend(area) : Drawing();
    });
    legend->setAccessibleName(tr("Legend"));
    legend->setFixedHeight(27);
    connect(&document, &Document::evaluated, legend, qOverload<>(&QWidget::update));

    connect(&document, &Document::outageChanged, legend, qOverload<>(&QWidget::update));
    connect(canvas, &Canvas::viewChanged, legend, qOverload<>(&QWidget::update));

    auto* zoom = new QLabel;
    zoom->setAlignment(Qt::AlignCenter);
    zoom->setMinimumWidth(fontMetrics().horizontalAdvance("0000 %"));
    connect(canvas, &Canvas::viewChanged, zoom,
            [zoom, canvas] { zoom->setText(tr("%1 %").arg(qRound(canvas->view().scale * 100))); });

    const auto button = [canvas](const QString& text, const QString& name, void (Canvas::*action)()) {
        auto* made = new QToolButton;
        made->setText(text);
        made->setToolTip(name);
        made->setAccessibleName(name);
        made->setAutoRaise(true);
        connect(made, &QToolButton::clicked, canvas, action);
        return made;
    };
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(14, 2, 8, 2);
    footer->addWidget(legend, 1);
    if (option != nullptr)
        footer->addWidget(option);
    footer->addWidget(button(tr("−"), tr("Zoom out"), &Canvas::zoomOut));
    footer->addWidget(zoom);
    footer->addWidget(button(tr("+"), tr("Zoom in"), &Canvas::zoomIn));
    footer->addWidget(button(tr("Fit"), tr("Fit the whole drawing"), &Canvas::fit));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(besideHealthy(document, canvas), 1);
    layout->addLayout(footer);
}

} // namespace railyard
