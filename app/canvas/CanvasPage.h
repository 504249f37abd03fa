#pragma once

#include "app/canvas/Canvas.h"

namespace railyard {

// A canvas above its legend and zoom buttons.
class CanvasPage : public QWidget {
    Q_OBJECT

public:
    CanvasPage(Document& document, Canvas* canvas, QWidget* option = nullptr);

    [[nodiscard]] Canvas& canvas() const { return *m_canvas; }

private:
    Canvas* m_canvas;
};

} // namespace railyard
