#pragma once

#include "app/document/Document.h"
#include "core/presentation/properties/Property.h"

#include <QDialog>

class QBoxLayout;
class QDialogButtonBox;
class QLabel;

namespace railyard {

class PropertyForm;

// Forms that edit the design at once, with the findings of some rules under them.
class PlanDialog : public QDialog {
    Q_OBJECT

public:
    PlanDialog(Document& document, const QString& title, const QString& rulePrefix, QWidget* parent);

Q_SIGNALS:
    void exportRequested(const QString& format);

protected:
    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] QBoxLayout& body() const { return *m_body; }
    PropertyForm* makeForm(const std::function<Properties()>& properties);
    QPushButton* addButton(const QString& text, const std::function<void()>& run);
    void follow(const std::function<void()>& show); // Now, and after each evaluation.

private:
    Document& m_document;
    QBoxLayout* m_body;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
};

class AddressesDialog : public PlanDialog {
    Q_OBJECT

public:
    AddressesDialog(Document& document, QWidget* parent);
};

class CloudDialog : public PlanDialog {
    Q_OBJECT

public:
    CloudDialog(Document& document, QWidget* parent);
};

} // namespace railyard
