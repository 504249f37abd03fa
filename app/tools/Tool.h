#pragma once

#include "app/document/Document.h"

namespace railyard {

struct Pointer {
    QPointF world;
    double scale = 1; // Pixels to a world unit.
    ObjectRef object; // Under it when the button went down.
    Qt::KeyboardModifiers modifiers;

    [[nodiscard]] bool isFree() const { return modifiers.testFlag(Qt::ShiftModifier); } // Of the grid.
};

// Turns gestures into edits. A gesture is only a preview until its release submits one edit.
class Tool {
public:
    explicit Tool(Document& document) : m_document(document) {}
    virtual ~Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;

    // False leaves the gesture to the canvas, which pans or selects.
    bool press(const Pointer& pointer) {
        m_now = pointer;
        m_start = takes(pointer) ? std::optional(pointer) : std::nullopt;
        return m_start.has_value();
    }
    void move(const Pointer& pointer) { m_now = pointer; }
    void release(const Pointer& pointer) {
        m_now = pointer;
        if (const std::optional<Pointer> start = std::exchange(m_start, std::nullopt))
            finish(*start, pointer);
    }
    void leave() { m_now = m_start ? m_now : std::nullopt; }

    // False when there was nothing to give up.
    virtual bool cancel() { return std::exchange(m_start, std::nullopt).has_value(); }
    virtual bool confirm() { return false; } // Return, or a double-click.
    [[nodiscard]] bool isPressed() const { return m_start.has_value(); }

    void preview(Sketch& sketch) const {
        if (m_now)
            show(sketch, m_start, *m_now);
    }

protected:
    virtual bool takes(const Pointer& /*pointer*/) { return true; }
    virtual void finish(const Pointer& start, const Pointer& end) = 0;
    virtual void show(Sketch& sketch, const std::optional<Pointer>& start, const Pointer& now) const = 0;

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] const Design& design() const { return m_document.evaluation().design(); }

    // More than a shaky click.
    static bool isDrag(const Pointer& start, const Pointer& end) {
        return (end.world - start.world).manhattanLength() * end.scale > 5;
    }

    // A few words beside the pointer.
    static void tell(Sketch& sketch, const Pointer& pointer, const QString& text, bool isProblem = false) {
        const QPointF pixel = sketch.view().toPixels(pointer.world);
        const bool isLeft = pixel.x() > sketch.view().size.width() / 2;
        sketch.badge(pixel + QPointF(isLeft ? -12 : 12, -18), isLeft ? Qt::AlignRight : Qt::AlignLeft,
                     isProblem ? glyph(Severity::Error) + ' ' + text : text,
                     isProblem ? sketch.theme().error : sketch.theme().chassis);
    }

    static Paint ghost(const Theme& theme, bool isProblem = false) {
        const QColor colour = isProblem ? theme.error : theme.accent;
        return {QColor(colour.red(), colour.green(), colour.blue(), 50), colour, 2};
    }

private:
    Document& m_document;
    std::optional<Pointer> m_start;
    std::optional<Pointer> m_now;
};

// A tool as the tool bar offers it.
struct ToolEntry {
    const char* id; // Also its icon.
    QString name;
    QString hint;
    Qt::Key key;
    std::shared_ptr<Tool> tool; // Null for plain selecting.
};

} // namespace railyard
