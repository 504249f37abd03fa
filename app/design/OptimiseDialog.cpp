#include "app/design/OptimiseDialog.h"

#include "app/canvas/Picture.h"
#include "app/document/Appearance.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/ListingView.h"
#include "app/widgets/PriceButton.h"
#include "core/files/papers/LayoutReport.h"
#include "core/files/prices/PriceListReader.h"
#include "core/presentation/drawing/SwitchPlaces.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace railyard {

OptimiseDialog::OptimiseDialog(Document& document, Result<LogStatePtr> log, QWidget* parent)
    : QDialog(parent), m_document(document), m_log(std::move(log)),
      m_prices(document.design()->materials.prices),
      m_allowsCopper(new QCheckBox(tr("Allow copper between switches"))),
      m_usesServerRacks(new QCheckBox(tr("Use spare room in racks of nodes"))),
      m_movesExplicit(new QCheckBox(tr("Move imported switches"))),
      m_seconds(countBox("optimiseSeconds", 0, 3600)), m_run(new QPushButton), m_progress(new QProgressBar),
      m_headline(plainLabel()), m_figures(new ListingView("optimiseFigures", tr("Before and after"))),
      m_moves(new ListingView("optimiseMoves", tr("Moves"))), m_notes(new QPlainTextEdit) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("optimise");
    setWindowTitle(tr("Optimise the layout"));
    arrange();
    resize(1180, 700);
    connect(m_run, &QPushButton::clicked, this, [this] { m_job.isRunning() ? m_job.cancel() : start(); });
    connect(&m_job, &BackgroundJob::stateChanged, this, &OptimiseDialog::showState);
    connect(this, &QDialog::finished, &m_job, &BackgroundJob::cancel);
    showOutcome(nullptr,
                tr("This chooses each switch's rack and U. Nothing changes until you apply the result."));
    showState();
}

QLayout* OptimiseDialog::arrangeOptions() {
    m_allowsCopper->setObjectName("optimiseCopper");
    m_allowsCopper->setToolTip(tr("Also where the network's media have none"));
    m_usesServerRacks->setObjectName("optimiseServerRacks");
    m_usesServerRacks->setChecked(true);
    m_movesExplicit->setObjectName("optimiseImported");
    m_movesExplicit->setToolTip(tr("Also move switches that were imported or placed by hand"));
    m_seconds->setAccessibleName(tr("Time limit"));
    m_seconds->setSpecialValueText(tr("No time limit"));
    m_seconds->setSuffix(tr(" s"));
    m_run->setObjectName("optimiseRun");
    m_run->setDefault(true);
    auto* prices = new PriceButton;
    prices->setObjectName("optimisePrices");
    connect(prices, &PriceButton::chosen, this, [this](const PriceSource& source) {
        m_prices = source;
        m_document.addInputs({source.file});
        start();
    });
    auto* row = new QHBoxLayout;
    for (QCheckBox* box : {m_allowsCopper, m_usesServerRacks, m_movesExplicit}) {
        row->addWidget(box);
        // A result must not stand beside options that did not give it.
        connect(box, &QCheckBox::toggled, this, [this] {
            m_job.cancel();
            showOutcome(nullptr, {});
        });
    }
    if (std::ranges::none_of(m_document.design()->wiring->devices,
                             [](const ExplicitDevice& one) { return isSwitch(one.key.role); }))
        m_movesExplicit->hide();
    row->addStretch();
    row->addWidget(m_seconds);
    row->addWidget(prices);
    row->addWidget(m_run);
    return row;
}

QLayout* OptimiseDialog::arrangePlans() {
    auto* grid = new QGridLayout;
    for (const bool isAfter : {false, true}) {
        auto* plan = new Picture([this, isAfter](const QRectF& area) {
            const FloorScene& present = m_document.snapshot().floor;
            if (!m_outcome)
                return isAfter
                           ? Drawing()
                           : drawSwitchPlaces(present, present, area.size(), lengthUnit(), currentTheme());
            return drawSwitchPlaces(isAfter ? m_outcome->after : m_outcome->before,
                                    isAfter ? m_outcome->before : m_outcome->after, area.size(), lengthUnit(),
                                    currentTheme());
        });
        const QString title = isAfter ? tr("After") : tr("Before");
        plan->setObjectName(isAfter ? "optimiseAfter" : "optimiseBefore");
        plan->setAccessibleName(title);
        plan->setMinimumHeight(200);
        grid->addWidget(headingLabel(title), 0, isAfter ? 1 : 0);
        grid->addWidget(plan, 1, isAfter ? 1 : 0);
        grid->setColumnStretch(isAfter ? 1 : 0, 1);
    }
    QLabel* key = plainLabel(
        tr("A rack's bar shows how many switches it holds. A line under it means that they change."));
    key->setProperty("role", "note");
    grid->addWidget(key, 2, 0, 1, 2);
    grid->setRowStretch(1, 1);
    return grid;
}

void OptimiseDialog::arrange() {
    constexpr int figureRows = 11;
    m_headline->setObjectName("optimiseHeadline");
    m_progress->setAccessibleName(windowTitle());
    m_notes->setObjectName("optimiseNotes");
    m_notes->setAccessibleName(tr("Notes"));
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    auto* details = new QTabWidget;
    details->addTab(m_notes, tr("Notes"));
    details->addTab(m_moves, tr("Moves"));
    auto* results = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{m_figures, details}) {
        part->setFixedHeight((figureRows * (fontMetrics().height() + 8)) + 10);
        results->addWidget(part, part == m_figures ? 5 : 4);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_apply = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    m_apply->setObjectName("optimiseApply");
    connect(buttons, &QDialogButtonBox::accepted, this, &OptimiseDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_headline, 3);
    bottom->addWidget(m_progress, 1);
    bottom->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(arrangeOptions());
    layout->addLayout(arrangePlans(), 1);
    layout->addLayout(results);
    layout->addLayout(bottom);
}

void OptimiseDialog::start() {
    using Made = Result<std::shared_ptr<const Outcome>>;
    if (!m_log) {
        showOutcome(
            nullptr,
            glyph(Severity::Error) + ' ' +
                tr("Without the field log, what is installed is not known. %1").arg(m_log.error().text()));
        return;
    }
    OptimiseRequest request{{},
                            *m_log,
                            m_allowsCopper->isChecked(),
                            !m_usesServerRacks->isChecked(),
                            m_movesExplicit->isChecked()};
    if (m_seconds->value() > 0)
        request.timeLimit = std::chrono::seconds(m_seconds->value());
    const auto work = [design = m_document.design(), source = m_prices,
                       request](const Progress& progress) -> Made {
        const Result<PriceList> prices = loadPrices(source);
        const Result<EvaluationPtr> present = prices ? evaluate(design, {progress.stop}) : prices.error();
        if (!present)
            return present.error();
        OptimiseRequest priced = request;
        priced.prices = *prices;
        const Result<OptimisedLayout> layout = optimiseLayout(*present, priced, progress);
        if (!layout)
            return layout.error();
        return std::make_shared<const Outcome>(
            Outcome{*layout, *prices, FloorScene(layout->before), FloorScene(layout->after)});
    };
    showOutcome(nullptr, tr("Working it out…"));
    m_job.start(tr("Optimising"), work, [this](const Made& made) {
        if (m_job.wasCancelled())
            showOutcome(nullptr, cancelled().message);
        else if (made)
            showOutcome(*made, layoutHeadline((*made)->layout));
        else
            showOutcome(nullptr, glyph(Severity::Error) + ' ' + made.error().text());
        if (!made && !m_prices.file.isEmpty() && made.error().where.file == m_prices.file)
            findChild<PriceButton*>()->offerEncodingFor(made.error());
    });
}

void OptimiseDialog::showState() {
    m_run->setText(m_job.isRunning() ? tr("Stop") : tr("Optimise"));
    m_progress->setVisible(m_job.isRunning());
    m_progress->setValue(std::max(0, m_job.percent()));
}

void OptimiseDialog::showOutcome(std::shared_ptr<const Outcome> outcome, const QString& headline) {
    m_outcome = std::move(outcome);
    m_headline->setText(headline);
    m_apply->setEnabled(m_outcome && m_outcome->layout.isBetter());
    m_figures->setListing(m_outcome ? layoutFigures(m_outcome->layout, m_outcome->prices) : Listing());
    m_moves->setListing(m_outcome ? layoutMoves(m_outcome->layout) : Listing());
    m_notes->setPlainText(m_outcome ? layoutNotes(m_outcome->layout).trimmed() : QString());
    update();
}

void OptimiseDialog::apply() {
    const OptimisedLayout& layout = m_outcome->layout;
    m_document.accept({windowTitle(), layout.before->fabric.sharedDesign(),
                       layout.after->fabric.sharedDesign(), layoutHeadline(layout)});
    accept();
}

} // namespace railyard
