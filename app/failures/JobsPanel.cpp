#include "app/failures/JobsPanel.h"

#include "app/failures/JobChooser.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/EncodingDialog.h"
#include "app/widgets/ListingView.h"
#include "app/widgets/PropertyForm.h"
#include "core/base/Files.h"
#include "core/files/captures/TableDumps.h"
#include "core/files/exporters/ForecastReports.h"
#include "core/presentation/descriptions/ForecastDescription.h"
#include "core/presentation/properties/RoutingProperties.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

namespace railyard {
namespace {

struct WordedForecast {
    ForecastPtr forecast;
    std::array<Listing, 3> listings; // Rates, links and hops.
    QStringList remarks;
};

// The tables count only with `capture`, which is that of the explored state.
Result<WordedForecast> wordedForecast(const OutagePtr& outage, const std::vector<JobChoice>& choices,
                                      const TableDump* dump, const Capture* capture,
                                      const Progress& progress) {
    constexpr int maxLinks = 2000;
    const Evaluation& evaluation = *outage->study->evaluation;
    Result<std::vector<Job>> jobs = jobsOf(evaluation, choices);
    if (!jobs)
        return jobs.error();
    ForecastRequest request{std::move(*jobs), evaluation.design().compute().routing};
    if (dump != nullptr && capture != nullptr) {
        Result<ForwardingTables> tables = bindTables(evaluation.fabric, *capture, *dump);
        if (!tables)
            return tables.error();
        request.tables = std::make_shared<const ForwardingTables>(std::move(*tables));
    }
    const Result<ForecastPtr> made = forecastOf(outage, std::move(request), progress);
    if (!made)
        return made.error();
    const Forecast& forecast = **made;
    QStringList remarks = forecastRemarks(forecast);
    if (dump != nullptr && capture == nullptr)
        remarks.prepend(JobsPanel::tr("The tables are not used, since the fabric is not shown as captured."));
    remarks += {routingText(forecast.now) + '.', modelLimitsText()};
    return WordedForecast{
        *made, {rateListing(forecast), hotLinkListing(forecast, maxLinks), hopListing(forecast)}, remarks};
}

// Two forms above each other read as one when their labels are equally wide.
void alignLabels(const QWidget& controls) {
    const QList<QLabel*> labels = controls.findChildren<QLabel*>();
    int widest = 0;
    for (const QLabel* label : labels)
        widest = std::max(widest, label->sizeHint().width());
    for (QLabel* label : labels)
        label->setMinimumWidth(widest);
}

} // namespace

JobsPanel::JobsPanel(Document& document)
    : m_document(document), m_chooser(new JobChooser(document)), m_routing(new PropertyForm),
      m_tables(new QPushButton), m_order(new QPushButton(tr("Save the best host order…"))),
      m_save(new QPushButton(tr("Save the prediction…"))),
      m_rates(new ListingView("jobRates", tr("Bandwidth"))),
      m_links(new ListingView("hotLinks", tr("Hottest links"))), m_hops(new ListingView("hops", tr("Hops"))),
      m_remarks(new QPlainTextEdit) {
    setObjectName("jobs");
    arrange();
    setTables({});
    connect(&document, &Document::opened, this, [this] { setTables({}); });
    connect(&document, &Document::outageChanged, this, &JobsPanel::predict);
    connect(m_chooser, &JobChooser::changed, this, &JobsPanel::predict);
    connect(m_routing, &PropertyForm::edited, this, [this](const Edit& edit) {
        if (!m_document.submit(edit))
            predict();
    });
    connect(m_links, &ListingView::rowChosen, this, &JobsPanel::showHotLink);
    connect(m_hops, &ListingView::rowChosen, this, &JobsPanel::showHop);
    connect(m_tables, &QPushButton::clicked, this, &JobsPanel::chooseTables);
    connect(m_order, &QPushButton::clicked, this, &JobsPanel::saveBestOrder);
    connect(m_save, &QPushButton::clicked, this, &JobsPanel::savePrediction);
}

void JobsPanel::arrange() {
    m_tables->setObjectName("jobTables");
    m_order->setObjectName("bestOrder");
    m_save->setObjectName("savePrediction");
    m_order->setToolTip(tr("The order of this job's hosts that crosses the spines least, as a host file"));
    m_remarks->setObjectName("jobRemarks");
    m_remarks->setAccessibleName(tr("What limits the jobs"));
    m_remarks->setReadOnly(true);
    m_remarks->setFrameShape(QFrame::NoFrame);
    m_remarks->setTabChangesFocus(true);
    auto* controls = new QWidget;
    auto* column = new QVBoxLayout(controls);
    column->setContentsMargins(8, 6, 8, 4);
    column->setSpacing(4);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_chooser, m_routing, m_tables, m_order, m_save})
        column->addWidget(widget);
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(controls);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedWidth(38 * fontMetrics().averageCharWidth());

    auto* tabs = new QTabWidget;
    tabs->setObjectName("jobTabs");
    tabs->addTab(m_rates, tr("Bandwidth"));
    tabs->addTab(m_links, tr("Hottest links"));
    tabs->addTab(m_hops, tr("Hops"));
    auto* results = new QSplitter(Qt::Vertical);
    results->addWidget(tabs);
    results->addWidget(m_remarks);
    results->setSizes({300, 100});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
    layout->addWidget(results, 1);
}

void JobsPanel::showEvent(QShowEvent* /*event*/) {
    m_document.watchOutage(this, true);
    predict();
}

void JobsPanel::hideEvent(QHideEvent* /*event*/) {
    m_document.watchOutage(this, false);
    m_job.cancel();
    m_document.showForecast({});
}

void JobsPanel::predict() {
    if (!isVisible() || !m_document.isOpen())
        return;
    m_routing->show(routingProperties(*m_document.design(), NetworkId::Compute), *m_document.design());
    alignLabels(*m_routing->parentWidget());
    // The figures of another job or state must not stand under these choices.
    present(failure({}));
    const OutagePtr outage = m_document.sharedOutage();
    if (!outage->study)
        return;
    const CapturePtr capture =
        outage->study->found && m_document.check() ? m_document.check()->verification.capture : nullptr;
    m_job.start(
        tr("Predicting"),
        [outage, choices = m_chooser->choices(), dump = m_dump, capture](const Progress& progress) {
            return wordedForecast(outage, choices, dump.get(), capture.get(), progress);
        },
        [this, outage](Result<WordedForecast> worded) {
            if (!isVisible() || outage != m_document.sharedOutage())
                return;
            if (worded) {
                present(worded->forecast, std::move(worded->listings), worded->remarks);
                return;
            }
            present(worded.error());
            EncodingDialog::offerFor(worded.error(), this,
                                     [this, path = worded.error().where.file](const Encoding& chosen) {
                                         m_chooser->setEncoding(path, chosen);
                                     });
        });
}

void JobsPanel::present(const Result<ForecastPtr>& result, std::array<Listing, 3> listings,
                        const QStringList& remarks) {
    m_document.showForecast(result ? *result : nullptr);
    m_rates->setListing(std::move(listings[0]));
    m_links->setListing(std::move(listings[1]));
    m_hops->setListing(std::move(listings[2]));
    m_order->setEnabled(static_cast<bool>(result));
    m_save->setEnabled(static_cast<bool>(result));
    const bool isRefused = !result && !result.error().message.isEmpty();
    m_remarks->setPlainText(isRefused ? glyph(Severity::Error) + ' ' + result.error().text()
                                      : remarks.join('\n'));
}

void JobsPanel::showHotLink(int row) {
    if (const ForecastPtr& forecast = m_document.forecast(); forecast && row >= 0)
        m_document.select({forecast->now.links[row].link}, Document::Reveal::Yes);
}

void JobsPanel::showHop(int row) {
    const ForecastPtr forecast = m_document.forecast();
    for (std::size_t job = 0; forecast && row >= 0 && job < forecast->hops.size(); ++job) {
        if (row < sizeOf(forecast->hops[job])) {
            const std::vector<LinkIndex> path =
                forecast->predictor->pathOf(forecast->hops[job][row], forecast->now.shownHashing);
            m_document.select({path.begin(), path.end()}, Document::Reveal::Yes);
        }
        row -= sizeOf(forecast->hops[job]);
    }
}

void JobsPanel::chooseTables() {
    if (m_dump)
        setTables({});
    else if (!m_document.check())
        m_document.refuse(tr("The tables name their destinations by LID. Add a capture of the same moment to "
                             "the wiring check first."));
    else if (const QString path =
                 QFileDialog::getOpenFileName(this, tr("Open a dump of the forwarding tables"));
             !path.isEmpty())
        loadTables(path);
}

void JobsPanel::loadTables(const QString& path, const Encoding& encoding) {
    m_document.addInputs({path});
    m_fileJob.start(
        tr("Reading the forwarding tables"),
        [path, encoding](const Progress& progress) { return loadTableDump(path, encoding, progress); },
        [this, path](Result<TableDump> dump) {
            if (!dump) {
                m_document.refuse(dump.error().text());
                EncodingDialog::offerFor(dump.error(), this,
                                         [this, path](const Encoding& chosen) { loadTables(path, chosen); });
                return;
            }
            Exploration exploration = m_document.exploration();
            exploration.isAsFound = true;
            m_document.explore(exploration);
            setTables(std::make_shared<const TableDump>(std::move(*dump)));
        });
}

void JobsPanel::setTables(std::shared_ptr<const TableDump> dump) {
    m_dump = std::move(dump);
    m_tables->setText(m_dump ? tr("Drop the forwarding tables") : tr("Use forwarding tables…"));
    predict();
}

void JobsPanel::savePrediction() {
    const ForecastPtr forecast = m_document.forecast();
    const QString path =
        askWhereToSave(this, tr("Save the prediction"), tr("prediction.pdf"), tr("PDF (*.pdf)"), "pdf");
    if (!forecast || path.isEmpty())
        return;
    const auto work = [path, forecast, isFree = m_document.checkNotAnInput(path)](const Progress& progress) {
        return isFree ? writeAtomically(
                            path, [&](QIODevice& out) { return writeForecastPdf(*forecast, out, progress); })
                      : isFree;
    };
    m_fileJob.start(tr("Saving the prediction"), work, [this, path](const Status& written) {
        if (written)
            m_document.remark(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
        else
            m_document.refuse(written.error().text());
    });
}

void JobsPanel::saveBestOrder() {
    const ForecastPtr forecast = m_document.forecast();
    const QString path = QFileDialog::getSaveFileName(this, tr("Save the best host order"), "hosts.txt");
    if (!forecast || path.isEmpty())
        return;
    // A tenant may stand for several jobs, so those of the choices before this one are counted.
    const auto work = [path, forecast, isFree = m_document.checkNotAnInput(path),
                       before = std::vector(m_chooser->choices().begin(),
                                            m_chooser->choices().begin() + m_chooser->current())](
                          const Progress& /*progress*/) -> Result<HostOrder> {
        const Result<std::vector<Job>> earlier =
            isFree ? jobsOf(*forecast->outage->study->evaluation, before) : isFree.error();
        if (!earlier)
            return earlier.error();
        const HostOrder& order = forecast->orders.at(earlier->size());
        const Result<QByteArray> hosts = hostFileOf(forecast->fabric(), order.job);
        const Status written = hosts ? writeAtomically(path, *hosts) : hosts.error();
        return written ? Result(order) : written.error();
    };
    m_fileJob.start(tr("Saving the host file"), work, [this, path](const Result<HostOrder>& order) {
        if (order)
            m_document.remark(
                tr("Saved the hosts of “%1” as %2. Hops that leave their leaf: %3, and %4 before.")
                    .arg(order->job.name, QDir::toNativeSeparators(path), grouped(order->crossings),
                         grouped(order->crossingsBefore)));
        else
            m_document.refuse(order.error().text());
    });
}

} // namespace railyard
