#include "app/widgets/Banner.h"

#include "app/widgets/Dialogs.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace railyard {

Banner::Banner(const char* name) : m_label(plainLabel()), m_layout(new QHBoxLayout(this)) {
    setObjectName(name);
    setProperty("role", "banner");
    m_layout->setContentsMargins(20, 9, 14, 3);
    m_layout->addWidget(m_label, 1);
    hide();
}

QPushButton* Banner::addButton(const QString& text, const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    button->setProperty("role", "link");
    button->setAutoDefault(true);
    connect(button, &QPushButton::clicked, this, action);
    m_layout->addWidget(button);
    return button;
}

void Banner::say(const QString& text) {
    m_label->setText(text);
    setVisible(!text.isEmpty());
}

QString Banner::text() const {
    return m_label->text();
}

} // namespace railyard
