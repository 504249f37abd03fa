#include "app/log/LogPanel.h"

#include "app/log/ProgressPage.h"
#include "app/widgets/Banner.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/ListingView.h"
#include "core/analysis/evaluate/CableFilter.h"
#include "core/files/papers/LogReports.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace railyard {
namespace {

Selection subjectIn(const Fabric& fabric, const QString& name) {
    if (const auto device = std::ranges::find(fabric.devices(), name, &Device::name);
        device != fabric.devices().end())
        return {static_cast<DeviceIndex>(device - fabric.devices().begin())};
    const std::vector<LinkIndex> links = filteredLinks(fabric, {}, {.cables = {name}});
    return {links.begin(), links.end()};
}

} // namespace

LogPanel::LogPanel(LogSession& session)
    : m_session(session), m_headline(plainLabel()), m_verdict(plainLabel()), m_bar(new QHBoxLayout),
      m_problem(new Banner("logProblem")), m_pages(new QTabWidget), m_progress(new ProgressPage(session)),
      m_findings(new ListingView("logFindings", tr("Findings"))),
      m_revisions(new ListingView("revisions", tr("Revisions"))),
      m_captures(new ListingView("captures", tr("Captures"))),
      m_history(new ListingView("logHistory", tr("History"))) {
    m_headline->setObjectName("logHeadline");
    m_verdict->setObjectName("logVerdict");
    m_verdict->setContentsMargins(10, 0, 8, 4);
    m_bar->setContentsMargins(10, 6, 8, 0);
    m_bar->addWidget(m_headline, 1);
    m_problem->addButton(tr("Try again"), [this] {
        m_session.address().isEmpty() ? m_session.relocate() : m_session.refresh();
    });
    m_pages->addTab(m_progress, tr("Progress"));
    m_pages->addTab(m_findings, {});
    m_pages->addTab(m_revisions, tr("Revisions"));
    m_pages->addTab(m_captures, tr("Kept captures"));
    m_pages->addTab(m_history, tr("Who did what"));
    // The other tables under the canvas must not grow to this one's size.
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_bar);
    layout->addWidget(m_verdict);
    layout->addWidget(m_problem);
    layout->addWidget(m_pages, 1);
    layout->addStretch();
    connect(&session, &LogSession::changed, this, &LogPanel::refresh);
    connect(m_pages, &QTabWidget::currentChanged, this, &LogPanel::refresh);
    connect(m_findings, &ListingView::rowChosen, this, [this] {
        Document& document = m_session.document();
        document.select(subjectIn(document.fabric(), chosenSubject()), Document::Reveal::Yes);
    });
}

void LogPanel::addButton(QAction* action) {
    auto* button = new QPushButton(action->iconText());
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    m_bar->addWidget(button);
}

void LogPanel::showProgress() {
    m_pages->setCurrentWidget(m_progress);
}

void LogPanel::showHistory() {
    m_pages->setCurrentWidget(m_history);
}

QString LogPanel::chosenSubject() const {
    const int row = m_findings->currentRow();
    const std::vector<InstallFinding>& findings = m_session.standing().findings;
    return row < 0 || row >= sizeOf(findings) ? QString() : findings[row].subject;
}

QString LogPanel::chosenRevision() const {
    const int row = m_revisions->currentRow();
    return row < 0 ? QString() : m_revisions->listing().rows[row][0];
}

qint64 LogPanel::chosenAction() const {
    const std::vector<ActionHead>& captures = m_session.state().captures;
    if (const int row = m_captures->currentRow();
        m_captures->isVisible() && row >= 0 && row < sizeOf(captures))
        return captures[row].number;
    const int row = m_history->currentRow();
    return m_history->isVisible() && row >= 0 ? m_history->listing().rows[row][0].toLongLong() : 0;
}

int LogPanel::chosenCapture() const {
    return m_captures->currentRow() + 1;
}

void LogPanel::showEvent(QShowEvent* /*event*/) {
    m_session.refresh();
    refresh();
}

void LogPanel::refresh() {
    if (!isVisible())
        return;
    const LogState& state = m_session.state();
    const std::vector<InstallFinding>& findings = m_session.standing().findings;
    m_problem->say(m_session.problem());
    const QString nothing =
        m_session.problem().isEmpty()
            ? tr("Nothing has been issued. Issue a revision to start the log of the install.")
            : QString();
    m_headline->setText(state.revision ? tr("Revision %1: %2")
                                             .arg(state.revision->name,
                                                  countStages(state.stages, m_session.groups().all).text())
                                       : nothing);
    m_verdict->setText(m_session.standing().verdict);
    m_verdict->setVisible(state.revision != nullptr);
    m_headline->setToolTip(plainTooltip(m_session.address().text()));
    m_pages->setVisible(state.revision != nullptr);
    m_pages->setTabText(1, tr("To settle (%1)").arg(grouped(m_session.standing().openFindings())));
    if (m_findings->isVisible())
        m_findings->setListing(findingListing(findings));
    m_revisions->setListing(revisionListing(state));
    m_captures->setListing(captureListing(state));
    if (!m_history->isVisible() || !m_session.problem().isEmpty())
        return;
    const auto work = [](FieldLog& log, const Progress& /*progress*/) -> Result<Listing> {
        Result<std::vector<ActionHead>> actions = log.actions();
        if (!actions)
            return actions.error();
        std::ranges::reverse(*actions);
        return actionListing(*actions);
    };
    m_session.ask(tr("Listing the history"), Access::Read, work, [this](Result<Listing> listing) {
        m_history->setListing(listing ? std::move(*listing) : Listing());
    });
}

} // namespace railyard
