#pragma once

#include "app/tools/Tool.h"

namespace railyard {

// Clicks draw a path with corners. A drag draws a straight line, or a rectangle.
class PathTool : public Tool {
public:
    enum class Shape : std::uint8_t { Line, Ring };
    using Use = std::function<void(const std::vector<Point>& path, bool withControl)>;

    PathTool(Document& document, Shape shape, Use use)
        : Tool(document), m_shape(shape), m_use(std::move(use)) {}

    bool cancel() override { return Tool::cancel() || !std::exchange(m_path, {}).empty(); }
    bool confirm() override;

protected:
    void finish(const Pointer& start, const Pointer& end) override;
    void show(Sketch& sketch, const std::optional<Pointer>& start, const Pointer& now) const override;

private:
    [[nodiscard]] Point pointFor(const Pointer& pointer, const std::vector<Point>& path) const;
    [[nodiscard]] std::vector<Point> dragged(const Pointer& start, const Pointer& end) const;

    Shape m_shape;
    Use m_use;
    std::vector<Point> m_path;
    bool m_hasControl = false;
};

// How far apart two points are, in the user's unit.
QString spanText(Point a, Point b);

} // namespace railyard
