#pragma once

#include <QWidget>

#include <vector>

namespace railyard {

// One figure against another, from zero on both axes. The arrow keys and the pointer read its dots.
class Plot : public QWidget {
    Q_OBJECT

public:
    struct Dot {
        qint64 x = 0;
        qint64 y = 0;
        QString text;
    };

    Plot();

    void showDots(std::vector<Dot> dots, int chosen, const QString& xTitle); // By rising x.
    [[nodiscard]] const std::vector<Dot>& dots() const { return m_dots; }

Q_SIGNALS:
    void read(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(int dot);
    [[nodiscard]] QRectF frame() const;
    [[nodiscard]] QPointF pixelOf(qint64 x, qint64 y) const;

    std::vector<Dot> m_dots;
    int m_chosen = 0;
    QString m_xTitle;
    qint64 m_xStep = 1;
    qint64 m_yStep = 1;
    qint64 m_xMost = 1;
    qint64 m_yMost = 1;
};

} // namespace railyard
