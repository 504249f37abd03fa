#include "app/design/SizingAssistant.h"

#include "app/design/GrowthPanel.h"
#include "app/document/Appearance.h"
#include "app/failures/PolicyList.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/PropertyForm.h"
#include "core/files/storage/BuiltIn.h"
#include "core/planning/generate/Estimate.h"
#include "core/planning/generate/Headroom.h"
#include "core/presentation/properties/DesignProperties.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

#include <cmath>

namespace railyard {
namespace {

// The slider doubles the cluster every so many steps, so small and huge sizes both get room.
constexpr double stepsPerDoubling = 8;

int stepOf(int nodes) {
    return static_cast<int>(std::lround(std::log2(nodes) * stepsPerDoubling));
}

int nodesAt(int step, int unitSize) {
    const double nodes = std::exp2(step / stepsPerDoubling);
    const int grain = nodes > 2 * unitSize ? unitSize : 1;
    return static_cast<int>(std::lround(nodes / grain)) * grain;
}

QString countsHtml(const Estimate& counts) {
    const std::array<std::pair<int, QString>, 7> cells{{{counts.gpus, SizingAssistant::tr("GPUs")},
                                                        {counts.units, SizingAssistant::tr("SUs")},
                                                        {counts.tiers, SizingAssistant::tr("Tiers")},
                                                        {counts.leaves, SizingAssistant::tr("Leaves")},
                                                        {counts.spines, SizingAssistant::tr("Spines")},
                                                        {counts.cores, SizingAssistant::tr("Cores")},
                                                        {counts.links, SizingAssistant::tr("Links")}}};
    QString html = "<table width='100%'><tr>";
    for (const auto& [count, label] : cells)
        html += QString("<td width='14%' align='center'><big><b>%1</b></big><br>%2</td>")
                    .arg(grouped(count), label);
    return html + "</tr></table>";
}

} // namespace

SizingAssistant::SizingAssistant()
    : m_platform(new QComboBox), m_slider(new QSlider(Qt::Horizontal)),
      m_nodes(countBox("nodes", 1, maxGpus)), m_planned(countBox("plannedNodes", 0, maxGpus)),
      m_unitSize(countBox("unitSize", 1, maxUnitSize)), m_perRack(countBox("nodesPerRack", 1, 100)),
      m_keepsRatio(new QCheckBox(tr("With a spine lost"))), m_ratio(ratioBox("headroom")),
      m_hasServices(new QCheckBox(tr("Storage, in-band and out-of-band networks too"))),
      m_wiring(new PropertyForm), m_counts(new QLabel), m_note(plainLabel()),
      m_create(new QPushButton(tr("Create the design"))) {
    setObjectName("assistant");
    m_platform->setObjectName("platform");
    m_counts->setObjectName("counts");
    m_note->setObjectName("note");
    m_create->setObjectName("create");
    m_create->setProperty("role", "primary");
    m_create->setAutoDefault(true);
    m_planned->setSpecialValueText(tr("No growth"));
    m_slider->setPageStep(static_cast<int>(stepsPerDoubling));
    for (const Template& known : builtInTemplates())
        m_platform->addItem(known.settings.name);
    m_platform->setMaxVisibleItems(m_platform->count());
    // The catalogue leads with its best documented server.
    const auto usual = std::ranges::find(builtInTemplates(), builtInCatalog()->servers.begin()->id,
                                         [](const Template& known) { return known.recipe.node; });
    m_platform->setCurrentIndex(static_cast<int>(usual - builtInTemplates().begin()));
    m_keepsRatio->setObjectName("keepsRatio");
    m_keepsRatio->setToolTip(tr("Find the least hardware that keeps this ratio after any one spine is lost"));
    m_ratio->setAccessibleName(m_keepsRatio->toolTip());
    m_ratio->setToolTip(m_keepsRatio->toolTip());
    m_ratio->setEnabled(false);
    m_hasServices->setObjectName("hasServices");
    m_hasServices->setChecked(true);
    connect(m_hasServices, &QCheckBox::toggled, this, &SizingAssistant::recount);
    arrange();
    connect(m_keepsRatio, &QCheckBox::toggled, m_ratio, &QWidget::setEnabled);
    connect(m_keepsRatio, &QCheckBox::toggled, this, &SizingAssistant::recount);
    connect(m_ratio, &QDoubleSpinBox::valueChanged, this, &SizingAssistant::recount);

    connect(m_platform, &QComboBox::currentIndexChanged, this, &SizingAssistant::choosePlatform);
    connect(m_slider, &QSlider::valueChanged, this, [this](int step) {
        const QSignalBlocker still(m_nodes);
        m_nodes->setValue(std::min(nodesAt(step, m_unitSize->value()), m_largest));
        recount();
    });
    connect(m_nodes, &QSpinBox::valueChanged, this, &SizingAssistant::setNodes);
    for (const QSpinBox* box : {m_planned, m_unitSize, m_perRack})
        connect(box, &QSpinBox::valueChanged, this, &SizingAssistant::recount);
    const auto change = [this](const Edit& edit) {
        if (const Status changed = edit.change(m_template.settings); changed)
            recount();
        else
            m_note->setText(glyph(Severity::Error) + ' ' + changed.error().message);
    };
    connect(m_wiring, &PropertyForm::typed, this, change);
    connect(m_wiring, &PropertyForm::edited, this, [this, change](const Edit& edit) {
        change(edit);
        m_wiring->show(topologyProperties(m_template.settings), m_template.settings);
    });
    connect(m_create, &QPushButton::clicked, this,
            [this] { Q_EMIT createRequested(m_sized, clusterSize()); });
    choosePlatform();
    m_nodes->setValue((4 * m_template.recipe.unitSize) - 1);
}

void SizingAssistant::arrange() {
    auto* top = new QFormLayout;
    top->addRow(tr("Platform"), m_platform);
    top->addRow(tr("GPUs"), m_slider);
    auto* sizes = new QFormLayout;
    sizes->addRow(tr("Nodes now"), m_nodes);
    sizes->addRow(tr("Planned nodes"), m_planned);
    sizes->addRow(tr("Nodes per SU"), m_unitSize);
    sizes->addRow(tr("Nodes per rack"), m_perRack);
    sizes->addRow(m_keepsRatio, m_ratio);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(24);
    sizes->setSpacing(6);
    columns->addLayout(sizes, 2);
    columns->addWidget(m_wiring, 3);
    m_note->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_counts->setProperty("role", "card");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(top);
    layout->addLayout(columns);
    layout->addWidget(m_hasServices);
    layout->addWidget(m_counts);
    layout->addWidget(m_note);
    auto* blank = new QPushButton(tr("Start from a blank room"));
    blank->setObjectName("blankRoom");
    blank->setAutoDefault(true);
    blank->setToolTip(
        tr("With this platform, and no racks yet. Hall > Fill racks with servers takes these figures"));
    connect(blank, &QPushButton::clicked, this,
            [this] { Q_EMIT blankRoomRequested(m_sized, clusterSize()); });
    auto* listed = new QPushButton(tr("Start from a rack list…"));
    listed->setObjectName("listedHall");
    listed->setAutoDefault(true);
    listed->setToolTip(tr("Put this cluster into the racks of an existing hall"));
    connect(listed, &QPushButton::clicked, this,
            [this] { Q_EMIT listedHallRequested(m_sized, clusterSize()); });
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(blank);
    buttons->addWidget(listed);
    buttons->addWidget(m_create);
    layout->addLayout(buttons);
    m_growth = new GrowthPanel;
    layout->addWidget(m_growth);
}

void SizingAssistant::choosePlatform() {
    const Template& chosen = builtInTemplates()[m_platform->currentIndex()];
    m_template = chosen;
    m_unitSize->setValue(chosen.recipe.unitSize);
    m_perRack->setValue(chosen.recipe.nodesPerRack);
    m_wiring->show(topologyProperties(m_template.settings), m_template.settings);
    m_largest = largestSize(chosen);
    const QSignalBlocker still(m_slider);
    m_slider->setRange(0, stepOf(m_largest));
    setNodes(m_nodes->value());
}

void SizingAssistant::setNodes(int nodes) {
    const QSignalBlocker still(m_slider);
    m_slider->setValue(stepOf(nodes));
    recount();
}

ClusterSize SizingAssistant::clusterSize() const {
    return {m_nodes->value(), m_planned->value() == 0 ? m_nodes->value() : m_planned->value()};
}

void SizingAssistant::recount() {
    m_template.recipe.unitSize = m_unitSize->value();
    m_template.recipe.nodesPerRack = m_perRack->value();
    m_sized = m_hasServices->isChecked() ? m_template : withNetworks(m_template, {});
    const std::optional<Ratio> most =
        m_keepsRatio->isChecked() ? std::optional(ratioIn(*m_ratio)) : std::nullopt;
    if (most)
        m_create->setEnabled(false);
    using Sized = std::pair<Template, Estimate>;
    const auto work = [source = m_sized, size = clusterSize(), most](const Progress&) -> Result<Sized> {
        const Result<Template> sized = most ? withSpineHeadroom(source, size, *most) : source;
        const Result<Estimate> counts = sized ? estimate(*sized, size) : sized.error();
        if (!counts)
            return counts.error();
        return Sized{*sized, *counts};
    };
    m_job.start(tr("Sizing"), work, [this, most](const Result<Sized>& sized) {
        m_create->setEnabled(static_cast<bool>(sized));
        m_counts->setText(countsHtml(sized ? sized->second : Estimate()));
        m_growth->follow(sized ? sized->first : m_template, sized ? m_nodes->value() : 0);
        if (!sized) {
            m_note->setText(glyph(Severity::Error) + ' ' + sized.error().message);
            return;
        }
        m_sized = sized->first;
        QStringList notes;
        if (most)
            notes += tr("This is the least hardware for %1.")
                         .arg(display(FailurePolicy{FailureKind::Spine, *most}));
        if (sized->second.leavesUfmNoPort)
            notes += glyph(Severity::Warning) + ' ' +
                     tr("Full SUs leave UFM no port. Take one node fewer to give it one.");
        m_note->setText(notes.join('\n'));
    });
}

} // namespace railyard
