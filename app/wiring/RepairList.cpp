#include "app/wiring/RepairList.h"

#include "app/canvas/Picture.h"
#include "app/document/Appearance.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/RichLabel.h"
#include "core/files/exporters/FieldReports.h"
#include "core/presentation/drawing/Faceplate.h"
#include "core/presentation/drawing/FieldMarks.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTreeView>
#include <QVBoxLayout>

namespace railyard {

namespace {

// The sockets are too small for their names, so the title gives those that are marked.
QString plateTitle(const Fabric& fabric, const Fault& fault, DeviceIndex device) {
    QStringList ports;
    for (const LinkIndex link : fault.links) {
        if (fabric[link].a.device == device || fabric[link].b.device == device)
            ports += fabric.port(fabric.endAt(link, device)).name;
    }
    return whereText(fabric, device) + (ports.isEmpty() ? QString() : ": " + shortList(ports, 4));
}

} // namespace

RepairList::RepairList(Document& document)
    : QSplitter(Qt::Vertical), m_document(document), m_list(new QTreeView), m_text(new RichLabel),
      m_accept(new QPushButton(tr("Accept as built"))) {
    m_list->setObjectName("repairs");
    m_list->setAccessibleName(tr("Repairs"));
    m_list->setModel(&m_model);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->header()->setResizeContentsPrecision(50);
    addWidget(m_list);
    addWidget(makeDetail());
    setChildrenCollapsible(false);
    setSizes({170, 330});

    connect(&document, &Document::verified, this, &RepairList::refresh);
    connect(&document, &Document::selectionChanged, this, &RepairList::followSelection);
    connect(m_list, &QTreeView::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.isEmpty() && !m_isChoosing)
                    choose(rows.front().top());
            });
    connect(m_accept, &QPushButton::clicked, this, [this] {
        if (const Fault* fault = chosenFault();
            fault != nullptr && fault->acceptance && m_document.isUpToDate())
            m_document.submit(*fault->acceptance);
    });
}

QWidget* RepairList::makeDetail() {
    constexpr int maxPlates = 4;
    m_text->setObjectName("repair");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(m_accept, 0, Qt::AlignLeft);
    layout->addWidget(m_text);
    for (int place = 0; place < maxPlates; ++place) {
        auto* plate = new Picture([this, place](const QRectF& area) {
            const std::vector<DeviceIndex> devices = shownDevices();
            if (place >= sizeOf(devices))
                return Drawing();
            Drawing drawing = drawFaceplate(m_document.evaluation(), devices[place], {}, area, currentTheme(),
                                            PlanErrors::Unmarked);
            std::ranges::move(markFaceplate(m_document.fabric(),
                                            {m_document.check()->verification, m_document.chosenFault()},
                                            devices[place], area, currentTheme()),
                              std::back_inserter(drawing));
            return drawing;
        });
        plate->setFixedHeight(54);
        m_plates.emplace_back(plainLabel(), plate);
        m_plates.back().first->setWordWrap(true);
        layout->addWidget(m_plates.back().first);
        layout->addWidget(plate);
    }
    layout->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroller;
}

const Fault* RepairList::chosenFault() const {
    return m_document.chosenFault() >= 0 ? &m_document.check()->verification.faults[m_document.chosenFault()]
                                         : nullptr;
}

std::vector<DeviceIndex> RepairList::shownDevices() const {
    const Fault* fault = chosenFault();
    if (fault == nullptr)
        return {};
    std::vector<DeviceIndex> devices = fault->devices;
    for (const LinkIndex link : fault->links) {
        for (const End end : {m_document.fabric()[link].a, m_document.fabric()[link].b}) {
            if (devices.size() < m_plates.size() && std::ranges::find(devices, end.device) == devices.end())
                devices.push_back(end.device);
        }
    }
    return devices;
}

void RepairList::refresh() {
    m_model.show(m_document.check());
    m_list->resizeColumnToContents(0);
    m_list->resizeColumnToContents(1);
    followSelection();
}

void RepairList::choose(int row) {
    const QScopedValueRollback choosing(m_isChoosing, true);
    const Fault& fault = m_document.check()->verification.faults[row];
    m_document.chooseFault(row);
    m_document.select(fault.links.empty() ? Selection(fault.devices.begin(), fault.devices.end())
                                          : Selection(fault.links.begin(), fault.links.end()),
                      Document::Reveal::Yes);
    showChosen();
}

void RepairList::followSelection() {
    if (m_isChoosing)
        return;
    const QScopedValueRollback choosing(m_isChoosing, true);
    const bool hasSelection = m_document.check() && !m_document.selection().empty();
    const int row =
        hasSelection ? faultOn(m_document.check()->verification, m_document.selection().front()) : -1;
    m_document.chooseFault(row);
    m_list->setCurrentIndex(m_model.index(row, 0));
    showChosen();
}

void RepairList::showChosen() {
    const Fault* fault = chosenFault();
    QString html;
    if (fault != nullptr) {
        html = faultHtml(m_document.fabric(), *fault);
    } else if (m_document.check()) {
        const Verification& verification = m_document.check()->verification;
        QStringList lines{verification.faults.empty() ? tr("There is nothing to repair in what was seen.")
                                                      : tr("Choose a fault to see its repair.")};
        lines += remarksOf(verification);
        for (const QString& line : lines + QStringList{qualityText(verification)})
            html += "<p style='margin:0 0 6px 0'>" + line.toHtmlEscaped() + "</p>";
    }
    m_text->setText(html);
    m_accept->setVisible(fault != nullptr && fault->acceptance);
    const std::vector<DeviceIndex> devices = shownDevices();
    for (std::size_t place = 0; place < m_plates.size(); ++place) {
        const auto& [title, plate] = m_plates[place];
        title->setText(fault != nullptr && place < devices.size()
                           ? tr("%1 (schematic)").arg(plateTitle(m_document.fabric(), *fault, devices[place]))
                           : QString());
        title->setVisible(place < devices.size());
        plate->setVisible(place < devices.size());
        plate->update();
    }
}

} // namespace railyard
