#include "app/canvas/CanvasPage.h"

#include "app/canvas/Picture.h"

#include "app/document/Appearance.h"
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace railyard {

CanvasPage::CanvasPage(Document& document, Canvas* canvas, QWidget* option) : m_canvas(canvas) {
    auto* legend = new Picture([&document, canvas](const QRectF& area) {
        if (document.check())
            return drawFieldLegend(area, currentTheme());
        return document.isOpen() ? canvas->legend(area) : Drawing();
    });
    legend->setAccessibleName(tr("Legend"));
    legend->setFixedHeight(27);
    connect(&document, &Document::evaluated, legend, qOverload<>(&QWidget::update));

    connect(&document, &Document::verified, legend, qOverload<>(&QWidget::update));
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
    layout->addWidget(canvas, 1);
    layout->addLayout(footer);
}

} // namespace railyard
