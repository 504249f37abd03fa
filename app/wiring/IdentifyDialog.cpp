#include "app/wiring/IdentifyDialog.h"

#include "app/widgets/Dialogs.h"
#include "core/base/Text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeView>

namespace railyard {
namespace {

QLabel* wrappedLabel(const QString& name, const QString& text = {}) {
    QLabel* label = plainLabel(text);
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

} // namespace

IdentifyDialog::IdentifyDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_list(new QTreeView), m_seen(new QLineEdit),
      m_planned(new QLineEdit), m_news(wrappedLabel("identifyNews")), m_namings(new QListWidget) {
    setObjectName("identify");
    setWindowTitle(tr("Identify switches and adapters"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeSwitches(), 1);
    layout->addWidget(m_adapters = makeAdapters());
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document, &Document::verified, this, &IdentifyDialog::refresh);
    connect(&document, &Document::opened, this, &QDialog::reject);
    connect(&document, &Document::selectionChanged, this, &IdentifyDialog::followSelection);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) { choose(rows.isEmpty() ? -1 : rows.front().top()); });
    for (QLineEdit* field : {m_seen, m_planned})
        connect(field, &QLineEdit::returnPressed, this, &IdentifyDialog::advance);
    connect(m_seen, &QLineEdit::textEdited, this, [this] { m_chosen.reset(); });
    // At the side, where it hides least of the canvas.
    resize(620, 700);
    move(parent->frameGeometry().right() - width(), parent->frameGeometry().center().y() - (height() / 2));
    refresh();
    m_seen->setFocus();
}

// A scanner ends each code with Return, which must press no button.
void IdentifyDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

QPushButton* IdentifyDialog::addButton(QLayout* layout, const QString& text,
                                       const std::function<void()>& onClick) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    layout->addWidget(button);
    connect(button, &QPushButton::clicked, this, onClick);
    return button;
}

QWidget* IdentifyDialog::makeSwitches() {
    m_list->setObjectName("identities");
    m_list->setAccessibleName(tr("Switches"));
    m_list->setModel(&m_model);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setResizeContentsPrecision(50);
    m_seen->setObjectName("seenSwitch");
    m_seen->setPlaceholderText(tr("Choose a row, or scan the switch's GUID or MAC address"));
    m_planned->setObjectName("plannedSwitch");
    m_planned->setPlaceholderText(tr("Type or scan its name, or click it on the canvas"));
    auto* form = new QFormLayout;
    form->addRow(tr("This &switch"), m_seen);
    form->addRow(tr("is, in the &plan"), m_planned);
    auto* buttons = new QHBoxLayout;
    addButton(buttons, tr("Confirm"), [this] { confirm(); });
    m_forget = addButton(buttons, tr("Forget"), [this] {
        if (m_chosen)
            m_document.submit(forgetSwitch(*m_chosen));
    });
    buttons->addStretch();
    m_needSwitches += addButton(buttons, tr("Confirm all"), [this] {
        m_document.submit(confirmSwitches(m_document.fabric(), identification()));
    });
    m_needSwitches += addButton(buttons, tr("Export as an inventory…"), [this] { Q_EMIT inventoryWanted(); });
    auto* box = new QGroupBox(tr("Switches"));
    auto* layout = new QVBoxLayout(box);
    layout->addWidget(wrappedLabel(
        {}, tr("The wiring cannot show two switches that are exchanged whole, each with all of the other's "
               "cables. So hold the GUIDs against the labels in the racks. What you confirm is saved with "
               "the design.")));
    layout->addWidget(m_list, 1);
    layout->addLayout(form);
    layout->addLayout(buttons);
    layout->addWidget(m_news);
    return box;
}

QWidget* IdentifyDialog::makeAdapters() {
    auto* buttons = new QHBoxLayout;
    m_confirmNames = addButton(buttons, tr("Confirm the names"), [this] { confirmTickedNamings(); });
    m_forgetNames =
        addButton(buttons, tr("Forget the confirmed names"), [this] { m_document.submit(forgetNamings()); });
    buttons->addStretch();
    auto* box = new QGroupBox(tr("Adapters"));
    auto* layout = new QVBoxLayout(box);
    m_namings->setObjectName("namings");
    m_namings->setAccessibleName(box->title());
    m_namings->setWordWrap(true);
    m_namings->setTextElideMode(Qt::ElideNone);
    m_namings->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_namings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_namings->setFixedHeight(7 * fontMetrics().height());
    layout->addWidget(
        wrappedLabel({}, tr("A majority cannot show a mistake that was made on every host. Check "
                            "the cables of one host before you confirm.")));
    layout->addWidget(m_namings);
    layout->addLayout(buttons);
    return box;
}

const Identification& IdentifyDialog::identification() const {
    static const Identification none;
    return m_document.check() ? m_document.check()->verification.identification : none;
}

void IdentifyDialog::refresh() {
    const int scrolled = m_list->verticalScrollBar()->value();
    m_model.show(m_document.check());
    m_list->header()->resizeSections(QHeaderView::ResizeToContents);
    for (int column = 0; column + 1 < m_model.columnCount(); ++column)
        m_list->setColumnWidth(column, m_list->columnWidth(column) + fontMetrics().height());
    m_list->verticalScrollBar()->setValue(scrolled);
    m_forget->setEnabled(false);
    for (QWidget* widget : m_needSwitches)
        widget->setEnabled(!identification().switches.empty());
    refreshAdapters();
}

void IdentifyDialog::refreshAdapters() {
    const std::vector<LearnedNames>& learned = identification().namings;
    const std::vector<AdapterNames>& confirmed = m_document.design()->field.adapterNames;
    m_namings->clear();
    for (const LearnedNames& naming : learned)
        (new QListWidgetItem(learnedText(m_document.fabric(), naming), m_namings))
            ->setCheckState(naming.followsRails ? Qt::Checked : Qt::Unchecked);
    for (const AdapterNames& names : confirmed)
        m_namings->addItem(tr("✓ Confirmed: %1").arg(toText(names)));
    m_adapters->setVisible(m_namings->count() > 0);
    m_confirmNames->setEnabled(!learned.empty());
    m_forgetNames->setEnabled(!confirmed.empty());
}

void IdentifyDialog::confirmTickedNamings() {
    Identification ticked;
    for (int row = 0; row < sizeOf(identification().namings); ++row) {
        if (m_namings->item(row)->checkState() == Qt::Checked)
            ticked.namings.push_back(identification().namings[row]);
    }
    m_document.submit(confirmNamings(ticked));
}

void IdentifyDialog::choose(int row) {
    if (row < 0)
        return;
    const SwitchIdentity identity = identification().switches[row];
    m_chosen = identity;
    m_seen->setText(identity.seenAs());
    m_planned->setText(identity.device ? plannedAs(m_document.fabric(), identity) : QString());
    m_forget->setEnabled(identity.knownBy == KnownBy::Confirmation);
    m_news->clear();
    if (identity.device)
        m_document.select({*identity.device}, Document::Reveal::Yes);
}

void IdentifyDialog::followSelection() {
    const std::vector<DeviceIndex> devices = allOf<DeviceIndex>(m_document.selection());
    // An edit selects again what was selected, and that is no choice of the user's.
    if (devices.size() == 1 && isSwitch(m_document.fabric()[devices.front()].role()) &&
        !m_seen->text().isEmpty())
        m_planned->setText(m_document.fabric()[devices.front()].name);
}

// The two labels of a switch may be scanned in either order.
void IdentifyDialog::advance() {
    if (m_planned->text().isEmpty() && !m_chosen &&
        !findSeenSwitch(identification(), m_seen->text().trimmed())) {
        m_planned->setText(m_seen->text());
        m_seen->clear();
    }
    if (m_seen->text().isEmpty() || m_planned->text().isEmpty())
        (m_seen->text().isEmpty() ? m_seen : m_planned)->setFocus();
    else
        confirm();
}

void IdentifyDialog::confirm() {
    const Fabric& fabric = m_document.fabric();
    const QString seen = m_seen->text().trimmed();
    const Result<SwitchIdentity> identity =
        m_chosen ? Result(*m_chosen) : findSeenSwitch(identification(), seen);
    const Result<DeviceIndex> device = identity ? findSwitch(fabric, m_planned->text()) : identity.error();
    if (!device) {
        m_news->setText("✗ " + device.error().message);
        QLineEdit* wrong = identity ? m_planned : m_seen;
        wrong->setFocus();
        wrong->selectAll();
        return;
    }
    const QString news = confirmationText(fabric, *identity, *device);
    if (!m_document.submit(confirmSwitch(fabric, *identity, *device)))
        return;
    m_news->setText(news);
    m_chosen.reset();
    m_list->clearSelection();
    m_seen->clear();
    m_planned->clear();
    m_seen->setFocus();
}

} // namespace railyard
