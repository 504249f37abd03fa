#include "app/log/FactRow.h"
#include "app/log/TechWindow.h"
#include "app/widgets/ListingView.h"
#include "core/files/papers/LogReports.h"
#include "core/files/papers/Scan.h"
#include "core/site/log/EndMarks.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace railyard {

bool TechWindow::marksOneEnd(Stage stage) const {
    return stage == Stage::Patched && !m_bothEnds->isChecked();
}

// Marks cables that came with a bundle or a scan, and of each the end that the tech stands at.
Result<LogAction> TechWindow::sweepAction(Stage stage, const std::vector<RowIndex>& rows,
                                          const QString& note) const {
    if (!marksOneEnd(stage))
        return markAction(*m_revision, stage, {}, rows, note, LogSession::signature());
    const int usual = current().value_or(RackEnd()).side;
    const auto isHere = [&](RowIndex row, int side) {
        return m_revision->cables.cell(row, Heading::Rack, side) == m_rack->currentData().toString();
    };
    std::vector<RackEnd> ends;
    for (const RowIndex row : rows) {
        if (isHere(row, usual) || isHere(row, 1 - usual))
            ends.push_back({row, isHere(row, usual) ? usual : 1 - usual});
    }
    return patchEndsAction(*m_revision, {}, ends, note, LogSession::signature());
}

QString TechWindow::markedText(Stage stage) const {
    const RackEnd end = current().value_or(RackEnd());
    const bool isFarEndDone = stageAtEnd(m_session.state(), {end.row, 1 - end.side}) == Stage::Patched;
    return tr("%1: %2").arg(m_id->text(),
                            marksOneEnd(stage) && !isFarEndDone ? tr("Patched here") : display(stage));
}

void TechWindow::takeScannedCable(const std::vector<RowIndex>& rows) {
    const int rack = m_rack->currentIndex();
    goTo(rows.front());
    const auto stage = static_cast<Stage>(m_scanMarks->currentIndex());
    if (stage == Stage::Planned)
        return;
    // A label is the same at both ends, so only the rack tells which one was scanned.
    if (marksOneEnd(stage) && rack != m_rack->currentIndex()) {
        const CableTable& cables = m_revision->cables;
        const QString problem =
            tr("%1 is not marked, since it has no end in %2. Choose your rack, %3 or %4, and scan it again.")
                .arg(m_id->text(), m_rack->itemText(rack), cables.cell(rows.front(), Heading::Rack, 0),
                     cables.cell(rows.front(), Heading::Rack, 1));
        m_rack->setCurrentIndex(rack);
        showNoCable(cables.id(rows.front()));
        return say(problem, true);
    }
    const Stage now = stageAtEnd(m_session.state(), current().value_or(RackEnd()));
    submit(sweepAction(stage, rows, {}),
           now >= stage ? tr("%1 is already %2.").arg(m_id->text(), display(now).toLower())
                        : markedText(stage));
}

// Nothing stays chosen that the next key could mark in its place.
void TechWindow::showNoCable(const QString& label) {
    m_cables->setCurrentRow(-1);
    for (QLabel* line : {m_stage, m_here, m_there, m_part})
        line->clear();
    m_wholeBundle->setChecked(false);
    m_wholeBundle->hide();
    m_fact->setEnabled(false);
    m_id->setText(label.left(24));
    m_history->setListing({});
    m_face->update();
}

void TechWindow::takeScan() {
    const QString label = m_scan->text().trimmed();
    m_scan->clear();
    if (label.isEmpty())
        return;
    say({});
    if (const std::vector<RowIndex> rows = findCables(*m_revision, label); !rows.empty())
        return takeScannedCable(rows);
    const FrozenDevice* device = m_revision->findDevice(label);
    const Result<std::vector<RackEnd>> ends =
        endsInRack(*m_revision, device != nullptr ? device->rack : label);
    for (const RackEnd& end : ends ? *ends : std::vector<RackEnd>()) {
        if (const QString at = m_revision->cables.cell(end.row, Heading::Device, end.side);
            device == nullptr || at == device->name)
            return goTo(end.row, at);
    }
    showNoCable(label);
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
        submit(marksOneEnd(stage)
                   ? patchEndsAction(*m_revision, {*end}, {}, note, LogSession::signature())
                   : markAction(*m_revision, stage, {end->row}, {}, note, LogSession::signature()),
               markedText(stage));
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
    submit(
        rows ? sweepAction(stage, *rows, note) : rows.error(),
        tr("Bundle %1, %2: %3").arg(bundle, count, marksOneEnd(stage) ? tr("Patched here") : display(stage)));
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

} // namespace railyard
