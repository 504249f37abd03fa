#include "app/log/FactRow.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace railyard {

FactRow::FactRow() : m_kind(new QComboBox), m_value(new QLineEdit) {
    m_kind->setObjectName("factKind");
    m_kind->setAccessibleName(tr("What to keep"));
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_kind->setMinimumContentsLength(22);
    m_kind->setMaxVisibleItems(16);
    m_value->setObjectName("fact");
    m_value->setAccessibleName(tr("Text to keep"));
    m_value->setPlaceholderText(tr("Type or scan"));
    auto* keep = new QPushButton(tr("Keep"));
    keep->setAutoDefault(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_kind);
    layout->addWidget(m_value, 1);
    layout->addWidget(keep);
    const auto enter = [this] {
        if (m_kind->currentIndex() < 0 || m_value->text().trimmed().isEmpty())
            return;
        LogEntry entry = m_choices.at(m_kind->currentIndex());
        entry.value = m_value->text();
        Q_EMIT entered(entry);
    };
    connect(m_value, &QLineEdit::returnPressed, this, enter);
    connect(keep, &QPushButton::clicked, this, enter);
    connect(m_kind, &QComboBox::activated, m_value, [this] { m_value->setFocus(); });
}

void FactRow::offer(const Revision& revision, RackEnd end, const std::vector<SoftwareEntry>& matrix) {
    const int chosen = m_kind->currentIndex(); // A tech takes the same fact of one cable after another.
    m_choices.clear();
    m_kind->clear();
    const auto add = [&](const QString& text, const QString& subject, Topic topic, const QString& item = {}) {
        m_choices.push_back({subject, topic, item});
        m_kind->addItem(text);
    };
    const QString cable = revision.cables.id(end.row);
    const QString device = revision.cables.cell(end.row, Heading::Device, end.side);
    add(tr("Note on the cable"), cable, Topic::Note);
    for (const Topic topic : {Topic::Serial, Topic::Firmware}) {
        add(tr("%1, cable").arg(display(topic)), cable, topic);
        add(tr("%1, this end").arg(display(topic)), cable, topic, end.side == 0 ? "a" : "b");
        add(tr("%1, far end").arg(display(topic)), cable, topic, end.side == 0 ? "b" : "a");
    }
    add(tr("Note on %1").arg(device), device, Topic::Note);
    add(tr("%1, %2").arg(display(Topic::Serial), device), device, Topic::Serial);
    const int plain = m_kind->count();
    for (const SoftwareEntry& line : matrix) {
        if (line.part == PartId{productOf(revision, device, {})})
            add(tr("%1, %2").arg(line.component, device), device, Topic::Firmware, line.component);
    }
    if (m_kind->count() == plain)
        add(tr("%1, %2").arg(display(Topic::Firmware), device), device, Topic::Firmware);
    m_kind->setCurrentIndex(chosen < m_kind->count() ? std::max(0, chosen) : 0);
}

QString FactRow::clear() {
    const QString typed = m_value->text().trimmed();
    m_value->clear();
    return typed;
}

QString FactRow::typedNote() const {
    return m_kind->currentIndex() == 0 ? m_value->text().trimmed() : QString();
}

} // namespace railyard
