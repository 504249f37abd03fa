#pragma once

#include "app/document/Document.h"
#include "core/files/floorplans/Underlays.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace railyard {

// Chooses the layers of a DXF and its unit, and says how large it then is.
class DxfDialog : public QDialog {
    Q_OBJECT

public:
    DxfDialog(Document& document, QString path, DxfDrawing drawing, QWidget* parent);

private:
    [[nodiscard]] Result<Underlay> underlay() const;
    void describe();

    Document& m_document;
    QString m_path;
    DxfDrawing m_drawing;
    std::optional<Underlay> m_placed; // When this drawing is the underlay already.
    QListWidget* m_layers;
    QComboBox* m_unit;
    QLabel* m_note;
    QPushButton* m_place = nullptr;
};

} // namespace railyard
