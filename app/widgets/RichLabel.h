#pragma once

#include <QLabel>

namespace railyard {

// Wrapped HTML that takes the width it is given. A plain QLabel lays its text out a dozen times for each
// change.
class RichLabel : public QLabel {
public:
    RichLabel();

    [[nodiscard]] QSize sizeHint() const override { return {0, heightForWidth(width())}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, 0}; }
    [[nodiscard]] int heightForWidth(int width) const override;

private:
    mutable std::pair<QString, QFont> m_measured;
    mutable QHash<int, int> m_heights;
};

} // namespace railyard
