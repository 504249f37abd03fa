#include "app/log/TechWindow.h"

#include "app/log/FactRow.h"
#include "app/widgets/Banner.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/ListingView.h"
#include "core/files/papers/LogReports.h"
#include "core/files/papers/Scan.h"
#include "core/site/log/EndMarks.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace railyard {

void TechWindow::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    parentWidget()->setEnabled(false);
    setEnabled(true);
    m_session.refresh();
    refresh();
    m_scan->setFocus();
}

void TechWindow::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) // Not when it is only minimised.
        parentWidget()->setEnabled(true);
}

// Nothing goes on to QDialog, where Escape would leave and Return would press a button.
void TechWindow::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        step(key == Qt::Key_Up ? -1 : 1);
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        m_rack->setCurrentIndex(std::max(
            0, std::min(m_rack->currentIndex() + (key == Qt::Key_PageUp ? -1 : 1), m_rack->count() - 1)));
    } else if (key >= Qt::Key_F1 && key < Qt::Key_F1 + stageCount && !event->isAutoRepeat()) {
        mark(stageOffered(key - Qt::Key_F1));
    } else if (key == Qt::Key_Escape) {
        m_scan->clear();
        m_scan->setFocus();
    }
}

bool TechWindow::eventFilter(QObject* watched, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (watched != m_face || mouse == nullptr || event->type() != QEvent::MouseButtonPress)
        return QDialog::eventFilter(watched, event);
    for (const FacePort& port : face(m_face->rect()).ports) {
        if (port.rect.contains(mouse->position()))
            goTo(port.row, m_revision->cables.cell(current().value_or(RackEnd()).row, Heading::Device,
                                                   current().value_or(RackEnd()).side));
    }
    return true;
}

std::optional<RackEnd> TechWindow::current() const {
    const int row = m_cables->currentRow();
    const bool isValid = row >= 0 && row < sizeOf(m_ends) && m_revision == m_session.state().revision;
    return isValid ? std::optional(m_ends[row]) : std::nullopt;
}

// In the light theme always: the dark one has a chassis of the same blue as a pulled cable.
IssuedFace TechWindow::face(const QRectF& area) const {
    const std::optional<RackEnd> end = current();
    return end ? drawIssuedFace(m_session.state(), *end, m_ends, area, Theme()) : IssuedFace();
}

void TechWindow::refresh() {
    if (!isVisible())
        return;
    m_problem->say(m_session.problem());
    const QString unsaved = m_session.isSaving() ? tr("Saving…") : tr("▲ Not in the log yet");
    m_saving->setText(m_session.waiting().empty() ? tr("✔ All saved") : unsaved);
    if (!m_session.state().revision)
        return accept();
    if (const RevisionPtr before = std::exchange(m_revision, m_session.state().revision);
        before != m_revision) {
        setWindowTitle(tr("Tech mode: %1, revision %2").arg(m_revision->designName, m_revision->name));
        const bool isSameLog = before && m_address == m_session.address();
        const TechPlace place = lastTechPlace(m_session.address());
        m_address = {}; // No place is kept while the list is filled.
        m_ends.clear();
        {
            const QSignalBlocker quiet(m_rack);
            m_rack->clear();
            for (const CableGroup& group : m_session.groups().racks)
                m_rack->addItem(group.name, group.name);
            if (m_rack->count() == 0 || endsInRack(*m_revision, {}))
                m_rack->addItem(tr("No rack"), QString());
        }
        chooseRack();
        resume(place);
        if (const std::optional<RowIndex> same = m_revision->cables.find(place.cable);
            same && isSameLog && m_id->text() != place.cable)
            goTo(*same);
        m_address = m_session.address();
        if (isSameLog)
            say(tr("Revision %1 now holds. Check this cable again.").arg(m_revision->name), true);
    }
    listCables();
    showCable();
}

void TechWindow::chooseRack() {
    const QString name = m_rack->currentData().toString();
    const std::vector<CableGroup>& racks = m_session.groups().racks;
    const auto rack = std::ranges::find(racks, name, &CableGroup::name);
    const Result<std::vector<RackEnd>> ends =
        endsInRack(*m_revision, name, rack != racks.end() ? rack->rows : std::vector<RowIndex>());
    m_cables->setCurrentRow(-1);
    m_ends = ends ? *ends : std::vector<RackEnd>();
    listCables();
    m_cables->setCurrentRow(0);
}

void TechWindow::listCables() {
    const CableTable& cables = m_revision->cables;
    Listing listing{{}, {tr("U"), tr("Device"), tr("Port"), tr("Stage")}};
    for (const auto& [row, side] : m_ends) {
        const Stage stage = stageAtEnd(m_session.state(), {row, side});
        listing.rows.push_back({cables.cell(row, Heading::U, side), cables.cell(row, Heading::Device, side),
                                cables.cell(row, Heading::Port, side), glyph(stage) + ' ' + display(stage)});
    }
    m_cables->setListing(std::move(listing));
}

void TechWindow::showCable() {
    const std::optional<RackEnd> end = current();
    if (!end)
        return;
    const CableTable& cables = m_revision->cables;
    const Stage stage = stageAtEnd(m_session.state(), *end);
    const std::optional<int> patched = onlyPatchedSide(m_session.state(), cables.id(end->row));
    const auto endText = [&](int side) {
        const QString panel = cables.cell(end->row, Heading::Panel, side);
        return cables.endText(end->row, side) + (panel.isEmpty() ? panel : tr(", over %1").arg(panel));
    };
    QStringList parts{m_revision->actualText(end->row)};
    if (const QString here = cables.cell(end->row, Heading::Module, end->side); !here.isEmpty())
        parts += tr("%1 here, %2 there").arg(here, cables.cell(end->row, Heading::Module, 1 - end->side));
    if (patched)
        parts.prepend(*patched == end->side ? tr("The far end is not patched yet")
                                            : tr("The far end is patched"));
    const bool isOther =
        m_id->text() != cables.id(end->row) || m_here->text() != tr("Here:  %1").arg(endText(end->side));
    m_id->setText(cables.id(end->row));
    m_stage->setText(glyph(stage) + ' ' +
                     (stage == Stage::Patched && patched ? tr("Patched here") : display(stage)));
    const Theme& theme = currentTheme();
    m_stage->setStyleSheet("color: " +
                           (stage >= Stage::Patched ? stageColour(stage, theme) : theme.muted).name());
    m_here->setText(tr("Here:  %1").arg(endText(end->side)));
    m_there->setText(tr("To:  %1").arg(endText(1 - end->side)));
    m_part->setText(parts.join("  ·  "));
    m_wholeBundle->setText(
        plainMenuText(tr("Mark the whole bundle %1").arg(cables.cell(end->row, Heading::Bundle))));
    m_wholeBundle->show();
    m_fact->setEnabled(true);
    if (isOther) {
        m_askedOfBundle.reset();
        if (const QString typed = m_fact->clear(); !typed.isEmpty())
            say(tr("“%1” was not kept. Press Return to keep a text before you go on.").arg(typed.left(60)),
                true);
        m_fact->offer(*m_revision, *end, m_session.document().design()->handover.software);
        m_history->setListing({});
    }
    m_face->update();
    showHistory();
    keepPlace();
}

// Of the cable and of the device that it is in, the newest first.
void TechWindow::showHistory() {
    const RackEnd end = current().value_or(RackEnd());
    const QStringList subjects{m_id->text(), m_revision->cables.cell(end.row, Heading::Device, end.side)};
    const auto show = [this, subjects](std::vector<Recorded> history) {
        if (subjects[0] != m_id->text())
            return;
        for (const LogAction& action :
             m_session.problem().isEmpty() ? std::vector<LogAction>() : m_session.waiting()) {
            for (const LogEntry& entry : action.entries) {
                if (subjects.contains(entry.subject))
                    history.push_back(recordedIn(action, entry));
            }
        }
        std::ranges::reverse(history);
        Listing listing = historyListing(history);
        for (std::size_t row = 0; row < history.size(); ++row) {
            if (history[row].subject.compare(subjects[0], Qt::CaseInsensitive) != 0)
                listing.rows[row].back().prepend(subjects[1] + ": ");
        }
        m_history->setListing(listing);
    };
    if (!m_session.problem().isEmpty())
        return show({});
    const auto work = [subjects](FieldLog& log, const Progress& /*progress*/) {
        return historyAtEnd(log, subjects[0], subjects[1]);
    };
    m_session.ask(tr("Reading a cable's history"), Access::Read, work,
                  [this, show](const Result<std::vector<Recorded>>& history) {
                      history ? show(*history) : m_session.refresh();
                  });
}

// To the end at `device`; without one, to an end in the chosen rack if there is any.
void TechWindow::goTo(RowIndex row, const QString& device) {
    const CableTable& cables = m_revision->cables;
    const auto isAt = [&](int side) {
        return device.isEmpty() ? cables.cell(row, Heading::Rack, side) == m_rack->currentData().toString()
                                : cables.cell(row, Heading::Device, side) == device;
    };
    // Of two such ends, the one that is still to be patched.
    const bool isADone = onlyPatchedSide(m_session.state(), cables.id(row)) == 0;
    goToEnd({row, isAt(1) && (!isAt(0) || isADone) ? 1 : 0});
}

void TechWindow::goToEnd(RackEnd wanted) {
    m_rack->setCurrentIndex(
        std::max(0, m_rack->findData(m_revision->cables.cell(wanted.row, Heading::Rack, wanted.side))));
    const auto found = std::ranges::find_if(
        m_ends, [&](RackEnd end) { return end.row == wanted.row && end.side == wanted.side; });
    m_cables->setCurrentRow(static_cast<int>(found - m_ends.begin()));
    m_cables->scrollTo(m_cables->currentIndex(), QAbstractItemView::PositionAtCenter);
}

void TechWindow::step(int by) {
    m_cables->setCurrentRow(std::max(0, std::min(m_cables->currentRow() + by, sizeOf(m_ends) - 1)));
    m_cables->scrollTo(m_cables->currentIndex(), QAbstractItemView::PositionAtCenter);
}

void TechWindow::resume(const TechPlace& place) {
    m_scanMarks->setCurrentIndex(std::min(
        number(fromKeyword<Stage>(place.scanMarks).value_or(Stage::Planned)), m_scanMarks->count() - 1));
    m_bothEnds->setChecked(place.patchesBothEnds);
    m_rack->setCurrentIndex(std::max(0, m_rack->findData(place.rack)));
    // A revision may have moved the cable since. The tech still stands at the rack.
    if (const std::optional<RowIndex> row = m_revision->cables.find(place.cable);
        row && m_revision->cables.cell(*row, Heading::Rack, place.side) == place.rack)
        goToEnd({*row, place.side});
}

void TechWindow::keepPlace() const {
    const std::optional<RackEnd> end = current();
    if (!end || m_address != m_session.address())
        return;
    const auto marks = static_cast<Stage>(m_scanMarks->currentIndex());
    keepTechPlace(m_address, {m_rack->currentData().toString(), m_revision->cables.id(end->row), end->side,
                              marks == Stage::Planned ? QString() : keyword(marks), m_bothEnds->isChecked()});
}

void TechWindow::say(const QString& text, bool isProblem) {
    m_news->setStyleSheet(isProblem ? "font-weight: bold; color: " + currentTheme().error.name() : QString());
    m_news->setText(isProblem ? glyph(Severity::Error) + ' ' + text : text);
}

} // namespace railyard
