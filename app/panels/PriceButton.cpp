#include "app/panels/PriceButton.h"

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
            Q_EMIT chosen({.file = path});
    });
    menu->addAction(tr("Example prices"), this, [this] { Q_EMIT chosen({.usesExamples = true}); });
    menu->addAction(tr("No prices"), this, [this] { Q_EMIT chosen({}); });
    setText(tr("Prices ▾"));
    connect(this, &QPushButton::clicked, menu,
            [this, menu] { menu->popup(mapToGlobal(rect().bottomLeft())); });
}

} // namespace railyard
