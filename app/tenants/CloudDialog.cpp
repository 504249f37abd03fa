#include "app/tenants/PlanDialog.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/PropertyForm.h"
#include "core/presentation/descriptions/AddressDescription.h"
#include "core/presentation/properties/AddressProperties.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace railyard {
namespace {

void showCloudFigures(QTreeWidget& tree, const Design& design) {
    tree.clear();
    const Result<CloudPlan> plan = cloudPlanOf(design);
    for (const Section& section : plan ? describeCloud(*plan).sections : std::vector<Section>()) {
        auto* heading = new QTreeWidgetItem(&tree, {section.heading});
        heading->setFirstColumnSpanned(true);
        for (const Fact& fact : section.facts)
            heading->addChild(new QTreeWidgetItem({fact.label, fact.value}));
    }
    tree.expandAll();
}

} // namespace

CloudDialog::CloudDialog(Document& document, QWidget* parent)
    : PlanDialog(document, tr("Cloud cluster network"), "cloud.", parent) {
    QLabel* note =
        plainLabel(tr("An isolated IPv4 space for GPU instances in IBM Cloud, split into subnets. It is "
                      "kept in the design, and uses nothing of the design's own fabric."));
    note->setProperty("role", "note");
    auto* figures = new QTreeWidget;
    figures->setObjectName("cloudFigures");
    figures->setAccessibleName(tr("Subnets and totals"));
    figures->setColumnCount(2);
    figures->setHeaderHidden(true);
    figures->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* forms = new QWidget;
    auto* grid = new QGridLayout(forms);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(22);
    const auto formOf = [&](Properties (*properties)(const Design&)) {
        return makeForm([&document, properties] {
            return document.design()->cloud ? properties(*document.design()) : Properties();
        });
    };
    grid->addWidget(headingLabel(tr("Network")), 0, 0);
    grid->addWidget(formOf(cloudProperties), 1, 0, Qt::AlignTop);
    grid->addWidget(headingLabel(tr("Your account's quotas")), 0, 1);
    grid->addWidget(formOf(quotaProperties), 1, 1, Qt::AlignTop);
    grid->addWidget(figures, 0, 2, 2, 1);
    grid->setColumnMinimumWidth(0, 340);
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(1, 1);
    body().addWidget(note, 0, Qt::AlignTop);
    body().addWidget(forms, 1);
    QPushButton* add = addButton(tr("Plan one"), [&document] { document.submit(addCloudNetwork()); });
    const QList<QWidget*> ofPlan{
        forms, addButton(tr("Remove it"), [&document] { document.submit(removeCloudNetwork()); }),
        addButton(tr("Address table…"), [this] { Q_EMIT exportRequested("cloud-addresses-csv"); }),
        addButton(tr("Terraform…"), [this] { Q_EMIT exportRequested("terraform"); })};
    follow([&document, figures, add, ofPlan] {
        const Design& design = document.evaluation().design();
        add->setVisible(!design.cloud);
        for (QWidget* widget : ofPlan)
            widget->setVisible(design.cloud.has_value());
        showCloudFigures(*figures, design);
    });
    resize(1080, 540);
}

} // namespace railyard
