#include "app/design/DxfDialog.h"

#include "app/document/Appearance.h"
#include "app/widgets/Dialogs.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/editing/FloorEdits.h"
#include "core/presentation/drawing/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace railyard {

DxfDialog::DxfDialog(Document& document, QString path, DxfDrawing drawing, QWidget* parent)
    : QDialog(parent), m_document(document), m_path(std::move(path)), m_drawing(std::move(drawing)),
      m_layers(new QListWidget), m_unit(new QComboBox), m_note(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("dxf");
    setWindowTitle(tr("Layers of the drawing"));
    if (const std::optional<Underlay>& present = document.design()->underlay;
        present && isSameFile(present->file, m_path))
        m_placed = present;
    m_layers->setObjectName("dxfLayers");
    m_layers->setAccessibleName(windowTitle());
    for (const auto& [name, layer] : m_drawing.layers) {
        const bool isHidden =
            m_placed ? m_placed->hiddenLayers.contains(name, Qt::CaseInsensitive) : layer.isOff;
        (new QListWidgetItem(name, m_layers))->setCheckState(isHidden ? Qt::Unchecked : Qt::Checked);
    }
    // The first choice has no unit: it keeps the place, or asks for one.
    m_unit->setObjectName("dxfUnit");
    if (m_placed || !m_drawing.millimetresPerUnit)
        m_unit->addItem(m_placed ? tr("As it lies now") : tr("Not stated in the file"));
    for (const auto& [name, size] : {std::pair(tr("Millimetres"), 1.0),
                                     {tr("Centimetres"), 10.0},
                                     {tr("Metres"), 1000.0},
                                     {tr("Inches"), 25.4},
                                     {tr("Feet"), 304.8}})
        m_unit->addItem(name, size);
    if (const std::optional<double>& own = m_drawing.millimetresPerUnit) {
        const int known = m_unit->findData(*own);
        const QString name = known >= 0 ? m_unit->itemText(known) : tr("%1 mm").arg(QLocale().toString(*own));
        m_unit->insertItem(m_placed ? 1 : 0, tr("As the file says: %1").arg(name), *own);
        m_unit->setCurrentIndex(0);
    }
    m_note->setObjectName("dxfNote");
    m_note->setMinimumSize(60 * fontMetrics().averageCharWidth(), 4 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_place = buttons->addButton(tr("Place"), QDialogButtonBox::AcceptRole);
    m_place->setObjectName("dxfPlace");
    auto* layout = new QFormLayout(this);
    layout->addRow(m_layers);
    layout->addRow(tr("Unit"), m_unit);
    layout->addRow(m_note);
    layout->addRow(buttons);

    connect(m_layers, &QListWidget::itemChanged, this, &DxfDialog::describe);
    connect(m_unit, &QComboBox::currentIndexChanged, this, &DxfDialog::describe);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &document] {
        const Result<Underlay> chosen = underlay();
        accept();
        if (chosen)
            document.submit(setUnderlay(*chosen));
    });
    describe();
}

Result<Underlay> DxfDialog::underlay() const {
    QStringList hidden;
    for (int row = 0; row < m_layers->count(); ++row) {
        if (m_layers->item(row)->checkState() != Qt::Checked)
            hidden += m_layers->item(row)->text();
    }
    if (m_unit->currentData().isValid())
        return underlayOfDxf(*m_document.design(), m_path, m_drawing, hidden,
                             m_unit->currentData().toDouble());
    if (!m_placed)
        return failure(tr("The file does not say what its unit is. Choose one."));
    Underlay same = *m_placed;
    same.hiddenLayers = hidden;
    return same;
}

void DxfDialog::describe() {
    const Result<Underlay> chosen = underlay();
    m_place->setEnabled(static_cast<bool>(chosen));
    QStringList lines;
    if (!chosen)
        lines += glyph(Severity::Error) + ' ' + chosen.error().message;
    else if (m_unit->currentData().isValid())
        lines += tr("The shown layers are %1 wide. If the hall is not, choose another unit.")
                     .arg(display(chosen->width, lengthUnit()));
    QStringList undrawn;
    for (const auto& [kind, count] : m_drawing.undrawn)
        undrawn += grouped(count) + " × " + kind;
    if (!undrawn.isEmpty())
        lines += tr("Not drawn: %1.").arg(shortList(undrawn, 6));
    m_note->setText(lines.join('\n'));
}

} // namespace railyard
