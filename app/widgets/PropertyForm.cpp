#include "app/widgets/PropertyForm.h"

#include "app/widgets/Dialogs.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QWheelEvent>

namespace railyard {
namespace {

// Scrolling a panel must not change the value that happens to pass under the pointer.
template <typename Editor>
class Calm : public Editor {
public:
    Calm() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        this->hasFocus() ? Editor::wheelEvent(event) : event->ignore();
    }
};

void showValue(QWidget* editor, const Property& property, const QString& value) {
    if (auto* line = qobject_cast<QLineEdit*>(editor); line != nullptr && line->text() != value) {
        line->setText(value);
        line->setCursorPosition(0);
    }
    if (auto* spin = qobject_cast<QSpinBox*>(editor)) {
        // Differing values show as a dash, one step below the range.
        spin->setSpecialValueText(value.isEmpty() ? "–" : "");
        spin->setRange(property.least - (value.isEmpty() ? 1 : 0), property.most);
        spin->setValue(value.isEmpty() ? spin->minimum() : value.toInt());
    }
    if (auto* combo = qobject_cast<QComboBox*>(editor)) {
        combo->clear();
        combo->addItems(property.choices);
        combo->setCurrentIndex(static_cast<int>(property.choices.indexOf(value)));
        combo->setEditText(value);
    }
}

} // namespace

PropertyForm::PropertyForm() : m_layout(new QFormLayout(this)) {
    m_layout->setContentsMargins({});
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void PropertyForm::show(Properties properties, const Design& design) {
    const QScopedValueRollback showing(m_isShowing, true);
    const auto identity = [](const Property& property) { return std::tie(property.id, property.label); };
    const bool isSame = std::ranges::equal(properties, m_properties, {}, identity, identity);
    m_properties = std::move(properties);
    if (!isSame) {
        // An editor may be the one whose signal led here, so it goes later.
        while (m_layout->rowCount() > 0) {
            const QFormLayout::TakeRowResult row = m_layout->takeRow(0);
            for (QLayoutItem* item : {row.labelItem, row.fieldItem}) {
                item->widget()->disconnect(this);
                item->widget()->setObjectName({});
                item->widget()->hide();
                item->widget()->deleteLater();
                delete item;
            }
        }
        m_editors.clear();
        for (std::size_t row = 0; row < m_properties.size(); ++row) {
            m_editors.push_back(makeEditor(row));
            m_layout->addRow(m_properties[row].label, m_editors.back());
        }
    }
    m_values.clear();
    for (std::size_t row = 0; row < m_properties.size(); ++row) {
        m_values += m_properties[row].get(design);
        showValue(m_editors[row], m_properties[row], m_values.back());
    }
}

QWidget* PropertyForm::makeEditor(std::size_t row) {
    const Property& property = m_properties[row];
    QWidget* editor = nullptr;
    if (property.kind == Property::Kind::Text) {
        auto* line = new QLineEdit;
        connect(line, &QLineEdit::editingFinished, this, [this, row, line] { commit(row, line->text()); });
        connect(line, &QLineEdit::textEdited, this,
                [this, row](const QString& text) { Q_EMIT typed(m_properties[row].editTo(text)); });
        editor = line;
    } else if (property.kind == Property::Kind::Whole) {
        auto* spin = new Calm<QSpinBox>;
        spin->setKeyboardTracking(false);
        connect(spin, &QSpinBox::valueChanged, this,
                [this, row](int value) { commit(row, QString::number(value)); });
        editor = spin;
    } else {
        auto* combo = new Calm<QComboBox>;
        combo->setEditable(property.kind == Property::Kind::OpenChoice);
        combo->setInsertPolicy(QComboBox::NoInsert);
        combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(combo, &QComboBox::textActivated, this,
                [this, row](const QString& text) { commit(row, text); });
        if (combo->isEditable())
            connect(combo->lineEdit(), &QLineEdit::editingFinished, combo,
                    [combo] { Q_EMIT combo->textActivated(combo->currentText()); });
        editor = combo;
    }
    editor->setObjectName(property.id);
    editor->setAccessibleName(property.label);
    editor->setToolTip(plainTooltip(property.hint));
    editor->installEventFilter(this);
    return editor;
}

// A field keeps Ctrl+Z for itself only while it holds typing that was not entered.
bool PropertyForm::eventFilter(QObject* watched, QEvent* event) {
    auto* key = dynamic_cast<QKeyEvent*>(event);
    const qsizetype row = std::ranges::find(m_editors, watched) - m_editors.begin();
    if (key == nullptr || event->type() != QEvent::ShortcutOverride || row >= m_values.size() ||
        (key != QKeySequence::Undo && key != QKeySequence::Redo))
        return false;
    const auto* line = qobject_cast<QLineEdit*>(watched);
    line = line != nullptr ? line : watched->findChild<QLineEdit*>();
    return line != nullptr && line->text() == m_values[row];
}

void PropertyForm::commit(std::size_t row, const QString& text) {
    if (m_isShowing || text == m_values[static_cast<qsizetype>(row)])
        return;
    m_values[static_cast<qsizetype>(row)] = text;
    Q_EMIT edited(m_properties[row].editTo(text));
}

} // namespace railyard
