#include "app/log/TechWindow.h"

#include "app/log/FactRow.h"
#include "app/widgets/Banner.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/ListingView.h"
#include "core/files/papers/LogReports.h"
#include "core/files/papers/Scan.h"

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
        const QString rack = m_rack->currentText();
        const std::optional<RowIndex> same = m_revision->cables.find(m_id->text());
        m_ends.clear();
        {
            const QSignalBlocker quiet(m_rack);
            m_rack->clear();
            for (const CableGroup& group : m_session.groups().racks)
                m_rack->addItem(group.name, group.name);
            if (m_rack->count() == 0 || endsInRack(*m_revision, {}))
                m_rack->addItem(tr("No rack"), QString());
            m_rack->setCurrentIndex(std::max(0, m_rack->findText(rack)));
        }
        chooseRack();
        if (same)
            goTo(*same);
        if (before)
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
        const Stage stage = m_session.state().stages[row];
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
    const Stage stage = m_session.state().stages[end->row];
    const auto endText = [&](int side) {
        const QString panel = cables.cell(end->row, Heading::Panel, side);
        return cables.endText(end->row, side) + (panel.isEmpty() ? panel : tr(", over %1").arg(panel));
    };
    QStringList parts{m_revision->actualText(end->row)};
    if (const QString here = cables.cell(end->row, Heading::Module, end->side); !here.isEmpty())
        parts += tr("%1 here, %2 there").arg(here, cables.cell(end->row, Heading::Module, 1 - end->side));
    const bool isOther =
        m_id->text() != cables.id(end->row) || m_here->text() != tr("Here:  %1").arg(endText(end->side));
    m_id->setText(cables.id(end->row));
    m_stage->setText(glyph(stage) + ' ' + display(stage));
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
    const int side = !isAt(0) && isAt(1) ? 1 : 0;
    m_rack->setCurrentIndex(std::max(0, m_rack->findData(cables.cell(row, Heading::Rack, side))));
    const auto found =
        std::ranges::find_if(m_ends, [&](RackEnd end) { return end.row == row && end.side == side; });
    m_cables->setCurrentRow(static_cast<int>(found - m_ends.begin()));
    m_cables->scrollTo(m_cables->currentIndex(), QAbstractItemView::PositionAtCenter);
}

void TechWindow::step(int by) {
    m_cables->setCurrentRow(std::max(0, std::min(m_cables->currentRow() + by, sizeOf(m_ends) - 1)));
    m_cables->scrollTo(m_cables->currentIndex(), QAbstractItemView::PositionAtCenter);
}

void TechWindow::takeScan() {
    const QString label = m_scan->text().trimmed();
    m_scan->clear();
    if (label.isEmpty())
        return;
    say({});
    if (const std::vector<RowIndex> rows = findCables(*m_revision, label); !rows.empty()) {
        goTo(rows.front());
        if (const auto stage = static_cast<Stage>(m_scanMarks->currentIndex()); stage != Stage::Planned) {
            const Stage now = m_session.state().stages[rows.front()];
            const Result<LogAction> action =
                markAction(*m_revision, stage, {}, rows, {}, LogSession::signature());
            submit(action, now >= stage ? tr("%1 is already %2.").arg(m_id->text(), display(now).toLower())
                                        : tr("%1: %2").arg(m_id->text(), display(stage)));
        }
        return;
    }
    const FrozenDevice* device = m_revision->findDevice(label);
    const Result<std::vector<RackEnd>> ends =
        endsInRack(*m_revision, device != nullptr ? device->rack : label);
    for (const RackEnd& end : ends ? *ends : std::vector<RackEnd>()) {
        if (const QString at = m_revision->cables.cell(end.row, Heading::Device, end.side);
            device == nullptr || at == device->name)
            return goTo(end.row, at);
    }
    // Nothing stays chosen that the next key could mark in its place.
    m_cables->setCurrentRow(-1);
    for (QLabel* line : {m_stage, m_here, m_there, m_part})
        line->clear();
    m_wholeBundle->setChecked(false);
    m_wholeBundle->hide();
    m_fact->setEnabled(false);
    m_id->setText(label.left(24));
    m_history->setListing({});
    m_face->update();
    say(tr("Revision %1 has no cable “%2”.").arg(m_revision->name, label.left(60)), true);
    if (!m_session.problem().isEmpty())
        return;
    m_session.ask(
        tr("Looking for a label"), Access::Read,
        [revision = m_revision, label](FieldLog& log, const Progress& /*progress*/) {
            return scan(log, *revision, label);
        },
        [this, label](Result<std::vector<Scanned>> found) {
            if (m_id->text() != label.left(24))
                return;
            if (!found)
                return say(found.error().text(), true);
            std::ranges::reverse(found->front().history);
            m_history->setListing(historyListing(found->front().history));
        });
}

void TechWindow::mark(Stage stage) {
    const std::optional<RackEnd> end = current();
    if (!end)
        return say(tr("Scan or choose a cable first."), true);
    const QString note = m_fact->typedNote();
    if (!m_wholeBundle->isChecked()) {
        submit(markAction(*m_revision, stage, {end->row}, {}, note, LogSession::signature()),
               tr("%1: %2").arg(m_id->text(), display(stage)));
        return step(stage == Stage::Faulty || stage == Stage::Planned ? 0 : 1);
    }
    const QString bundle = m_revision->cables.cell(end->row, Heading::Bundle);
    const Result<std::vector<RowIndex>> rows = cablesOfBundle(*m_revision, bundle);
    const QString count = cableCount(rows ? sizeOf(*rows) : 0);
    if ((stage == Stage::Planned || stage == Stage::Faulty) && std::exchange(m_askedOfBundle, stage) != stage)
        return say(
            tr("Press again to mark bundle %1, %2, as %3.").arg(bundle, count, display(stage).toLower()),
            true);
    m_askedOfBundle.reset();
    m_wholeBundle->setChecked(false); // Or the next cable's key would take a bundle too.
    submit(rows ? markAction(*m_revision, stage, {}, *rows, note, LogSession::signature()) : rows.error(),
           tr("Bundle %1, %2: %3").arg(bundle, count, display(stage)));
}

void TechWindow::submit(const Result<LogAction>& action, const QString& news) {
    if (!action)
        return say(action.error().text(), true);
    if (action->kind == ActionKind::Record || !action->entries.front().detail.isEmpty())
        m_fact->clear();
    m_session.submit(*action);
    m_scan->setFocus();
    const LogEntry& entry = action->entries.front();
    const std::vector<SoftwareEntry>& matrix = m_session.document().design()->handover.software;
    const std::optional<InstallFinding> differs =
        entry.topic == Topic::Firmware ? firmwareFinding(*m_revision, entry, matrix) : std::nullopt;
    say(differs ? differs->message : news, differs.has_value());
}

void TechWindow::say(const QString& text, bool isProblem) {
    m_news->setStyleSheet(isProblem ? "font-weight: bold; color: " + currentTheme().error.name() : QString());
    m_news->setText(isProblem ? glyph(Severity::Error) + ' ' + text : text);
}

} // namespace railyard
