#include "app/widgets/PriceButton.h"

#include "app/widgets/EncodingDialog.h"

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
        m_askedAbout.clear();
        if (!path.isEmpty())
            Q_EMIT chosen({.file = path});
    });
    menu->addAction(tr("Example prices"), this, [this] { Q_EMIT chosen({.usesExamples = true}); });
    menu->addAction(tr("No prices"), this, [this] { Q_EMIT chosen({}); });
    setText(tr("Prices ▾"));
    connect(this, &QPushButton::clicked, menu,
            [this, menu] { menu->popup(mapToGlobal(rect().bottomLeft())); });
}

void PriceButton::offerEncodingFor(const Error& error) {
    const QString& path = error.where.file;
    if (!error.undecoded.isEmpty() && std::exchange(m_askedAbout, path) != path)
        EncodingDialog::offerFor(error, window(),
                                 [this, path](const Encoding& encoding) { Q_EMIT chosen({path, encoding}); });
}

} // namespace railyard
