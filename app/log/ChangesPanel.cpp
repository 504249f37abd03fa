#include "app/log/ChangesPanel.h"

#include "app/widgets/Dialogs.h"
#include "app/widgets/EncodingDialog.h"
#include "app/widgets/ListingView.h"
#include "core/files/importers/Opening.h"
#include "core/files/papers/IssuedExports.h"
#include "core/files/papers/WorkOrder.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace railyard {

ChangesPanel::ChangesPanel(LogSession& session, TargetChooser chooseTarget)
    : m_session(session), m_chooseTarget(std::move(chooseTarget)), m_boxes{new QComboBox, new QComboBox},
      m_headline(plainLabel()), m_order(new QPushButton(tr("Work order…"))),
      m_labels(new QPushButton(tr("Labels…"))), m_pages(new QTabWidget) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 6, 8, 0);
    bar->setSpacing(6);
    for (QComboBox* box : m_boxes) {
        const bool isOlder = box == m_boxes[0];
        box->setObjectName(isOlder ? "older" : "newer");
        box->setAccessibleName(isOlder ? tr("From") : tr("to"));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(11);
        bar->addWidget(new QLabel(box->accessibleName()));
        bar->addWidget(box);
        connect(box, &QComboBox::activated, this,
                [this, box](int index) { index == sizeOf(m_sides) ? chooseFile(box) : compare(); });
    }
    m_headline->setObjectName("changesHeadline");
    m_headline->setWordWrap(true);
    m_labels->setToolTip(tr("The labels of new cables, and those that read otherwise now"));
    bar->addWidget(m_headline, 1);
    bar->addWidget(m_order);
    bar->addWidget(m_labels);
    for (const char* name :
         {"changedCables", "reuse", "toBuy", "leftOver", "reprints", "changedSettings", "changedDevices"})
        m_pages->addTab(m_views.emplace_back(new ListingView(name, tr("Changes"))), {});
    // The other tables under the canvas must not grow to this one's size.
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_pages, 1);
    layout->addStretch();
    reset();
    Document& document = session.document();
    connect(&session, &LogSession::changed, this, &ChangesPanel::followLog);
    connect(&document, &Document::evaluated, this, &ChangesPanel::compare);
    connect(&document, &Document::opened, this, &ChangesPanel::reset);
    connect(m_order, &QPushButton::clicked, this, [this] { exportFile(false); });
    connect(m_labels, &QPushButton::clicked, this, [this] { exportFile(true); });
    connect(m_pages, &QTabWidget::currentChanged, this, &ChangesPanel::marksChanged);
    connect(m_views.front(), &ListingView::rowChosen, this, [this, &document](int row) {
        if (row >= 0 && m_compared.shown == document.snapshot().evaluation)
            document.select(m_compared.scene->endsOf(row), Document::Reveal::Yes);
        Q_EMIT marksChanged();
    });
    // A click elsewhere goes back from one cable to all of them.
    connect(&document, &Document::selectionChanged, this, [this, &document] {
        if (document.selection().empty() && !m_views.front()->hasFocus())
            m_views.front()->setCurrentRow(-1);
    });
}

void ChangesPanel::reset() {
    m_sides.clear();
    for (QComboBox* box : m_boxes) {
        box->clear();
        box->addItem(tr("Another file…"));
    }
    addSide({tr("The open design")});
    for (QComboBox* box : m_boxes)
        box->setCurrentIndex(0);
    followLog();
    compare();
}

int ChangesPanel::addSide(Side side) {
    for (QComboBox* box : m_boxes)
        box->insertItem(sizeOf(m_sides), side.title);
    m_sides.push_back(std::move(side));
    return sizeOf(m_sides) - 1;
}

void ChangesPanel::followLog() {
    const std::vector<ActionHead>& issued = m_session.state().revisions;
    const auto isGone = [&](const Side& side) {
        return side.issue && std::ranges::find(issued, side.issue->uid, &ActionHead::uid) == issued.end();
    };
    if (std::ranges::any_of(m_sides, isGone))
        return reset();
    const std::size_t before = m_sides.size();
    for (const ActionHead& issue : issued) {
        if (std::ranges::none_of(
                m_sides, [&](const Side& side) { return side.issue && side.issue->uid == issue.uid; }))
            addSide({tr("Revision %1").arg(issue.title), issue});
    }
    if (m_sides.size() == before)
        return;
    // Just after an issue, the work order for it is what is wanted: the side that was chosen stays.
    if (m_boxes[0]->currentIndex() == 0)
        m_boxes[0]->setCurrentIndex(sizeOf(m_sides) - 1);
    compare();
}

void ChangesPanel::showPending() {
    const std::vector<ActionHead>& issued = m_session.state().revisions;
    for (int index = 0; index < sizeOf(m_sides) && !issued.empty(); ++index) {
        if (const std::optional<ActionHead>& issue = m_sides[index].issue;
            issue && issue->uid == issued.back().uid)
            m_boxes[0]->setCurrentIndex(index);
    }
    m_boxes[1]->setCurrentIndex(0);
    compare();
}

void ChangesPanel::showBetween(const RevisionPtr& before, const RevisionPtr& after,
                               const EvaluationPtr& ofAfter) {
    // A step that was built again takes the place of the old one of its name.
    const auto place = [this](const Side& side, int taken) {
        for (int index = 0; index < sizeOf(m_sides); ++index) {
            Side& known = m_sides[index];
            if (index != taken && known.frozen && known.title == side.title) {
                known = known.frozen == side.frozen && !side.evaluation ? known : side;
                return index;
            }
        }
        return addSide(side);
    };
    const int from = place({before->designName, {}, before}, -1);
    const int to = place({after->designName, {}, after, ofAfter}, from);
    m_boxes[0]->setCurrentIndex(from);
    m_boxes[1]->setCurrentIndex(to);
    compare();
}

void ChangesPanel::chooseFile(QComboBox* box) {
    box->setCurrentIndex(0);
    const QString path = QFileDialog::getOpenFileName(this, tr("Compare with a design or a cable plan"),
                                                      QFileInfo(m_session.document().path()).path());
    path.isEmpty() ? compare() : openFile(box, path, {});
}

void ChangesPanel::openFile(QComboBox* box, const QString& path, const Encoding& encoding) {
    m_session.document().addInputs({path});
    const auto work = [path, encoding](const Progress& progress) -> Result<Side> {
        Result<OpenedPlan> plan = openPlan(path, progress, encoding);
        const Result<EvaluationPtr> evaluation =
            plan ? evaluate(std::move(plan->design), progress) : plan.error();
        const Result<RevisionPtr> frozen =
            evaluation ? freezeFile(**evaluation, plan->source(), progress) : evaluation.error();
        if (!frozen)
            return frozen.error();
        return Side{QFileInfo(path).fileName(), {}, *frozen, *evaluation};
    };
    m_job.start(tr("Opening"), work, [this, box, path](Result<Side> side) {
        if (!side) {
            EncodingDialog::offerFor(side.error(), this, [this, box, path](const Encoding& chosen) {
                openFile(box, path, chosen);
            });
            return present(side.error());
        }
        box->setCurrentIndex(addSide(std::move(*side)));
        compare();
    });
}

void ChangesPanel::showEvent(QShowEvent* /*event*/) {
    compare();
}

void ChangesPanel::hideEvent(QHideEvent* /*event*/) {
    Q_EMIT marksChanged();
}

void ChangesPanel::compare() {
    const std::array chosen{m_boxes[0]->currentIndex(), m_boxes[1]->currentIndex()};
    if (!isVisible() || std::ranges::max(chosen) >= sizeOf(m_sides))
        return;
    if (chosen[0] == chosen[1])
        return m_job.start(
            tr("Comparing"), [](const Progress&) { return Compared(); },
            [this](Compared nothing) { present(std::move(nothing)); });
    const auto work =
        [sides = std::array{m_sides[chosen[0]], m_sides[chosen[1]]}, address = m_session.address(),
         state = m_session.standing().state,
         shown = m_session.document().snapshot().evaluation](const Progress& progress) -> Result<Compared> {
        const auto frozenOf = [&](const Side& side) -> Result<RevisionPtr> {
            if (!side.issue)
                return side.frozen ? side.frozen : freeze(*shown, {}, progress);
            if (state->revision && state->revisions.back().uid == side.issue->uid)
                return state->revision;
            Result<FieldLog> log = FieldLog::open(address, Access::Read, progress);
            return log ? log->revision(*side.issue) : log.error();
        };
        const Result<RevisionPtr> before = frozenOf(sides[0]);
        const Result<RevisionPtr> after = before ? frozenOf(sides[1]) : before.error();
        if (!after)
            return after.error();
        const std::optional<ActionHead>& issue = sides[0].issue;
        const auto changes = std::make_shared<const Changes>(
            issue ? state->changesFrom(*issue, *before, *after) : changesBetween(*before, *after));
        return Compared{shown, sides[1].issue || sides[1].frozen ? sides[1].evaluation : shown,
                        std::make_shared<const ChangeScene>(changes, shown->fabric),
                        workOrderListings(*changes)};
    };
    m_job.start(tr("Comparing"), work, [this](Result<Compared> compared) { present(std::move(compared)); });
}

void ChangesPanel::present(Result<Compared> compared) {
    m_views.front()->setCurrentRow(-1);
    m_compared = compared ? std::move(*compared) : Compared();
    const Changes* changes = m_compared.scene ? &m_compared.scene->changes() : nullptr;
    const QString hint = compared ? tr("Choose two revisions or files to compare.")
                                  : glyph(Severity::Error) + ' ' + compared.error().text();
    m_headline->setText(changes != nullptr ? changes->headline() : hint);
    m_order->setEnabled(changes != nullptr);
    m_labels->setEnabled(changes != nullptr && m_compared.newer && !changes->labelsToPrint().isEmpty());
    m_pages->setVisible(changes != nullptr);
    for (int page = 0; Listing & listing : m_compared.listings) {
        m_pages->setTabText(page, tr("%1 (%2)").arg(listing.title, grouped(sizeOf(listing.rows))));
        for (int row = 0; page == 0 && changes != nullptr && row < sizeOf(listing.rows); ++row)
            listing.rows[row][2].prepend(glyph(changes->cables[row].kind) + ' '); // As on the canvas.
        m_views[page++]->setListing(std::move(listing));
    }
    Q_EMIT marksChanged();
}

void ChangesPanel::exportFile(bool isLabels) {
    const QString path =
        isLabels
            ? m_chooseTarget(tr("Export the labels"), tr("Labels (*.pdf *.csv *.zpl)"), "pdf", "-new-labels")
            : m_chooseTarget(tr("Export the work order"), tr("Work orders (*.pdf *.xlsx *.csv)"), "pdf",
                             "-work-order");
    if (path.isEmpty() || !m_compared.scene)
        return;
    const auto work = [scene = m_compared.scene, newer = m_compared.newer, path,
                       state = m_session.knownState(), isLabels](const Progress& progress) {
        return isLabels && newer
                   ? exportChangedLabels(scene->changes(),
                                         withLogState({.evaluation = newer, .progress = progress}, state),
                                         path)
                   : exportWorkOrder(scene->changes(), path, progress);
    };
    m_exportJob.start(tr("Exporting"), work, [this, path](const Status& written) {
        if (written || !m_exportJob.wasCancelled())
            Q_EMIT exported(path, written);
    });
}

Drawing ChangesPanel::marksOn(const Canvas& canvas) const {
    if (!isVisible() || !m_compared.scene || m_compared.shown != m_session.document().snapshot().evaluation)
        return {};
    return m_compared.scene->draw([&](const ObjectRef& object) { return canvas.areaOf(object); },
                                  m_views.front()->isVisible() ? m_views.front()->currentRow() : -1,
                                  canvas.objectName() != "topology", canvas.view(), currentTheme());
}

} // namespace railyard
