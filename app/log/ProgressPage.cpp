#include "app/log/ProgressPage.h"

#include "app/canvas/Picture.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/ListingView.h"
#include "core/base/Text.h"
#include "core/files/papers/LogReports.h"
#include "core/files/papers/ProgressDrawings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>

namespace railyard {

ProgressPage::ProgressPage(LogSession& session)
    : m_session(session), m_by(new QComboBox), m_table(new ListingView("progress", tr("Progress"))),
      m_chart(new Picture([this](const QRectF& area) {
          return drawProgressChart(m_series, std::min(m_moment->value(), sizeOf(m_series) - 1), area,
                                   currentTheme());
      })),
      m_moment(new QSlider(Qt::Horizontal)), m_when(new QLabel) {
    m_by->setObjectName("progressBy");
    m_by->setAccessibleName(tr("Grouping"));
    m_by->addItems({tr("By SU"), tr("By rack")});
    m_chart->setObjectName("progressChart");
    m_chart->setAccessibleName(tr("Progress over time"));
    m_chart->setMinimumWidth(300);
    m_moment->setObjectName("moment");
    m_moment->setAccessibleName(tr("Moment"));
    m_moment->setRange(0, 0);
    m_when->setObjectName("when");
    m_when->setMinimumWidth(160);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(6, 6, 6, 4);
    auto* time = new QHBoxLayout;
    time->addSpacing(54);
    time->addWidget(m_moment, 1);
    time->addWidget(m_when);
    layout->addWidget(m_table, 0, 0);
    layout->addWidget(m_by, 1, 0, Qt::AlignLeft);
    layout->addWidget(m_chart, 0, 1);
    layout->addLayout(time, 1, 1);
    m_table->setFixedWidth(340);
    layout->setColumnStretch(1, 1);
    connect(&session, &LogSession::changed, this, &ProgressPage::refresh);
    connect(m_moment, &QSlider::valueChanged, this, &ProgressPage::showMoment);
    connect(m_table, &ListingView::rowChosen, this, &ProgressPage::showSeries);
    connect(m_by, &QComboBox::currentIndexChanged, this, [this] {
        showMoment();
        m_table->setCurrentRow(0);
    });
}

void ProgressPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ProgressPage::hideEvent(QHideEvent* /*event*/) {
    Q_EMIT marksChanged();
}

void ProgressPage::refresh() {
    const RevisionPtr revision = m_session.state().revision;
    if (std::exchange(m_revision, revision) != revision) {
        m_timeline = {};
        m_moment->setRange(0, 0);
    }
    if (!isVisible())
        return;
    showMoment();
    showSeries();
    if (!revision || !m_session.problem().isEmpty())
        return;
    m_session.ask(
        tr("Reading the history"), Access::Read,
        [revision](FieldLog& log, const Progress& /*progress*/) { return Timeline::read(log, *revision); },
        [this, revision](Result<Timeline> timeline) {
            if (!timeline || revision != m_revision)
                return;
            const bool isPresent = m_moment->value() == m_moment->maximum();
            m_timeline = std::move(*timeline);
            showSeries();
            m_moment->setMaximum(std::max(0, sizeOf(m_timeline.moments()) - 1));
            m_moment->setValue(isPresent ? m_moment->maximum() : m_moment->value());
        });
}

std::vector<CableGroup> ProgressPage::listedGroups() const {
    const CableGroups& groups = m_session.groups();
    std::vector<CableGroup> listed = m_by->currentIndex() == 0 ? groups.listedUnits() : groups.racks;
    listed.insert(listed.begin(), {tr("All"), groups.all.rows});
    return listed;
}

void ProgressPage::showMoment() {
    const bool isPresent = m_moment->value() == m_moment->maximum();
    const Stages stages = isPresent ? m_session.state().stages : m_timeline.stagesAt(m_moment->value());
    m_when->setText(isPresent ? tr("Now") : timeText(m_timeline.moments()[m_moment->value()]));
    m_racks.clear();
    for (const CableGroup& rack : m_session.groups().racks)
        m_racks.insert(rack.name, countStages(stages, rack));
    // The chart's legend has the other stages of the chosen row.
    Listing listing{{},
                    {m_by->currentIndex() == 0 ? tr("SU") : tr("Rack"), tr("Cables"), tr("Done"),
                     display(Stage::Verified), display(Stage::Faulty)},
                    {1, 2, 3, 4}};
    for (const CableGroup& group : listedGroups()) {
        const StageCounts counts = countStages(stages, group);
        listing.rows.push_back({group.name, grouped(counts.total()), tr("%1%").arg(counts.percentDone()),
                                grouped(counts.of(Stage::Verified)), grouped(counts.of(Stage::Faulty))});
    }
    m_table->setListing(listing);
    m_chart->update();
    Q_EMIT marksChanged();
}

void ProgressPage::showSeries() {
    const std::vector<CableGroup> groups = listedGroups();
    m_series = m_timeline.seriesOf(groups[std::clamp(m_table->currentRow(), 0, sizeOf(groups) - 1)]);
    m_chart->update();
}

Drawing ProgressPage::marksOn(const Canvas& canvas) const {
    if (!isVisible() || canvas.objectName() != "floor")
        return {};
    const Design& design = m_session.document().evaluation().design();
    Sketch sketch(canvas.view(), currentTheme());
    for (const RackIndex rack : design.racks.indices())
        markRackProgress(sketch, canvas.areaOf(rack), m_racks.value(design.racks[rack].id.text));
    return sketch.take();
}

} // namespace railyard
