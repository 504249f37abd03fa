#include "app/design/Inspector.h"

#include "app/canvas/Picture.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/PropertyForm.h"
#include "app/widgets/RichLabel.h"
#include "core/presentation/descriptions/Description.h"
#include "core/presentation/drawing/Faceplate.h"
#include "core/presentation/properties/ObjectProperties.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QUrl>

namespace railyard {
namespace {

QString coloured(const QString& text, QColor colour) {
    return "<span style='color:" + colour.name() + "'>" + text.toHtmlEscaped() + "</span>";
}

QString sectionHtml(const Fabric& fabric, const Section& section) {
    const Theme& theme = currentTheme();
    QString html = section.heading.isEmpty()
                       ? QString()
                       : "<p style='margin:12px 0 2px 0'><b>" + section.heading.toHtmlEscaped() + "</b></p>";
    html += "<table width='100%' cellspacing='0' style='margin-top:4px'>";
    for (const Fact& fact : section.facts) {
        QString value = coloured(fact.value, isNothing(fact.refersTo) ? theme.ink : theme.accent);
        if (!isNothing(fact.refersTo))
            value = "<a style='text-decoration:none' href='" +
                    QUrl::toPercentEncoding(objectKey(fabric, fact.refersTo)) + "'>" + value + "</a>";
        const QString weight = fact.isTotal ? "font-weight:bold;" : "";
        html += "<tr><td style='padding:2px 8px 2px 0;white-space:nowrap;" + weight + "'>" +
                coloured(fact.label, theme.muted) + "</td><td align='right' style='padding:2px 0;" + weight +
                "'>" + value + "</td></tr>";
    }
    return html + "</table>";
}

QString stateHtml(const Document& document, const ObjectRef& object) {
    const Theme& theme = currentTheme();
    QString html;
    const auto add = [&](const QString& text, QColor colour) {
        html += "<p style='margin:0 0 6px 0'>" + coloured(text, colour) + "</p>";
    };
    const auto* link = std::get_if<LinkIndex>(&object);
    const auto* device = std::get_if<DeviceIndex>(&object);
    const Outage& outage = document.outage();
    if (device != nullptr && std::ranges::count(outage.maintenance, Target(*device)) > 0)
        add(downGlyph() + ' ' + Inspector::tr("In maintenance"), theme.warning);
    else if (document.isFailed(object) || (device != nullptr && outage.failures.devices.contains(*device)) ||
             (link != nullptr && outage.failures.isDown(document.fabric(), *link)))
        add(downGlyph() + ' ' + Inspector::tr("Down in this failure state"), theme.error);
    std::vector<const Finding*> findings = document.evaluation().findingsOn(object);
    const bool holdsLinks =
        std::holds_alternative<DeviceIndex>(object) || std::holds_alternative<RackIndex>(object);
    for (const LinkIndex own :
         holdsLinks ? linksTouching(document.fabric(), object) : std::vector<LinkIndex>()) {
        for (const Finding* finding : document.evaluation().findingsOn(own)) {
            if (finding->isOpenError() && findings.size() < 3 &&
                std::ranges::find(findings, finding) == findings.end())
                findings.push_back(finding);
        }
    }
    for (const Finding* finding : findings) {
        if (finding->waiver == nullptr)
            add(glyph(finding->rule.severity) + ' ' + finding->problem, theme.of(finding->rule.severity));
    }
    return html;
}

} // namespace

Inspector::Inspector(Document& document)
    : m_document(document), m_title(headingLabel()), m_gist(makeTextLabel("gist")),
      m_reach(new Picture([this](const QRectF& area) {
          const ObjectRef object = subject();
          const auto* link = std::get_if<LinkIndex>(&object);
          return link != nullptr ? drawReachBar(m_document.evaluation().cables[*link], area, currentTheme())
                                 : Drawing();
      })),
      m_form(new PropertyForm), m_faceplateTitle(headingLabel()),
      m_faceplate(new Picture([this](const QRectF& area) {
          const std::optional<DeviceIndex> device = faceplateDevice();
          return device ? drawFaceplate(m_document.evaluation(), *device, m_document.selection(), area,
                                        currentTheme())
                        : Drawing();
      })),
      m_details(makeTextLabel("details")) {
    setObjectName("inspector");
    m_title->setObjectName("title");
    m_reach->setFixedHeight(32);
    m_faceplate->setFixedHeight(58);
    m_faceplate->installEventFilter(this);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(12, 6, 12, 12);
    layout->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_gist, m_reach, m_form, m_faceplateTitle,
                                                         m_faceplate, m_details}) {
        QSizePolicy policy = part->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        part->setSizePolicy(policy);
        layout->addWidget(part);
    }
    layout->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(240);

    connect(&document, &Document::outageChanged, this, &Inspector::refresh);
    connect(&document, &Document::selectionChanged, this, [this] {
        refresh();
        refreshForm();
    });
    connect(m_form, &PropertyForm::edited, this, [this](const Edit& edit) {
        if (!m_document.submit(edit))
            refreshForm();
    });
}

QLabel* Inspector::makeTextLabel(const char* name) {
    auto* label = new RichLabel;
    label->setObjectName(name);
    label->setTextInteractionFlags(Qt::TextBrowserInteraction);
    connect(
        label, &QLabel::linkActivated, this,
        [this](const QString& key) {
            m_document.select({findObject(m_document.fabric(), QUrl::fromPercentEncoding(key.toUtf8()))},
                              Document::Reveal::Yes);
        },
        Qt::QueuedConnection);
    return label;
}

void Inspector::focusFirstEditor() {
    const QList<QWidget*> children = m_form->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    const auto editor =
        std::ranges::find_if(children, [](const QWidget* child) { return !child->objectName().isEmpty(); });
    if (editor == children.end())
        return;
    ensureWidgetVisible(m_form);
    (*editor)->setFocus(Qt::TabFocusReason);
}

ObjectRef Inspector::subject() const {
    return m_document.selection().empty() ? ObjectRef() : m_document.selection().front();
}

std::optional<DeviceIndex> Inspector::faceplateDevice() const {
    const ObjectRef object = subject();
    if (const auto* link = std::get_if<LinkIndex>(&object))
        return m_document.fabric()[*link].b.device;
    const auto* device = std::get_if<DeviceIndex>(&object);
    return device != nullptr ? std::optional(*device) : std::nullopt;
}

void Inspector::refresh() {
    const ObjectRef object = subject();
    const Description description = describe(m_document.evaluation(), m_document.snapshot().summary,
                                             m_document.outage().capacity, object);
    const int others = sizeOf(m_document.selection()) - 1;
    m_title->setText(others > 0 ? tr("%1 and %2 more").arg(description.title, grouped(others))
                                : description.title);

    // A cable's length goes with the gist, right above its reach bar.
    const auto* link = std::get_if<LinkIndex>(&object);
    QString gist = stateHtml(m_document, object);
    if (others > 0)
        gist.prepend("<p>" +
                     coloured(tr("Figures are of the first; changes apply to all of its kind."),
                              currentTheme().muted) +
                     "</p>");
    QString details;
    for (int i = 0; i < sizeOf(description.sections); ++i)
        (i <= (link != nullptr ? 1 : 0) ? gist : details) +=
            sectionHtml(m_document.fabric(), description.sections[i]);
    m_gist->setText(gist);
    m_details->setText(details);
    m_reach->setVisible(link != nullptr && m_document.evaluation().cables[*link].type != nullptr);

    const std::optional<DeviceIndex> device = faceplateDevice();
    m_faceplateTitle->setText(device ? tr("Ports of %1 (schematic)").arg(m_document.fabric()[*device].name)
                                     : QString());
    m_faceplateTitle->setVisible(device.has_value());
    m_faceplate->setVisible(device.has_value());
    widget()->update();
}

void Inspector::refreshForm() {
    Properties properties = propertiesOf(m_document.evaluation(), m_document.selection(), lengthUnit());
    m_form->setVisible(!properties.empty());
    m_form->show(std::move(properties), m_document.evaluation().design());
}

bool Inspector::eventFilter(QObject* watched, QEvent* event) {
    const auto* click = dynamic_cast<QMouseEvent*>(event);
    if (watched != m_faceplate || click == nullptr || event->type() != QEvent::MouseButtonPress)
        return QScrollArea::eventFilter(watched, event);
    m_document.select({objectAt(m_faceplate->drawing(), click->position())});
    return true;
}

} // namespace railyard
