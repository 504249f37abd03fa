#pragma once

#include "app/document/Document.h"

#include <QScrollArea>

class QLabel;

namespace railyard {

class Picture;
class PropertyForm;

// Describes the selection, and edits it.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

    [[nodiscard]] QSize sizeHint() const override { return {285, 600}; }
    void focusFirstEditor();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLabel* makeTextLabel(const char* name);
    void refresh();
    void refreshForm();
    [[nodiscard]] ObjectRef subject() const;
    [[nodiscard]] std::optional<DeviceIndex> faceplateDevice() const;

    Document& m_document;
    QLabel* m_title;
    QLabel* m_gist;
    Picture* m_reach;
    PropertyForm* m_form;
    QLabel* m_faceplateTitle;
    Picture* m_faceplate;
    QLabel* m_details;
};

} // namespace railyard
