#pragma once

#include "app/canvas/Canvas.h"
#include "core/presentation/drawing/FailureMarks.h"

#include <memory>
#include <optional>

namespace railyard {

// The capacity between every two SUs in the failure state. A click on a cell asks for its limiting cut.
class MatrixCanvas : public Canvas {
    Q_OBJECT

public:
    explicit MatrixCanvas(Document& document);

    [[nodiscard]] QRectF areaOf(const ObjectRef& /*object*/) const override { return {}; }
    [[nodiscard]] Drawing legend(const QRectF& area) const override;
    [[nodiscard]] bool marksCheck() const override { return false; }
    BackgroundJob& job() { return m_job; }

protected:
    [[nodiscard]] Drawing markCheck(const FieldState& /*state*/, const View& /*view*/) const override {
        return {};
    }
    [[nodiscard]] QRectF bounds() const override { return m_bounds; }
    [[nodiscard]] Drawing draw(const View& view) const override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void clickAt(QPointF pixel, Qt::KeyboardModifiers modifiers) override;

private:
    struct Matrices {
        FailureStudyPtr study;
        UnitMatrix healthy;
        UnitMatrix now;

        [[nodiscard]] MatrixScene scene() const { return {study->network(), healthy, now}; }
    };

    void refresh();

    OutagePtr m_outage; // That the matrices are of, or are being made for.
    std::optional<int> m_rail;
    std::shared_ptr<const Matrices> m_matrices;
    QRectF m_bounds;
    BackgroundJob m_job;
};

} // namespace railyard
