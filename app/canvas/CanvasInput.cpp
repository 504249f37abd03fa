#include "app/canvas/Canvas.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace railyard {

void Canvas::setTools(std::vector<ToolEntry> tools) {
    m_tools = std::move(tools);
}

void Canvas::chooseTool(int index) {
    while (tool() != nullptr && tool()->cancel()) {
    }
    m_toolIndex = index;
    m_keyPointer.reset();
    setCursor(index == 0 ? Qt::ArrowCursor : Qt::CrossCursor);
    update();
    Q_EMIT toolChanged();
}

Pointer Canvas::pointerAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const {
    return {m_view.toWorld(pixel), m_view.scale, {}, modifiers};
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    zoomAt(event->position(), std::pow(zoomStep, event->angleDelta().y() / notch));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    m_keyPointer.reset();
    if (event->button() == Qt::RightButton)
        return;
    Pointer pointer = pointerAt(event->position(), event->modifiers());
    pointer.object = objectAt(drawing(), event->position());
    if (event->button() != Qt::LeftButton || tool() == nullptr || !tool()->press(pointer))
        m_pressedAt = event->position();
    update();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (tool() != nullptr && !m_pressedAt) {
        tool()->move(pointerAt(event->position(), event->modifiers()));
        if (m_toolIndex > 0 || tool()->isPressed())
            update();
    }
    if (!m_pressedAt)
        return;
    const QPointF travel = *m_pressedAt - event->position();
    if (!m_isPanning && travel.manhattanLength() < QApplication::startDragDistance())
        return;
    m_isPanning = true;
    m_pressedAt = event->position();
    panBy(travel);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (tool() != nullptr && tool()->isPressed() && event->button() == Qt::LeftButton) {
        // What was drawn must stay where it is while the design changes under it.
        m_isFitted = m_isFitted && !holdsStillWhileEditing();
        tool()->release(pointerAt(event->position(), event->modifiers()));
        update();
    }
    const bool isClick =
        std::exchange(m_pressedAt, std::nullopt) && !m_isPanning && event->button() == Qt::LeftButton;
    m_isPanning = false;
    if (isClick)
        clickAt(event->position(), event->modifiers());
}

void Canvas::clickAt(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    const ObjectRef object = objectAt(drawing(), pixel);
    if (modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
        m_document.toggle(object);
    else
        m_document.select({object});
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (m_toolIndex > 0) {
        if (!tool()->confirm())
            mousePressEvent(event);
        update();
    } else if (const ObjectRef object = objectAt(drawing(), event->position()); isNothing(object)) {
        fit();
    } else {
        zoomTo(areaOf(object), std::max(m_view.scale, 3.2));
    }
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    if (tool() != nullptr && !m_keyPointer)
        tool()->leave();
    update();
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse) {
        if (const ObjectRef object = objectAt(drawing(), event->pos()); !m_document.isSelected(object))
            m_document.select({object});
    }
    Q_EMIT menuRequested(event->globalPos());
}

// With a drawing tool the arrow keys move a pointer of their own, and Space is its button.
void Canvas::steer(QPoint direction, bool togglesButton, Qt::KeyboardModifiers modifiers) {
    const QPointF world = m_keyPointer.value_or(m_view.visible().center()) +
                          QPointF(direction) * keyStep() * (modifiers.testFlag(Qt::ShiftModifier) ? 0.1 : 1);
    m_keyPointer = world;
    if (!m_view.visible().contains(world))
        panBy(QPointF(direction) * keyStep() * m_view.scale);
    const Pointer pointer{world, m_view.scale, objectAt(drawing(), m_view.toPixels(world)), {}};
    if (!togglesButton)
        tool()->move(pointer);
    else if (tool()->isPressed())
        tool()->release(pointer);
    else
        tool()->press(pointer);
    update();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    constexpr double panStep = 60;
    const int key = event->key();
    const QPoint direction(static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left),
                           static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up));
    const auto entry = std::ranges::find(m_tools, key, &ToolEntry::key);
    if (m_toolIndex > 0 && (!direction.isNull() || key == Qt::Key_Space)) {
        steer(direction, key == Qt::Key_Space, event->modifiers());
    } else if (!direction.isNull()) {
        if (event->modifiers().testFlag(Qt::ControlModifier) ||
            !nudge(direction, event->modifiers().testFlag(Qt::ShiftModifier)))
            panBy(direction * panStep);
    } else if (entry != m_tools.end() && event->modifiers() == Qt::NoModifier) {
        chooseTool(static_cast<int>(entry - m_tools.begin()));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        key == Qt::Key_Minus ? zoomOut() : zoomIn();
    } else if (key == Qt::Key_Home) {
        fit();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && tool() != nullptr) {
        tool()->confirm();
    } else if (key == Qt::Key_Escape) {
        if (tool() == nullptr || !tool()->cancel())
            m_toolIndex > 0 ? chooseTool(0) : m_document.select({});
    } else {
        QWidget::keyPressEvent(event);
    }
    update();
}

} // namespace railyard
