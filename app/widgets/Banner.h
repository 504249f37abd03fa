#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace railyard {

// A line of news above the canvas, with things to do about it. Hidden while it has none.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(const char* name);

    QPushButton* addButton(const QString& text, const std::function<void()>& action);
    void say(const QString& text);
    [[nodiscard]] QString text() const;

private:
    QLabel* m_label;
    QBoxLayout* m_layout;
};

} // namespace railyard
