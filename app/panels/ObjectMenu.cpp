#include "app/panels/ObjectMenu.h"

#include "app/panels/Dialogs.h"
#include "core/editing/ObjectProperties.h"
#include "core/editing/WiringEdits.h"

#include <QClipboard>
#include <QGuiApplication>

namespace railyard {

Selection failableOf(const Selection& selection) {
    Selection failable;
    std::ranges::copy_if(selection, std::back_inserter(failable), [](const ObjectRef& object) {
        return std::holds_alternative<DeviceIndex>(object) || std::holds_alternative<LinkIndex>(object);
    });
    return failable;
}

ObjectMenu::ObjectMenu(Document& document, QWidget* parent) : QMenu(parent), m_document(document) {
    setAttribute(Qt::WA_DeleteOnClose);
    // Its entries name objects of the results that are shown now.
    connect(&document, &Document::evaluated, this, &QWidget::close);
    addFailures();
    addSeparator();
    const Selection& selection = document.selection();
    if (selection.empty())
        return;
    if (!propertiesOf(document.evaluation(), std::span(selection).first(1)).empty())
        addAction(std::holds_alternative<LinkIndex>(selection.front()) ? tr("Force medium or length…")
                                                                       : tr("Rename or edit…"),
                  this, &ObjectMenu::inspectRequested);
    if (const auto* link = std::get_if<LinkIndex>(&selection.front());
        link != nullptr && selection.size() == 1) {
        QMenu* ports = addMenu(tr("Mark a port"));
        for (const End end : {document.fabric()[*link].b, document.fabric()[*link].a}) {
            for (const auto& [state, text] : {std::pair(PortState::Dead, tr("%1 is dead")),
                                              std::pair(PortState::Reserved, tr("%1 is reserved"))})
                ports->addAction(text.arg(plainMenuText(endText(document.fabric(), end))), this,
                                 [this, edit = setPortState(document.fabric().keyOf(end), state)] {
                                     m_document.submit(edit);
                                 });
        }
    }
    if (const std::optional<Edit> revert = revertEdit(document.fabric(), selection))
        addAction(tr("Revert overrides"), this, [this, edit = *revert] { m_document.submit(edit); });
    addAction(tr("Copy name"), this, [this] {
        QStringList names;
        for (const ObjectRef& object : m_document.selection())
            names += nameOf(m_document.fabric(), object);
        QGuiApplication::clipboard()->setText(names.join('\n'));
    });
}

void ObjectMenu::addFailures() {
    const Selection failable = failableOf(m_document.selection());
    if (!failable.empty()) {
        const bool isFailed = m_document.isFailed(failable.front());
        const QString what = failable.size() == 1
                                 ? plainMenuText(nameOf(m_document.fabric(), failable.front()))
                                 : tr("these %1").arg(grouped(sizeOf(failable)));
        addAction((isFailed ? tr("Restore %1") : tr("Fail %1")).arg(what), this,
                  [this, failable, isFailed] { m_document.setFailed(failable, !isFailed); });
        if (const auto* device = std::get_if<DeviceIndex>(&failable.front());
            device != nullptr && failable.size() == 1)
            addCableFailures(*device);
    }
    if (!m_document.outage().failures.isEmpty())
        addAction(tr("Restore all"), &m_document, &Document::restoreAll);
}

void ObjectMenu::addCableFailures(DeviceIndex device) {
    const Fabric& fabric = m_document.fabric();
    QMenu* cables = addMenu(tr("Fail one of its cables"));
    for (const LinkIndex link : fabric.linksOf(device)) {
        QAction* action =
            cables->addAction(plainMenuText(tr("%1 to %2")
                                                .arg(fabric.port(fabric.endAt(link, device)).name,
                                                     fabric[fabric[link].farFrom(device).device].name)));
        action->setCheckable(true);
        action->setChecked(m_document.isFailed(link));
        connect(action, &QAction::toggled, this,
                [this, link](bool isFailed) { m_document.setFailed({link}, isFailed); });
    }
}

} // namespace railyard
