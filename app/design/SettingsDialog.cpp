#include "app/design/SettingsDialog.h"

#include "app/widgets/Dialogs.h"
#include "app/widgets/PropertyForm.h"
#include "core/presentation/properties/DesignProperties.h"
#include "core/presentation/properties/FieldEdits.h"
#include "core/presentation/properties/FloorProperties.h"
#include "core/presentation/properties/MaterialProperties.h"
#include "core/presentation/properties/ShapeProperties.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace railyard {

SettingsDialog::SettingsDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_wiring(new PropertyForm), m_cables(new PropertyForm),
      m_names(new PropertyForm), m_room(new PropertyForm), m_defaults(new PropertyForm),
      m_captures(new PropertyForm), m_patching(new PropertyForm), m_materials(new PropertyForm),
      m_tabs(new QTabWidget), m_preview(plainLabel()), m_problem(plainLabel()) {
    setWindowTitle(tr("Design settings"));
    setObjectName("settings");
    m_preview->setObjectName("namePreview");
    m_problem->setProperty("role", "problem");
    const auto addPage = [&](const QString& title, PropertyForm* form, QLabel* note) {
        auto* page = new QWidget;
        auto* layout = new QVBoxLayout(page);
        layout->addWidget(form);
        layout->addWidget(note);
        layout->addStretch();
        note->setProperty("role", "note");
        m_tabs->addTab(page, title);
        connect(form, &PropertyForm::edited, this, [this](const Edit& edit) {
            say({});
            if (!m_document.submit(edit))
                refresh();
        });
    };
    addPage(tr("Wiring"), m_wiring,
            plainLabel(tr("These rewire the design. More switches may need more racks: place them on the "
                          "floor plan, and set what they hold in the inspector.")));
    addPage(
        tr("Cables and routes"), m_cables,
        plainLabel(tr(
            "No vendor publishes the allowances: set them to your installer's practice before you order.")));
    addPage(tr("Patching"), m_patching,
            plainLabel(tr("Panels hang at the tray above each rack. Copper, active optical and UFM's cables "
                          "stay direct, as does a cable with a forced length.")));
    addPage(tr("Spares and loads"), m_materials,
            plainLabel(tr("No vendor publishes spare rates: set them to your own practice. An empty limit is "
                          "not checked.")));
    addPage(tr("Names"), m_names, m_preview);
    addPage(tr("Room"), m_room,
            plainLabel(tr("Racks of later phases show as ghosts, and count in every check.")));
    addPage(tr("New things"), m_defaults, plainLabel(tr("What the tools give new racks, trays and SUs.")));

    addPage(tr("Captures"), m_captures,
            plainLabel(tr("The signal limits are starting points, not a vendor's figures: set them to your "
                          "acceptance test.")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs);
    layout->addWidget(m_problem);
    layout->addWidget(buttons);
    resize(860, 440);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document, &Document::designChanged, this, &SettingsDialog::refresh);
    connect(&document, &Document::refused, this,
            [this](const QString& reason) { say(isVisible() ? reason : QString()); });
    connect(this, &QDialog::finished, this, [this] { say({}); });
    connect(m_names, &PropertyForm::typed, this, [this](const Edit& edit) {
        Design trial{.naming = m_document.design()->naming};
        const Status changed = edit.change(trial);
        say(changed ? QString() : changed.error().message);
        m_preview->setText(sampleNames(trial.naming));
    });
    refresh();
}

void SettingsDialog::refresh() {
    const Design& design = *m_document.design();
    m_captures->show(fieldProperties(), design);
    const bool hasRules = design.compute().hasRules();
    m_tabs->setTabVisible(m_tabs->indexOf(m_wiring->parentWidget()), hasRules);
    if (hasRules) {
        Properties wiring = topologyProperties(design);
        std::ranges::move(switchProperties(design), std::back_inserter(wiring));
        std::ranges::move(shapeProperties(design, NetworkId::Compute), std::back_inserter(wiring));
        m_wiring->show(std::move(wiring), design);
    }
    m_cables->show(cableProperties(design), design);
    m_patching->show(patchingProperties(design), design);
    Properties materials = spareProperties();
    std::ranges::move(siteLimitProperties(), std::back_inserter(materials));
    m_materials->show(std::move(materials), design);
    m_room->show(hallProperties(design, lengthUnit()), design);
    m_defaults->show(defaultsProperties(design, lengthUnit()), design);
    m_names->show(namingProperties(), design);
    m_preview->setText(sampleNames(design.naming));
}

void SettingsDialog::say(const QString& problem) {
    m_problem->setText(problem.isEmpty() ? problem : glyph(Severity::Error) + ' ' + problem);
}

void SettingsDialog::showCaptures() {
    m_tabs->setCurrentWidget(m_captures->parentWidget());
}

void SettingsDialog::showSpares() {
    m_tabs->setCurrentWidget(m_materials->parentWidget());
}

} // namespace railyard
