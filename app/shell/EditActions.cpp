#include "app/shell/EditActions.h"

#include "app/canvas/FloorCanvas.h"
#include "app/canvas/Icons.h"
#include "app/design/AssignPartsDialog.h"
#include "app/design/DxfDialog.h"
#include "app/design/EditPreviewDialog.h"
#include "app/design/FillDialog.h"
#include "app/design/NewCableDialog.h"
#include "app/design/RackImportDialog.h"
#include "app/document/Appearance.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/EncodingDialog.h"
#include "core/editing/DeviceEdits.h"
#include "core/editing/EmptyRacks.h"
#include "core/editing/NewUnits.h"
#include "core/editing/Replan.h"
#include "core/editing/UnitEdits.h"
#include "core/editing/WiringEdits.h"
#include "core/files/importers/PlaceList.h"
#include "core/files/importers/RackList.h"
#include "core/model/design/Walls.h"
#include "core/planning/cabling/TrayLaying.h"
#include "core/presentation/properties/ObjectProperties.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>

namespace railyard {

EditActions::EditActions(Document& document, QWidget* window, std::function<bool()> isAtWork)
    : m_document(document), m_window(window), m_isAtWork(std::move(isAtWork)) {
    connect(&document, &Document::selectionChanged, this, &EditActions::refresh);
    connect(&document, &Document::previewWanted, this, [this](const Proposal& proposal) {
        (new EditPreviewDialog(m_document, proposal, m_window))->open();
    });
}

void EditActions::refresh() {
    for (const auto& [action, applies] : m_actions)
        action->setEnabled(m_isAtWork() && (!applies || applies()));
}

// A command with a condition is about the selection, and so is offered on right-click too.
QAction* EditActions::add(QMenu* menu, const QString& text, const QKeySequence& keys, Condition applies,
                          const std::function<void()>& run) {
    QAction* action = menu->addAction(text, keys, this, run);
    if (applies)
        m_contextual += action;
    m_actions.emplace_back(action, std::move(applies));
    return action;
}

QAction* EditActions::addEdit(QMenu* menu, const QString& text, const QKeySequence& keys, Condition applies,
                              const std::function<Edit()>& edit) {
    return add(menu, text, keys, std::move(applies), [this, edit] { m_document.submit(edit()); });
}

std::vector<UnitNumber> EditActions::units() const {
    const Fabric& fabric = m_document.fabric();
    std::set<UnitNumber> numbers;
    for (const UnitIndex unit : allOf<UnitIndex>(m_document.selection()))
        numbers.insert(fabric.design().units[unit].number);
    for (const RackIndex rack : allOf<RackIndex>(m_document.selection())) {
        for (const DeviceIndex device : fabric.devicesIn(rack))
            numbers.insert(fabric[device].key.unit);
    }
    numbers.erase(UnitNumber::None);
    return {numbers.begin(), numbers.end()};
}

std::vector<int> EditActions::rails() const {
    return railsOfLeaves(m_document.fabric(), m_document.selection());
}

// Each copy lands one aisle below the last.
void EditActions::paste(const DesignPtr& source, const FloorItems& copied, int times) {
    const Design& design = *m_document.design();
    const Length height = boundsOf(*source, copied).value_or(Area()).size().y;
    m_document.submit(
        pasteItems(source, copied, {{}, roundUp(height + design.recipe.aisle, design.tile()) * times}));
}

void EditActions::pasteAt(std::optional<Point> place) {
    const Point centre = boundsOf(*m_copiedFrom, m_copied).value_or(Area()).centre();
    if (place)
        m_document.submit(
            pasteItems(m_copiedFrom, m_copied, snapped(*place - centre, m_document.design()->tile())));
    else
        paste(m_copiedFrom, m_copied, ++m_pastes);
}

void EditActions::fillEditMenu(QMenu* menu) {
    const Condition hasItems = [this] { return !items().isEmpty(); };
    const auto copy = [this] {
        m_copiedFrom = m_document.fabric().sharedDesign();
        m_copied = items();
        m_pastes = 0;
        refresh();
    };
    add(menu, tr("Cu&t"), QKeySequence::Cut, hasItems, [this, copy] {
        copy();
        m_pastes = -1;
        m_document.submit(deleteItems(m_copied));
    });
    setIcon(add(menu, tr("&Copy"), QKeySequence::Copy, hasItems, copy), "copy");
    m_paste = add(
        menu, tr("&Paste"), QKeySequence::Paste, [this] { return m_copiedFrom != nullptr; },
        [this] { pasteAt(m_window->findChild<FloorCanvas*>()->mousePoint()); });
    add(menu, tr("D&uplicate"), tr("Ctrl+D"), hasItems,
        [this] { paste(m_document.fabric().sharedDesign(), items(), 1); });
    QAction* remove = addEdit(
        menu, tr("&Delete"), QKeySequence::Delete, [this] { return !m_document.selection().empty(); },
        [this] { return deleteObjects(m_document.fabric(), m_document.selection()); });
    setIcon(remove, "delete");
#ifdef Q_OS_MACOS
    remove->setShortcuts({QKeySequence::Delete, Qt::Key_Backspace}); // Its laptops have no other.
#endif
    add(menu, tr("Select &all racks"), QKeySequence::SelectAll, {}, [this] {
        Selection racks;
        for (const RackIndex rack : m_document.evaluation().design().racks.indices())
            racks.emplace_back(rack);
        m_document.select(racks);
    });
    menu->addSeparator();
    setIcon(addEdit(menu, tr("R&otate"), tr("Ctrl+R"), hasItems, [this] { return rotateItems(items()); }),
            "rotate");
    fillArrangeMenu(menu->addMenu(tr("Ali&gn racks")));
}

void EditActions::fillArrangeMenu(QMenu* menu) {
    const Condition hasRacks = [this] { return allOf<RackIndex>(m_document.selection()).size() > 1; };
    const QList<QAction*> before = m_contextual;
    const QStringList names{tr("&Left edges"),   tr("&Right edges"),          tr("&Top edges"),
                            tr("&Bottom edges"), tr("Centres, in a &column"), tr("Centres, in a r&ow")};
    for (int i = 0; i < names.size(); ++i)
        addEdit(menu, names[i], {}, hasRacks,
                [this, i] { return alignRacks(items(), static_cast<Alignment>(i)); });
    menu->addSeparator();
    addEdit(menu, tr("&Distribute evenly"), {}, hasRacks, [this] { return distributeRacks(items()); });
    m_contextual = before;
    m_contextual += menu->menuAction();
    m_actions.emplace_back(menu->menuAction(), hasRacks);
}

QString EditActions::chooseFile(const QString& title, const QString& filter) const {
    return QFileDialog::getOpenFileName(m_window, title, QFileInfo(m_document.path()).path(), filter);
}

void EditActions::chooseRackList(bool thenFills) {
    if (const QString path = chooseFile(tr("Import racks"), tr("Rack lists (*.csv *.tsv *.txt *.xlsx)"));
        !path.isEmpty())
        openRackList(path, {}, thenFills);
}

void EditActions::fillHallMenu(QMenu* menu) {
    const auto chooseThen = [this](const QString& title, const QString& filter,
                                   void (EditActions::*use)(const QString&)) {
        return [this, title, filter, use] {
            if (const QString path = chooseFile(title, filter); !path.isEmpty())
                (this->*use)(path);
        };
    };
    add(menu, tr("&Import racks…"), {}, {}, [this] { chooseRackList(false); });
    add(menu, tr("Import &device places from CSV…"), {}, {},
        chooseThen(tr("Import device places"), tr("Device lists (*.csv *.tsv *.txt)"),
                   &EditActions::importPlaceList));
    add(menu, tr("&Fill racks with servers…"), {}, {}, [this] { askToFill(); });
    addEdit(menu, tr("Lay &trays over the rows"), {}, {}, layTrays);
    menu->addSeparator();
    add(menu, tr("Place a &picture of the hall…"), {}, {},
        chooseThen(tr("Picture of the hall"),
                   tr("Drawings and pictures (*.dxf *.pdf *.png *.jpg *.jpeg *.svg)"),
                   &EditActions::placePicture));
    add(menu, tr("&Layers or page of the picture…"), {}, {}, [this] {
        if (const std::optional<Underlay> underlay = m_document.design()->underlay)
            placePicture(underlay->file);
        else
            m_document.refuse(tr("Place a picture of the hall first."));
    });
    addEdit(menu, tr("&Remove the picture"), {}, {}, [] { return setUnderlay(std::nullopt); });
}

void EditActions::fillDesignMenu(QMenu* menu) {
    const auto canMakeUnit = [this] {
        return !allOf<RackIndex>(m_document.selection()).empty() && units().empty();
    };
    addEdit(menu, tr("Add an S&U"), {}, {}, addUnit);
    addEdit(menu, tr("&Make an SU of these racks"), {}, canMakeUnit,
            [this] { return makeUnit(items().racks); });
    addEdit(
        menu, tr("Group SUs into a &pod"), tr("Ctrl+G"), [this] { return units().size() > 1; },
        [this] { return groupIntoPod(units()); });
    addEdit(
        menu, tr("Add a &node to the SU"), {}, [this] { return units().size() == 1; },
        [this] { return addNode(units().front()); });
    addEdit(menu, tr("Add sp&ines"), {}, {}, addSpines);
    add(menu, tr("A&dd a cable…"), {}, {}, [this] { (new NewCableDialog(m_document, m_window))->open(); });
    add(menu, tr("Assign par&ts…"), {}, {},
        [this] { (new AssignPartsDialog(m_document, m_window))->open(); });
    add(menu, tr("&Re-plan…"), {}, {}, [this] { m_document.propose(replan()); });
    addEdit(
        menu, tr("Pin in pla&ce"), {}, [this] { return !allOf<DeviceIndex>(m_document.selection()).empty(); },
        [this] { return pinInPlace(m_document.fabric(), allOf<DeviceIndex>(m_document.selection())); });
    const auto reverting = [this] { return revertEdit(m_document.fabric(), m_document.selection()); };
    addEdit(
        menu, tr("Re&vert overrides"), {}, [reverting] { return reverting().has_value(); },
        [reverting] { return reverting().value_or(combine({}, {})); });
    menu->addSeparator();
    addEdit(
        menu, tr("Merge rail &groups"), {}, [this] { return spansRailGroups(*m_document.design(), rails()); },
        [this] { return combine(tr("Merge rail groups"), {groupRails(rails())}); });
    addEdit(
        menu, tr("Sp&lit rail groups"), {},
        [this] { return rails().size() > allOf<DeviceIndex>(m_document.selection()).size(); },
        [this] { return splitRailGroups(rails()); });
    menu->addSeparator();
}

void EditActions::fillContextMenu(QMenu* menu) {
    // Taken now, since the mouse is on the menu by the time that an entry is chosen.
    const std::optional<Point> place = m_window->findChild<FloorCanvas*>()->mousePoint();
    menu->addSeparator();
    for (QAction* action : std::as_const(m_contextual)) {
        if (action == m_paste && action->isEnabled() && place)
            menu->addAction(tr("&Paste here"), this, [this, place] { pasteAt(place); });
        else if (action->isEnabled())
            menu->addAction(action);
    }
}

void EditActions::openRackList(const QString& path, const Encoding& encoding, bool thenFills) {
    using Reading = std::pair<RackTable, Result<RackList>>;
    m_document.addInputs({path});
    m_job.start(
        tr("Importing"),
        [path, encoding, recipe = m_document.design()->recipe,
         unit = lengthUnit()](const Progress&) -> Result<Reading> {
            const Result<RackTable> table = loadRackTable(path, encoding);
            if (!table)
                return table.error();
            return Reading{*table, readRackList(*table, recipe, unit)};
        },
        [this, path, thenFills](const Result<Reading>& reading) {
            const auto retry = [this, path, thenFills](const Encoding& chosen) {
                openRackList(path, chosen, thenFills);
            };
            if (m_job.wasCancelled() ||
                (!reading && EncodingDialog::offerFor(reading.error(), m_window, retry)))
                return;
            if (!reading)
                showError(m_window, tr("No rack was imported."), reading.error().text());
            else if (const Result<RackList>& list = reading->second; list && list->remark.isEmpty())
                takeRacks(*list, thenFills);
            else
                askForRackColumns(reading->first, thenFills);
        });
}

void EditActions::takeRacks(const RackList& list, bool thenFills) {
    if (m_document.submit(importRacks(list.racks)) && thenFills)
        (new FillDialog(m_document, {}, m_window))->open();
}

void EditActions::askForRackColumns(const RackTable& table, bool thenFills) {
    auto* dialog = new RackImportDialog(table, m_document.design()->recipe, lengthUnit(), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, thenFills] { takeRacks(dialog->list(), thenFills); });
    dialog->open();
}

void EditActions::readPlaceList(const QString& path, const Encoding& encoding) {
    m_document.addInputs({path});
    m_job.start(
        tr("Importing"), [path, encoding](const Progress&) { return loadPlaceList(path, encoding); },
        [this, path](const Result<PlaceList>& list) {
            const auto retry = [this, path](const Encoding& chosen) { readPlaceList(path, chosen); };
            if (!list && EncodingDialog::offerFor(list.error(), m_window, retry))
                return;
            if (!list) {
                showError(m_window, tr("No device was placed."), list.error().text());
                return;
            }
            const QString remark =
                (rowsOfNoDevice(m_document.fabric(), list->rows) + ' ' + list->remark).trimmed();
            if (!m_job.wasCancelled() && m_document.submit(placeDevices(list->rows)) && !remark.isEmpty())
                m_document.remark(remark);
        });
}

void EditActions::placePicture(const QString& path) {
    const auto refuse = [this](const Error& error) {
        showError(m_window, tr("The picture was not placed."), error.text());
    };
    if (isDxfFile(path)) {
        m_job.start(
            tr("Reading the picture"), [path](const Progress& progress) { return loadDxf(path, progress); },
            [this, path, refuse](Result<DxfDrawing> drawing) {
                if (m_job.wasCancelled())
                    return;
                drawing ? (new DxfDialog(m_document, path, std::move(*drawing), m_window))->open()
                        : refuse(drawing.error());
            });
        return;
    }
    const auto countPages = [path](const Progress&) -> Result<int> {
        const Result<HallPicture> picture = loadPicture({path});
        return picture ? Result(pagesOf(path)) : picture.error();
    };
    m_job.start(tr("Reading the picture"), countPages, [this, path, refuse](const Result<int>& pages) {
        if (!pages)
            refuse(pages.error());
        else if (!m_job.wasCancelled())
            *pages > 1 ? askForPage(path, *pages) : placePage(path, 1);
    });
}

void EditActions::askForPage(const QString& path, int pages) {
    auto* dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Picture of the hall"));
    dialog->setLabelText(tr("Which of the %1 pages shows the hall?").arg(pages));
    dialog->setIntRange(1, std::min(pages, 9999));
    connect(dialog, &QInputDialog::intValueSelected, this, [this, path](int page) { placePage(path, page); });
    dialog->open();
}

// Another page of the same file keeps its calibration.
void EditActions::placePage(const QString& path, int page) {
    const Design& design = *m_document.design();
    const Area rooms = boundsOfRooms(design);
    Underlay underlay{QFileInfo(path).absoluteFilePath(), rooms.least, rooms.size().x};
    if (design.underlay && design.underlay->file == underlay.file)
        underlay = *design.underlay;
    underlay.page = page;
    if (m_document.submit(setUnderlay(underlay)))
        Q_EMIT picturePlaced();
}

void EditActions::askToFill() {
    const std::set<RackId> selected = items().racks;
    const std::set<RackId> empty = emptyRackIds(*m_document.design());
    const bool areAll =
        selected.size() < 2 || selected.size() == m_document.design()->racks.size() ||
        std::ranges::none_of(selected, [&](const RackId& rack) { return empty.contains(rack); });
    (new FillDialog(m_document, areAll ? std::set<RackId>() : selected, m_window))->open();
}

} // namespace railyard
