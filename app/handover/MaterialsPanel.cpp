#include "app/handover/MaterialsPanel.h"

#include "app/widgets/Dialogs.h"
#include "app/widgets/PriceButton.h"
#include "core/base/Text.h"
#include "core/files/prices/PriceListReader.h"
#include "core/presentation/drawing/Theme.h"
#include "core/presentation/properties/MaterialProperties.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>

#include <utility>

namespace railyard {

MaterialsPanel::MaterialsPanel(Document& document)
    : m_document(document), m_view(new QComboBox), m_network(new QComboBox), m_total(plainLabel()),
      m_basis(plainLabel()), m_problem(plainLabel()), m_table(new QTableView) {
    m_view->setObjectName("billView");
    m_view->setAccessibleName(tr("Group the bill"));
    m_view->addItems({tr("By network"), tr("By phase"), tr("By rack")});
    m_view->setToolTip(
        tr("By network and by rack list what is installed now; by phase lists the complete design"));
    m_network->setObjectName("billNetwork");
    m_network->setAccessibleName(tr("Network"));
    m_network->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_total->setObjectName("billTotal");
    m_total->setProperty("role", "heading");
    m_basis->setObjectName("billBasis");
    m_basis->setProperty("role", "note");
    m_basis->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_problem->setObjectName("billProblem");
    m_problem->setProperty("role", "problem");
    m_problem->setContentsMargins(8, 0, 8, 4);
    m_problem->hide();
    m_table->setObjectName("bill");
    m_table->setAccessibleName(tr("Bill of materials"));
    m_table->setModel(&m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    m_table->horizontalHeader()->setResizeContentsPrecision(100);
    m_table->horizontalHeader()->setHighlightSections(false);
    arrange();

    for (const QComboBox* box : {m_view, m_network})
        connect(box, &QComboBox::currentIndexChanged, this, &MaterialsPanel::refresh);
    connect(&document, &Document::evaluated, this, &MaterialsPanel::refresh);
}

void MaterialsPanel::arrange() {
    auto* prices = new PriceButton;
    prices->setObjectName("billPrices");
    connect(prices, &PriceButton::chosen, this, [this](const PriceSource& source) {
        // Choosing the same list again reads it again.
        if (source == m_document.design()->materials.prices)
            refresh();
        else
            m_document.submit(usePrices(source));
    });
    auto* spares = new QPushButton(tr("Spares…"));
    connect(spares, &QPushButton::clicked, this, &MaterialsPanel::sparesRequested);
    auto* compare = new QPushButton(tr("Compare…"));
    connect(compare, &QPushButton::clicked, this, &MaterialsPanel::comparisonRequested);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 4);
    bar->setSpacing(8);
    for (QWidget* control : std::initializer_list<QWidget*>{m_view, m_network, prices, spares, compare})
        bar->addWidget(control);
    bar->addStretch();
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(8, 4, 8, 4);
    foot->addWidget(m_total, 3);
    foot->addWidget(m_basis, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_problem);
    layout->addWidget(m_table, 1);
    layout->addLayout(foot);
}

void MaterialsPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void MaterialsPanel::listNetworks() {
    const QSignalBlocker still(m_network);
    const QString chosen = m_network->currentText();
    m_network->clear();
    m_network->addItem(tr("Everything"));
    for (const FabricSpec& spec : m_document.evaluation().design().fabrics)
        m_network->addItem(display(spec.id), QVariant::fromValue(spec.id));
    m_network->setCurrentText(chosen);
}

void MaterialsPanel::refresh() {
    if (!m_document.isOpen() || !isVisible()) {
        m_job.cancel();
        showBill({}, {});
        return;
    }
    listNetworks();
    BillQuery query{static_cast<BillView>(m_view->currentIndex())};
    if (m_network->currentIndex() > 0)
        query.fabric = m_network->currentData().value<NetworkId>();
    // A price list that cannot be read must not hide the quantities.
    const auto work = [evaluation = m_document.snapshot().evaluation, query](const Progress& progress) {
        const Result<PriceList> prices = loadPrices(evaluation->design().materials.prices);
        Result<Bill> bill = billOf(*evaluation, prices ? *prices : PriceList(), query, progress);
        if (!bill)
            return std::pair(Bill(), bill.error());
        return std::pair(std::move(*bill), prices ? Error() : prices.error());
    };
    m_job.start(tr("Counting materials"), work, [this](std::pair<Bill, Error> made) {
        showBill(std::move(made.first), made.second.text());
        findChild<PriceButton*>()->offerEncodingFor(made.second);
    });
}

void MaterialsPanel::showBill(Bill bill, const QString& problem) {
    QStringList problems{
        problem, bill.faultyLinks == 0
                     ? QString()
                     : tr("Errors on %1: mend them before you order.").arg(linkCount(bill.faultyLinks))};
    problems.removeAll(QString());
    m_problem->setText(glyph(Severity::Error) + ' ' + problems.join(' '));
    m_problem->setVisible(!problems.isEmpty());
    m_total->setText(bill.lines.empty() ? QString()
                                        : tr("Total: %1").arg(totalText(bill.total, bill.currency)));
    m_basis->setText(bill.basis);
    const bool hasPrices = bill.total.unpricedLines < bill.total.lines;
    QStringList hidden{"currency", bill.view == BillView::Phase ? "" : "phase",
                       bill.view == BillView::Rack ? "" : "rack"};
    if (!hasPrices)
        hidden += QStringList{"unit_price", "cost", "price_note"};
    m_model.show(std::move(bill));
    for (int column = 0; column < m_model.columnCount(); ++column)
        m_table->setColumnHidden(column, hidden.contains(QLatin1String(billColumns()[column].id)));
    m_table->resizeColumnsToContents();
}

} // namespace railyard
