#include "app/panels/PriceButton.h"

#include "app/panels/EncodingDialog.h"
#include "core/materials/Prices.h"

#include <QFileDialog>
#include <QMenu>

namespace railyard {

PriceButton::PriceButton() : QPushButton(tr("Prices")) {
    setAutoDefault(false);
    auto* menu = new QMenu(this);
    menu->addAction(tr("My price list…"), this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(window(), tr("Choose a price list"), {},
                                         tr("Price lists (*.csv *.tsv *.txt *.xlsx);;All files (*)"));
        if (!path.isEmpty())
            choose({.file = path});
    });
    menu->addAction(tr("Example prices"), this, [this] { Q_EMIT chosen({.usesExamples = true}); });
    menu->addAction(tr("No prices"), this, [this] { Q_EMIT chosen({}); });
    setText(tr("Prices ▾"));
    connect(this, &QPushButton::clicked, menu,
            [this, menu] { menu->popup(mapToGlobal(rect().bottomLeft())); });
}

// The list is tried first, so that it is chosen together with its encoding. Its user tells other errors.
void PriceButton::choose(const PriceSource& source) {
    m_job.start(
        tr("Reading prices"), [source](const Progress&) { return loadPrices(source); },
        [this, source](const Result<PriceList>& prices) {
            const auto retry = [this, source](const Encoding& encoding) { choose({source.file, encoding}); };
            if (prices || !EncodingDialog::offerFor(prices.error(), window(), retry))
                Q_EMIT chosen(source);
        });
}

} // namespace railyard
