#include "app/tenants/PlanDialog.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/PropertyForm.h"
#include "core/presentation/descriptions/AddressDescription.h"
#include "core/presentation/properties/AddressProperties.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTabWidget>

namespace railyard {

AddressesDialog::AddressesDialog(Document& document, QWidget* parent)
    : PlanDialog(document, tr("Addresses"), "address.", parent) {
    QLabel* note = plainLabel();
    note->setProperty("role", "note");
    auto* tabs = new QTabWidget;
    std::set networks{NetworkId::Compute, NetworkId::Storage, NetworkId::Inband, NetworkId::Oob};
    for (const FabricSpec& spec : document.design()->fabrics)
        networks.insert(spec.id);
    for (const NetworkId network : networks) {
        const int position = tabs->count();
        auto* page = new QWidget;
        auto* layout = new QVBoxLayout(page);
        QLabel* use = plainLabel();
        use->setObjectName("poolUse");
        use->setProperty("role", "note");
        layout->addWidget(makeForm(
            [&document, network] { return addressProperties(document.evaluation().addresses, network); }));
        layout->addWidget(use);
        layout->addStretch();
        tabs->addTab(page, display(network));
        follow([&document, tabs, use, network, position] {
            const FabricSpec* spec = document.evaluation().design().findFabric(network);
            tabs->setTabVisible(position, spec != nullptr && canBeRouted(*spec));
            const AddressPlan& plan = document.evaluation().addresses;
            QStringList lines;
            for (const Pool& pool : plan.pools) {
                if (pool.network == network)
                    lines += tr("%1: %2").arg(display(pool.kind), poolUseText(plan, pool));
            }
            use->setText(lines.join('\n'));
        });
    }
    follow([&document, tabs, note] {
        const bool hasEthernet = std::ranges::any_of(document.evaluation().design().fabrics, canBeRouted);
        tabs->setVisible(hasEthernet);
        note->setText(
            hasEthernet ? tr("Each Ethernet link gets a /31, and each switch a loopback and an ASN. They are "
                             "planned for the complete design, so installing more of it renumbers nothing.")
                        : tr("The design has no Ethernet network, so nothing has an address."));
    });
    body().addWidget(note);
    body().addWidget(tabs, 1);
    addButton(tr("Export…"), [this] { Q_EMIT exportRequested("addresses-csv"); });
    resize(560, 440);
}

} // namespace railyard
