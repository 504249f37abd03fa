#include "app/widgets/RichLabel.h"

namespace railyard {

RichLabel::RichLabel() {
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    QSizePolicy policy = sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    setSizePolicy(policy);
}

int RichLabel::heightForWidth(int width) const {
    if (const std::pair now(text(), font()); std::exchange(m_measured, now) != now)
        m_heights.clear();
    if (!m_heights.contains(width))
        m_heights[width] = QLabel::heightForWidth(width);
    return m_heights[width];
}

} // namespace railyard
